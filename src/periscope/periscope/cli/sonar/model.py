"""`periscope sonar model`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from periscope.cli.options import require_within
from periscope.errors import Refusal


def _prompt(text: str, option: str, example: str, size: tuple[int, ...]) -> list[float]:
    try:
        values = [float(number) for number in text.replace(",", " ").split()]
    except ValueError:
        values = []
    inside = all(0 <= value <= size[index % 2] for index, value in enumerate(values))
    ordered = all(low < high for low, high in zip(values, values[2:], strict=False))
    if len(values) != len(example.split(",")) or not inside or not ordered:
        raise Refusal(f"{option} cannot be '{text}'; give {example} in pixels, within {size[0]} by {size[1]}.")
    return values


def model(
    picture: Annotated[Path, typer.Argument(metavar="PICTURE", help="A silhouette, or a sheet of them.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder: the model, or for a sheet a folder of them.")],
    length_m: Annotated[float, typer.Option(help="From bow to stern, or nose to tail.")],
    kind: Annotated[Literal["ship", "plane"] | None, typer.Option(help="Else a slender figure is a ship.")] = None,
    view: Annotated[Literal["plan", "side"] | None, typer.Option(help="Else a lopsided ship is a side view.")] = None,
    point: Annotated[
        list[str] | None, typer.Option(metavar="X,Y", help="Cut out what is there with SAM, from Hugging Face.")
    ] = None,
    box: Annotated[str | None, typer.Option(metavar="X0,Y0,X1,Y1", help="Likewise, what fills this box.")] = None,
    to_scale: Annotated[bool, typer.Option("--to-scale", help="On a sheet, only the longest has that length.")] = False,
    reverse: Annotated[bool, typer.Option("--reverse", help="Take the other end for the bow.")] = False,
) -> None:
    """Inflates silhouettes into SDF models, and prints their paths."""
    from periscope import needs
    from periscope.paths import require_unused
    from periscope.simulation.elements import write_body
    from periscope.simulation.meshes import silhouettes
    from periscope.simulation.meshes.inflation import inflated

    if point or box:
        needs.TRAINING.require()
    require_within("--length-m", length_m, 0.1, 1000)
    paper = silhouettes.on_paper(picture)
    size = paper.shape[1::-1]
    points = [_prompt(text, "--point", "X,Y", size) for text in point or ()]
    corners = _prompt(box, "--box", "X0,Y0,X1,Y1", size) if box else None
    require_unused(out, folder=True)
    if points or corners:
        from periscope.offline import keep_offline

        keep_offline()
        from periscope.learning.teachers import cut_at

        masks = [max(silhouettes.separated(cut_at(paper, points, corners), str(picture)), key=lambda one: one.sum())]
    else:
        masks = silhouettes.separated(silhouettes.thresholded(paper), str(picture))
    figures = [silhouettes.figure_of(mask, kind, view) for mask in masks]
    longest = max(figure.length_px for figure in figures)
    for number, figure in enumerate(figures, 1):
        share = figure.length_px / longest if to_scale else 1
        body = inflated(figure.cover, figure.kind, length_m * share, plan=figure.plan, reverse=reverse)
        folder = out / f"{figure.kind}_{number:02}" if len(figures) > 1 else out
        print(write_body(body, "steel" if figure.kind == "ship" else "aluminium", folder))
