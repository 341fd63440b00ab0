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


def _levels(side: Array) -> Array:
    return np.asarray(cv2.blur(side, (1, 3)) / (side.mean() + 1e-30))


def _steps(levels: Array) -> tuple[Array, Array]:
    """For each ping and each coarse range: how suddenly the echoes rise there, and how far above all before it."""
    bins = min(_BINS, levels.shape[1])
    logs = np.log(cv2.resize(levels, (bins, len(levels)), interpolation=cv2.INTER_AREA) + 0.03)
    sums, edges = np.pad(logs.cumsum(1), ((0, 0), (1, 0))), np.arange(bins)

    def mean_to(reach: int) -> Array:
        ends = np.clip(edges + reach, 0, bins)
        return cv2.blur((sums[:, ends] - sums[:, :-1]) / np.where(ends == edges, 1, ends - edges), (1, 5))

    beyond = mean_to(4 * _REACH)
    possible = (beyond > np.log(_LEAST_LEVEL)) & (edges >= 2) & (edges < 0.94 * bins)
    return (mean_to(_REACH) - mean_to(-_REACH)) * possible, beyond - mean_to(-bins)


def clearness(side: Array) -> Array:
    """For consecutive pings of one side: above 1 where they show water and then seabed."""
    sudden, lasting = _steps(_levels(side))
    return median_filter((lasting * (sudden > _LEAST_STEP)).max(1), _PINGS, mode="mirror") / _LEAST_STEP


def _sharpened(levels: Array, rough: Array, reach: int) -> Array:
    """To where the echo first rises a third of the way from the water's level to the seabed's."""
    start = rough.round().astype(int) - 2 * reach
    near = np.take_along_axis(levels, np.clip(start[:, None] + np.arange(4 * reach), 0, levels.shape[1] - 1), 1)
    water, bed = (cv2.blur(part.mean(1, keepdims=True), (1, 9)) for part in (near[:, :reach], near[:, 2 * reach :]))
    found = start + np.argmax(np.cumsum((2 * water + bed) / 3 - near, 1), 1) + 1
    smooth = median_filter(found, _PINGS, mode="mirror").astype(np.float64)
    return np.maximum(cv2.blur(smooth[:, None], (1, 5), borderType=cv2.BORDER_REPLICATE)[:, 0], 1)


def _first_return(amplitudes: Array, hearing: Array) -> Array:
    """In samples. The seabed below echoes on both sides at once, and a fish or a mast seldom does."""
    port, starboard = _levels(amplitudes[:, 0]), _levels(amplitudes[:, 1])
    port, starboard = np.where(hearing[:, :1], port, starboard), np.where(hearing[:, 1:], starboard, port)
    both = np.minimum(port, starboard)
    sudden, lasting = _steps((port + starboard) / 2)
    sudden = np.minimum(sudden, _steps(both)[0])
    # Noise rises with the gain, but slowly. The far edge of a shadow is sudden, but has bright seabed before it.
    scores = (sudden + lasting) * (sudden > _LEAST_STEP)
    each = both.shape[1] / scores.shape[1]
    rough = median_filter(scores.argmax(1), _PINGS, mode="mirror") * each
    found = hearing.any(1) & (median_filter(scores.max(1), _PINGS, mode="mirror") > 0)
    return np.where(found, _sharpened(both, rough, max(round(2 * each), 3)), np.nan)


def altitudes_of(pings: Sequence[Ping], amplitudes: Array) -> tuple[Array, Array]:
    """In metres of slant range, and NaN where no seabed shows; and which sides of each ping hear it."""
    range_m, samples = pings[0].range_m, amplitudes.shape[2]
    hearing = np.stack([clearness(amplitudes[:, side]) > 1 for side in (0, 1)], 1)
    found = _first_return(amplitudes, hearing) * range_m / samples
    depths, reported = np.array([(ping.depth_m, ping.altitude_m) for ping in pings]).T
    reported[~((reported > 0) & (reported < range_m))] = np.nan
    # The surface's echo comes at the towfish's depth. Unlike the seabed's, it soon dies away.
    if (surface := np.abs(found - depths) < 0.02 * depths + 2 * range_m / samples).any():
        first, levels = int(np.median(found[surface]) * samples / range_m), amplitudes[surface].mean((0, 1))
        fading = levels[first : 2 * first + 8].mean() < 0.2 * levels[first : first + 4].max()
        found[surface] = np.where(fading | (reported > found), reported, found)[surface]
    # Too near the seabed there is no water column to see, and the altimeter stands in.
    skimming = np.isnan(found) & (reported < 0.04 * range_m)
    found[skimming] = reported[skimming]
    return found, (hearing | skimming[:, None]) & amplitudes.any(2) & np.isfinite(found)[:, None]
