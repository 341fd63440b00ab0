"""`periscope sonar dataset`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from periscope.errors import Refusal

_WATERFALLS = 12


def dataset(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or an unfinished one to go on with.")],
    preset: Annotated[
        Literal["wide", "paper", "optical"],
        typer.Option(help="Ships, planes and seafloors; the paper's ships and planes; or its camera pictures."),
    ] = "wide",
    count: Annotated[int, typer.Option(min=1, max=100_000, help="Chips of each label.")] = 600,
    waterfalls: Annotated[
        int | None, typer.Option(min=0, max=100_000, help=f"Whole waterfalls; {_WATERFALLS} for wide, else none.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Another seed gives other wrecks and seabeds.")] = 0,
    models: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Your own bodies, as meshes in folders named ship and plane.")
    ] = None,
) -> None:
    """Renders labelled side-scan chips and waterfalls, with boxes and masks of highlight and shadow."""
    recipe = {name: value.resolve() if isinstance(value, Path) else value for name, value in locals().items()}
    from periscope.cli.output import progress
    from periscope.learning.building import Build
    from periscope.learning.sonar.folders import acoustic_jobs, write_index
    from periscope.learning.sonar.sites import bodies_in
    from periscope.processes import in_fresh_processes, on_every_processor
    from periscope.sonar.classifier import LABELS

    if preset == "optical" and waterfalls:
        raise Refusal("A camera makes no waterfalls; leave out --waterfalls, or choose another preset.")
    counts = dict.fromkeys(LABELS[:2] if preset == "paper" else LABELS, count)
    bodies = bodies_in(models) if models else {}
    if preset == "optical":
        from periscope.learning.sonar.optical import optical_jobs

        jobs, pool = optical_jobs(out, seed, counts, bodies), in_fresh_processes
    else:
        waterfalls = _WATERFALLS * (preset == "wide") if waterfalls is None else waterfalls
        jobs, pool = acoustic_jobs(out, seed, counts, waterfalls, bodies), on_every_processor
    del recipe["out"]
    build = Build(out, recipe)
    if left := build.left(jobs):
        for _ in progress(build.run(left, pool), "Rendering", len(left)):
            pass
    print(write_index(out))
