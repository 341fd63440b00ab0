"""`periscope process`."""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from periscope.cli import reading
from periscope.cli.options import (
    CaptureEvery,
    CaptureFolder,
    CaptureWhen,
    CatalogueFile,
    ClassMap,
    Device,
    EyeHeight,
    Known,
    MinScore,
    Model,
    ParamsFile,
)
from periscope.cli.spreading import ClusterAddress, cluster_at
from periscope.errors import REFUSED

if TYPE_CHECKING:
    from periscope.processing.task import Outcome, Progress, Task

_INTERRUPTED = 130


def _tell(task: "Task", outcome: "Outcome", *, named: bool) -> None:
    from periscope.cli.output import say

    if outcome.counts:
        print(f"{outcome.counts}: {task.out}", flush=True)
    for line in filter(None, [*outcome.notes, outcome.fault]):
        say(f"{task.source}: {line}" if named and str(task.source) not in line else line)


def _progress_of(task: "Task") -> "Progress":
    from periscope.cli.output import progress

    return lambda frames, total: progress(frames, f"Processing {task.source.name}", total)


def process(
    sources: reading.Sources,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the results, or for a folder each.")],
    resume: Annotated[bool, typer.Option("--resume", help="Go on with a run that was stopped.")] = False,
    from_s: reading.From = None,
    to_s: reading.To = None,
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
    eye_m: EyeHeight = None,
    layback_m: reading.Layback = None,
    min_score: MinScore = None,
    model: Model = None,
    class_map: ClassMap = None,
    device: Device = None,
    capture: CaptureFolder = None,
    capture_when: CaptureWhen = None,
    capture_every_s: CaptureEvery = None,
    catalogue: CatalogueFile = None,
    known: Known = None,
    params_file: ParamsFile = None,
    cluster: ClusterAddress = None,
) -> None:
    """Runs the lookout over every frame of recordings, into tables, tracks, an annotated video and a report."""
    given = dict(locals(), threshold=min_score)
    from periscope.cli.lookout import estimator_of
    from periscope.cli.output import say
    from periscope.learning.capture import CaptureSettings
    from periscope.node_settings import DetectorNodeSettings
    from periscope.parameter_files import read_parameters
    from periscope.processing.several import in_turn, parts_of, spread
    from periscope.processing.task import Stopped, Task
    from periscope.recordings.settings import RecordingSettings

    parameters, several, failed = read_parameters(params_file), len(sources) > 1, 0
    whole = Task(
        sources[0],
        out,
        RecordingSettings.over(parameters["player"], given),
        DetectorNodeSettings.over(parameters["vessel_detector"], given),
        estimator_of(parameters["contact_estimator"], given, known),
        known,
        CaptureSettings.over(parameters["data_capture"], given) if capture else None,
        resume,
    )
    tasks = parts_of(whole, sources) if several else [whole]
    try:
        with ExitStack() as held:
            if cluster is None:
                outcomes = in_turn(tasks, _progress_of)
            else:
                outcomes = spread(whole, tasks, held.enter_context(cluster_at(cluster)))
            for task, outcome in held.enter_context(closing(outcomes)):
                _tell(task, outcome, named=several)
                failed += bool(outcome.fault)
    except KeyboardInterrupt as stop:
        where = f" {stop}" if isinstance(stop, Stopped) else ""
        say(f"Stopped{where}; run the same command with --resume to go on.")
        raise typer.Exit(_INTERRUPTED) from None
    if failed:
        raise typer.Exit(REFUSED)
