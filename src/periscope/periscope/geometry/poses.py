"""Rigid placements."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array

_CORNERS = np.eye(4, 3)


@dataclass(frozen=True)
class Pose:
    position: Array
    orientation: Rotation

    def apply(self, points: Array) -> Array:
        return np.asarray(points @ self.orientation.as_matrix().T + self.position)

    @classmethod
    def identity(cls) -> "Pose":
        return cls(np.zeros(3), Rotation.identity())

    def inverse(self) -> "Pose":
        return Pose(-self.orientation.apply(self.position, inverse=True), self.orientation.inv())

    def is_near(self, other: "Pose") -> bool:
        """Within a millimetre and a milliradian."""
        return bool(np.allclose(self.apply(_CORNERS), other.apply(_CORNERS), 0, 1e-3))

    def stacked(self) -> "Pose":
        """As a stack of one."""
        return Pose(self.position[None], Rotation.concatenate([self.orientation]))

    def __getitem__(self, which: int | slice) -> "Pose":
        """Of a stack of poses."""
        return Pose(self.position[which], self.orientation[which])

    def __mul__(self, inner: "Pose") -> "Pose":
        return Pose(self.apply(inner.position), self.orientation * inner.orientation)
