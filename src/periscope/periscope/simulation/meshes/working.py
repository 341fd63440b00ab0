"""Warships and workboats."""

import numpy as np

from periscope.simulation.meshes.hull import Hull
from periscope.simulation.meshes.parts import (
    BLACK,
    BLUE,
    GLASS,
    GREEN,
    GREY,
    NAVY,
    ORANGE,
    RED,
    WHITE,
    YELLOW,
    Colour,
    Mesh,
    pick,
    shade,
)


def frigate(rng: np.random.Generator) -> Mesh:
    hull = Hull(130, rng.uniform(14, 17), rng.uniform(5, 6.5), 4.5, entry=0.45, sheer=0.5)
    grey = shade((146, 154, 162), rng.uniform(0.75, 1.2))
    dark, z, beam = shade(grey, 0.6), hull.freeboard, hull.beam
    mesh = hull.loft(grey, deck=dark, boot=BLACK)
    hangar = mesh.block((-42, -20), beam * 0.92, (z, z + 6), grey, lean=(0.5, 0.5, 1))
    mesh.panels(hangar[3:], 1, 99, dark, fill=(0.6, 0.85))
    mesh.block((-20, 8), beam * 0.8, (z, z + 3), grey, lean=(0, 0, 0.5))
    mesh.block((4, 30), beam * 0.88, (z, z + 5.5), grey, lean=(0.5, 2, 0.9))
    bridge = mesh.block((12, 27), beam * 0.74, (z + 5.5, z + 8.5), grey, lean=(0, 0.8, 0.5))
    mesh.panels(bridge[:3], 1, 1.5, GLASS, fill=(0.75, 0.3), span=(0.3, 1))
    tower, x = rng.uniform(19, 24), rng.uniform(9, 14)
    mesh.block((x - 4, x + 4), 7, (z + 5.5, tower), grey, lean=(2.6, 2.6, 2.2))
    mesh.dome((x, 0, tower + 1), rng.uniform(1.2, 2.2), shade(grey, 1.2))
    mesh.mast(x - 1, (tower, 32), grey)
    x = rng.uniform(-12, -6)
    funnel = mesh.block((x - 5, x + 5), 7, (z + 3, z + 11), grey, lean=(1, 2, 1.2))
    mesh.panels(funnel, 1, 99, BLACK, fill=(1, 1), span=(0.85, 1))
    mesh.block((-27, -22), 4.5, (z + 6, z + 12), grey, lean=(1.5, 1.5, 1.3))
    mesh.block((-25.3, -23.7), 7, (z + 12, z + 14.5), BLACK, lean=(0, 1, 0))
    mesh.dome((-37, 0, z + 7.3), 1.4, WHITE)
    mesh.block((32, 38), 6, (z, z + 2.8), dark)
    mesh.block((42, 47), 3.8, (z + 0.5, z + 4.2), grey, lean=(0.6, 1.8, 0.8))
    mesh.spar((45, 0, z + 3.2), (52, 0, z + 4.6), 0.2, dark)
    for side in (-1, 1):
        mesh.tube([(step, side * beam * 0.4, z + 4) for step in (-4, 1, 3)], [0.9, 0.9, 0.3], BLACK, sides=6)
    return mesh


def workboat(hull: Hull, paint: Colour, house: Colour, stripe: Colour, x: float, top: float) -> Mesh:
    """A deckhouse and wheelhouse about `x`, with mast, funnels, fenders and a working deck aft."""
    mesh = hull.loft(paint, stripe=stripe, deck=shade(GREEN, 0.9))
    z, size = hull.freeboard, hull.length
    cabin = mesh.block((x - size * 0.2, x + size * 0.16), hull.beam * 0.7, (z, z + 2.3), house, lean=(0, 0.6, 0.1))
    mesh.panels(cabin, 1, 1.7, GLASS, fill=(0.3, 0.22), span=(0.3, 1))
    wheelhouse = mesh.block(
        (x - size * 0.05, x + size * 0.11), hull.beam * 0.58, (z + 2.3, z + 4.5), house, lean=(0, -0.3, 0)
    )
    mesh.panels(wheelhouse, 1, 0.95, GLASS, fill=(0.82, 0.55), span=(0.3, 1))
    mesh.block((x - size * 0.06, x + size * 0.13), hull.beam * 0.64, (z + 4.5, z + 4.7), stripe)
    mesh.mast(x, (z + 4.7, top), house)
    for side in (-1, 1):
        aft = x - size * 0.17
        funnel = mesh.block(
            (aft, aft + 1.6), 0.9, (z + 2.3, z + 4.6), paint, y=side * hull.beam * 0.22, lean=(0, 0.4, 0.1)
        )
        mesh.panels(funnel, 1, 99, BLACK, fill=(1, 1), span=(0.8, 1))
        for along in np.linspace(-0.4, 0.15, 6) * size:
            y = side * hull.width_at(along) / 2
            mesh.tube([(along, y - 0.15, z * 0.65), (along, y + 0.15, z * 0.65)], [0.42, 0.42], BLACK)
            mesh.spar((along, y * 0.95, z), (along, y * 0.95, z + 1), 0.04, house)
        mesh.spar((-0.4 * size, y * 0.93, z + 1), (0.15 * size, y * 0.95, z + 1), 0.04, house)
    return mesh


def yard_ship(rng: np.random.Generator) -> Mesh:
    """A patrol, training or work vessel."""
    hull = Hull(30, rng.uniform(6.5, 9), rng.uniform(1.8, 2.6), 2.2, entry=0.4, sheer=rng.uniform(0.4, 0.9))
    paint = pick(rng, GREY, GREY, BLACK, RED, NAVY, ORANGE, BLUE)
    house = shade(GREY, 1.15) if paint == GREY else pick(rng, WHITE, WHITE, YELLOW)
    mesh = workboat(hull, paint, house, pick(rng, paint, paint, WHITE), rng.uniform(0, 4), 12)
    z = hull.freeboard
    mesh.spar((-7, 0, z), (-7, 0, z + 3.2), 0.3, house)
    mesh.spar((-7, 0, z + 3), (-12, 0, z + rng.uniform(3, 5)), 0.2, house)
    mesh.tube([(step, 0, z + 0.7) for step in (-13, -10, -8.5)], [0.7, 0.7, 0.2], ORANGE, sides=6)
    return mesh


def tow_vessel(rng: np.random.Generator) -> Mesh:
    """A survey launch with a winch and an A-frame."""
    hull = Hull(18, 5.4, 1.5, 1.4, entry=0.42, sheer=0.6, transom=0.9)
    mesh = workboat(hull, BLUE, WHITE, pick(rng, WHITE), 2, 9)
    for side in (-1, 1):
        mesh.spar((-7.6, side * 2, 1.5), (-8.8, side * 1.1, 5), 0.15, YELLOW)
    mesh.spar((-8.8, -1.2, 5), (-8.8, 1.2, 5), 0.15, YELLOW)
    mesh.tube([(-4.5, -0.7, 2.1), (-4.5, 0.7, 2.1)], [0.6, 0.6], ORANGE)
    return mesh
