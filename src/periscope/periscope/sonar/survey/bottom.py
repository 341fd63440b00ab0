"""Finds the first return from the seabed."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy.ndimage import median_filter

from periscope.arrays import Array
from periscope.sonar.pings import Ping

_BINS, _REACH = 256, 6
_LEAST_STEP = 0.45
"""In nepers of amplitude, from the water column to the seabed."""
_LEAST_LEVEL = 0.2
"""Of the pings' mean. The water itself echoes more as the beam widens."""
_PINGS = 15


def _sides(amplitudes: Array) -> Array:
    """Each over its own mean. A dead side has no say."""
    sides = [cv2.blur(amplitudes[:, side], (1, 3)) for side in (0, 1) if amplitudes[:, side].any()] or [
        amplitudes[:, 0]
    ]
    return np.array([side / (side.mean() + 1e-30) for side in sides])


def _mean_between(sums: Array, first: Array, last: Array) -> Array:
    return np.asarray((sums[:, last] - sums[:, first]) / np.maximum(last - first, 1))


def _first_return(amplitudes: Array) -> Array:
    """In samples, for each of some consecutive pings. It is NaN where no seabed shows."""
    # The seabed below echoes on both sides at once, and a fish or a mast seldom does.
    levels = (sides := _sides(amplitudes)).min(0)
    pings, samples = levels.shape
    bins = min(_BINS, samples)
    both, either = (
        np.pad(np.log(cv2.resize(one, (bins, pings), interpolation=cv2.INTER_AREA) + 0.03).cumsum(1), ((0, 0), (1, 0)))
        for one in (levels, sides.mean(0))
    )
    edges = np.arange(2, bins - 1)
    before, after = np.maximum(edges - _REACH, 0), np.minimum(edges + _REACH, bins)
    sudden = cv2.blur(_mean_between(both, edges, after) - _mean_between(both, before, edges), (1, 5))
    # The far edge of a shadow is as sudden, but there is bright seabed before it.
    far = _mean_between(either, edges, np.minimum(edges + 4 * _REACH, bins))
    lasting = cv2.blur(far - _mean_between(either, 0 * edges, edges), (1, 5))
    rising = cv2.blur(_mean_between(either, edges, after) - _mean_between(either, before, edges), (1, 5))
    sudden = np.minimum(sudden, rising)
    steps = np.where((sudden > _LEAST_STEP) & (far > np.log(_LEAST_LEVEL)), sudden + lasting, 0)
    strength = median_filter(steps.max(1), _PINGS, mode="mirror")
    rough = median_filter(edges[steps.argmax(1)], _PINGS, mode="mirror") * samples / bins
    return np.where(strength > 2 * _LEAST_STEP, _sharpened(levels, rough, max(round(2 * samples / bins), 3)), np.nan)


def _sharpened(levels: Array, rough: Array, reach: int) -> Array:
    """To where the echo first rises a third of the way from the water's level to the seabed's."""
    start = rough.round().astype(int) - 2 * reach
    near = np.take_along_axis(levels, np.clip(start[:, None] + np.arange(4 * reach), 0, levels.shape[1] - 1), 1)
    water, bed = (cv2.blur(part.mean(1, keepdims=True), (1, 9)) for part in (near[:, :reach], near[:, 2 * reach :]))
    found = start + np.argmax(np.cumsum((2 * water + bed) / 3 - near, 1), 1) + 1
    smooth = median_filter(found, _PINGS, mode="mirror").astype(np.float64)
    return np.maximum(cv2.blur(smooth[:, None], (1, 5), borderType=cv2.BORDER_REPLICATE)[:, 0], 1)


def altitudes_of(pings: Sequence[Ping], amplitudes: Array) -> Array:
    """In metres of slant range, and NaN where no seabed shows. The altimeter is used only where the echoes fail."""
    range_m, samples = pings[0].range_m, amplitudes.shape[2]
    found = _first_return(amplitudes) * range_m / samples
    depths, reported = np.array([(ping.depth_m, ping.altitude_m) for ping in pings]).T
    reported[~((reported > 0) & (reported < range_m))] = np.nan
    # The surface's echo comes at the towfish's depth. Unlike the seabed's, it soon dies away.
    if (surface := np.abs(found - depths) < 0.02 * depths + 2 * range_m / samples).any():
        first, levels = int(np.median(found[surface]) * samples / range_m), amplitudes[surface].mean((0, 1))
        fading = levels[first : 2 * first + 8].mean() < 0.2 * levels[first : first + 4].max()
        found[surface] = np.where(fading | (reported > found), reported, found)[surface]
    # Too near the seabed there is no water column to see.
    return np.where(np.isnan(found) & (reported < 0.04 * range_m), reported, found)
