"""`periscope sonar waterfall`."""

from pathlib import Path
from typing import Annotated

import typer

from periscope.cli.sonar.surveying import ChipModel, Crs, Frequency, Marks, Survey, WreckScore
from periscope.errors import Refusal


def waterfall(
    file: Annotated[Path, typer.Argument(metavar="FILE.xtf")],
    out: Annotated[Path, typer.Option(metavar="FILE.png", help="A new file. Further pages are numbered after it.")],
    raw: Annotated[bool, typer.Option("--raw", help="As recorded, in slant range, with the bottom track.")] = False,
    crs: Crs = None,
    frequency_khz: Frequency = None,
    marks: Marks = True,
    min_score: WreckScore = 0.7,
    model: ChipModel = None,
) -> None:
    """Draws the waterfall, corrected for slant range and gain, and prints the wrecks that it finds."""
    from periscope.cli.output import say
    from periscope.paths import removed_on_failure, require_unused
    from periscope.sonar.survey.pages import Pages

    if out.suffix.lower() != ".png":
        raise Refusal(f"{out} would be a PNG picture; give a name that ends in .png.")
    survey, pages = Survey([file], crs, frequency_khz), Pages(out, raw=raw)
    require_unused(out)
    with removed_on_failure(pages.paths):
        for strip in survey.searched(model, min_score) if marks else survey.strips():
            pages.add(strip)
        pages.close(survey.wrecks)
    for wreck in survey.wrecks:
        print(wreck)
    say(f"{survey.corrector.pings} pings are in {out}{f' to {pages.paths[-1]}' * (len(pages.paths) > 1)}.")
    survey.end()
