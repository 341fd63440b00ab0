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
from periscope.camera.quality import blindness
from periscope.console.overlay import annotate, annotated_size, blind_notice
from periscope.contacts import table
from periscope.contacts.estimator import Estimator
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

    def _read(self, frame: Frame) -> tuple[tuple[Picture, Projection] | None, str]:
        try:
            picture = frame.decode()
        except Refusal as damage:
            return None, str(damage)
        blind = "no attitude from the IMU" if frame.attitude_lost else blindness(picture)
        return (picture, self._lens.fit(picture, frame.name)), blind

    def _look(
        self, index: int, frame: Frame, picture: Picture, projection: Projection, exports: Exports
    ) -> tuple[Picture, bool]:
        viewpoint, tilt = frame.viewpoint, frame.viewpoint.tilt
        if isinstance(projection, Pinhole):
            boxes = as_recorded = self._detector.in_picture(picture)
        else:
            tilt = tilt_for(picture, viewpoint.attitude)
            boxes = self._detector.in_panorama(picture, tilt)
            as_recorded = [TiltedBox.of(box, projection, tilt).enclosed(projection) for box in boxes]
        if self._witness:
            self._witness(frame.time_s, picture, projection, tilt, boxes)
        exports.add_frame(
            index, frame.time_s, picture_line(frame.name, projection.width, projection.height, as_recorded)
        )
        scan = self._estimator.update(frame.time_s, boxes, projection, viewpoint)
        rows = [table.fields(contact) for contact in scan.contacts]
        exports.add_scan(scan, rows, self._estimator, frame.anchor)
        return annotate(
            picture, projection, tilt, viewpoint.camera_heading, rows, table.bearing_reference(viewpoint)
        ), bool(boxes)

    def run(self, frames: Iterable[Frame], out: Path) -> Summary:
        summary, exports = Summary(), None
        unwritten: list[tuple[int, float, dict[str, Any]]] = []
        with ExitStack() as files:
            for index, frame in enumerate(frames):
                view, blind = self._read(frame)
                summary.frames += 1
                if blind:
                    summary.blind_frames += 1
                    summary.first_blindness = summary.first_blindness or blind
                    width, height = (view[1].width, view[1].height) if view else (0, 0)
                    unwritten.append((index, frame.time_s, picture_line(frame.name, width, height, [], blind)))
                if view and not exports:
                    out.mkdir(exist_ok=True)
                    exports = Exports(out, files)
                    video = files.enter_context(closing(VideoWriter(out / "annotated.mp4")))
                if not exports:
                    continue
                while unwritten:
                    exports.add_frame(*unwritten.pop(0))
                if view and not blind:
                    annotated, found = self._look(index, frame, *view, exports)
                    video.add(frame.time_s, annotated)
                    summary.frames_with_vessels += found
                    summary.contacts = len(exports.tracks)
                elif size := annotated_size(view[1]) if view else video.size:
                    video.add(frame.time_s, blind_notice(blind if view else "the frame is damaged", *size))
        return summary
