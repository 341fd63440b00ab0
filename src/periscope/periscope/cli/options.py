"""Options that several commands take. None leaves the choice to the settings class behind each."""

from typing import Annotated

import typer

Model = Annotated[
    str | None, typer.Option(metavar="FILE", help="A YOLO model as .xml, .pt or .onnx; else the shipped weights.")
]
ClassMap = Annotated[
    str | None, typer.Option(metavar="MAP", help="The model's classes to keep, as labels: boat=small_boat,3=buoy.")
]
CaptureFolder = Annotated[
    str | None, typer.Option(metavar="DIR", help="Save frames and model-made labels into this new folder.")
]
CaptureWhen = Annotated[
    str | None, typer.Option(metavar="RULE", help="vessels (the default), unsure, always or asked.")
]
CaptureEvery = Annotated[
    float | None, typer.Option(help="The least time between frames saved by rule; 5 unless given.")
]
MinScore = Annotated[float | None, typer.Option(min=0, max=1, help="The lowest score kept.")]
