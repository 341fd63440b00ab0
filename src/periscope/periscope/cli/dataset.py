"""`periscope dataset`."""

from pathlib import Path
from typing import Annotated

import typer


def dataset(
    out: Annotated[Path, typer.Option(help="A new folder for the data set.")],
    portraits: Annotated[
        Path | None, typer.Option(help="Photographs to mix in: images/, labels/ and classes.txt.")
    ] = None,
    scenes: Annotated[int, typer.Option(min=2, help="Scenes to render, each with its own weather and hulls.")] = 80,
    frames: Annotated[int, typer.Option(min=1, help="Panoramas of each scene.")] = 8,
) -> None:
    """Renders labelled training pictures in Gazebo, in YOLO's format."""
    from concurrent.futures import ProcessPoolExecutor

    from periscope.cli.output import progress
    from periscope.learning.portraits import write_portraits
    from periscope.learning.renders import write_scene
    from periscope.learning.tiles import start_data_set
    from periscope.paths import require_unused

    require_unused(out, folder=True)
    start_data_set(out)
    if portraits:
        write_portraits(portraits, out)
    with ProcessPoolExecutor(2, max_tasks_per_child=1) as pool:
        for _ in progress(pool.map(write_scene, [out] * scenes, range(scenes), [frames] * scenes), "Rendering", scenes):
            pass
    print(out / "data.yaml")
