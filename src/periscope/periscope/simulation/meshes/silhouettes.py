"""Finds silhouettes in a picture, and lays each along its own length."""

import math
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from scipy.ndimage import binary_fill_holes

from periscope.arrays import Array, Picture
from periscope.camera.codec import decode
from periscope.errors import Refusal

_LEAST_SHARE = 0.08
"""Of the largest silhouette's area. What is smaller is a caption or a speck."""
_MOST_SILHOUETTES = 500
_CELLS = 192
_SLENDER, _SYMMETRIC = 2.5, 0.9


class Figure(NamedTuple):
    kind: str
    plan: bool
    """Seen from above, and not from the side."""
    cover: Array
    length_px: float


def on_paper(path: Path) -> Picture:
    """What is transparent becomes white, or black behind a pale figure."""
    data = np.frombuffer(path.read_bytes(), np.uint8)
    picture, layers = decode(data, str(path)), cv2.imdecode(data, cv2.IMREAD_UNCHANGED)
    if layers is None or layers.shape[2:] != (4,) or not layers[..., 3].any():
        return picture
    alpha = layers[..., 3:] / layers[..., 3].max()
    paper = 255 * (np.average(picture.mean(2), weights=alpha[..., 0]) < 128)
    return np.asarray(picture * alpha + paper * (1 - alpha)).astype(np.uint8)


def thresholded(picture: Picture) -> Array:
    """The figure is whichever shade has less of the picture's edge."""
    _, bright = cv2.threshold(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), 0, 1, cv2.THRESH_OTSU)
    return np.asarray(bright != round(np.median(np.r_[bright[[0, -1]].ravel(), bright[:, [0, -1]].ravel()])))


def separated(mask: Array, name: str) -> list[Array]:
    """In reading order. Fine lines drawn across a silhouette are closed."""
    closed = cv2.morphologyEx(np.pad(mask, 4).astype(np.uint8), cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
    _, numbers, stats, _ = cv2.connectedComponentsWithStats(closed)
    kept = 1 + np.flatnonzero(stats[1:, 4] >= max(_LEAST_SHARE * stats[1:, 4].max(initial=0), 100))
    if not 0 < len(kept) <= _MOST_SILHOUETTES:
        raise Refusal(f"{name} shows no clean silhouette; give a dark figure on a plain ground, or --point or --box.")
    rows, foot = {}, 0
    for number in sorted(kept, key=lambda number: stats[number, 1]):
        _, top, _, height, _ = stats[number]
        rows[number] = foot = foot if top + height / 2 < foot else top + height
    windows = ((number, *stats[number, :4]) for number in sorted(kept, key=lambda one: (rows[one], stats[one, 0])))
    return [_without_pinholes(numbers[y : y + high, x : x + wide] == number) for number, x, y, wide, high in windows]


def _without_pinholes(mask: Array) -> Array:
    """Windows and markings are filled. The gap between twin booms is not."""
    _, numbers, stats, _ = cv2.connectedComponentsWithStats((binary_fill_holes(mask) & ~mask).astype(np.uint8))
    return np.asarray(mask | (stats[:, 4] < 0.03 * mask.sum())[numbers] & (numbers > 0))


def _turned(mask: Array, angle: float, cells: int) -> tuple[Array, float]:
    """With that direction along the rows, in about `cells` columns. Also its length in the picture's pixels."""
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    outline = cv2.convexHull(cv2.findNonZero(mask.astype(np.uint8))).reshape(-1, 2) @ turn.T
    size = np.ptp(outline, axis=0) + 1
    whole = cv2.warpAffine(mask.astype(np.float32), np.c_[turn, -outline.min(0)], size.round().astype(int).tolist())
    shape = np.maximum(size * cells / size.max(), 1).round().astype(int).tolist()
    return cv2.resize(whole, shape, interpolation=cv2.INTER_AREA if size.max() > cells else cv2.INTER_LINEAR), size[0]


def symmetry(cover: Array) -> float:
    """About the middle row: 1 is perfect."""
    return float(np.minimum(cover, cover[::-1]).sum() / np.maximum(cover, cover[::-1]).sum())


def slenderness(mask: Array) -> float:
    """Length over width."""
    sides = np.add(cv2.minAreaRect(cv2.findNonZero(mask.astype(np.uint8)))[1], 1)
    return float(sides.max() / sides.min())


def lengthwise(mask: Array, *, plan: bool, slender: bool) -> tuple[Array, float]:
    """How much of each cell it covers, and its length in pixels. A view from the side is taken as level."""
    if not plan:
        return _turned(mask, 0, _CELLS)
    moments = cv2.moments(mask.astype(np.uint8))
    longest = math.atan2(2 * moments["mu11"], moments["mu20"] - moments["mu02"]) / 2
    small = _turned(mask, 0, _CELLS)[0] > 0.3
    angles = [longest] if slender else np.radians(np.arange(180))
    return _turned(mask, max(angles, key=lambda angle: symmetry(_turned(small, angle, 96)[0])), _CELLS)


def figure_of(mask: Array, kind: str | None, view: str | None) -> Figure:
    """Unless they are given, a slender figure is a ship, and a lopsided ship is seen from the side."""
    slender = slenderness(mask) > _SLENDER
    even = not slender or symmetry(lengthwise(mask, plan=True, slender=True)[0]) > _SYMMETRIC
    kind, plan = kind or ("ship" if slender else "plane"), view == "plan" if view else even
    return Figure(kind, plan, *lengthwise(mask, plan=plan, slender=kind == "ship"))
