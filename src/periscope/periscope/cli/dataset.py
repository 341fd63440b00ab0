"""`periscope dataset`."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from periscope.cli.spreading import ClusterAddress, cluster_at
from periscope.errors import Refusal


def dataset(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or an unfinished one to go on with.")],
    preset: Annotated[
        Literal["wide", "paper"], typer.Option(help="Random scenes of all nine classes, or the paper's Table 1.")
    ] = "wide",
    seed: Annotated[int, typer.Option(min=0, max=999, help="Another seed gives other hulls, weather and coasts.")] = 0,
    scenes: Annotated[
        int, typer.Option(min=2, max=100_000, help="Wide: scenes, each with its weather and hulls.")
    ] = 80,
    frames: Annotated[
        int, typer.Option(min=1, max=1000, help="Wide: panoramas of each scene; ten ordinary pictures go with each.")
    ] = 8,
    step_deg: Annotated[int, typer.Option(min=1, max=360, help="Paper: the step of bow angle.")] = 1,
    portraits: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Photographs to mix in: images/, labels/ and classes.txt.")
    ] = None,
    composites: Annotated[
        int,
        typer.Option(min=0, max=10**6, help="Pictures to compose from those. Fetches SAM and DETR from Hugging Face."),
    ] = 0,
    backgrounds: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Pictures with no vessel, as clutter for the composites.")
    ] = None,
    cluster: ClusterAddress = None,
) -> None:
    """Renders labelled training pictures in Gazebo, in YOLO's format."""
    recipe = {name: value.resolve() if isinstance(value, Path) else value for name, value in locals().items()}
    from periscope import needs
    from periscope.cli.output import progress, say
    from periscope.learning.building import Build, Pool
    from periscope.learning.composites import composite_jobs
    from periscope.learning.datasets import Damage, unlabelled_in
    from periscope.learning.paper import paper_jobs
    from periscope.learning.portraits import find_portraits, portrait_jobs
    from periscope.learning.renders import wide_jobs
    from periscope.learning.sheets import write_contact_sheet
    from periscope.learning.stock import write_backgrounds
    from periscope.learning.writing import start_data_set
    from periscope.offline import keep_offline
    from periscope.processes import in_fresh_processes

    if composites and not portraits:
        raise Refusal("Composites are made from photographs; give --portraits too.")
    if backgrounds and not composites:
        raise Refusal("Backgrounds are used only in composites; give --composites too.")
    if cluster is None:
        needs.GAZEBO.require()
        if composites:
            needs.TRAINING.require()
    keep_offline()
    root = out.absolute()
    damage = Damage(say)
    taking_in = dict(portrait_jobs(root, find_portraits(portraits) if portraits else [], damage, taught=composites > 0))
    if backgrounds:
        taking_in["backgrounds"] = partial(write_backgrounds, root, unlabelled_in(backgrounds), damage)
    rendering = paper_jobs(root, seed, step_deg) if preset == "paper" else wide_jobs(root, seed, scenes, frames)
    del recipe["out"], recipe["cluster"]
    with ExitStack() as held:
        workers = held.enter_context(cluster_at(cluster)) if cluster is not None else None
        build = Build(root, recipe)
        if not (out / "data.yaml").exists():
            start_data_set(out)
        pool: Pool = in_fresh_processes
        if workers:
            workers.share([root])
            pool = workers.results
        for doing, jobs in (
            ("Reading photographs", taking_in),
            ("Composing", composite_jobs(root, seed, composites)),
            ("Rendering", rendering),
        ):
            if left := build.left(jobs):
                for _ in progress(build.run(left, None if jobs is taking_in else pool), doing, len(left)):
                    pass
    write_contact_sheet(out)
    damage.sum_up()
    print(out / "data.yaml")
