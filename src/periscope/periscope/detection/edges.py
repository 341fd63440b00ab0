"""Measures masthead and waterline in the picture, below the pixel. The network's own edges are about one out."""

import math
from dataclasses import replace

import cv2
import numpy as np

from periscope.arrays import Array, Picture
from periscope.detection.boxes import Box

_UPRIGHT = np.array([[-0.25, -0.25, 0, 1, 0, -0.25, -0.25]], np.float32)
"""Answers to masts and corners, and not to the sky's gradient or to cloud."""
_FAINTEST = 2.5
_RINGING = 0.085
"""JPEG echoes a strong edge nearby with up to this share of its contrast."""
_MAST_PX = 3
_FADING = 0.35
"""A mast fades toward its tip, so it is taken to reach this share of the way on to a higher box."""
_BESIDE_PX = (2, 12)
_LEAST_HEIGHT = 5


def _reaches(box: Box) -> tuple[float, float]:
    """How far from the box's top and bottom each true edge is looked for."""
    return 3 + 0.25 * box.height, 2 + 0.04 * box.height


def surroundings(box: Box) -> Box:
    """The whole pixels that `measure` reads."""
    above, below = _reaches(box)
    side = _BESIDE_PX[1] + 2
    x0, y0, x1, y1 = map(round, (box.x0 - side, box.y0 - above - 5, box.x1 + side, box.y1 + below + 4))
    return Box(box.label, box.score, x0, y0, x1, y1)


def _masthead(picture: Picture, box: Box) -> float:
    """The top of whatever stands on the vessel. Against land, nothing stands clear, and the box's top is kept."""
    reach = _reaches(box)[0]
    first = int(box.y0 - reach) - 3
    window = picture[first : min(int(box.y0 + reach) + 3, int(box.y1) - 1), int(box.x0) - 5 : int(box.x1) + 6]
    grey = cv2.cvtColor(window, cv2.COLOR_BGR2GRAY).astype(np.float32)
    upright = np.abs(cv2.filter2D(grey, -1, _UPRIGHT, borderType=cv2.BORDER_REPLICATE))
    contrast = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((11, 11), np.uint8))
    sky = np.sort(upright[:3], axis=None)
    marked = upright > _FAINTEST + sky[9 * len(sky) // 10] + _RINGING * contrast
    count, parts = cv2.connectedComponents(cv2.dilate(marked.view(np.uint8), np.ones((5, 3), np.uint8)))
    numbers = parts.astype(int)
    aboard = np.bincount(numbers[int(box.y0 + 0.1 * box.height + 1) - first :].ravel(), minlength=count) > 0
    marked &= aboard.take(numbers)
    row = int(marked.any(1).argmax())
    if row < 3:
        return box.y0
    column = int((upright[row] * marked[row]).argmax())
    profile = upright[row - 2 : row + 2, column]
    top = first + row + 1 - float(np.minimum(profile[:3] / profile[2:].max(), 1).sum())
    step = np.abs(grey[min(row + 2, len(grey) - 1)] - grey[row - 3])
    is_mast = (step[max(column - 4, 0) : column + 5] > max(0.4 * step[column], 4)).sum() <= _MAST_PX
    is_mast &= step[column] > 0.5 * step[max(column - 2, 0) : column + 3].max()
    # A funnel or a bridge may stand under a mast too faint to measure, which the network allows for.
    return min(top, top + (_FADING if is_mast else 1) * (box.y0 - top))


def _lowest_edge(rows: Array, share: float) -> float:
    """Of those at least this share of the strongest, in rows from the first. NaN if there is none."""
    steps = np.abs(np.diff(rows.mean(1, np.float32), axis=0)).sum(1).tolist()
    least = max(share * max(steps[1:-1]), _FAINTEST)
    for row in range(len(steps) - 2, 0, -1):
        above, at, below = steps[row - 1 : row + 2]
        if at >= max(above, below, least):
            return float(row + 1 + (below - above) / (above + at + below))
    return math.nan


def _waterline(picture: Picture, box: Box) -> float:
    """Paint, a wake or a wave can each mislead one of the hull's foot, the sea beside her and the box."""
    reach, inset, (near, far) = _reaches(box)[1], 0.15 * box.width, _BESIDE_PX
    first, left, right = int(box.y1 - reach) - 2, int(box.x0), int(box.x1) + 1
    rows = picture[first : int(box.y1 + reach) + 3]
    hull = first + _lowest_edge(rows[:, int(box.x0 + inset) : int(box.x1 - inset) + 1], 0.5)
    sides = _lowest_edge(rows[:, left - far : left - near], 1) + _lowest_edge(rows[:, right + near : right + far], 1)
    return sorted(box.y1 if math.isnan(one) else one for one in (hull, first + sides / 2, box.y1))[1]


def fits(picture: Picture, box: Box) -> bool:
    around = surroundings(box)
    return min(around.x0, around.y0, picture.shape[1] - around.x1, picture.shape[0] - around.y1) >= 0


def measure(picture: Picture, box: Box) -> Box:
    """The picture must be about level. A speck, or a box near the picture's edge, is left as it is."""
    if box.height < _LEAST_HEIGHT or not fits(picture, box):
        return box
    top, bottom = _masthead(picture, box), _waterline(picture, box)
    return replace(box, y0=top, y1=bottom) if bottom - top > box.height / 2 else box
