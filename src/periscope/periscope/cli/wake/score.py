"""`periscope wake score`."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from periscope.cli.options import AsJson
from periscope.cli.wake import options
from periscope.errors import Refusal


def _table(title: str, rows: dict[str, dict[str, Any]]) -> Any:
    from rich import box
    from rich.table import Table
    from rich.text import Text

    table = Table(title, *next(iter(rows.values()), ()), box=box.SIMPLE_HEAD, pad_edge=False)
    for name, figures in rows.items():
        table.add_row(
            Text(name),
            *(
                "-" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)
                for value in figures.values()
            ),
        )
    return table


def score(
    folders: Annotated[
        list[Path] | None, typer.Argument(metavar="[DIR]...", help="Each with frames/ and truth.jsonl.")
    ] = None,
    simulate: Annotated[
        int, typer.Option(min=0, max=100_000, metavar="N", help="Score N new sequences, half of them empty.")
    ] = 0,
    seed: Annotated[int, typer.Option(min=0, max=2**62, help="Of the first of those.")] = 5000,
    false_alarms_per_hour: options.FalseAlarms = None,
    vortex_px: options.VortexPx = None,
    as_json: AsJson = False,
) -> None:
    """Scores the detector and three baselines by COCO's metrics, and the detector by condition."""
    given = dict(locals())
    from rich.console import Console

    from periscope.cli.output import progress
    from periscope.processes import on_every_processor
    from periscope.wakes.detection.settings import WakeSettings
    from periscope.wakes.scoring import summary
    from periscope.wakes.trials import score_simulated, score_stored

    if bool(folders) == bool(simulate):
        raise Refusal("Give folders of labelled sequences, or --simulate with a number, and not both.")
    settings = WakeSettings.over(given)
    jobs = [partial(score_stored, one, settings) for one in folders or ()]
    jobs += [partial(score_simulated, seed + at, settings) for at in range(simulate)]
    scored = list(progress(on_every_processor(jobs), "Scoring", len(jobs)))
    if len({bool(one.about.get("simulated")) for one in scored}) > 1:
        raise Refusal("Some of those sequences are simulated and some are not; score each kind by itself.")
    found = summary(scored)
    if as_json:
        print(json.dumps(found))
        return
    console, kind = Console(width=110), found["data"].capitalize()
    console.print(_table(f"{kind}: method", found["methods"] | {"trajectory, last frames": found["last_frames"]}))
    if found["conditions"]:
        console.print(_table(f"{kind}: condition", found["conditions"]))
    print(
        f"{kind}: an alarm in {found['empty_sequences_with_an_alarm']} of {found['empty_sequences']} empty sequences. "
        f"Blind in {found['blind_frames']} frames."
    )
