"""A towfish's unsteady flight along a straight line."""

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array
from periscope.geometry.poses import Pose
from periscope.noise import undulation

_DEVIATIONS = np.array([0.1, 0.06, *np.radians([1.0, 0.4, 0.25])])
"""Of sway and heave in metres, and of roll, pitch and yaw."""
_WAVELENGTHS_M = (60, 25, 12, 20, 40)


def flight(rng: np.random.Generator, start: Array, yaw: float, runs: Array, unsteadiness: float = 1.0) -> Pose:
    """A stack of poses, one for each distance run."""
    wander = np.stack([undulation(rng, runs[:, None], length, 5) for length in _WAVELENGTHS_M], 1)
    wander = wander * _DEVIATIONS * unsteadiness
    line = Rotation.from_rotvec([0, 0, yaw])
    return Pose(start + line.apply(np.c_[runs, wander[:, :2]]), line * Rotation.from_euler("xyz", wander[:, 2:]))
