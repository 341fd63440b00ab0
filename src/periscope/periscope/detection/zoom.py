"""A second, enlarged look at each small box, as a lookout raises binoculars at a speck."""

import math
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from periscope.arrays import Picture
from periscope.detection.boxes import Box, blend
from periscope.detection.network import Network

_CELL = (128, 96)
_BEST_SIDE = 40.0
"""The root of the area at which the network judges a vessel best."""
_ZOOMS = (1.4, 3.0)
_SECOND_WEIGHT = 0.6
_FAINTEST = 0.02


def _zoom_for(box: Box) -> float:
    return min(_BEST_SIDE / math.sqrt(box.area), 0.75 * _CELL[0] / box.width, 0.75 * _CELL[1] / box.height, _ZOOMS[1])


def look_closer(network: Network, picture: Picture, boxes: Sequence[Box], most: int) -> list[Box]:
    """The same boxes, with the `most` surest small ones measured, named and scored again."""
    small = sorted((box for box in boxes if box.area > 0 and _zoom_for(box) >= _ZOOMS[0]), key=lambda box: -box.score)[
        :most
    ]
    if not small:
        return list(boxes)
    cells, views = [], []
    for index, box in enumerate(small):
        zoom = _zoom_for(box)
        x, y = _CELL[0] / 2 - zoom * box.centre[0], _CELL[1] / 2 - zoom * box.centre[1]
        # OpenCV counts from the middle of the first pixel, and boxes from its corner.
        matrix = np.array([[zoom, 0, x + (zoom - 1) / 2], [0, zoom, y + (zoom - 1) / 2]])
        cells.append(cv2.warpAffine(picture, matrix, _CELL, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE))
        views.append((x + index * _CELL[0], y, zoom))
    by_cell: list[list[Box]] = [[] for _ in small]
    for seen in network(np.hstack(cells), _FAINTEST):
        index = min(max(int(seen.centre[0] // _CELL[0]), 0), len(small) - 1)
        x, y, zoom = views[index]
        by_cell[index].append(seen.moved(-x / zoom, -y / zoom, 1 / zoom))
    judged = {}
    for box, seen_there in zip(small, by_cell, strict=True):
        same = (seen for seen in seen_there if seen.iou(box) > 0.3)
        second = max(same, key=lambda seen: seen.score, default=replace(box, score=0.0))
        weights = [(1 - _SECOND_WEIGHT) * box.score, _SECOND_WEIGHT * second.score]
        judged[box] = blend([box, second], weights, sum(weights))
    return [judged.get(box, box) for box in boxes]
