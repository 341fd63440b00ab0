"""`periscope train`."""

import contextlib
import sys
from pathlib import Path
from typing import Annotated

import typer

from periscope.errors import Refusal


def train(
    data: Annotated[
        list[Path], typer.Argument(metavar="DATA...", help="The data.yaml of each data set, in YOLO's format, to mix.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for checkpoints and the model.")],
    epochs: Annotated[int, typer.Option(min=1)] = 32,
    start: Annotated[Path | None, typer.Option(metavar="FILE", help="A YOLO .pt checkpoint to go on from.")] = None,
    freeze: Annotated[
        int | None, typer.Option(min=0, help="Early layers left as they are; else the MobileNet's finest, or none.")
    ] = None,
    device: Annotated[str, typer.Option(help="cpu, cuda or cuda:N.")] = "cpu",
) -> None:
    """Trains the detector from an ImageNet backbone, fetched from Hugging Face, and prints the model's path."""
    from periscope import needs
    from periscope.cli.output import progress, say
    from periscope.learning.datasets import UNTYPED, Damage, samples_in
    from periscope.offline import keep_offline
    from periscope.paths import require_unused

    needs.TRAINING.require()
    if start and not start.is_file():
        raise Refusal(f"There is no checkpoint at {start}; give a .pt file from an earlier run.")
    training, listed = ([one for source in data for one in samples_in(source, split)] for split in ("train", "val"))
    learnt = set(training)
    validation = [sample for sample in listed if sample not in learnt]
    require_unused(out, folder=True)
    damage = Damage(say)
    training, validation = (
        [sample for sample in progress(samples, "Checking", len(samples)) if damage.read(sample)]
        for samples in (training, validation)
    )
    if not validation:
        # The last, because neighbours in a recording are too alike to test each other.
        first = len(training) * 4 // 5
        training, validation = training[:first], training[first:]
    if not training:
        raise Refusal(f"{', '.join(map(str, data))} has too few sound pictures to train and validate on; add some.")
    names = list(dict.fromkeys(name for sample in training + validation for name in sample.names or [UNTYPED]))
    keep_offline()
    with contextlib.redirect_stdout(sys.stderr):
        from periscope.learning.training import Course, train

        model = train(Course(training, validation, names, damage), out.resolve(), epochs, device, start, freeze)
    damage.sum_up()
    print(model)
