"""For the commands that start nodes."""

from typing import Any

import typer

from periscope import needs


def run_graph(kind: str, given: dict[str, Any]) -> None:
    needs.ROS.require()
    if (kind in ("full", "wake") and given.get("part") != "lookout") or given.get("vehicle"):
        needs.GAZEBO.require()
    from periscope.graph import describe
    from periscope.supervisor import supervise

    raise typer.Exit(supervise(describe(kind, given)))
