"""What the commands that read XTF share."""

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from periscope.cli.options import require_within
from periscope.errors import REFUSED

if TYPE_CHECKING:
    from periscope.sonar.survey.strips import Strip
    from periscope.sonar.survey.wrecks import Wreck

Crs = Annotated[str | None, typer.Option(help="The grid of a file whose positions are in metres, such as EPSG:32619.")]
Frequency = Annotated[float | None, typer.Option(help="Which pair of channels to read; else the first.")]
ChipModel = Annotated[Path | None, typer.Option(metavar="FILE.xml", help="From `sonar train`; else the shipped model.")]
Marks = Annotated[bool, typer.Option(help="Look for wrecks.")]
WreckScore = Annotated[float, typer.Option(help="The lowest score of a wreck that is marked.")]


class Survey:
    """Files read in turn. One may go on with the line of the last."""

    def __init__(
        self, files: Sequence[Path], crs: str | None, frequency_khz: float | None, heading_offset_deg: float = 0.0
    ) -> None:
        from periscope.sonar.survey.strips import Corrector
        from periscope.sonar.xtf_reader import XtfReader

        if frequency_khz is not None:
            require_within("--frequency-khz", frequency_khz, 1, 10_000)
        self.readers = [XtfReader(path, crs, frequency_khz) for path in files]
        self.corrector = Corrector(
            heading_offset_deg=require_within("--heading-offset-deg", heading_offset_deg, -360, 360)
        )
        self.wrecks: list[Wreck] = []

    def strips(self) -> Iterator["Strip"]:
        from periscope.cli.output import progress

        return self.corrector.strips(progress(itertools.chain.from_iterable(self.readers), "Pings", None))

    def searched(self, model: Path | None, min_score: float) -> Iterator["Strip"]:
        from periscope.sonar.classifier import Classifier
        from periscope.sonar.survey.finder import Finder

        finder = Finder(Classifier(model), require_within("--min-score", min_score, 0, 1))
        for strip in self.strips():
            self.wrecks += finder.add(strip)
            yield strip
        self.wrecks += finder.flush()

    def end(self) -> None:
        """Says what was lost. A damaged file ends the command with a refusal's status."""
        from periscope.cli.output import say
        from periscope.sonar.pings import SIDES

        counts = self.corrector
        for where, blind in (("either side", counts.without_seabed), *zip(SIDES, counts.deaf, strict=True)):
            if blind:
                say(f"No seabed shows to {where} in {blind} of {counts.pings} pings, so nothing could be found there.")
        if losses := [loss for reader in self.readers if (loss := reader.loss())]:
            say("\n".join(losses))
            raise typer.Exit(REFUSED)
