"""Training pictures in YOLO's format."""

from collections.abc import Iterable
from pathlib import Path

import yaml

from periscope.arrays import Picture
from periscope.camera.codec import encode_jpeg
from periscope.detection.boxes import LABELS, Box

SIZE = 256
"""The side of a training picture."""
Labelled = tuple[Picture, list[Box]]


def crop_boxes(boxes: Iterable[Box], left: float, top: float, width: int, height: int) -> list[Box]:
    """The boxes of a window. Slivers at its edge and specks under 3 px are left out."""
    inside = ((box, box.moved(-left, -top).clipped(width, height)) for box in boxes)
    return [cut for box, cut in inside if cut.height >= 3 and cut.width >= 1 and cut.area > min(0.25 * box.area, 1500)]


def write_tile(folder: Path, split: str, name: str, picture: Picture, boxes: Iterable[Box]) -> None:
    height, width = picture.shape[:2]
    lines = (
        f"{LABELS.index(box.label)} {box.centre[0] / width:.5f} {box.centre[1] / height:.5f} "
        f"{box.width / width:.5f} {box.height / height:.5f}\n"
        for box in boxes
    )
    (folder / "labels" / split / f"{name}.txt").write_text("".join(lines))
    (folder / "images" / split / f"{name}.jpg").write_bytes(encode_jpeg(picture, 96))


def start_data_set(folder: Path) -> None:
    for kind in ("images", "labels"):
        for split in ("train", "val"):
            (folder / kind / split).mkdir(parents=True)
    description = {"train": "images/train", "val": "images/val", "names": dict(enumerate(LABELS))}
    (folder / "data.yaml").write_text(yaml.safe_dump(description))
