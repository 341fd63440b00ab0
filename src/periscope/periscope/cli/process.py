"""`periscope process`."""

from pathlib import Path
from typing import Annotated

import typer

from periscope.cli.options import (
    CaptureEvery,
    CaptureFolder,
    CaptureWhen,
    CatalogueFile,
    ClassMap,
    EyeHeight,
    FieldOfView,
    Known,
    MinScore,
    Model,
    NmeaLog,
    ParamsFile,
    PictureTopic,
    Start,
)
from periscope.errors import Refusal


def process(
    source: Annotated[Path, typer.Argument(metavar="INPUT", help="A bag, a video, a picture or a folder of pictures.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the results.")],
    topic: PictureTopic = None,
    projection: Annotated[
        str | None, typer.Option(help="equirectangular or pinhole. A 2:1 picture is taken as the first.")
    ] = None,
    fov_deg: FieldOfView = None,
    eye_m: EyeHeight = None,
    layback_m: Annotated[
        float | None, typer.Option(help="From own ship aft to the camera, if the bag does not say.")
    ] = None,
    fps: Annotated[float, typer.Option(min=1e-6, help="Pictures a second, in a folder of them.")] = 1.0,
    min_score: MinScore = None,
    model: Model = None,
    class_map: ClassMap = None,
    capture: CaptureFolder = None,
    capture_when: CaptureWhen = None,
    capture_every_s: CaptureEvery = None,
    catalogue: CatalogueFile = None,
    known: Known = None,
    nmea: NmeaLog = None,
    start: Start = None,
    params_file: ParamsFile = None,
) -> None:
    """Runs the lookout over a recording, into tables, tracks and an annotated video."""
    from periscope.cli.lookout import Lookout, given_over
    from periscope.cli.output import progress, say
    from periscope.detection.detector import Detector
    from periscope.learning.capture import Capture, CaptureSettings
    from periscope.node_settings import DetectorNodeSettings
    from periscope.paths import require_apart, require_unused
    from periscope.recordings.batch import Batch, Lens
    from periscope.recordings.sources import open_recording

    lens = Lens.read({"projection": projection, "fov_deg": fov_deg})
    given = {"eye_m": eye_m, "layback_m": layback_m, "catalogue": catalogue}
    lookout = Lookout(params_file, given, known, nmea, start, {})
    recording = open_recording(source, topic, fps, lookout.navigation)
    require_unused(out, folder=True)
    saver = None
    if capture:
        require_apart([out, capture])
        rule = {"capture": capture, "capture_when": capture_when, "capture_every_s": capture_every_s, "eye_m": eye_m}
        saver = Capture(CaptureSettings.read(given_over(lookout.parameters["data_capture"], rule)))
    chosen = {"model": model, "threshold": min_score, "class_map": class_map}
    detector = Detector(DetectorNodeSettings.read(given_over(lookout.parameters["vessel_detector"], chosen)))
    batch = Batch(lens, detector, lookout.estimator, saver.save_if_due if saver else None)
    summary = batch.run(progress(recording.frames, "Processing", recording.count), out)
    if summary.blind_frames == summary.frames:
        raise Refusal(
            f"Nothing could be seen in {source}: {summary.first_blindness.rstrip('.') or 'it holds no frames'}."
        )
    if summary.blind_frames:
        say(f"Blind in {summary.blind_frames} frames, first because: {summary.first_blindness}")
    lookout.say_what_was_missing()
    if saver:
        say(f"Frames captured{', which is the limit' if saver.full else ''}: {saver.count}, in {capture}.")
    print(f"{summary.frames} frames, {summary.frames_with_vessels} with vessels, {summary.contacts} contacts: {out}")
