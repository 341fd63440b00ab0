"""Rigid placements."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array


@dataclass(frozen=True)
class Pose:
    position: Array
    orientation: Rotation

    def apply(self, points: Array) -> Array:
        return np.asarray(points @ self.orientation.as_matrix().T + self.position)

    def __mul__(self, inner: "Pose") -> "Pose":
        return Pose(self.apply(inner.position), self.orientation * inner.orientation)
