"""Cuts the square tiles that the network learns from out of pictures of any size.

Shrinking a whole picture to the network's size, as is usual, would leave nothing of a distant vessel.
"""

import math
from collections import Counter, deque
from collections.abc import Sequence

import cv2
import numpy as np

from periscope.arrays import Picture, log_uniform
from periscope.detection.boxes import Box
from periscope.errors import Refusal
from periscope.learning import augment
from periscope.learning.datasets import Damage, Labelled, Sample
from periscope.learning.writing import is_label

SIZE = 256
_MOST_ZOOM = 3.2
_LEAST_WINDOW = 32
_RECENT_PIXELS = 20_000_000


def _shows(box: Box, width: int, height: int) -> bool:
    """A small part of a vessel, or her masts alone, go unlabelled: the network is to wait for a view of the whole."""
    cut = box.clipped(width, height)
    return is_label(cut) and cut.area > 0.3 * box.area and box.y1 - cut.y1 < 0.35 * box.height


class Tiler:
    """Each tile has a window on one newly read picture, and is filled up with windows on recent ones."""

    def __init__(self, samples: Sequence[Sample], damage: Damage, seed: int) -> None:
        self._samples, self._damage, self._rng = samples, damage, np.random.default_rng(seed)
        sizes = Counter(sample.picture.parent for sample in samples)
        # A folder counts by the root of its size, so that a few real pictures are not lost among many renders.
        self._odds = np.cumsum([sizes[sample.picture.parent] ** -0.5 for sample in samples])
        self._recent: deque[Labelled] = deque()

    def _read(self) -> Labelled:
        while not (len(self._damage.samples) >= len(self._samples) and self._damage.samples.issuperset(self._samples)):
            sample = self._samples[int(np.searchsorted(self._odds, self._rng.uniform(0, self._odds[-1])))]
            if labelled := self._damage.read(sample):
                while sum(picture.size for picture, _ in self._recent) > 3 * _RECENT_PIXELS:
                    self._recent.popleft()
                self._recent.append(labelled)
                return labelled
        raise Refusal(f"Every picture like {self._samples[0].picture} is damaged or badly labelled; mend them.")

    def _scale(self, subject: Box | None, width: int, height: int) -> float:
        """Specks are mostly kept as they are or enlarged, as the detector sees them. Large vessels fill the room."""
        rng, draw = self._rng, self._rng.random()
        scale = log_uniform(rng, *((0.8, 1.25) if draw < 0.5 else (1.4, _MOST_ZOOM) if draw < 0.9 else (0.4, 0.8)))
        if subject is None:
            return scale
        fitting, longer = min(width / subject.width, height / subject.height), max(subject.width, subject.height)
        if longer > 100:
            scale = fitting * rng.uniform(0.5, 1) if rng.random() < 0.7 else log_uniform(rng, 16, 128) / longer
        return min(scale, fitting * rng.uniform(0.75, 1.05), _MOST_ZOOM)

    def _start(self, low: float, high: float, span: float, length: int) -> int:
        """Of a window that takes in what lies from `low` to `high`, or nearly all of it."""
        slack = 0.08 * (high - low)
        first, last = sorted((high - slack - span, low + slack))
        start = self._rng.uniform(first, last)
        return round(min(max(start, 0), length - span))

    def _window(self, labelled: Labelled, width: int, height: int) -> Labelled:
        """No larger than asked for."""
        rng, (picture, boxes) = self._rng, labelled
        boxes = list(filter(is_label, boxes))
        subject = boxes[rng.integers(len(boxes))] if boxes and rng.random() < 0.85 else None
        scale = self._scale(subject, width, height)
        lower = max(int(rng.choice([64, 96, 128, SIZE])), math.ceil(1.5 * scale * subject.height) if subject else 0)
        height = lower if lower <= height - _LEAST_WINDOW else height
        columns = min(max(round(width / scale), 1), picture.shape[1])
        rows = min(max(round(height / scale), 1), len(picture))
        x, y = rng.random(2) * picture.shape[1::-1]
        around = subject or Box("", 0, x, y, x, y)
        left = self._start(around.x0, around.x1, columns, picture.shape[1])
        top = self._start(around.y0, around.y1, rows, len(picture))
        size = (min(max(round(columns * scale), 1), width), min(max(round(rows * scale), 1), height))
        window = picture[top : top + rows, left : left + columns]
        window = cv2.resize(window, size, interpolation=cv2.INTER_AREA if scale < 0.7 else cv2.INTER_CUBIC)
        moved = [box.moved(-left, -top).stretched(size[0] / columns, size[1] / rows) for box in boxes]
        if rng.random() < 0.5:
            window = cv2.flip(window, 1)
            moved = [box.mirrored(size[0]) for box in moved]
        showing = [box.clipped(*size) for box in moved if _shows(box, *size)]
        return augment.regraded(window, rng) if rng.random() < 0.7 else window, showing

    def _fill(self, room: Picture, labelled: Labelled | None = None) -> list[Box]:
        """Puts a window in a corner of the room, and fills what is left beside it and above or below."""
        height, width = room.shape[:2]
        if min(height, width) < _LEAST_WINDOW and not labelled:
            return []
        window, boxes = self._window(labelled or self._recent[self._rng.integers(len(self._recent))], width, height)
        rows, columns = window.shape[:2]
        x, beside = (0, columns) if self._rng.random() < 0.5 else (width - columns, 0)
        y, beyond = (0, rows) if self._rng.random() < 0.5 else (height - rows, 0)
        room[y : y + rows, x : x + columns] = window
        return [
            *(box.moved(x, y) for box in boxes),
            *(box.moved(beside, y) for box in self._fill(room[y : y + rows, beside : beside + width - columns])),
            *(box.moved(0, beyond) for box in self._fill(room[beyond : beyond + height - rows])),
        ]

    def tile(self) -> Labelled:
        tile = np.full((SIZE, SIZE, 3), 114, np.uint8)
        boxes = self._fill(tile, self._read())
        return augment.noisy(tile, self._rng, self._rng.uniform(1, 6)) if self._rng.random() < 0.1 else tile, boxes
