"""`periscope models`."""

from pathlib import Path
from typing import Annotated

import typer


def models(out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the models.")]) -> None:
    """Generates the meshes, textures and SDF files of models/."""
    from periscope.paths import require_unused
    from periscope.simulation.models import write_models

    require_unused(out, folder=True)
    write_models(out)
    print(out)
