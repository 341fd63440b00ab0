"""The grids and textures that the sea and sky shaders shape."""

import numpy as np

from periscope.arrays import Array, Picture
from periscope.geometry.frames import direction
from periscope.noise import fractal
from periscope.simulation.meshes.parts import BLUE, Mesh

REACH_M = 100_000.0
"""The shaders centre both meshes on the camera, but Gazebo draws them only while it is within their stored bounds."""


def sea(_rng: np.random.Generator) -> Mesh:
    """Rings that widen with distance. The shader turns +x, where the spokes are closest, to face the view."""
    radius = np.r_[
        0, np.geomspace(0.3, 4, 12)[:-1], np.geomspace(4, 250, 52)[:-1], np.geomspace(250, 12_000, 12), REACH_M
    ]
    half = np.radians(np.r_[np.arange(0, 36, 1.2), np.arange(36, 60, 4), np.arange(60, 181, 15)])
    mesh = Mesh()
    mesh.surface(radius[:, None, None] * direction(-np.r_[-half[:0:-1], half], 0.0), BLUE)
    return mesh


def sky(_rng: np.random.Generator) -> Mesh:
    """The inside of a dome that reaches just below the horizon."""
    mesh = Mesh()
    rows = np.radians([-4, 8, 30, 60, 90])
    mesh.surface(REACH_M * direction(np.linspace(-np.pi, np.pi, 17)[:, None], rows), BLUE)
    return mesh


def _grey_levels(*fields: Array) -> Picture:
    """Red, green and blue, each with 0 at mid-grey and three deviations at the ends."""
    return np.clip(127.5 + 42.5 * np.stack([field / field.std() for field in fields[::-1]], -1), 0, 255).astype(
        np.uint8
    )


def ripples(rng: np.random.Generator) -> Picture:
    """Slopes east and north in red and green; patchiness in blue."""
    height = fractal(rng, 256, 2.3, 0.3)
    slopes = (np.roll(height, -1, axis) - np.roll(height, 1, axis) for axis in (1, 0))
    return _grey_levels(*slopes, fractal(rng, 256, 1.2))


def clouds(rng: np.random.Generator) -> Picture:
    """Thickness in red; the same a little way off, for shading, in green; fine detail in blue."""
    thickness = fractal(rng, 256, 1.75, 0.4)
    return _grey_levels(thickness, np.roll(thickness, 3, 0), fractal(rng, 256, 1.0))
