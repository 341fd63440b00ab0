"""`periscope replay`, `playback` and `live`."""

from typing import Annotated

import typer

from periscope.cli import options, reading
from periscope.cli.graphs import run_graph
from periscope.errors import Refusal


def replay(
    bag: Annotated[
        str | None,
        typer.Argument(
            metavar="[INPUT]", help="A bag, a video or pictures. Without it, what `ros2 bag play --clock` plays."
        ),
    ] = None,
    rate: options.Rate = None,
    from_s: reading.From = None,
    to_s: reading.To = None,
    loop: options.Loop = None,
    paused: Annotated[bool | None, typer.Option("--paused", help="Wait at the first picture.")] = None,
    every_frame: Annotated[
        bool | None, typer.Option("--every-frame", help="Slow down for the lookout, and drop no picture.")
    ] = None,
    topic: reading.PictureTopic = None,
    projection: reading.ProjectionName = None,
    fov_deg: reading.FieldOfView = None,
    back: reading.Back = None,
    fps: reading.Fps = None,
    imu_topic: reading.ImuTopic = None,
    fix_topic: reading.FixTopic = None,
    odometry_topic: reading.OdometryTopic = None,
    heading_topic: reading.HeadingTopic = None,
    heading: reading.HeadingKind = None,
    variation_deg: reading.Variation = None,
    nav: reading.Nav = None,
    nmea_log: reading.NmeaLog = None,
    start: reading.Start = None,
    nav_offset_s: reading.NavOffset = None,
    camera_delay_s: reading.CameraDelay = None,
    eye_m: options.EyeHeight = None,
    layback_m: reading.Layback = None,
    record: options.Record = None,
    rviz: options.Rviz = True,
    xr: options.Xr = True,
    port: options.Port = None,
    headset: options.Headset = None,
    model: options.Model = None,
    class_map: options.ClassMap = None,
    device: options.Device = None,
    capture: options.CaptureFolder = None,
    catalogue: options.CatalogueFile = None,
    nmea_out: options.NmeaOut = None,
    params_file: options.ParamsFile = None,
    lan: options.Lan = False,
) -> None:
    """Plays a recording through the lookout's nodes, with the console."""
    run_graph("replay", dict(locals()))


def playback(
    action: Annotated[str, typer.Argument(metavar="ACTION", help="pause, play or seek.")],
    position_s: Annotated[float | None, typer.Argument(metavar="[SECONDS]", help="Where to seek to.")] = None,
) -> None:
    """Pauses a running replay, lets it go on, or moves it."""
    from periscope.supervisor import request

    if action not in ("pause", "play", "seek") or (action == "seek") != (position_s is not None):
        raise Refusal("Give pause, play, or seek with the seconds from the recording's beginning.")
    position_s = options.require_within("SECONDS", position_s or 0.0, 0, 1e9)
    raise typer.Exit(request("playback", {"action": action, "position_s": position_s}))


def live(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[SOURCE]",
            help="rtsp://…, /dev/video0, a topic or a video file. Without it, the one camera on ROS.",
        ),
    ] = None,
    projection: reading.ProjectionName = None,
    fov_deg: reading.FieldOfView = None,
    video_options: Annotated[
        str | None, typer.Option(metavar="LIST", help="For FFmpeg: video_size=3840x1920,input_format=mjpeg.")
    ] = None,
    imu_topic: reading.ImuTopic = None,
    fix_topic: reading.FixTopic = None,
    odometry_topic: reading.OdometryTopic = None,
    heading_topic: reading.HeadingTopic = None,
    heading: reading.HeadingKind = None,
    variation_deg: reading.Variation = None,
    nmea: options.NmeaIn = None,
    nmea_out: options.NmeaOut = None,
    camera_delay_s: reading.CameraDelay = None,
    eye_m: options.EyeHeight = None,
    layback_m: reading.Layback = None,
    record: options.Record = None,
    rviz: options.Rviz = True,
    xr: options.Xr = True,
    port: options.Port = None,
    headset: options.Headset = None,
    model: options.Model = None,
    class_map: options.ClassMap = None,
    device: options.Device = None,
    capture: options.CaptureFolder = None,
    catalogue: options.CatalogueFile = None,
    params_file: options.ParamsFile = None,
    lan: options.Lan = False,
    part: options.Part = None,
) -> None:
    """Runs the lookout and the console on a camera, and connects again whenever it is lost."""
    run_graph("live", dict(locals()))
