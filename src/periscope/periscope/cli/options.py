"""Options that several commands take. None leaves the choice to the settings class behind each."""

from typing import Annotated

import typer

Model = Annotated[
    str | None, typer.Option(metavar="FILE", help="An OpenVINO .xml from `periscope train`; else the shipped weights.")
]
MinScore = Annotated[float | None, typer.Option(min=0, max=1, help="The lowest score kept.")]
