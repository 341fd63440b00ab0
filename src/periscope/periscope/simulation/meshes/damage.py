"""What sinking and the years do to a body. Its length lies along x, and the seabed is at z = 0."""

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array, log_uniform
from periscope.noise import undulation
from periscope.simulation.meshes.parts import OXIDE, Mesh, shade

RUST = shade(OXIDE, 0.8)


def scatter_debris(
    mesh: Mesh, rng: np.random.Generator, spread: tuple[float, float], count: int, size: float = 1.0
) -> None:
    for _ in range(count):
        plate = Mesh()
        plate.block((0, rng.uniform(0.5, 2.2)), rng.uniform(0.4, 1.2), (-0.3, rng.uniform(0.2, 0.7)), RUST)
        place, turn = (*rng.normal(0, spread), 0), Rotation.from_rotvec(rng.normal(0, (0.2, 0.2, 2)))
        mesh.place(plate, place, size * turn.as_matrix())


def subdivided(triangles: Array, longest: float) -> Array:
    """Halves the longest edge of each triangle until none is longer than this."""
    done = []
    while len(triangles):
        edges = np.square(np.roll(triangles, -1, 1) - triangles).sum(2)
        long = edges.max(1) > longest**2
        done.append(triangles[~long])
        order = (edges[long].argmax(1)[:, None] + np.arange(3)) % 3
        a, b, c = np.take_along_axis(triangles[long], order[..., None], 1).transpose(1, 0, 2)
        triangles = np.concatenate([np.stack([a, (a + b) / 2, c], 1), np.stack([(a + b) / 2, b, c], 1)])
    return np.concatenate(done)


def decayed(triangles: Array, rng: np.random.Generator, size: float, decay: float) -> Array:
    """Holed, buckled and slumped. `decay` runs from 0 to 1."""
    triangles = subdivided(triangles, size / 28)
    gone = undulation(rng, triangles.mean(1), size * log_uniform(rng, 0.05, 0.4)) > 2.2 - 2.0 * decay * rng.random()
    triangles = triangles[~gone]
    for wavelength in (0.04, 0.2):
        buckle = np.stack([undulation(rng, triangles, size * wavelength, 4) for _ in range(3)], -1)
        triangles = triangles + buckle * size * (0.0006 + 0.02 * decay * rng.random() * wavelength**0.5)
    slump = np.clip(undulation(rng, triangles[..., :2], size * 0.7, 4) * decay * rng.random(), 0, 0.75)
    triangles[..., 2] -= (triangles[..., 2] - triangles[..., 2].min()) * slump
    return triangles


def broken(triangles: Array, rng: np.random.Generator, loose: Array, size: float, throw: float) -> Array:
    """Moves the `loose` triangles away from the rest as one piece, by about `throw` of the size."""
    if not loose.any():
        return triangles
    piece, triangles = triangles[loose], triangles.copy()
    middle, turn = piece.mean((0, 1)), Rotation.from_rotvec(rng.normal(0, (3 * throw, throw, 3 * throw)))
    away = middle - triangles.mean((0, 1))
    shift = (away / (np.linalg.norm(away) + 1e-9) * rng.random() + rng.normal(0, 0.4, 3)) * (1, 1, 0) * throw * size
    triangles[loose] = (piece - middle) @ turn.as_matrix().T + middle + shift
    return triangles


def settled(triangles: Array, roll: float, pitch: float, buried: float) -> Array:
    """Lying about the origin, with a share of its corners under the seabed."""
    triangles = triangles @ Rotation.from_euler("xy", [roll, pitch]).as_matrix().T
    middle = (triangles.min((0, 1)) + triangles.max((0, 1))) / 2
    return np.asarray(triangles - (*middle[:2], np.quantile(triangles[..., 2], buried)))
