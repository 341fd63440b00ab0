"""`periscope sonar replay` and `periscope sonar attach`, which start the nodes of sonar.launch.py."""

from typing import Annotated, Any

import typer

from periscope.cli.options import ParamsFile
from periscope.cli.sonar.surveying import Crs, Frequency

Xr = Annotated[bool, typer.Option(help="Serve the web console.")]
Port = Annotated[int | None, typer.Option(help="The console's port.")]
Record = Annotated[str | None, typer.Option(metavar="DIR", help="Record an MCAP bag into this new folder.")]
Lan = Annotated[bool, typer.Option(help="Let ROS nodes on other machines find these.")]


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
    preset: Annotated[str | None, typer.Option(help="100khz, 250khz, 450khz (the default), 600khz or 900khz.")] = None,
    xtf_out: Annotated[
        str | None, typer.Option(metavar="FILE", help="Record the pings into this new XTF file.")
    ] = None,
    xr: Xr = True,
    port: Port = None,
    record: Record = None,
    params_file: ParamsFile = None,
    lan: Lan = False,
) -> None:
    """Puts the side-scan on your own vehicle, in a Gazebo that you have started."""
    _run(dict(locals()))
