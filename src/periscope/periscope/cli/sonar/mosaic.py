"""`periscope sonar mosaic`."""

import json
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from periscope.cli.options import require_within
from periscope.cli.sonar.surveying import ChipModel, Crs, Frequency, Marks, Survey, WreckScore
from periscope.errors import Refusal

_MOST_CRAB_DEG = 10


def mosaic(
    files: Annotated[list[Path], typer.Argument(metavar="FILE.xtf...")],
    out: Annotated[Path, typer.Option(metavar="FILE.tif", help="A new file. The wrecks and a chart go beside it.")],
    resolution_m: Annotated[float | None, typer.Option(help="A pixel's size; else about 1/400 of the range.")] = None,
    heading_offset_deg: Annotated[
        float, typer.Option(help="Added to the heading, such as magnetic variation east.")
    ] = 0,
    crs: Crs = None,
    frequency_khz: Frequency = None,
    marks: Marks = True,
    min_score: WreckScore = 0.7,
    model: ChipModel = None,
) -> None:
    """Lays side-scan pings on a UTM grid as a GeoTIFF, and prints the wrecks that it finds."""
    from periscope.camera.codec import write_png
    from periscope.cli.output import say
    from periscope.paths import removed_on_failure, require_unused
    from periscope.sonar.survey.chart import chart
    from periscope.sonar.survey.mosaic import Mosaic
    from periscope.sonar.survey.wrecks import distinct

    if resolution_m is not None:
        require_within("--resolution-m", resolution_m, 0.005, 100)
    survey = Survey(files, crs, frequency_khz, heading_offset_deg)
    for reader in (reader for reader in survey.readers if reader.needs_crs):
        raise Refusal(f"{reader.path} has positions on a grid that it does not name; give --crs, such as EPSG:32619.")
    listed, drawn = (out.parent / f"{out.stem}{ending}" for ending in (".wrecks.geojson", ".chart.png"))
    results = [out, drawn, listed] if marks else [out, drawn]
    for path in results:
        require_unused(path)
    with (
        removed_on_failure(results),
        tempfile.TemporaryDirectory(prefix=".periscope-", dir=out.parent) as scratch,
    ):
        laid, counts = Mosaic(Path(scratch), resolution_m), survey.corrector
        for strip in survey.searched(model, min_score) if marks else survey.strips():
            laid.add(strip)
        if laid.is_empty:
            lack = "a seabed" if counts.without_seabed > counts.without_position else "a changing position"
            raise Refusal(
                f"No ping of {', '.join(map(str, files))} has {lack}; look at it with `sonar waterfall --raw`."
            )
        laid.write(out)
        survey.wrecks = distinct(survey.wrecks)
        write_png(drawn, chart(out, survey.wrecks))
        if marks:
            features = [wreck.feature() for wreck in survey.wrecks]
            listed.write_text(json.dumps({"type": "FeatureCollection", "features": features}, indent=1) + "\n")
    for wreck in survey.wrecks:
        print(wreck)
    say(f"{counts.pings} pings are in {out}, on {laid.crs} at {laid.resolution_m:g} m.")
    if counts.without_position:
        say(f"{counts.without_position} pings have no position, and are left out.")
    if abs(crab := counts.crab_deg) > _MOST_CRAB_DEG:
        say(
            f"The heading is {abs(crab):.0f}° to {'starboard' if crab > 0 else 'port'} of the course; if the cause is "
            f"the compass and not a current, give --heading-offset-deg {heading_offset_deg - crab:.0f}."
        )
    survey.end()
