"""Saves frames of a run with the detector's own boxes, as a data set to correct and to train on."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import Field
from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.camera.codec import encode_jpeg
from periscope.camera.levelling import level
from periscope.captions import GREEN
from periscope.contacts.catalogue import Catalogue
from periscope.contacts.observations import observe
from periscope.contacts.settings import Mount, Rig
from periscope.contacts.sizing import range_by_class
from periscope.detection.boxes import LABELS, Box
from periscope.geometry.projections import Equirectangular, Projection
from periscope.learning.sheets import marked
from periscope.learning.writing import Label, Shelf, is_label, json_lines, start_data_set
from periscope.paths import require_unused
from periscope.settings import read_yaml

_UNSURE = 0.6
_DETAILS = "details/captured.jsonl"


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


def _times_in(root: Path) -> list[float]:
    lines = (root / _DETAILS).read_text().splitlines() if (root / _DETAILS).is_file() else []
    return [json.loads(line)["time_s"] for line in lines]


def is_capture(root: Path) -> bool:
    """Whether more frames can be saved here and replace none, but for one that a kill left half written."""
    try:
        count = len(_times_in(root))
    except (ValueError, KeyError, TypeError):
        return False
    numbered = {f"{number:06d}" for number in range(count + 1)}
    return (root / "raw").is_dir() and {path.stem for path in (root / "raw").iterdir()} <= numbered


class Capture:
    """All frames go to the training split: those of one run are too alike to test each other."""

    def __init__(self, settings: CaptureSettings, *, going_on: bool = False) -> None:
        """With `going_on`, the folder may hold what the same run saved before it was stopped."""
        self._settings, self._root = settings, Path(settings.capture).expanduser()
        if not going_on:
            require_unused(self._root, folder=True)
        self._catalogue, self._earlier_s = Catalogue.read(), _times_in(self._root)
        self._names = list(read_yaml(self._root / "data.yaml")["names"].values() if self._earlier_s else LABELS)
        self._saved_s, self.count = -math.inf, len(self._earlier_s)

    @property
    def full(self) -> bool:
        return self.count >= self._settings.capture_limit

    def is_due(self, time_s: float, scores: Sequence[float]) -> bool:
        wanted = {"vessels": bool(scores), "unsure": min(scores, default=1) < _UNSURE, "always": True, "asked": False}
        # A run that is taken up after a crash sees some frames again.
        nearest_s = min(abs(time_s - saved_s) for saved_s in (self._saved_s, *self._earlier_s))
        rested = nearest_s >= self._settings.capture_every_s - 1e-6 and time_s not in self._earlier_s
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
        (self._root / "raw").mkdir(parents=True, exist_ok=True)
        start_data_set(self._root, self._names)
        name, labels, levelled = f"{self.count:06d}", self._labels(boxes, projection), picture
        if isinstance(projection, Equirectangular):
            levelled = level(picture, tilt, 0, 0, projection.width, projection.height)
        marks = [(one.box, one.box.label + (f" {one.range_m:.0f} m" if one.range_m else ""), GREEN) for one in labels]
        for kind, copy in (("raw", picture), ("annotated", marked(levelled, marks))):
            (self._root / kind).mkdir(exist_ok=True)
            (self._root / kind / f"{name}.jpg").write_bytes(encode_jpeg(copy, 95))
        record = Shelf(self._root, "train", "captured", self._names).add(name, levelled, labels)
        with (self._root / _DETAILS).open("a") as details:
            details.write(json_lines([record | {"time_s": time_s}]))
        self._saved_s, self.count = time_s, self.count + 1
        return Path(self._root / record["image"])

    def save_if_due(
        self, time_s: float, picture: Picture, projection: Projection, tilt: Rotation, boxes: Sequence[Box]
    ) -> None:
        if self.is_due(time_s, [box.score for box in boxes]):
            self.save(time_s, picture, projection, tilt, boxes)
