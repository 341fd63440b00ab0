"""Labelled rectangles, and one for each object out of many."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

LABELS = (
    "container_ship", "ferry", "frigate", "passenger_ship", "yard_ship", "cargo_ship", "sailing_boat",
    "small_boat", "buoy",
)  # fmt: skip


@dataclass(frozen=True)
class Box:
    """In pixels. On a panorama, `x1` passes the width where the box crosses the seam."""

    label: str
    score: float
    x0: float
    y0: float
    x1: float
    y1: float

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

    def moved(self, dx: float = 0.0, dy: float = 0.0, scale: float = 1.0) -> "Box":
        """Scaled about the origin, then shifted."""
        return Box(
            self.label,
            self.score,
            self.x0 * scale + dx,
            self.y0 * scale + dy,
            self.x1 * scale + dx,
            self.y1 * scale + dy,
        )

    def clipped(self, width: float, height: float) -> "Box":
        x0, x1 = (min(max(x, 0.0), width) for x in (self.x0, self.x1))
        y0, y1 = (min(max(y, 0.0), height) for y in (self.y0, self.y1))
        return Box(self.label, self.score, x0, y0, x1, y1)

    def overlap(self, other: "Box", period: float | None = None) -> float:
        """Shared area. `period` is the width of a panorama, whose ends meet."""
        shift = period * round((self.centre[0] - other.centre[0]) / period) if period else 0.0
        width = min(self.x1, other.x1 + shift) - max(self.x0, other.x0 + shift)
        return max(width, 0.0) * max(min(self.y1, other.y1) - max(self.y0, other.y0), 0.0)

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
        if any(box.iou(surer, period) > 0.45 or _is_piece(box, surer, period) for surer in kept):
            continue
        # A piece may look surer than the whole, but not much surer.
        pieces = [surer for surer in kept if _is_piece(surer, box, period)]
        if all(box.score > 0.75 * piece.score for piece in pieces):
            kept = [other for other in kept if other not in pieces] + [box]
    return kept


def picture_line(name: str, width: int, height: int, boxes: Iterable[Box], blind: str = "") -> dict[str, Any]:
    """A picture's boxes as `detect --json` and detections.jsonl give them."""
    found = [
        {
            "label": box.label,
            "score": round(box.score, 3),
            "xyxy": [round(edge, 1) for edge in (box.x0, box.y0, box.x1, box.y1)],
        }
        for box in boxes
    ]
    return {"image": name, "width": width, "height": height, "boxes": found} | ({"blind": blind} if blind else {})
