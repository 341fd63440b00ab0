"""`periscope sonar replay` and `periscope sonar attach`, which start the nodes of sonar.launch.py."""

from typing import Annotated, Any

import typer

from periscope.cli.options import Lan, ParamsFile, Port, Preset, Record, Xr, XtfOut
from periscope.cli.sonar.surveying import Crs, Frequency


def _run(given: dict[str, Any]) -> None:
    from periscope.graph import describe
    from periscope.supervisor import supervise

    raise typer.Exit(supervise(describe("sonar", given)))


def replay(
    xtf: Annotated[str, typer.Argument(metavar="FILE.xtf")],
    rate: Annotated[float | None, typer.Option(help="Times the recorded pace.")] = None,
    loop: Annotated[bool | None, typer.Option("--loop", help="Start again at the end.")] = None,
    crs: Crs = None,
    frequency_khz: Frequency = None,
    xr: Xr = True,
    port: Port = None,
    record: Record = None,
    params_file: ParamsFile = None,
    lan: Lan = False,
) -> None:
    """Plays an XTF file onto the side-scan's topics, with the wreck finder and the console."""
    _run(dict(locals()))


def attach(
    world: Annotated[str, typer.Argument(metavar="WORLD.sdf", help="The file that your Gazebo is running.")],
    vehicle: Annotated[str, typer.Option(metavar="MODEL", help="The model that carries the sonar.")],
    sonar_pose: Annotated[
        str | None, typer.Option(metavar="POSE", help="On the model: 'x y z roll pitch yaw'.")
    ] = None,
    preset: Preset = None,
    xtf_out: XtfOut = None,
    xr: Xr = True,
    port: Port = None,
    record: Record = None,
    params_file: ParamsFile = None,
    lan: Lan = False,
) -> None:
    """Puts the side-scan on your own vehicle, in a Gazebo that you have started."""
    _run(dict(locals()))
