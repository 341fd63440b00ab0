"""The options that say how a recording is read. Each is named after its parameter of `player`."""

from pathlib import Path
from typing import Annotated

import typer

Sources = Annotated[
    list[Path], typer.Argument(metavar="INPUT...", help="Bags, videos, pictures or folders of pictures.")
]
PictureTopic = Annotated[str | None, typer.Option(help="The pictures' topic, where there are several.")]
ImuTopic = Annotated[str | None, typer.Option(metavar="TOPIC", help="The camera's IMU, or none.")]
FixTopic = Annotated[str | None, typer.Option(metavar="TOPIC", help="Own ship's position, or none.")]
OdometryTopic = Annotated[str | None, typer.Option(metavar="TOPIC", help="Own ship's odometry, or none.")]
HeadingTopic = Annotated[str | None, typer.Option(metavar="TOPIC", help="Own ship's heading, or none.")]
HeadingKind = Annotated[
    str | None,
    typer.Option(
        metavar="KIND",
        help="What a heading topic or column holds: compass, magnetic, enu or enu_deg. course uses her course instead.",
    ),
]
Variation = Annotated[float | None, typer.Option(help="Magnetic variation, east positive.")]
ProjectionName = Annotated[
    str | None, typer.Option(help="equirectangular, pinhole or dual-fisheye. A 2:1 picture is taken as the first.")
]
FieldOfView = Annotated[float | None, typer.Option(help="A pinhole's horizontal field of view, or each fisheye's.")]
Back = Annotated[str | None, typer.Option(metavar="FILE", help="The back fisheye, where each lens has its own file.")]
Fps = Annotated[float | None, typer.Option(help="Pictures a second, in a folder of them; 1 unless given.")]
Nav = Annotated[str | None, typer.Option(metavar="LOG", help="Own ship's track: NMEA 0183, GPX or CSV.")]
NmeaLog = Annotated[str | None, typer.Option("--nmea", metavar="LOG", help="An NMEA 0183 log with AIS and own ship.")]
Start = Annotated[
    str | None, typer.Option(metavar="UTC", help="When the input's time is 0, if its times do not run from 1970.")
]
NavOffset = Annotated[float | None, typer.Option(help="Added to the logs' times.")]
From = Annotated[float | None, typer.Option(help="Start this many seconds into the recording.")]
To = Annotated[float | None, typer.Option(help="Stop this many seconds into it.")]
Layback = Annotated[float | None, typer.Option(help="From own ship aft to the camera, if no topic says.")]
CameraDelay = Annotated[float | None, typer.Option(help="How much later a picture is stamped than its IMU reading.")]
