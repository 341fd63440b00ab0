"""Writing data sets in YOLO's format, with what that format has no room for beside it."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from periscope.arrays import Picture
from periscope.camera.codec import encode_jpeg
from periscope.detection.boxes import LABELS, Box

Record = dict[str, Any]
"""A line of a file in details/."""


@dataclass(frozen=True)
class Label:
    box: Box
    labelled_by: str
    """geometry, publisher or model."""
    range_m: float | None = None
    bow_angle_deg: float | None = None
    """Clockwise from the vessel's bow to the camera."""

    def record(self) -> Record:
        measures = {"range_m": self.range_m, "bow_angle_deg": self.bow_angle_deg}
        return self.box.record() | {
            "labelled_by": self.labelled_by,
            **{name: None if value is None else round(value, 1) for name, value in measures.items()},
        }


def is_label(box: Box) -> bool:
    """A smaller speck cannot be told from noise."""
    return min(box.width, box.height) >= 2 and box.area >= 9


@dataclass(frozen=True)
class Shelf:
    """Where the pictures of one source and split go."""

    root: Path
    split: str
    source: str
    names: Sequence[str] = LABELS

    def _path(self, kind: str, file: str) -> Path:
        folder = self.root / kind / self.split / self.source
        folder.mkdir(parents=True, exist_ok=True)
        return folder / file

    def add_file(self, file: str, data: bytes, size: tuple[int, int], labels: Sequence[Label]) -> Record:
        """The labels go first, because a picture without them would read as an empty sea."""
        shares = (label.box.stretched(1 / size[0], 1 / size[1]) for label in labels)
        lines = (
            f"{self.names.index(box.label)} {box.centre[0]:.6f} {box.centre[1]:.6f} {box.width:.6f} {box.height:.6f}\n"
            for box in shares
        )
        self._path("labels", file).with_suffix(".txt").write_text("".join(lines))
        (path := self._path("images", file)).write_bytes(data)
        boxes = [label.record() for label in labels]
        return {"image": str(path.relative_to(self.root)), "width": size[0], "height": size[1], "boxes": boxes}

    def add(self, name: str, picture: Picture, labels: Sequence[Label], quality: int = 95) -> Record:
        return self.add_file(f"{name}.jpg", encode_jpeg(picture, quality), (picture.shape[1], picture.shape[0]), labels)


def start_data_set(root: Path, names: Sequence[str] = LABELS) -> None:
    for folder in ("images/train", "images/val", "details"):
        (root / folder).mkdir(parents=True, exist_ok=True)
    description = {"train": "images/train", "val": "images/val", "names": dict(enumerate(names))}
    (root / "data.yaml").write_text(yaml.safe_dump(description))


def json_lines(records: Iterable[Record]) -> str:
    return "".join(json.dumps(record) + "\n" for record in records)
