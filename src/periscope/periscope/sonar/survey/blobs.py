"""Highlights and shadows that stand out from the seabed, gathered into things as large as a wreck."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from scipy.ndimage import median_filter

from periscope.arrays import Array

_GAP_PX = 9
_LEAST_LENGTH_M, _LEAST_PX = 5.0, 14
_LEAST_HIGHLIGHT_M2, _LEAST_SHADOW_M2 = 12.0, 2.0
_NADIR = 0.1
"""Of the range. The seabed glints there."""
_STRONG = 1.0
"""In nepers. A weaker highlight with no shadow is a patch of harder seabed."""


class Blob(NamedTuple):
    x: int
    y: int
    body: Array
    dark: Array
    """Masks of its box."""
    is_large: bool


def _pieces(mask: Array) -> Iterator[tuple[int, int, tuple[slice, slice], Array]]:
    _, numbers, stats, _ = cv2.connectedComponentsWithStats(mask)
    for number, (x, y, width, height, _) in enumerate(stats[1:].tolist(), 1):
        window = np.s_[y : y + height, x : x + width]
        yield x, y, window, numbers[window] == number


def _up_to_the_shadow(specks: Array, dark: Array) -> Array:
    """In each row, from the nearest speck to the start of the first long shadow. The columns run outward."""
    columns = np.arange(1, dark.shape[1] + 1)
    runs = columns - np.maximum.accumulate(columns * ~dark, 1)
    long = np.maximum((runs.max(1) + 2) // 3, 1)
    ends = np.where(dark.any(1), (runs >= long[:, None]).argmax(1) + 2 - long, (columns * specks).max(1))
    ends = np.minimum(ends, median_filter(ends, 2 * _GAP_PX + 1, mode="nearest") + _GAP_PX)
    return np.asarray(np.logical_or.accumulate(specks, 1) & (columns <= ends[:, None]))


def _body(bright: Array, dark: Array, nadir: int) -> Array:
    body = np.zeros_like(dark)
    for side in (np.s_[:, nadir:], np.s_[:, :nadir]):
        outward = slice(None, None, -1 if side[1].start is None else 1)
        if body[side].size:
            body[side][:, outward] = _up_to_the_shadow((bright | dark)[side][:, outward], dark[side][:, outward])
    return body


def blobs_in(picture: Array, pixel_m: float) -> list[Blob]:
    """The picture has square pixels, rows across the track, and plain seabed near 1. A rough seabed asks for more."""
    logs = np.log(cv2.GaussianBlur(np.nan_to_num(picture, nan=1), (0, 0), 2) + 0.02)
    known = logs[::4, ::4][np.isfinite(picture[::4, ::4])]
    spread = 1.5 * np.median(np.abs(known)) if known.size else 0
    below = np.abs(np.linspace(-1, 1, picture.shape[1])) < _NADIR
    bright, dark = (
        cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8)) > 0
        for mask in (logs > np.maximum(0.6 + 0.6 * below, 3 * spread), logs < -max(0.65, 3 * spread))
    )

    def is_large(window: tuple[slice, slice], own: Array) -> bool:
        """A boulder's shadow may be long too, but only across the track."""
        if max(own.shape) < _LEAST_PX + _GAP_PX:
            return False
        lit, shaded = own & bright[window], own & dark[window]
        # Among many shadows, some will look like a small wreck.
        others = np.delete(dark[:, window[1]], window[0], 0)
        least_m = _LEAST_LENGTH_M * min(1 + 40 * others.sum() / (others.size + 1), 2.5)
        wide = (lit | shaded).any(1).sum() > max(least_m / pixel_m, _LEAST_PX)
        raised = shaded.sum() * pixel_m**2 > _LEAST_SHADOW_M2 or (lit.any() and logs[window][lit].mean() > _STRONG)
        return bool(raised and (wide or lit.sum() * pixel_m**2 > _LEAST_HIGHLIGHT_M2))

    joined = cv2.dilate((bright | dark).astype(np.uint8), np.ones((_GAP_PX, _GAP_PX), np.uint8))
    # A large piece takes in whatever lies within its outline, and her shadow just beyond.
    for x, y, window, own in _pieces(joined):
        if is_large(window, own):
            hull = cv2.convexHull(cv2.findNonZero(own.astype(np.uint8))) + np.array([x, y], np.int32)
            reach = np.array([max(own.shape) // 10, 0], np.int32)
            cv2.fillConvexPoly(joined, cv2.convexHull(np.r_[hull - reach, hull + reach]), (1,))
    found = []
    for x, y, window, own in _pieces(joined):
        left, top, width, height = cv2.boundingRect((own & (bright[window] | dark[window])).astype(np.uint8))
        large, box = is_large(window, own), np.s_[top : top + height, left : left + width]
        lit, shaded = ((own & mask[window])[box] for mask in (bright, dark))
        if large:
            lit = _body(lit, shaded, max(picture.shape[1] // 2 - x - left, 0)) | (lit & (logs[window][box] > _STRONG))
        found.append(Blob(x + left, y + top, lit, shaded, large))
    return found
