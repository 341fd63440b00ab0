"""What is known of a sequence: truth.jsonl, with a line for each frame, and conditions.json."""

import json
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from periscope.arrays import Array
from periscope.detection.boxes import Box
from periscope.errors import Refusal
from periscope.wakes.overlook import box_of, outline_of


def label_line(index: int, time_s: float, mask: Array) -> dict[str, Any]:
    box = box_of(mask)
    wakes = [{"xyxy": list(box.edges), "score": 1.0, "outline": outline_of(mask)}] if box else []
    return {"frame": index, "time_s": round(time_s, 4), "wakes": wakes}


def read_conditions(path: Path | None) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes())) if path else {}
    except (ValueError, TypeError, RecursionError):
        raise Refusal(f"{path} is not one JSON object; repair it or remove it.") from None


class Labels:
    """A frame with no line is unlabelled, which is not the same as empty."""

    def __init__(self, path: Path) -> None:
        self.boxes: dict[int, list[Box]] = {}
        self._outlines: dict[int, list[Array]] = {}
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            for number, line in ((number, line) for number, line in enumerate(file, 1) if line.strip()):
                try:
                    self._add(json.loads(line))
                except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
                    example = '{"frame": 0, "wakes": [{"xyxy": [x0, y0, x1, y1]}]}'
                    raise Refusal(
                        f"Line {number} of {path} is not a new frame's labels in pixels; write it as {example}."
                    ) from None
        if not self.boxes:
            raise Refusal(f"{path} labels no frame; give a line for each.")

    def _add(self, line: Any) -> None:
        frame = int(line["frame"])
        edges = np.reshape([one["xyxy"] for one in line["wakes"]], (len(line["wakes"]), 4)).astype(float)
        if (
            frame < 0
            or frame in self.boxes
            or not (np.abs(edges) < 1e6).all()
            or (edges[:, 2:] - edges[:, :2] < 1).any()
        ):
            raise ValueError
        self.boxes[frame] = [Box("wake", 1.0, *one) for one in edges.tolist()]
        self._outlines[frame] = [
            np.reshape(polygon, (-1, 2)).astype(np.int32)
            for one, box in zip(line["wakes"], self.boxes[frame], strict=True)
            for polygon in one.get("outline")
            or [[box.x0, box.y0, box.x1 - 1, box.y0, box.x1 - 1, box.y1 - 1, box.x0, box.y1 - 1]]
        ]

    def mask(self, frame: int, shape: tuple[int, ...]) -> Array:
        """Its outlines, or where it has none its boxes."""
        mask = np.zeros(shape, np.uint8)
        for polygon in self._outlines.get(frame, ()):
            cv2.fillPoly(mask, [polygon], 1)
        return mask
