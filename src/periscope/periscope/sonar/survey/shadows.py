"""An object's height from her shadow, over a seabed that is taken as level."""

import math
from typing import Any, NamedTuple

import numpy as np
from scipy.ndimage import uniform_filter1d

from periscope.arrays import Array

_DARK = 0.45
"""Of plain seabed's amplitude."""
_LEAST_SAMPLES = 4


class Shadow(NamedTuple):
    start_m: float
    end_m: float
    height_m: float
    whole: bool
    """If it runs out of range, the object is taller than this."""


def height_from(altitude_m: Any, start_m: Any, end_m: Any) -> Any:
    """For slant ranges, where the shadow starts at the object's top. It holds for ground ranges from her foot too."""
    return altitude_m * (end_m - start_m) / end_m


def _step(levels: Array, about: int, sign: int, reach: int) -> float:
    """Where a dark run begins (sign 1) or ends (sign -1), to the sample's edge."""
    near = np.arange(max(about - reach, 0), min(about + reach, len(levels)))[::sign]
    return float(near[np.argmax(np.cumsum(np.minimum(levels[near], 1) - _DARK))] + sign / 2)


def _layover(levels: Array, start: float, altitude: float) -> float | None:
    """The height of a face whose foot is where the shadow starts; None if there is more of her behind the face."""
    end = math.ceil(start)
    power = np.square(levels[(first := max(math.ceil(altitude), round(start - altitude))) : end])
    if len(power) < 3 or (face := np.flatnonzero(power > max(0.1 * power.max(), 4))).size == 0:
        return None
    if face[-1] < len(power) - 3:
        return None
    rise = (first + face[0] - 0.5) ** 2 - start**2 + altitude**2
    return altitude - math.sqrt(rise) if rise > 0 else None


def shadow_at(levels: Array, sample_m: float, altitude_m: float, range_m: float) -> Shadow | None:
    """The shadow that holds a slant range, or else the next beyond it. `levels` are near 1 on plain seabed."""
    altitude = altitude_m / sample_m
    dark = (uniform_filter1d(np.minimum(levels, 1), 5) < _DARK) & (np.arange(len(levels)) > altitude + 2)
    runs = np.flatnonzero(np.diff(dark, prepend=False, append=False)).reshape(-1, 2)
    runs = runs[(np.diff(runs)[:, 0] >= _LEAST_SAMPLES) & (runs[:, 1] > range_m / sample_m)]
    if not len(runs):
        return None
    start, end = _step(levels, runs[0, 0], 1, 4), _step(levels, runs[0, 1], -1, 4)
    height = height_from(altitude, start, end)
    # A narrow object's top echoes before her foot does, so her shadow seems to start late.
    if start > altitude and (face := _layover(levels, start, altitude)) is not None:
        thinnest = height_from(altitude, math.sqrt(start**2 - altitude**2), math.sqrt(end**2 - altitude**2))
        doubt = 0.7 * start / (altitude - face)
        height = thinnest if abs(face - thinnest) < doubt else face if height < face < thinnest else height
    return Shadow(start * sample_m, end * sample_m, height * sample_m, bool(runs[0, 1] < len(levels)))
