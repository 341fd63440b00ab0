"""`periscope sonar train`."""

from pathlib import Path
from typing import Annotated

import typer

from periscope.errors import Refusal

_CHECKPOINT_STEPS = 200
_HELD_OUT = 20


def train(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Folders of ship/, plane/ and seafloor/.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the checkpoint and the model.")],
    steps: Annotated[int, typer.Option(min=1)] = 1600,
    batch: Annotated[int, typer.Option(min=2, max=4096)] = 64,
    size_px: Annotated[int, typer.Option(min=64, max=512, help="Of the square that each chip is stretched to.")] = 160,
    freeze: Annotated[int, typer.Option(min=0, max=8, help="Early stages left as they are.")] = 1,
    network: Annotated[str, typer.Option(metavar="NAME", help="A timm network.")] = "convnext_atto.d2_in1k",
    start: Annotated[Path | None, typer.Option(metavar="FILE", help="A checkpoint to go on from.")] = None,
    device: Annotated[str, typer.Option(help="cpu, cuda or cuda:N.")] = "cpu",
) -> None:
    """Trains the chip classifier from ImageNet weights, fetched from Hugging Face, and prints the model's path."""
    import numpy as np

    from periscope import needs
    from periscope.cli.output import progress, say
    from periscope.learning.sonar.reading import labelled_in, read_chips
    from periscope.offline import keep_offline
    from periscope.paths import require_unused
    from periscope.sonar.classifier import LABELS, SHIPPED

    needs.TRAINING.require()
    labelled = [one for folder in folders for one in labelled_in(folder)]
    if len({label for _, label in labelled}) < len(LABELS):
        raise Refusal(f"{', '.join(map(str, folders))} has no seafloor chips; add a folder of them.")
    require_unused(out, folder=True)
    keep_offline()
    from periscope.detection.model_files import torch_device
    from periscope.learning.sonar.networks import GreyNetwork, export
    from periscope.learning.sonar.training import fit

    where, model = torch_device(device), GreyNetwork(network, size_px, start, drop_path_rate=0.1)
    model.freeze(freeze)
    chips, labels = read_chips(progress(labelled, "Reading", len(labelled)), size_px)
    held = np.arange(len(labels)) % _HELD_OUT == _HELD_OUT - 1
    out.mkdir(exist_ok=True)
    for step in progress(fit(model, chips[~held], labels[~held], steps, batch, where), "Training", steps):
        if step % _CHECKPOINT_STEPS == 0 or step == steps:
            model.save(out / "checkpoint.safetensors")
    if held.any():
        right = np.mean(model.answers(chips[held]) == labels[held])
        say(f"Right on {right:.1%} of {held.sum()} chips that were held out.")
    export(model, out / SHIPPED.name)
    print(out / SHIPPED.name)
