"""Course, speed and closest approach, from a straight line through a contact's recent positions."""

import math
from dataclasses import dataclass

import numpy as np

from periscope.arrays import Array
from periscope.geometry.frames import bearing_of

WINDOW_S = 60.0
_SHORTEST_S = 20.0
_INDEPENDENT_S = 3.0
"""Box errors follow the waves, so only samples about this far apart count as separate."""
_WORST_SIGMA = 1.5
"""Metres a second. A velocity less sure than this is not given."""


@dataclass(frozen=True)
class Motion:
    speed: float = math.nan
    course: float = math.nan
    cpa_m: float = math.nan
    tcpa_s: float = math.nan
    """Negative once the closest point is past."""


def fit_motion(times: Array, positions: Array, own_position: Array, own_velocity: Array, now_s: float) -> Motion:
    span = times[-1] - times[0] if len(times) > 4 else 0.0
    if span < _SHORTEST_S:
        return Motion()
    velocity, position = np.polyfit(times - now_s, positions, 1)
    scatter = np.linalg.norm((positions - np.outer(times - now_s, velocity)).std(0))
    if scatter / (times.std() * math.sqrt(min(len(times), span / _INDEPENDENT_S))) > _WORST_SIGMA:
        return Motion()
    offset, closing = position - own_position, velocity - own_velocity
    tcpa = -float(offset @ closing) / max(float(closing @ closing), 1e-9)
    return Motion(math.hypot(*velocity), bearing_of(velocity), math.hypot(*(offset + closing * tcpa)), tcpa)
