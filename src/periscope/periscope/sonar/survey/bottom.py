"""Finds the first return from the seabed."""

import cv2
import numpy as np
from scipy.ndimage import median_filter

from periscope.arrays import Array

_BINS, _REACH = 256, 6
_LEAST_STEP = 0.45
"""In nepers of amplitude, from the water column to the seabed."""
_PINGS = 15


def _levels(amplitudes: Array) -> Array:
    """The seabed below echoes on both sides at once, and a fish or a mast seldom does. A dead side has no say."""
    sides = [cv2.blur(amplitudes[:, side], (1, 3)) for side in (0, 1) if amplitudes[:, side].any()] or [
        amplitudes[:, 0]
    ]
    return np.asarray(np.min([side / (side.mean() + 1e-30) for side in sides], 0))


def _mean_between(sums: Array, first: Array, last: Array) -> Array:
    return np.asarray((sums[:, last] - sums[:, first]) / np.maximum(last - first, 1))


def first_return(amplitudes: Array) -> Array:
    """In samples, for each of some consecutive pings. It is NaN where no seabed shows."""
    levels = _levels(amplitudes)
    pings, samples = levels.shape
    bins = min(_BINS, samples)
    logs = np.log(cv2.resize(levels, (bins, pings), interpolation=cv2.INTER_AREA) + 0.02)
    sums, edges = np.pad(logs.cumsum(1), ((0, 0), (1, 0))), np.arange(2, bins - 1)
    before, after = np.maximum(edges - _REACH, 0), np.minimum(edges + _REACH, bins)
    beyond = (_mean_between(sums, edges, after) + _mean_between(sums, edges, np.minimum(edges + 4 * _REACH, bins))) / 2
    # The far edge of a shadow is as sharp, but there is bright seabed before it.
    water = (_mean_between(sums, before, edges) + _mean_between(sums, 0 * edges, edges)) / 2
    steps = cv2.blur((beyond - water).astype(np.float32), (1, 5))
    strength = median_filter(steps.max(1), _PINGS, mode="mirror")
    rough = median_filter(edges[steps.argmax(1)], _PINGS, mode="mirror") * samples / bins
    return np.where(strength > _LEAST_STEP, _sharpened(levels, rough, max(round(2 * samples / bins), 3)), np.nan)


def _sharpened(levels: Array, rough: Array, reach: int) -> Array:
    """To where the echo first rises a third of the way from the water's level to the seabed's."""
    start = rough.round().astype(int) - 2 * reach
    near = np.take_along_axis(levels, np.clip(start[:, None] + np.arange(4 * reach), 0, levels.shape[1] - 1), 1)
    water, bed = (cv2.blur(part.mean(1, keepdims=True), (1, 9)) for part in (near[:, :reach], near[:, 2 * reach :]))
    found = start + np.argmax(np.cumsum((2 * water + bed) / 3 - near, 1), 1) + 1
    smooth = median_filter(found, _PINGS, mode="mirror").astype(np.float64)
    return np.maximum(cv2.blur(smooth[:, None], (1, 5), borderType=cv2.BORDER_REPLICATE)[:, 0], 1)
