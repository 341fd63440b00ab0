"""Pictures with their boxes drawn, for people to check."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import cv2
import numpy as np

from periscope.arrays import Picture
from periscope.camera.codec import encode_jpeg, read_picture
from periscope.detection.boxes import Box

Colour = tuple[int, int, int]
GREEN, RED, AMBER = (90, 230, 90), (70, 70, 255), (40, 200, 255)
_CELL = (480, 264)
_COLUMNS, _ROWS = 4, 6


def _write(picture: Picture, text: str, x: float, y: float, colour: Colour) -> None:
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 0.38, 1)
    left, foot = round(np.clip(x, 0, max(picture.shape[1] - width, 0))), round(np.clip(y, height + 2, len(picture) - 3))
    picture[foot - height - 2 : foot + 3, left : left + width] //= 3
    cv2.putText(picture, text, (left, foot), cv2.FONT_HERSHEY_SIMPLEX, 0.38, colour, 1, cv2.LINE_AA)


def marked(picture: Picture, marks: Iterable[tuple[Box, str, Colour]]) -> Picture:
    """A copy. Each frame stands just outside its box, so that it hides nothing of a speck."""
    picture = picture.copy()
    for index, (box, text, colour) in enumerate(marks):
        x0, y0, x1, y1 = map(round, box.edges)
        cv2.rectangle(picture, (x0 - 2, y0 - 2), (x1 + 1, y1 + 1), colour)
        if text:
            _write(picture, text, x0 - 2, y1 + 15 if index % 2 else y0 - 6, colour)
    return picture


def _cell(picture: Picture, boxes: Sequence[Box], caption: str) -> Picture:
    """A wide picture is shown in part, about its first box."""
    width = min(picture.shape[1], len(picture) * _CELL[0] // _CELL[1])
    left = round(np.clip(boxes[0].centre[0] - width / 2, 0, picture.shape[1] - width)) if boxes else 0
    scale = min(_CELL[0] / width, _CELL[1] / len(picture))
    small = cv2.resize(picture[:, left : left + width], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    inside = (box.moved(-left * scale, 0, scale) for box in boxes if left <= box.centre[0] <= left + width)
    cell = np.full((_CELL[1] + 4, _CELL[0] + 4, 3), 24, np.uint8)
    cell[: len(small), : small.shape[1]] = marked(small, ((box, box.label, GREEN) for box in inside))
    _write(cell, caption, 2, len(cell) - 8, (255, 255, 255))
    return cell


def write_contact_sheet(root: Path) -> None:
    """A picture from each of two dozen jobs, spread over the data set."""
    rng, cells = np.random.default_rng(0), []
    jobs = [path for path in sorted((root / "details").glob("*.jsonl")) if path.stat().st_size]
    for index in np.linspace(0, len(jobs) - 1, _COLUMNS * _ROWS).round().astype(int):
        lines = jobs[index].read_text().splitlines()
        record = json.loads(lines[rng.integers(len(lines))])
        boxes = [Box(box["label"], 1.0, *box["xyxy"]) for box in record["boxes"]]
        cells.append(_cell(read_picture(root / record["image"]), boxes, record["image"].removeprefix("images/")))
    rows = [np.hstack(cells[first : first + _COLUMNS]) for first in range(0, len(cells), _COLUMNS)]
    (root / "contact-sheet.jpg").write_bytes(encode_jpeg(np.vstack(rows)))
