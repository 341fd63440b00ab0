"""`periscope calibrate`."""

import json
import math
from pathlib import Path
from typing import Annotated, Any

import typer

from periscope.calibration import Estimate
from periscope.cli import reading
from periscope.cli.options import AsJson, ParamsFile, require_within
from periscope.errors import Refusal

_MOST_FRAMES = 300


def _by_one_target(
    height_m: float | None, range_m: float | None, pixels: float | None, width_px: int | None
) -> dict[str, Estimate]:
    from periscope.contacts.stadimeter import focal_from_target
    from periscope.geometry.projections import Pinhole

    if None in (height_m, range_m, pixels):
        raise Refusal("Calibrating needs a bag, a CSV file of targets, or --height-m, --range-m and --pixels.")
    tall = require_within("--pixels", pixels, 1, 1e6)
    focal = focal_from_target(
        tall, require_within("--range-m", range_m, 0.01, 1e5), require_within("--height-m", height_m, 1e-3, 1e4)
    )
    found = {"focal_px": Estimate(focal, focal * 0.5 / tall)}
    if width_px:
        fov = Pinhole.of_focal_length(width_px, 1, focal).fov
        found["fov_deg"] = Estimate(math.degrees(fov), math.degrees(math.sin(fov) * 0.5 / tall))
    return found


def _by_horizon(bag: Path, params_file: str | None, given: dict[str, Any]) -> dict[str, Estimate]:
    import itertools

    from periscope.calibration import motion
    from periscope.cli.output import progress, say
    from periscope.contacts.readings import Attitude
    from periscope.parameter_files import read_parameters
    from periscope.recordings.settings import RecordingSettings
    from periscope.recordings.sources import open_recording, require_pictures

    recording = open_recording(bag, RecordingSettings.over(read_parameters(params_file)["player"], given))
    require_pictures(recording)
    stride = math.ceil((recording.count or 1) / _MOST_FRAMES)
    frames = itertools.islice(progress(recording.frames(), "Finding horizons", recording.count), 0, None, stride)
    attitudes = {one.time_s: one.rotation for _, one in recording.reports() if isinstance(one, Attitude)}
    found = motion.fit(*motion.horizons(frames, recording.lens), attitudes, str(bag))
    for loss in recording.losses:
        say(loss)
    return found


def calibrate(
    source: Annotated[
        Path | None, typer.Argument(metavar="[INPUT]", help="A bag with an IMU, or a CSV file of targets.")
    ] = None,
    height_m: Annotated[float | None, typer.Option(help="The target's height above the water.")] = None,
    range_m: Annotated[float | None, typer.Option(help="One target's range, in place of INPUT.")] = None,
    pixels: Annotated[float | None, typer.Option(help="That target's height in the picture.")] = None,
    width_px: Annotated[int | None, typer.Option(min=1, max=10**6, help="The picture's width.")] = None,
    height_px: Annotated[
        int | None, typer.Option(min=1, max=10**6, help="The picture's height; half its width is a panorama.")
    ] = None,
    topic: reading.PictureTopic = None,
    imu_topic: reading.ImuTopic = None,
    projection: reading.ProjectionName = None,
    fov_deg: reading.FieldOfView = None,
    params_file: ParamsFile = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the result as a new parameter file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measures the camera's focal length, height, mount angles, and delay behind its IMU."""
    given = dict(locals())
    import yaml

    from periscope.calibration import targets
    from periscope.contacts.catalogue import TALLEST_M
    from periscope.contacts.settings import Rig
    from periscope.paths import require_unused
    from periscope.recordings.bags.files import is_bag

    if out:
        require_unused(out)
    if source is None:
        found = _by_one_target(height_m, range_m, pixels, width_px)
    elif not source.exists():
        raise Refusal(f"There is no file or folder at {source}; check the name.")
    elif is_bag(source):
        found = _by_horizon(source, params_file, given)
    elif width_px and height_px:
        size, tall = (width_px, height_px), height_m and require_within("--height-m", height_m, 0.01, TALLEST_M)
        found = targets.fit(targets.Targets.read(source, size, tall), size, all_round=width_px == 2 * height_px)
    else:
        raise Refusal(f"The boxes in {source} need their picture's size; give --width-px and --height-px.")
    values = {name: round(float(one.value), 4) for name, one in found.items()}
    settings = {name: value for name, value in values.items() if name in Rig.model_fields}
    if out and source is None:
        raise Refusal("A focal length is no parameter, so there is nothing to save; leave out --out.")
    if not values or (out and not settings):
        raise Refusal("That shows none of the camera's settings well; give targets at several ranges and bearings.")
    if out:
        fixed = {"fixed_mount": True} if "level_sigma_deg" in settings else {}
        with out.open("x", encoding="utf-8") as file:
            yaml.safe_dump({"/**": {"ros__parameters": settings | fixed}}, file)
    if as_json:
        print(
            json.dumps(
                values | {"sigma": {name: round(float(one.sigma), 4) for name, one in found.items() if one.sigma}}
            )
        )
    else:
        for name, one in found.items():
            print(f"{name}: {values[name]:g}" + (f" ± {one.sigma:.2g}" if one.sigma else ""))
