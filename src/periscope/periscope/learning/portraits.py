"""Training tiles from close photographs of vessels, labelled in YOLO's format."""

import zlib
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from periscope.camera.codec import PICTURE_SUFFIXES, read_picture
from periscope.camera.quality import lit_rows
from periscope.detection.boxes import LABELS, Box
from periscope.errors import Refusal
from periscope.learning.shores import Shores
from periscope.learning.tiles import SIZE, Labelled, crop_boxes, write_tile

_AS_LABEL = {label: label for label in LABELS} | {
    "container": "container_ship", "cruise": "passenger_ship", "warship": "frigate",
    "patrol": "yard_ship", "tug": "yard_ship", "supply": "yard_ship",
    "tanker": "cargo_ship", "bulk_carrier": "cargo_ship", "car_carrier": "cargo_ship", "cargo": "cargo_ship",
    "sailing": "sailing_boat", "yacht": "small_boat", "kayak": "small_boat",
}  # fmt: skip


def _read(path: Path, labels: Sequence[str]) -> Labelled:
    picture = read_picture(path)
    height, width = picture.shape[:2]
    boxes = []
    for line in filter(str.strip, (path.parents[1] / "labels" / f"{path.stem}.txt").read_text().splitlines()):
        kind, x, y, w, h = map(float, line.split())
        boxes.append(
            Box(
                labels[int(kind)],
                1.0,
                (x - w / 2) * width,
                (y - h / 2) * height,
                (x + w / 2) * width,
                (y + h / 2) * height,
            )
        )
    # Black bars would teach the network that a vessel lies between two of them.
    rows = lit_rows(picture)
    return picture[rows], crop_boxes(boxes, 0, rows.start, width, rows.stop - rows.start)


def _shrunk(portrait: Labelled, scale: float) -> Labelled:
    picture, boxes = portrait
    return cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), [
        box.moved(scale=scale) for box in boxes
    ]


def _sheet(portraits: Sequence[Labelled], rng: np.random.Generator) -> Labelled:
    """Rows of shrunken portraits, which teach real vessels at small sizes."""
    sheet, labels, y = np.zeros((SIZE, SIZE, 3), np.uint8), [], 0
    while y < SIZE:
        rows, x = int(rng.integers(24, 84)), 0
        while x < SIZE:
            portrait = portraits[int(rng.integers(len(portraits)))]
            picture, boxes = _shrunk(portrait, rows / len(portrait[0]))
            picture = picture[: SIZE - y, : SIZE - x]
            height, width = picture.shape[:2]
            sheet[y : y + height, x : x + width] = picture
            labels += [box.moved(x, y) for box in crop_boxes(boxes, 0, 0, width, height)]
            x += width
        y += rows
    return sheet, labels


def write_portraits(source: Path, folder: Path) -> None:
    """`source` holds images/, labels/ and classes.txt. A tenth of the pictures is set aside before any is reused."""
    names = (source / "classes.txt").read_text().split()
    if unknown := set(names) - set(_AS_LABEL):
        raise Refusal(f"{source / 'classes.txt'} has unknown classes {sorted(unknown)}; use {', '.join(LABELS)}.")
    training = []
    for path in sorted((source / "images").iterdir()):
        if path.suffix.lower() in PICTURE_SUFFIXES:
            portrait = _read(path, [_AS_LABEL[name] for name in names])
            split = "train" if zlib.crc32(path.stem.encode()) % 10 else "val"
            write_tile(folder, split, f"portrait_{path.stem}", *_shrunk(portrait, SIZE / max(portrait[0].shape)))
            if split == "train":
                training.append(portrait)
    rng = np.random.default_rng(0)
    for index in range(len(training) // 8):
        write_tile(folder, "train", f"sheet_{index}", *_sheet(training, rng))
    shores = Shores(training, rng)
    for index in range(len(training) * 2 // 3 if shores.possible else 0):
        write_tile(folder, "train", f"shore_{index}", *shores.compose())
