"""`periscope sonar dataset`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from periscope import needs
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
    if preset == "optical" and waterfalls:
        raise Refusal("A camera makes no waterfalls; leave out --waterfalls, or choose another preset.")
    print(
        build(out, preset, count, _WATERFALLS * (preset == "wide") if waterfalls is None else waterfalls, seed, models)
    )


def build(out: Path, preset: str, count: int, waterfalls: int, seed: int, models: Path | None = None) -> Path:
    """Returns the index."""
    from periscope.cli.output import progress
    from periscope.learning.building import Build
    from periscope.learning.sonar.folders import acoustic_jobs, write_index
    from periscope.learning.sonar.sites import bodies_in
    from periscope.processes import in_fresh_processes, on_every_processor
    from periscope.sonar.classifier import LABELS

    counts = dict.fromkeys(LABELS[:2] if preset == "paper" else LABELS, count)
    bodies = bodies_in(models) if models else {}
    if preset == "optical":
        needs.GAZEBO.require()
        from periscope.learning.sonar.optical import optical_jobs

        jobs, pool = optical_jobs(out, seed, counts, bodies), in_fresh_processes
    else:
        jobs, pool = acoustic_jobs(out, seed, counts, waterfalls, bodies), on_every_processor
    recipe = {"preset": preset, "count": count, "waterfalls": waterfalls, "seed": seed}
    work = Build(out, recipe | {"models": models and models.resolve()})
    if left := work.left(jobs):
        for _ in progress(work.run(left, pool), "Rendering", len(left)):
            pass
    return write_index(out)
