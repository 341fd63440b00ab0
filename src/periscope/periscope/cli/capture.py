"""`periscope capture`."""

import typer


def capture() -> None:
    """Saves the newest frame of a run that was started with --capture, and prints its path."""
    from periscope.supervisor import request

    raise typer.Exit(request("capture", {}))
