"""Labelled rectangles, and one for each object out of many."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from periscope.arrays import Array

LABELS = (
    "container_ship", "ferry", "frigate", "passenger_ship", "yard_ship", "cargo_ship", "sailing_boat",
    "small_boat", "buoy",
)  # fmt: skip
INDEPENDENT_LOOKS = 2.0
"""What the looks at one vessel are worth together, however many they are. Chosen on the validation photographs."""


@dataclass(frozen=True)
class Box:
    """In pixels. On a panorama, `x1` passes the width where the box crosses the seam."""

    label: str
    score: float
    x0: float
    y0: float
    x1: float
    y1: float
    votes: Mapping[str, float] | None = field(default=None, compare=False, repr=False)
    """The share of the score that each label has, where a network gave the box."""

    @classmethod
    def centred(cls, label: str, score: float, x: float, y: float, width: float, height: float) -> "Box":
        return cls(label, score, x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def around(cls, label: str, points: Array) -> "Box":
        return cls(label, 1.0, *points.min(0).tolist(), *points.max(0).tolist())

    @property
    def edges(self) -> tuple[float, float, float, float]:
        return self.x0, self.y0, self.x1, self.y1

    @property
    def window(self) -> tuple[slice, slice]:
        """Its rows and columns, for a box that lies inside its picture."""
        x0, y0, x1, y1 = map(round, self.edges)
        return slice(y0, y1), slice(x0, x1)

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.y1 - self.y0

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def centre(self) -> tuple[float, float]:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    def record(self) -> dict[str, Any]:
        return {"label": self.label, "score": round(self.score, 3), "xyxy": [round(edge, 1) for edge in self.edges]}

    def _at(self, x0: float, y0: float, x1: float, y1: float) -> "Box":
        return Box(self.label, self.score, x0, y0, x1, y1, self.votes)

    def moved(self, dx: float = 0.0, dy: float = 0.0, scale: float = 1.0) -> "Box":
        """Scaled about the origin, then shifted."""
        return self._at(self.x0 * scale + dx, self.y0 * scale + dy, self.x1 * scale + dx, self.y1 * scale + dy)

    def stretched(self, across: float, down: float) -> "Box":
        return self._at(self.x0 * across, self.y0 * down, self.x1 * across, self.y1 * down)

    def mirrored(self, width: float) -> "Box":
        return self._at(width - self.x1, self.y0, width - self.x0, self.y1)

    def grown(self, share: float) -> "Box":
        """By a share of its size on each side."""
        dx, dy = share * self.width, share * self.height
        return self._at(self.x0 - dx, self.y0 - dy, self.x1 + dx, self.y1 + dy)

    def rounded(self) -> "Box":
        return self._at(*map(round, self.edges))

    def clipped(self, width: float, height: float) -> "Box":
        x0, x1 = (min(max(x, 0.0), width) for x in (self.x0, self.x1))
        y0, y1 = (min(max(y, 0.0), height) for y in (self.y0, self.y1))
        return self._at(x0, y0, x1, y1)

    def cut_at_seam(self, period: float) -> list["Box"]:
        """Two boxes, where it passes a panorama's width."""
        if self.x1 <= period:
            return [self]
        return [replace(self, x1=period), replace(self, x0=0.0, x1=self.x1 - period)]

    def overlap(self, other: "Box", period: float | None = None) -> float:
        """Shared area. `period` is the width of a panorama, whose ends meet."""
        shift = period * round((self.x0 + self.x1 - other.x0 - other.x1) / (2 * period)) if period else 0.0
        width = min(self.x1, other.x1 + shift) - max(self.x0, other.x0 + shift)
        return width * max(min(self.y1, other.y1) - max(self.y0, other.y0), 0.0) if width > 0 else 0.0

    def iou(self, other: "Box", period: float | None = None) -> float:
        shared = self.overlap(other, period)
        return shared / (self.area + other.area - shared) if shared else 0.0


def _is_piece(small: Box, large: Box, period: float | None) -> bool:
    """A box inside another is a piece of the same vessel, unless it is clearly another, much smaller one in front."""
    distinct = small.score > 0.6 and small.label != large.label and small.area < 0.3 * large.area
    return small.area < large.area and small.overlap(large, period) > 0.75 * small.area and not distinct


def merge(boxes: Iterable[Box], period: float | None = None) -> list[Box]:
    """One box for each object, whatever its label, surest first."""
    kept: list[Box] = []
    for box in sorted(boxes, key=lambda box: -box.score):
        touching = [surer for surer in kept if box.overlap(surer, period)]
        if any(box.iou(surer, period) > 0.45 or _is_piece(box, surer, period) for surer in touching):
            continue
        # A piece may look surer than the whole, but not much surer.
        pieces = [surer for surer in touching if _is_piece(surer, box, period)]
        if all(box.score > 0.75 * piece.score for piece in pieces):
            score = max(one.score for one in [box, *pieces])
            kept = [other for other in kept if other not in pieces] + [replace(box, score=score) if pieces else box]
    return sorted(kept, key=lambda box: -box.score)


def blend(boxes: Sequence[Box], weights: Sequence[float], score: float) -> Box:
    """The weighted mean of the edges and of the votes of several boxes on one vessel."""
    shares = np.add(weights, 1e-12) / np.sum(np.add(weights, 1e-12))
    votes = defaultdict[str, float](float)
    for box, share in zip(boxes, shares.tolist(), strict=True):
        for label, vote in (box.votes or {box.label: 1.0}).items():
            votes[label] += share * vote
    x0, y0, x1, y1 = (shares @ [box.edges for box in boxes]).tolist()
    return Box(max(votes, key=votes.__getitem__), score, x0, y0, x1, y1, votes)


def _average(boxes: Sequence[Box], chances: float) -> Box:
    doubt = math.prod(1 - box.score for box in boxes) ** min(INDEPENDENT_LOOKS / max(chances, 1), 2)
    return blend(boxes, [box.score**2 for box in boxes], 1 - doubt)


def fuse(looks: Sequence[Sequence[Box]], chances: Callable[[Box], float]) -> list[Box]:
    """Joins the boxes that separate looks at one picture agree on.

    `chances` counts the looks that could have found a box. Its score rises with the share that did.
    """
    groups: list[tuple[Box, dict[int, Box]]] = []
    for box, look in sorted(
        ((box, look) for look, boxes in enumerate(looks) for box in boxes), key=lambda pair: -pair[0].score
    ):
        group = next((members for surest, members in groups if surest.iou(box) > 0.55), None)
        if group is None:
            groups.append((box, {look: box}))
        else:
            group.setdefault(look, box)
    return [_average(list(members.values()), chances(surest)) for surest, members in groups]


def picture_line(name: str, width: int, height: int, boxes: Iterable[Box], blind: str = "") -> dict[str, Any]:
    """A picture's boxes as `detect --json` and detections.jsonl give them."""
    found = [box.record() for box in boxes]
    return {"image": name, "width": width, "height": height, "boxes": found} | ({"blind": blind} if blind else {})
