"""`periscope contact`."""

from typing import Annotated

import typer

from periscope.cli.options import require_within
from periscope.errors import Refusal


def contact(
    number: Annotated[int, typer.Argument(min=0, max=2**32 - 1, help="Without it, every alarm is acknowledged.")] = 0,
    label: Annotated[str | None, typer.Option("--class", help="Her class.")] = None,
    height_m: Annotated[float | None, typer.Option(help="Her height, from waterline to masthead.")] = None,
    forget: Annotated[bool, typer.Option("--forget", help="Drop the class and height that were set.")] = False,
    acknowledge: Annotated[bool, typer.Option("--acknowledge", help="Acknowledge her alarms.")] = False,
) -> None:
    """Sets one contact's class or height in a running lookout, or acknowledges alarms."""
    from periscope.contacts.catalogue import TALLEST_M
    from periscope.supervisor import request

    told = label or height_m is not None or forget
    if not (number if told else acknowledge):
        raise Refusal("Give a contact's number with --class, --height-m or --forget, or give --acknowledge.")
    height = 0.0 if height_m is None else require_within("--height-m", height_m, 0.01, TALLEST_M)
    order = {"id": number, "label": label or "", "height_m": height, "forget": forget, "acknowledge": acknowledge}
    raise typer.Exit(request("order", order))
