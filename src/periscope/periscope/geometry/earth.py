"""The curved sea, drawn in a flat frame that touches it at the origin."""

import math
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

RADIUS_M = 6_371_000 * 7 / 6
"""Standard refraction bends light so that the Earth seems a sixth larger."""


def drop(east: Any, north: Any) -> Any:
    """How far the sea lies below the plane that touches it at the origin."""
    return (east**2 + north**2) / (2 * RADIUS_M)


def local_level(east: float, north: float) -> Rotation:
    """Turns vectors from the level frame at a place into the frame at the origin."""
    return Rotation.from_rotvec(np.array([-north, east, 0.0]) / RADIUS_M)


def horizon_distance(eye_m: float) -> float:
    return math.sqrt(2 * RADIUS_M * eye_m)
