"""Between pixels and directions in the camera's body frame. Pixel (0, 0) is the picture's top left corner."""

import math
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from periscope.arrays import Array
from periscope.geometry.frames import azimuth_elevation, direction


@dataclass(frozen=True)
class Equirectangular:
    """All round, with square pixels: dead ahead and level at the centre, starboard to the right."""

    width: int
    height: int

    @classmethod
    def of(cls, picture: Array) -> "Equirectangular":
        return cls(picture.shape[1], picture.shape[0])

    @property
    def is_possible(self) -> bool:
        """A taller picture would reach past the zenith."""
        return 2 * self.height <= self.width + 1

    @property
    def pixels_per_radian(self) -> float:
        return self.width / math.tau

    def directions(self, x: Any, y: Any) -> Array:
        scale = self.pixels_per_radian
        return direction((x - self.width / 2) / scale, (self.height / 2 - y) / scale)

    def pixels(self, vectors: Array) -> tuple[Array, Array]:
        azimuth, elevation = azimuth_elevation(vectors)
        scale = self.pixels_per_radian
        return self.width / 2 + azimuth * scale, self.height / 2 - elevation * scale


@dataclass(frozen=True)
class Pinhole:
    width: int
    height: int
    fov: float
    """From the left edge to the right."""

    @classmethod
    def of_focal_length(cls, width: int, height: int, focal_px: float) -> "Pinhole":
        return cls(width, height, 2 * math.atan(width / 2 / focal_px))

    @property
    def pixels_per_radian(self) -> float:
        """The focal length."""
        return self.width / 2 / math.tan(self.fov / 2)

    def directions(self, x: Any, y: Any) -> Array:
        rays = np.stack(np.broadcast_arrays(self.pixels_per_radian, self.width / 2 - x, self.height / 2 - y), -1)
        return np.asarray(rays / np.linalg.norm(rays, axis=-1, keepdims=True))

    def pixels(self, vectors: Array) -> tuple[Array, Array]:
        """Directions behind the camera land far outside the picture."""
        scale = self.pixels_per_radian / np.maximum(vectors[..., 0], 1e-6)
        return self.width / 2 - vectors[..., 1] * scale, self.height / 2 - vectors[..., 2] * scale


Projection: TypeAlias = Equirectangular | Pinhole
