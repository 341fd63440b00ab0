"""An object's height from her shadow, over a seabed that is taken as level."""

import math
from typing import Any, NamedTuple

import numpy as np
from scipy.ndimage import uniform_filter1d

from periscope.arrays import Array

_DARK, _BRIGHT = 0.45, 3.5
"""Of plain seabed's amplitude."""
_LEAST_SAMPLES = 6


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
    """Where a dark run begins (sign 1) or ends (sign -1): at half the power of what lies beside it."""
    near = np.arange(max(about - reach, 0), min(about + reach, len(levels)))[::sign]
    power = np.square(levels[near])
    lit = np.minimum(1.3 * power / max(np.median(power[:reach]), _DARK**2), 1)
    last = int(np.argmax(np.cumsum(lit - 0.3)))
    return float(near[max(last - 1, 0)] + sign * (lit[max(last - 1, 0) : last + 2].sum() - 0.5))


def _face(levels: Array, start: float) -> tuple[float, float] | None:
    """The ranges at which a highlight begins and ends, at half its power, if it ends where the shadow starts."""
    end = round(start) + 2
    power = np.square(levels[:end])
    if (level := np.median(power[end - 7 : end - 2])) < _BRIGHT**2:
        return None
    first = np.flatnonzero(np.r_[True, power[: end - 3] < max(level / 12, 3)])[-1]
    if first < 2 or end - first < 6 or power[first:].max() > 12 * level:
        return None
    rising, falling = power[first - 1 : first + 2] / np.median(power[first + 1 : first + 6]), power[end - 3 :] / level
    return first + 1.5 - np.minimum(1.3 * rising, 1).sum(), end - 3.5 + np.minimum(1.3 * falling, 1).sum()


def shadow_at(levels: Array, sample_m: float, altitude_m: float, range_m: float) -> Shadow | None:
    """The shadow that holds a slant range, or else the next beyond it. `levels` are near 1 on plain seabed."""
    altitude = altitude_m / sample_m
    dark = (uniform_filter1d(np.minimum(levels, 1), 5) < _DARK) & (np.arange(len(levels)) > altitude + 2)
    runs = np.flatnonzero(np.diff(dark, prepend=False, append=False)).reshape(-1, 2)
    for first, last in runs[(np.diff(runs)[:, 0] >= _LEAST_SAMPLES) & (runs[:, 1] > range_m / sample_m)]:
        start, end = _step(levels, first, 1, 7), _step(levels, last, -1, 7)
        if end - start >= _LEAST_SAMPLES and np.median(levels[first:last]) < _DARK / 1.5:
            break
    else:
        return None
    height = height_from(altitude, start, end)
    # A narrow object's top echoes before her foot does, so her shadow seems to start late.
    if (face := _face(levels, start)) and altitude < face[1] < math.hypot(face[0], altitude):
        top, foot = face
        by_layover = altitude - math.sqrt(top**2 - foot**2 + altitude**2)
        thinnest = height_from(altitude, math.sqrt(foot**2 - altitude**2), math.sqrt(end**2 - altitude**2))
        doubt = 0.75 * foot / (altitude - by_layover)
        if by_layover < thinnest + 1.2 * doubt:
            height = thinnest if by_layover > thinnest - doubt else max(by_layover, height)
    return Shadow(start * sample_m, end * sample_m, height * sample_m, bool(last < len(levels)))
