"""`periscope bench`."""

import json
import signal
from typing import Annotated

import typer

from periscope.cli.options import AsJson
from periscope.errors import REFUSED, Refusal


def bench(
    only: Annotated[
        str | None,
        typer.Option(
            metavar="PART,...", help="start, sim, lookout, topics, process, detect, dataset, sonar or wakes; else all."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=999, help="Another seed gives other inputs.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Times each feature on small and large inputs, beside its peer. It takes some minutes, and a quiet machine."""
    from rich.console import Console
    from rich.table import Column, Table

    from periscope.bench.parts import PARTS, measure, summary
    from periscope.cli.output import say

    names = list(dict.fromkeys(only.lower().replace(",", " ").split())) if only else list(PARTS)
    if not names or {*names} - PARTS.keys():
        raise Refusal(f"--only {only} is not understood; choose from {', '.join(PARTS)}.")
    lacking = {name: need for name in names for need in reversed(PARTS[name].needs) if not need.met}
    for name, need in lacking.items():
        if only:
            raise need.refusal()
        say(f"The part {name} is left out, as it needs {need.name}.")
    # So that its inputs are removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    figures, status = [], 0
    for part, figure in measure([name for name in names if name not in lacking], seed):
        if isinstance(figure, Refusal):
            say(f"The part {part} is not complete. {figure}")
            status = REFUSED
        else:
            figures.append((part, figure))
            say(f"{part}: {figure.work}: {figure.value:.3g} {figure.unit}")
    results = summary(figures, seed)
    if as_json:
        print(json.dumps(results))
        raise typer.Exit(status)
    ours, peer, speedup = (Column(name, justify="right") for name in ("Ours", "Peer", "Speed-up"))
    table = Table("Part", "Work", ours, peer, "Unit", speedup, box=None)
    for row in results["figures"]:
        cells = (row[name] for name in ("part", "work", "value", "peer", "unit", "speedup"))
        table.add_row(*(f"{cell:g}" if isinstance(cell, float) else cell for cell in cells))
    Console().print(table)
    raise typer.Exit(status)
