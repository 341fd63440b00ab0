"""`periscope sim`."""

from typing import Annotated

import typer

from periscope.cli.graphs import run_graph
from periscope.cli.options import (
    CaptureEvery,
    CaptureFolder,
    CaptureWhen,
    CatalogueFile,
    ClassMap,
    Device,
    Headset,
    Lan,
    Model,
    NmeaIn,
    NmeaOut,
    ParamsFile,
    Part,
    Port,
    Preset,
    Record,
    Rviz,
    Xr,
    XtfOut,
)


def sim(
    world: Annotated[
        str | None, typer.Option(help="open_sea (the default), coast, collision_course, wreck_survey or an SDF file.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="Varies traffic, hulls and weather. 0, the default, is the world as written.")
    ] = None,
    sea_state: Annotated[int | None, typer.Option(help="WMO sea state, 0 to 5.")] = None,
    duration: Annotated[float | None, typer.Option(help="Simulated seconds; without it, until Ctrl-C.")] = None,
    record: Record = None,
    report: Annotated[
        str | None, typer.Option(metavar="FILE", help="Score the run against the truth, into this new file.")
    ] = None,
    gui: Annotated[bool | None, typer.Option(help="Open Gazebo's window, where there is a display.")] = None,
    antialiasing: Annotated[
        bool | None, typer.Option(help="Smooth the camera's edges. Without is quicker, and less accurate.")
    ] = None,
    rviz: Rviz = True,
    xr: Xr = True,
    sonar: Annotated[bool, typer.Option(help="Run the side-scan.")] = True,
    preset: Preset = None,
    xtf_out: XtfOut = None,
    port: Port = None,
    headset: Headset = None,
    model: Model = None,
    class_map: ClassMap = None,
    device: Device = None,
    capture: CaptureFolder = None,
    capture_when: CaptureWhen = None,
    capture_every_s: CaptureEvery = None,
    catalogue: CatalogueFile = None,
    nmea: NmeaIn = None,
    nmea_out: NmeaOut = None,
    params_file: ParamsFile = None,
    lan: Lan = False,
    part: Part = None,
) -> None:
    """Runs Gazebo, the lookout, the side-scan and the console."""
    run_graph("full", dict(locals()))
