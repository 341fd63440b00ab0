"""Pictures with their boxes drawn, for people to check."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import cv2
import numpy as np

from periscope.arrays import Picture
from periscope.camera.codec import encode_jpeg, read_picture
from periscope.captions import GREEN, WHITE, Colour, caption
from periscope.detection.boxes import Box

_TEXT, _GUTTER = 0.38, 4
_PICTURE_CELL, _PICTURE_GRID = (480, 264), (4, 6)
_CHIP_CELL, _CHIP_GRID = (224, 224), (8, 6)
"""Across, then down."""


def marked(picture: Picture, marks: Iterable[tuple[Box, str, Colour]]) -> Picture:
    """A copy. Each frame stands just outside its box, so that it hides nothing of a speck."""
    picture = picture.copy()
    for index, (box, text, colour) in enumerate(marks):
        x0, y0, x1, y1 = map(round, box.edges)
        cv2.rectangle(picture, (x0 - 2, y0 - 2), (x1 + 1, y1 + 1), colour)
        if text:
            caption(picture, text, x0, y1 + 15 if index % 2 else y0 - 6, colour, _TEXT)
    return picture


def _cell(picture: Picture, boxes: Iterable[Box], size: tuple[int, int]) -> Picture:
    scale = min(size[0] / picture.shape[1], size[1] / len(picture))
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    cell = np.full((size[1] + _GUTTER, size[0] + _GUTTER, 3), 24, np.uint8)
    cell[: len(small), : small.shape[1]] = marked(small, ((box.moved(scale=scale), box.label, GREEN) for box in boxes))
    return cell


def _spread(count: int, grid: tuple[int, int]) -> list[int]:
    return np.linspace(0, count - 1, grid[0] * grid[1]).round().astype(int).tolist()


def _write_sheet(root: Path, cells: Sequence[Picture], columns: int) -> None:
    rows = [np.hstack(cells[first : first + columns]) for first in range(0, len(cells), columns)]
    (root / "contact-sheet.jpg").write_bytes(encode_jpeg(np.vstack(rows)))


def _in_part(picture: Picture, boxes: Sequence[Box]) -> tuple[Picture, list[Box]]:
    """As much of a wide picture as fills a cell, about its first box."""
    width = min(picture.shape[1], len(picture) * _PICTURE_CELL[0] // _PICTURE_CELL[1])
    left = round(np.clip(boxes[0].centre[0] - width / 2, 0, picture.shape[1] - width)) if boxes else 0
    return picture[:, left : left + width], [box.moved(-left) for box in boxes if left <= box.centre[0] <= left + width]


def write_contact_sheet(root: Path) -> None:
    """A picture from each of two dozen jobs, spread over the data set."""
    rng, cells = np.random.default_rng(0), []
    jobs = [path for path in sorted((root / "details").glob("*.jsonl")) if path.stat().st_size]
    for index in _spread(len(jobs), _PICTURE_GRID):
        lines = jobs[index].read_text().splitlines()
        record = json.loads(lines[rng.integers(len(lines))])
        boxes = [Box(box["label"], 1.0, *box["xyxy"]) for box in record["boxes"]]
        cells.append(cell := _cell(*_in_part(read_picture(root / record["image"]), boxes), _PICTURE_CELL))
        caption(cell, record["image"].removeprefix("images/"), 0, len(cell) - 8, WHITE, _TEXT)
    _write_sheet(root, cells, _PICTURE_GRID[0])


def write_chip_sheet(root: Path, lines: Sequence[str]) -> None:
    """From the lines of a side-scan data set's index."""
    cells = []
    for record in (json.loads(lines[index]) for index in _spread(len(lines), _CHIP_GRID)):
        boxes = [Box(record["label"], 1.0, *record["box"])] if record["box"] else []
        cells.append(_cell(read_picture(root / record["image"]), boxes, _CHIP_CELL))
    _write_sheet(root, cells, _CHIP_GRID[0])
