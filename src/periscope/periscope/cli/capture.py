"""`periscope capture`."""

import typer


def capture() -> None:
    """Saves the newest frame of a run that was started with --capture, and prints its path."""
    from periscope.graph import Graph, discovery
    from periscope.supervisor import supervise

    raise typer.Exit(supervise(Graph({"capture_request": {}}, discovery(lan=False), []), results=True))
