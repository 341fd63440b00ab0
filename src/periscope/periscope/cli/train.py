"""`periscope train`."""

import contextlib
import sys
from pathlib import Path
from typing import Annotated

import typer

from periscope.errors import Refusal


def train(
    data: Annotated[Path, typer.Argument(help="The data.yaml of a data set in YOLO's format.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for checkpoints and the model.")],
    epochs: Annotated[int, typer.Option(min=1)] = 32,
    start: Annotated[Path | None, typer.Option(metavar="FILE", help="A .pt checkpoint to go on from.")] = None,
    device: Annotated[str, typer.Option(help="cpu, or a CUDA device's number.")] = "cpu",
) -> None:
    """Trains the detector from an ImageNet backbone, fetched from Hugging Face, and prints the model's path."""
    from periscope.offline import keep_offline
    from periscope.paths import require_unused

    if not data.is_file():
        raise Refusal(f"There is no file at {data}; give the data.yaml that `periscope dataset` writes.")
    if start and not start.is_file():
        raise Refusal(f"There is no checkpoint at {start}; give a .pt file from an earlier run.")
    require_unused(out, folder=True)
    keep_offline()
    with contextlib.redirect_stdout(sys.stderr):
        from periscope.learning import training

        model = training.export(training.train(data.resolve(), out.resolve(), epochs, device, start), data.resolve())
    print(model)
