"""The angles at which rays leave the towfish."""

import functools
import math
from typing import NamedTuple

import numpy as np

from periscope.arrays import Array

LEAVES = 3
"""Fans side by side along the track. Their rays interleave."""
_RAYS_PER_SAMPLE = 1.5


class Fan(NamedTuple):
    """Angles below the horizontal, as leaves by rays, from straight down to straight up."""

    down: Array
    far_edge: Array
    width: Array


@functools.lru_cache(64)
def _fan(samples: int, altitude: float) -> Fan:
    grid = np.linspace(math.pi / 2, -math.pi / 2, 8001)
    last = math.asin(altitude)
    on_seabed = _RAYS_PER_SAMPLE * samples * altitude / np.sin(np.maximum(grid, last)) ** 2
    density = np.maximum(on_seabed * np.clip(grid / last, 0, 1) ** 3, samples * np.where(grid > -0.15, 0.5, 0.06))
    count = np.r_[0, np.cumsum(density[1:])] * math.pi / (len(grid) - 1)
    index = np.arange(count[-1] // LEAVES * LEAVES).reshape(-1, LEAVES).T
    near, down, far = (np.interp(index + 0.5 + step, count, grid) for step in (-LEAVES / 2, 0, LEAVES / 2))
    return Fan(*(np.ascontiguousarray(angles, np.float32) for angles in (down, far, np.maximum(near - far, 1e-6))))


def fan_for(samples: int, altitude: float) -> Fan:
    """Its rays fall evenly on a flat seabed. The altitude is a share of the range."""
    return _fan(samples, math.exp(round(8 * math.log(min(max(altitude, 0.01), 0.8))) / 8))
