"""Evens out the beam pattern, the grazing angle and whatever gain the instrument applied."""

from collections import deque
from typing import NamedTuple

import cv2
import numpy as np

from periscope.arrays import Array

_RANGES, _ANGLES, _SINES = 128, 40, 2048
_CELL_PINGS, _KEPT_CELLS = 8, 256
_NADIR_SAMPLES = 24
_MOST_IMBALANCE = 0.5
"""Between the sides, in nepers, by range. More is taken to be the seabed's own."""


class _Curves(NamedTuple):
    """Logarithms of amplitude."""

    by_range: Array
    """Sides by samples."""
    by_sine: Array
    """Of the grazing angle."""


def _medians(values: Array, groups: Array, count: int) -> Array:
    """Of each group, with empty groups filled from their neighbours."""
    sizes = np.bincount(groups, minlength=count)
    ordered, full = np.sort(values + 1000.0 * groups), np.flatnonzero(sizes)
    return np.interp(np.arange(count), full, ordered[(sizes.cumsum() - (sizes + 1) // 2)[full]] - 1000.0 * full)


class Gain:
    """Fitted by median polish to the last 2,000 pings of both sides, so that a wreck and her shadow leave it alone."""

    def __init__(self) -> None:
        self._cells: deque[tuple[Array, float]] = deque(maxlen=_KEPT_CELLS)
        self._curves: _Curves | None = None
        self._nadir = np.empty((0, _NADIR_SAMPLES), np.float32)

    def _remember(self, amplitudes: Array, altitudes: Array) -> None:
        for first in range(0, len(amplitudes), _CELL_PINGS):
            rows = slice(first, first + _CELL_PINGS)
            if np.isfinite(altitude := altitudes[rows].mean()):
                cells = cv2.resize(amplitudes[rows].mean(0), (_RANGES, 2), interpolation=cv2.INTER_AREA)
                self._cells.append((cells, altitude * _RANGES / amplitudes.shape[2]))

    def _fit(self, samples: int) -> _Curves | None:
        cells, altitudes = map(np.array, zip(*self._cells, strict=True))
        row, side, ranges = np.nonzero((cells > 0) & (np.arange(_RANGES) >= altitudes[:, None, None]))
        if not len(row):
            return None
        logs = np.log(cells[row, side, ranges])
        angles = (np.arcsin(altitudes[row] / (ranges + 0.5)) * (2 * _ANGLES / np.pi)).astype(int)
        by_range, by_side = np.zeros(_RANGES), np.zeros(2)
        for _ in range(3):
            by_angle = _medians(logs - by_range[ranges] - by_side[side], angles, _ANGLES)
            by_angle = cv2.GaussianBlur(by_angle[None], (3, 1), 0, borderType=cv2.BORDER_REPLICATE)[0]
            by_range = _medians(logs - by_angle[angles] - by_side[side], ranges, _RANGES)
            by_side = _medians(left := logs - by_angle[angles] - by_range[ranges], side, 2)
        lean = _medians(left - by_side[side], 8 * side + ranges * 8 // _RANGES, 16).reshape(2, 8)
        by_range = cv2.GaussianBlur(by_range[None], (5, 1), 0, borderType=cv2.BORDER_REPLICATE) + by_side[:, None]
        lean = cv2.resize(np.clip(lean, -_MOST_IMBALANCE / 2, _MOST_IMBALANCE / 2), (samples, 2))
        grazing = np.arcsin(np.linspace(0, 1, _SINES)) * (2 * _ANGLES / np.pi) - 0.5
        by_sine = np.interp(grazing, np.arange(_ANGLES), by_angle)
        return _Curves((cv2.resize(by_range, (samples, 2)) + lean).astype("f4"), by_sine.astype("f4"))

    def flattened(self, amplitudes: Array, altitudes: Array) -> Array:
        """Plain seabed comes out near 1. Altitudes are in samples, and a ping without one comes out as NaN."""
        self._remember(amplitudes, altitudes)
        pings, _, samples = amplitudes.shape
        if (new := self._fit(samples) if self._cells else None) is None:
            return np.full_like(amplitudes, np.nan)
        old, self._curves = self._curves or new, new
        sines = np.nan_to_num(altitudes).astype("f4")[:, None] / np.arange(0.01, samples, dtype="f4")
        steps = (np.minimum(sines, 1) * (_SINES - 1)).astype(np.intp)
        # Each block goes over from the last one's curves to its own, so that there is no seam.
        share = np.linspace(0, 1, pings, dtype="f4")[:, None, None]
        logs = old.by_range + share * (new.by_range - old.by_range)
        logs += old.by_sine[steps][:, None] + share * (new.by_sine - old.by_sine)[steps][:, None]
        flat = amplitudes * np.exp(-logs)
        flat[np.isnan(altitudes)[:, None] | ~amplitudes.any(2)] = np.nan
        self._even_the_nadir(flat, np.nan_to_num(altitudes).astype(np.intp))
        return np.asarray(flat)

    def _even_the_nadir(self, flat: Array, first: Array) -> None:
        """The first few samples of seabed change too quickly for the curves, and span metres of ground."""
        places = np.minimum(first[:, None, None] + np.arange(_NADIR_SAMPLES), flat.shape[2] - 1)
        near = np.take_along_axis(flat, places, 2)
        self._nadir = np.concatenate([self._nadir, near[np.isfinite(near[..., 0])]])[-_KEPT_CELLS * _CELL_PINGS :]
        if len(self._nadir):
            levels = np.maximum(1.1 * np.median(self._nadir, 0), 0.2) ** np.linspace(1, 0, _NADIR_SAMPLES) ** 0.25
            np.put_along_axis(flat, places, near / levels, 2)
