"""Saves frames of a run with the detector's own boxes, as a data set to correct and to train on."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import Field
from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.camera.codec import encode_jpeg
from periscope.camera.levelling import level
from periscope.contacts.catalogue import Catalogue
from periscope.contacts.observations import observe
from periscope.contacts.settings import Mount, Rig
from periscope.contacts.sizing import range_by_class
from periscope.detection.boxes import LABELS, Box
from periscope.geometry.projections import Equirectangular, Projection
from periscope.learning.sheets import GREEN, marked
from periscope.learning.writing import Label, Shelf, is_label, json_lines, start_data_set
from periscope.paths import require_unused

_UNSURE = 0.6


class CaptureSettings(Mount):
    capture: str = ""
    """A new folder to save frames and their model-made labels into."""
    capture_when: Literal["vessels", "unsure", "always", "asked"] = "vessels"
    """Save frames with vessels, with a box scored under 0.6 (unsure), always, or only when asked."""
    capture_every_s: float = Field(5.0, ge=0)
    """The least time between frames saved by that rule."""
    capture_limit: int = Field(2000, ge=1)
    """The rule saves no more frames than this, so that a forgotten run does not fill the disk."""
    eye_m: float = Rig.model_fields["eye_m"]  # type: ignore[assignment]


class Capture:
    """All frames go to the training split: those of one run are too alike to test each other."""

    def __init__(self, settings: CaptureSettings) -> None:
        self._settings, self._root = settings, Path(settings.capture).expanduser()
        require_unused(self._root, folder=True)
        self._catalogue = Catalogue.read()
        self._names, self._saved_s, self.count = list(LABELS), -math.inf, 0

    @property
    def full(self) -> bool:
        return self.count >= self._settings.capture_limit

    def is_due(self, time_s: float, scores: Sequence[float]) -> bool:
        wanted = {"vessels": bool(scores), "unsure": min(scores, default=1) < _UNSURE, "always": True, "asked": False}
        rested = abs(time_s - self._saved_s) >= self._settings.capture_every_s - 1e-6
        return wanted[self._settings.capture_when] and rested and not self.full

    def _labels(self, boxes: Sequence[Box], projection: Projection) -> list[Label]:
        """A box across a panorama's seam becomes two."""
        labels = []
        for box in boxes:
            seen = observe([box], projection, 0.0, Rotation.identity(), 0.0)
            range_m = range_by_class(seen[0], self._catalogue, self._settings.eye_m)[0] if seen else math.nan
            parts = box.cut_at_seam(projection.width)
            labels += [
                Label(part, "model", None if math.isnan(range_m) else range_m) for part in parts if is_label(part)
            ]
        return labels

    def save(
        self, time_s: float, picture: Picture, projection: Projection, tilt: Rotation, boxes: Sequence[Box]
    ) -> Path:
        """`boxes` are in the levelled picture, which is the one that is labelled. Returns its path."""
        self._names += sorted({box.label for box in boxes} - set(self._names))
        start_data_set(self._root, self._names)
        name, labels, levelled = f"{self.count:06d}", self._labels(boxes, projection), picture
        if isinstance(projection, Equirectangular):
            levelled = level(picture, tilt, 0, 0, projection.width, projection.height)
        marks = [(one.box, one.box.label + (f" {one.range_m:.0f} m" if one.range_m else ""), GREEN) for one in labels]
        for kind, copy in (("raw", picture), ("annotated", marked(levelled, marks))):
            (self._root / kind).mkdir(exist_ok=True)
            (self._root / kind / f"{name}.jpg").write_bytes(encode_jpeg(copy, 95))
        record = Shelf(self._root, "train", "captured", self._names).add(name, levelled, labels)
        with (self._root / "details" / "captured.jsonl").open("a") as details:
            details.write(json_lines([record | {"time_s": time_s}]))
        self._saved_s, self.count = time_s, self.count + 1
        return Path(self._root / record["image"])

    def save_if_due(
        self, time_s: float, picture: Picture, projection: Projection, tilt: Rotation, boxes: Sequence[Box]
    ) -> None:
        if self.is_due(time_s, [box.score for box in boxes]):
            self.save(time_s, picture, projection, tilt, boxes)
