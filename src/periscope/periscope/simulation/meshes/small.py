"""Small craft, buoys and the towed gear."""

import numpy as np

from periscope.simulation.meshes.hull import Hull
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
)

EYE_M = 0.4
"""Height of the probe's camera above the water that it floats in."""


def sailing_boat(rng: np.random.Generator) -> Mesh:
    hull = Hull(12, 3.8, 1.2, 0.8, entry=0.55, sheer=0.25, transom=0.7)
    mesh = hull.loft(pick(rng, WHITE, WHITE, NAVY, RED), stripe=pick(rng, WHITE, BLUE), deck=CREAM, boot=NAVY)
    mesh.panels(mesh.block((-2, 2.5), 2.3, (1.2, 1.8), WHITE, lean=(0, 1, 0.2)), 1, 1.1, GLASS)
    mesh.spar((1, 0, 1.2), (1, 0, 16), 0.1, GREY)
    sail, sheet = pick(rng, WHITE, WHITE, CREAM, OXIDE, GREY), rng.uniform(0.8, 2.4) * rng.choice([-1, 1])
    mesh.spar((1, 0, 2.5), (-4, sheet, 2.5), 0.09, GREY)
    mesh.sheet([(1, 0, 2.6), (-4, sheet, 2.6), (-1.8, sheet * 0.8, 10), (1, 0, 15.8)], sail)
    mesh.sheet([(5.9, 0, 1.7), (0.8, sheet * 0.8, 2), (1.1, sheet * 0.6, 8), (1.1, 0, 14.5)], sail)
    return mesh


def small_boat(rng: np.random.Generator) -> Mesh:
    """A cabin cruiser."""
    hull = Hull(10, 3.4, rng.uniform(0.9, 1.3), 0.6, entry=0.5, sheer=0.4, transom=0.92)
    mesh = hull.loft(
        pick(rng, WHITE, WHITE, WHITE, NAVY, RED, BLUE), stripe=pick(rng, WHITE, NAVY), deck=CREAM, boot=NAVY
    )
    z, aft = hull.freeboard, rng.uniform(-3.5, -1)
    mesh.panels(mesh.block((0, 3.2), 2.1, (z, z + 0.7), WHITE, lean=(0, 1, 0.2)), 1, 0.9, GLASS)
    cabin = mesh.block((aft, 1.6), 2.7, (z, 2.7), pick(rng, WHITE, WHITE, CREAM, ORANGE), lean=(0.1, 0.9, 0.2))
    mesh.panels(cabin, 1, 1, GLASS, fill=(0.8, 0.7), span=(0.4, 1))
    mesh.block((aft - 1, 0.8), 2.5, (2.7, 2.82), pick(rng, WHITE, NAVY))
    mesh.mast(-0.4, (2.8, 3.8), WHITE)
    return mesh


def buoy(rng: np.random.Generator) -> Mesh:
    """A pillar buoy with a can or cone topmark."""
    mesh, colour = Mesh(), pick(rng, RED, GREEN, YELLOW)
    mesh.tube([(0, 0, z) for z in (-1, 0.6, 0.8)], [1.25, 1.25, 0.9], colour, sides=12)
    mesh.tube([(0, 0, 0.8), (0, 0, 2)], [0.75, 0.55], BLACK if colour == YELLOW else colour)
    mesh.tube([(0, 0, 2), (0, 0, 3)], [0.55, 0.35], colour)
    mesh.spar((0, 0, 3), (0, 0, 3.4), 0.07, BLACK)
    mesh.tube([(0, 0, 3.3), (0, 0, 4)], [0.4, 0.4 if colour == RED else 0.03], colour)
    return mesh


def _finned_body(length: float, radius: float) -> Mesh:
    mesh = Mesh()
    path = [(share * length, 0, 0) for share in (-0.5, -0.3, 0.3, 0.44, 0.5)]
    mesh.tube(path, [radius * share for share in (0.3, 1, 1, 0.7, 0.2)], YELLOW, sides=12)
    for y, z in np.array([(1, 1), (1, -1), (-1, 1), (-1, -1)]) * radius * 1.3:
        mesh.sheet([(-0.5 * length, 0, 0), (-0.3 * length, 0, 0), (-0.42 * length, y, z), (-0.5 * length, y, z)], BLACK)
    return mesh


def probe(_rng: np.random.Generator) -> Mesh:
    mesh = _finned_body(1.1, 0.11)
    mesh.spar((0, 0, 0), (0, 0, EYE_M - 0.04), 0.012, BLACK)
    mesh.dome((0, 0, EYE_M), 0.04, BLACK)
    return mesh


def towfish(_rng: np.random.Generator) -> Mesh:
    mesh = _finned_body(1.3, 0.06)
    mesh.block((-0.3, 0.3), 0.135, (-0.03, 0.01), BLACK)
    mesh.block((0.1, 0.25), 0.01, (0.05, 0.16), GREY, lean=(0.08, 0, 0))
    return mesh
