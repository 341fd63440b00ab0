"""Runs the lookout over every frame of a recording."""

import math
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import Field
from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.camera.horizon import tilt_for
from periscope.camera.watchdog import FROZEN, Watchdog
from periscope.console.overlay import annotate, annotated_size, blind_notice
from periscope.contacts.estimator import Estimator, Scan
from periscope.detection import edges
from periscope.detection.boxes import Box, picture_line
from periscope.detection.detector import Detector
from periscope.detection.tilted import TiltedBox
from periscope.errors import Refusal
from periscope.geometry.projections import Equirectangular, Pinhole, Projection
from periscope.recordings.exports import Exports
from periscope.recordings.frames import Frame
from periscope.recordings.video import VideoWriter
from periscope.settings import Settings

Witness = Callable[[float, Picture, Projection, Rotation, list[Box]], None]
"""Is shown each frame's time, picture, projection and tilt, with the boxes in the levelled picture."""


class Lens(Settings):
    projection: Literal["auto", "equirectangular", "pinhole"] = "auto"
    fov_deg: float | None = Field(None, ge=0.1, lt=180)

    def fit(self, picture: Picture, name: str) -> Projection:
        height, width = picture.shape[:2]
        all_round = self.projection == "equirectangular"
        if all_round and (self.fov_deg or not Equirectangular(width, height).is_possible):
            raise Refusal(
                f"{name} ({width}x{height}) cannot be equirectangular, which is 360 degrees wide and 2:1 or flatter; "
                "use --projection pinhole with --fov-deg."
            )
        if self.fov_deg:
            return Pinhole(width, height, math.radians(self.fov_deg))
        if all_round or (self.projection == "auto" and width == 2 * height):
            return Equirectangular(width, height)
        raise Refusal(
            f"Bearings in {name} ({width}x{height}) need its horizontal field of view; give it with --fov-deg."
        )


@dataclass
class Summary:
    frames: int = 0
    frames_with_vessels: int = 0
    blind_frames: int = 0
    first_blindness: str = ""
    contacts: int = 0


class Batch:
    """Nothing is written until a frame has been read and understood."""

    def __init__(self, lens: Lens, detector: Detector, estimator: Estimator, witness: Witness | None = None) -> None:
        self._lens, self._detector, self._estimator, self._witness = lens, detector, estimator, witness
        self._watchdog = Watchdog()

    def _read(self, frame: Frame) -> tuple[tuple[Picture, Projection] | None, str]:
        try:
            picture = frame.decode()
        except Refusal as damage:
            return None, str(damage)
        blind = self._watchdog.check(frame.time_s, picture) or (
            "no attitude from the IMU" if frame.attitude_lost else ""
        )
        return (picture, self._lens.fit(picture, frame.name)), blind

    def _detect(self, frame: Frame, picture: Picture, projection: Projection) -> tuple[Rotation, list[Box], list[Box]]:
        """The tilt, the boxes for the estimator, and the boxes in the recorded picture."""
        if isinstance(projection, Pinhole):
            found = self._detector.in_picture(picture)
            return frame.viewpoint.tilt, [edges.measure(picture, box) for box in found], found
        tilt = tilt_for(picture, frame.viewpoint.attitude)
        boxes = self._detector.in_panorama(picture, tilt)
        return tilt, boxes, [TiltedBox.of(box, projection, tilt).enclosed(projection) for box in boxes]

    def _look(self, frame: Frame, picture: Picture, projection: Projection) -> tuple[list[Box], Scan, Picture]:
        tilt, boxes, as_recorded = self._detect(frame, picture, projection)
        if self._witness:
            self._witness(frame.time_s, picture, projection, tilt, boxes)
        scan = self._estimator.look(frame.time_s, boxes, projection, frame.viewpoint)
        heading, reference = frame.viewpoint.camera_heading, scan.watch.bearing_reference
        return as_recorded, scan, annotate(picture, projection, tilt, heading, scan.contacts, reference)

    def run(self, frames: Iterable[Frame], out: Path) -> Summary:
        summary, exports = Summary(), None
        unwritten: list[tuple[int, dict[str, Any], Scan]] = []
        with ExitStack() as files:
            for index, frame in enumerate(frames):
                view, blind = self._read(frame)
                if view and not exports:
                    out.mkdir(exist_ok=True)
                    exports = Exports(out, files, self._estimator)
                    video = files.enter_context(closing(VideoWriter(out / "annotated.mp4")))
                if view and not blind:
                    boxes, scan, annotated = self._look(frame, *view)
                    video.add(frame.time_s, annotated)
                else:
                    # What a frozen picture shows is still in it, though it is no longer out there.
                    boxes = self._detect(frame, *view)[2] if view and blind == FROZEN else []
                    scan = self._estimator.blind(frame.time_s, blind, frame.viewpoint)
                    summary.blind_frames += 1
                    summary.first_blindness = summary.first_blindness or blind
                    if exports and (size := annotated_size(view[1]) if view else video.size):
                        video.add(frame.time_s, blind_notice(blind if view else "the frame is damaged", *size))
                width, height = (view[1].width, view[1].height) if view else (0, 0)
                unwritten.append((index, picture_line(frame.name, width, height, boxes, blind), scan))
                while exports and unwritten:
                    exports.add_frame(*unwritten.pop(0))
                summary.frames += 1
                summary.frames_with_vessels += bool(boxes)
        summary.contacts = len(exports.tracks) if exports else 0
        return summary
