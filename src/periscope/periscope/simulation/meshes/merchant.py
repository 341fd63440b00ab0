"""Cargo and passenger ships. `rng` chooses paint and layout."""

import numpy as np

from periscope.arrays import Array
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
    Colour,
    Mesh,
    pick,
    shade,
)

_BOXES = np.array([OXIDE, OXIDE, RED, BLUE, NAVY, GREEN, GREY, WHITE, ORANGE, (190, 160, 90), (70, 140, 170)])


def funnel(mesh: Mesh, x: float, size: float, z: tuple[float, float], colour: Colour) -> None:
    walls = mesh.block((x - size, x + size), size * 1.2, z, colour, lean=(size * 0.1, size * 0.6, size * 0.12))
    mesh.panels(walls, 1, 99, WHITE if colour != WHITE else BLUE, fill=(1, 1), span=(0.6, 0.72))
    mesh.panels(walls, 1, 99, BLACK, fill=(1, 1), span=(0.88, 1))
    mesh.spar((x - size * 0.3, 0, z[1]), (x - size * 0.4, 0, z[1] + size * 0.35), size * 0.16, BLACK)


def deckhouse(mesh: Mesh, x: float, hull: Hull, bridge_z: float, top: float, colour: Colour) -> None:
    """Accommodation, a bridge with wings, its mast, and a lifeboat on each side."""
    walls = mesh.block((x - 7, x + 7), hull.beam * 0.75, (hull.freeboard, bridge_z), colour)
    mesh.panels(walls, round((bridge_z - hull.freeboard) / 3), 3.2, GLASS, fill=(0.35, 0.3))
    bridge = mesh.block((x - 1, x + 7), hull.beam, (bridge_z, bridge_z + 3), colour)
    mesh.panels(bridge, 1, 2, GLASS, fill=(0.85, 0.45))
    mesh.mast(x + 2, (bridge_z + 3, top), colour)
    for side in (-1, 1):
        _lifeboat(mesh, x, side * hull.beam * 0.43, hull.freeboard + 5)


def _lifeboat(mesh: Mesh, x: float, y: float, z: float) -> None:
    mesh.tube([(x + step, y, z) for step in (-4.5, -3, 3, 4.5)], [0.6, 1.5, 1.5, 0.6], ORANGE, sides=6)


def container_ship(rng: np.random.Generator) -> Mesh:
    hull = Hull(260, rng.uniform(32, 38), rng.uniform(9, 12), 11, entry=0.24, sheer=0.4, transom=0.95)
    mesh = hull.loft(pick(rng, NAVY, BLACK, BLUE, GREEN, (70, 150, 190), RED, GREY), deck=OXIDE)
    house = float(rng.choice([-88.0, -66.0, -66.0, 40.0]))
    stack = house - 13 if house < 0 else -85
    deckhouse(mesh, house, hull, 36, 48, pick(rng, WHITE, WHITE, CREAM))
    funnel(mesh, stack, 5, (hull.freeboard, 38), pick(rng, BLUE, RED, BLACK, YELLOW, CREAM))
    mesh.mast(122, (hull.freeboard * 1.3, hull.freeboard * 1.3 + 13), WHITE)
    weights = rng.dirichlet(np.ones(len(_BOXES)) * 1.5)
    load = rng.integers(4, 8)

    def boxes(count: int) -> Array:
        return np.asarray(rng.choice(_BOXES, count, p=weights) * rng.uniform(0.8, 1.05, (count, 1)))

    for x in np.arange(-120, 110, 14.0):
        if abs(x - house) < 14 or abs(x - stack) < 11:
            continue
        tiers = int(np.clip(load + rng.integers(-1, 2) - 2 * (x > 80), 2, 8))
        width, base = (hull.width_at(x + 6) - 1) // 2.5 * 2.5, hull.freeboard + 1.5
        mesh.block((x - 6.5, x + 6.5), width - 1, (hull.freeboard, base), shade(GREY, 0.5))
        walls = mesh.block((x - 6.1, x + 6.1), width, (base, base + 2.6 * tiers), shade(OXIDE, 0.6))
        mesh.panels(walls[::2], tiers, 12.2, boxes, fill=(0.98, 0.94))
        mesh.panels(walls[1::2], tiers, 2.5, boxes, fill=(0.93, 0.94))
    return mesh


def cargo_ship(rng: np.random.Generator) -> Mesh:
    """A tanker with pipes along its deck, or a bulk carrier with hatches and cranes."""
    hull = Hull(180, rng.uniform(28, 32), rng.uniform(5, 10), 10, entry=0.16, sheer=0.45, transom=0.7)
    deck, gear = pick(rng, OXIDE, GREEN, GREY), pick(rng, CREAM, WHITE, YELLOW, GREY)
    mesh = hull.loft(pick(rng, BLACK, BLACK, RED, NAVY, ORANGE, BLUE, GREEN), deck=deck)
    deckhouse(mesh, -64, hull, 23, 35, pick(rng, WHITE, CREAM))
    funnel(mesh, -78, 4.5, (hull.freeboard, 26), pick(rng, BLUE, RED, BLACK, YELLOW))
    mesh.mast(83, (hull.freeboard * 1.3, hull.freeboard * 1.3 + 11), gear)
    z = hull.freeboard
    if rng.random() < 0.5:
        for y in (-2, 0, 2):
            mesh.spar((-56, y, z + 2), (72, y, z + 2), 0.5, gear)
        for x in np.arange(-50, 72, 10.0):
            mesh.block((x, x + 0.8), hull.beam * 0.5, (z, z + 1.8), deck)
        mesh.spar((5, 0, z), (5, 0, z + 11), 0.9, gear)
        mesh.spar((5, 0, z + 10), (22, 0, z + 8), 0.5, gear)
        return mesh
    for x in np.arange(-52, 60, 25.0):
        mesh.block((x, x + 18), hull.beam * 0.6, (z, z + 2.4), deck)
        if x < 40:
            mesh.block((x + 20, x + 23), 3, (z, z + 15), gear)
            mesh.spar((x + 22, 0, z + 11), (x + 43, 0, z + 12), 0.7, gear)
    return mesh


def passenger_ship(rng: np.random.Generator) -> Mesh:
    hull = Hull(250, rng.uniform(30, 34), rng.uniform(11, 14), 8, entry=0.3, sheer=0.2, transom=0.9)
    mesh = hull.loft(pick(rng, WHITE, WHITE, WHITE, NAVY, BLACK), stripe=WHITE, boot=pick(rng, NAVY, OXIDE))
    glass, z = pick(rng, GLASS, (50, 84, 112)), hull.freeboard
    promenade = mesh.block((-120, 88), hull.beam * 0.8, (z, z + 5.5), WHITE, lean=(0, 3, 0))
    mesh.panels(promenade, 2, 3, glass, fill=(0.7, 0.5))
    for x in np.arange(-80, 60, 13.0):
        for side in (-1, 1):
            _lifeboat(mesh, x, side * hull.beam * 0.46, z + 3)
    z += 5.5
    terrace, decks = rng.uniform(1, 3.5), round((37 - z) / 2.9)
    for deck in range(decks):
        cabins = mesh.block(
            (-118 + terrace * deck, 84 - 3 * deck), hull.beam * 0.95, (z, z + 2.9), WHITE, lean=(0, 2, 0)
        )
        mesh.panels(cabins, 1, 4, glass, fill=(0.8, 0.5))
        if deck == decks - 2:
            mesh.panels(mesh.block((68, 80), hull.beam * 1.12, (z, z + 2.9), WHITE), 1, 2, GLASS, fill=(0.9, 0.5))
        z += 2.9
    for aft, fore in ((-88, -25), (15, 60)):
        mesh.panels(
            mesh.block((aft, fore), hull.beam * 0.75, (z, z + 4), WHITE, lean=(2, 5, 1)), 1, 9, glass, fill=(0.9, 0.5)
        )
    for x in (22, 32, -30):
        mesh.dome((x, 0, z + 6), 2.3, WHITE)
    funnel(mesh, rng.uniform(-70, -45), 10, (z + 4, 50), pick(rng, RED, BLUE, YELLOW, WHITE, NAVY))
    mesh.mast(45, (z + 4, 54), WHITE)
    return mesh


def ferry(rng: np.random.Generator) -> Mesh:
    """Roll-on, roll-off: a slab-sided car deck with a stern ramp, under two or three decks of lounges."""
    hull = Hull(120, rng.uniform(20, 23), rng.uniform(6, 8), 5, entry=0.27, sheer=0.3, transom=1.0)
    livery = pick(rng, BLUE, NAVY, RED, GREEN, ORANGE, YELLOW)
    mesh = hull.loft(pick(rng, livery, livery, WHITE), stripe=pick(rng, livery, WHITE), deck=GREEN)
    z = hull.freeboard
    garage = mesh.block((-59, 40), hull.beam * 0.98, (z, z + 5), WHITE, lean=(0, 3, 0))
    mesh.panels(garage[::2], 1, 9, GLASS, fill=(0.55, 0.3), span=(0.3, 1))
    mesh.panels(garage[::2], 1, 999, livery, fill=(1, 1), span=(0.05, 0.25))
    mesh.block((-60.3, -59), hull.beam * 0.6, (2, z + 4), shade(GREY, 0.6))
    z += 5
    aft = rng.uniform(-48, -30)
    for deck in range(2):
        lounge = mesh.block((aft + 7 * deck, 36 - 2.5 * deck), hull.beam * 0.95, (z, z + 3), WHITE, lean=(0, 2, 0))
        mesh.panels(lounge, 1, 2.6, GLASS, fill=(0.7, 0.42))
        z += 3
    mesh.panels(mesh.block((20, 30), hull.beam * 1.08, (z, z + 2.8), WHITE), 1, 1.8, GLASS, fill=(0.88, 0.5))
    for side in (-1, 1):
        _lifeboat(mesh, -2, side * hull.beam * 0.42, z + 1.4)
    funnel(mesh, aft + 17, 6, (z, 26.5), livery)
    mesh.mast(22, (z + 2.8, 30), WHITE)
    return mesh
