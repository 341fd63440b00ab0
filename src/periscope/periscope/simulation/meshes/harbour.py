"""A waterfront full of things that are not vessels, to stand before the coast."""

import numpy as np

from periscope.geometry.earth import drop
from periscope.simulation.meshes.parts import (
    BLACK,
    BLUE,
    CREAM,
    GLASS,
    GREEN,
    GREY,
    NAVY,
    ORANGE,
    OXIDE,
    RED,
    WHITE,
    YELLOW,
    Mesh,
    pick,
    shade,
)

QUAY_NORTH_M = 2080.0
HALF_LENGTH_M = 900.0
_LOT_M = 60.0
_DEPTH_M = 900.0
_PAINTS = (WHITE, WHITE, CREAM, GREY, OXIDE, RED, BLUE, NAVY, GREEN, ORANGE)


def _houses(lot: Mesh, rng: np.random.Generator, z: float) -> None:
    for x, y in rng.uniform((5, 15), (55, 110), (rng.integers(3, 9), 2)):
        half, tall = rng.uniform(3, 9), int(rng.choice([3, 3, 6, 6, 9, 12, 27]))
        walls = lot.block((x - half, x + half), 9, (z, z + tall), pick(rng, *_PAINTS[:5]), y=y)
        lot.panels(walls[:1], tall // 3, 2.6, GLASS, fill=(rng.uniform(0.4, 0.9), 0.45))
        lot.block((x - half, x + half), 10, (z + tall, z + tall + 2.5), pick(rng, OXIDE, BLACK), y=y, lean=(2, 2, 5))


def _trees(lot: Mesh, rng: np.random.Generator, z: float) -> None:
    for x, y, size in rng.uniform((0, 14, 2), (60, 120, 7), (rng.integers(5, 16), 3)):
        path = [(x, y, z + size * level) for level in (0.2, 1, 2, 2.6)]
        lot.tube(path, [0.5 * size, size, 0.7 * size, 0.1], shade((52, 84, 44), rng.uniform(0.6, 1.4)), sides=5)


def _terminal(lot: Mesh, rng: np.random.Generator, z: float) -> None:
    for x in np.arange(2, 48, 13.0):
        tiers = int(rng.integers(1, 5))
        walls = lot.block((x, x + 12), 10, (z, z + 2.6 * tiers), OXIDE, y=rng.uniform(30, 50))
        lot.panels(walls[:1], tiers, 12, lambda count: rng.choice(_PAINTS, count), fill=(0.98, 0.94))
    paint, tall = pick(rng, BLUE, RED, WHITE, YELLOW), rng.uniform(18, 45)
    for x in (22, 38):
        lot.spar((x, 8, z), (x, 8, tall), 0.7, paint)
        lot.spar((x, 8, tall), (30, 8, tall * 1.35), 0.4, paint)
    lot.spar((22, 8, tall * 0.5), (38, 8, tall * 0.5), 0.6, paint)
    lot.spar((15, 12, tall), (rng.uniform(45, 70), 4, tall * rng.uniform(1, 1.7)), 0.9, paint)


def _works(lot: Mesh, rng: np.random.Generator, z: float) -> None:
    shed = lot.block((3, rng.uniform(20, 45)), 20, (z, z + rng.uniform(5, 12)), pick(rng, *_PAINTS), y=30)
    lot.panels(shed[:1], 1, 7, pick(rng, GLASS, GREY), fill=(0.6, 0.5))
    for x, radius, tall in rng.uniform((30, 1, 8), (58, 9, 28), (rng.integers(3), 3)):
        lot.tube([(x, 70, z), (x, 70, z + tall)], [radius, radius], pick(rng, WHITE, GREY), sides=10)


def _waterside(lot: Mesh, rng: np.random.Generator) -> float:
    """A quay on piles, a beach or a bank of rocks. Returns the height of the ground behind it."""
    z, kind = rng.uniform(1, 3.5), rng.integers(3)
    ground = shade((190, 172, 132) if kind == 1 else GREY, rng.uniform(0.5, 1.15))
    lot.block((0, _LOT_M), _DEPTH_M, (-1, z), ground, y=_DEPTH_M / 2, lean=(0, 0, 10 if kind else 0))
    for x in np.arange(1, _LOT_M, 4.0):
        if kind == 0:
            lot.spar((x, -0.3, -1), (x, -0.3, z + 0.6), 0.3, BLACK)
        elif kind == 2:
            size = rng.uniform(1, 2.8)
            lot.tube([(x, 2, -1), (x + 1, 3, size)], [size * 1.4, size * 0.5], shade(ground, rng.uniform(0.5, 1.2)), 5)
    for x in rng.uniform(2, 56, rng.integers(4)):
        lot.block((x, x + 4.4), 1.8, (z, z + 0.9), paint := pick(rng, *_PAINTS), y=12)
        lot.panels(lot.block((x + 0.5, x + 3.4), 1.7, (z + 0.9, z + 1.5), paint, y=12, lean=(0.3, 0.6, 0)), 1, 1, GLASS)
        lot.spar((x + 6, 11, z), (x + 6, 11, z + rng.uniform(4, 12)), 0.12, pick(rng, WHITE, GREY))
    return z


def harbour(rng: np.random.Generator) -> Mesh:
    mesh, uses = Mesh(), (_houses, _trees, _terminal, _works)
    odds = rng.dirichlet([2, 2, 1, 1])
    for east in np.arange(-HALF_LENGTH_M, HALF_LENGTH_M, _LOT_M):
        lot = Mesh()
        z = _waterside(lot, rng)
        for use in rng.choice(len(uses), 2, p=odds):
            uses[use](lot, rng, z)
        mesh.place(lot, (east, QUAY_NORTH_M, -drop(east, QUAY_NORTH_M)))
    return mesh
