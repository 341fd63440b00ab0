"""Options that several commands take. None leaves the choice to the settings class behind each."""

from typing import Annotated

import typer

from periscope.errors import Refusal

Model = Annotated[
    str | None, typer.Option(metavar="FILE", help="A YOLO model as .xml, .pt or .onnx; else the shipped weights.")
]
ClassMap = Annotated[
    str | None, typer.Option(metavar="MAP", help="The model's classes to keep, as labels: boat=small_boat,3=buoy.")
]
Device = Annotated[
    str | None, typer.Option(metavar="NAME", help="Where the detector runs: cpu (the default), gpu (Intel's) or cuda.")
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
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
ParamsFile = Annotated[str | None, typer.Option(metavar="FILE", help="A ROS 2 parameter file.")]
CatalogueFile = Annotated[str | None, typer.Option(metavar="FILE", help="A CSV file that changes or adds classes.")]
EyeHeight = Annotated[float | None, typer.Option(help="The camera's height above the water; 0.4 unless given.")]
Known = Annotated[
    list[str] | None, typer.Option(metavar="N=VALUE", help="A contact's height in metres, or her class: 3=28, 5=ferry.")
]
NmeaIn = Annotated[
    str | None, typer.Option(metavar="SOURCE", help="NMEA 0183 from a log, udp://HOST:PORT or tcp://HOST:PORT.")
]
NmeaOut = Annotated[
    str | None, typer.Option(metavar="PLACE", help="Send contacts to a plotter: a file, udp://… or tcp://….")
]
Rviz = Annotated[bool, typer.Option(help="Open RViz, where it is installed and there is a display.")]
Headset = Annotated[
    bool | None, typer.Option("--headset", help="Serve the console to the LAN, with TLS, a token and a QR code.")
]
Rate = Annotated[float | None, typer.Option(help="Times the recorded pace.")]
Loop = Annotated[bool | None, typer.Option("--loop", help="Start again at the end.")]
Xr = Annotated[bool, typer.Option(help="Serve the web console.")]
Port = Annotated[int | None, typer.Option(help="The console's port.")]
Record = Annotated[str | None, typer.Option(metavar="DIR", help="Record an MCAP bag into this new folder.")]
Lan = Annotated[bool, typer.Option(help="Let ROS nodes on other machines find these.")]
Part = Annotated[
    str | None, typer.Option(help="camera or lookout: run only those nodes here, and the rest on another machine.")
]
Preset = Annotated[
    str | None, typer.Option(help="The side-scan: 100khz, 250khz, 450khz (the default), 600khz or 900khz.")
]
XtfOut = Annotated[str | None, typer.Option(metavar="FILE", help="Record the pings into this new XTF file.")]


def require_within(option: str, value: float | None, low: float, high: float) -> float:
    """Typer's own limits let NaN through."""
    if value is None or not low <= value <= high:
        raise Refusal(f"{option} cannot be {value}; give a number from {low:g} to {high:g}.")
    return value
