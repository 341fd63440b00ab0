"""Other builds of each class of vessel, so that a detector learns the class and not one hull."""

import numpy as np

from periscope.simulation.meshes.hull import Hull
from periscope.simulation.meshes.merchant import deckhouse, funnel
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
from periscope.simulation.meshes.working import workboat

_PAINTS = (WHITE, BLACK, NAVY, BLUE, RED, GREEN, ORANGE, GREY)


def feeder(rng: np.random.Generator) -> Mesh:
    """A short container ship, part loaded, with her house right aft."""
    hull = Hull(140, 23, rng.uniform(5, 7), 8, entry=0.25, sheer=0.7, transom=0.95)
    mesh, z = hull.loft(pick(rng, *_PAINTS[1:]), deck=OXIDE), hull.freeboard
    deckhouse(mesh, -56, hull, 25, 35, WHITE)
    funnel(mesh, -66, 3, (z, 27), pick(rng, *_PAINTS))
    mesh.mast(64, (z * 1.5, z * 1.5 + 10), WHITE)
    for x in np.arange(-40, 52, 13.5):
        tiers = int(rng.integers(2, 6))
        walls = mesh.block((x - 6, x + 6), hull.width_at(x + 6) - 1, (z, z + 1 + 2.6 * tiers), shade(OXIDE, 0.6))
        mesh.panels(walls, tiers, 6, lambda count: rng.choice([*_PAINTS, OXIDE, OXIDE], count), fill=(0.97, 0.94))
    return mesh


def car_carrier(rng: np.random.Generator) -> Mesh:
    hull = Hull(195, 32, rng.uniform(15, 20), 9, entry=0.18, sheer=0.05, transom=1.0)
    mesh, upper = hull.loft(pick(rng, *_PAINTS[2:])), pick(rng, WHITE, CREAM, GREY)
    mesh.block((-97, 80), 31, (hull.freeboard, 29), upper, lean=(0, 9, 0))
    mesh.panels(mesh.block((52, 66), 33, (29, 32.5), WHITE), 1, 2, GLASS, fill=(0.85, 0.45))
    for x in np.arange(-70, 45, 14.0):
        mesh.block((x, x + 6), 30, (29, 31), upper)
    funnel(mesh, -85, 4, (29, 37), pick(rng, *_PAINTS))
    mesh.mast(58, (32.5, 41), WHITE)
    return mesh


def coaster(rng: np.random.Generator) -> Mesh:
    """Low hatches, or the round tanks of a gas carrier."""
    hull = Hull(110, 17, rng.uniform(3, 6), 5, entry=0.2, sheer=0.8)
    mesh, z, deck = hull.loft(pick(rng, *_PAINTS[1:])), hull.freeboard, pick(rng, OXIDE, GREY, GREEN, WHITE)
    deckhouse(mesh, -42, hull, z + 9, z + 20, pick(rng, WHITE, CREAM))
    funnel(mesh, -51, 2.4, (z, z + 12), pick(rng, *_PAINTS))
    mesh.mast(49, (z * 1.6, z * 1.6 + 9), WHITE)
    gas = rng.random() < 0.35
    for x in np.arange(-24, 38, 18.0):
        if gas:
            mesh.dome((x, 0, z + 1), 7.5, deck)
        else:
            mesh.block((x - 8.5, x + 8.5), 13, (z, z + 2), deck)
    return mesh


def double_ender(rng: np.random.Generator) -> Mesh:
    """A short-crossing ferry: an open car deck under a lounge, with the wheelhouse amidships."""
    hull, livery = Hull(85, 18, 3, 3, entry=0.12, sheer=0.2), pick(rng, *_PAINTS[1:7])
    mesh = hull.loft(livery, stripe=WHITE)
    mesh.panels(mesh.block((-30, 30), 17, (3, 8), WHITE, lean=(3, 3, 0)), 1, 7, GLASS, fill=(0.7, 0.5))
    mesh.panels(mesh.block((-24, 24), 17, (8, 11), WHITE), 1, 2.2, GLASS, fill=(0.75, 0.45))
    mesh.panels(mesh.block((-5, 5), 12, (11, 16), WHITE), 1, 1.6, GLASS, fill=(0.85, 0.6), span=(0.5, 1))
    funnel(mesh, -12, 2.5, (11, 17), livery)
    mesh.mast(0, (16, 23), WHITE)
    return mesh


def corvette(rng: np.random.Generator) -> Mesh:
    """Flush, sloping sides and an enclosed mast."""
    hull, grey = Hull(105, 14, 6, 4, entry=0.45, sheer=0.25, transom=0.95), shade(GREY, rng.uniform(0.8, 1.35))
    mesh = hull.loft(grey, deck=shade(grey, 0.6), boot=BLACK)
    walls = mesh.block((-30, 22), 13, (6, 12), grey, lean=(1, 4, 1.2))
    mesh.panels(mesh.block((6, 18), 10, (12, 14.5), grey, lean=(0, 1, 0.5)), 1, 1.4, GLASS, fill=(0.75, 0.3))
    mesh.panels(walls[3:], 1, 99, shade(grey, 0.6), fill=(0.6, 0.8))
    mesh.block((1, 10), 7, (12, 23), grey, lean=(3, 3, 2.3))
    mesh.dome((5.5, 0, 24), 1.8, shade(grey, 1.15))
    mesh.mast(4, (23, 29), grey)
    mesh.block((-17, -8), 7, (12, 16.5), grey, lean=(1, 2, 1))
    mesh.block((29, 34), 3.6, (6.4, 9.4), grey, lean=(0.6, 1.8, 0.8))
    mesh.spar((32, 0, 8.6), (38, 0, 9.6), 0.18, BLACK)
    return mesh


def tug(rng: np.random.Generator) -> Mesh:
    """A harbour tug or, longer and with her house well forward, a supply ship."""
    length = rng.uniform(20, 48)
    hull = Hull(length, 5.5 + length / 7, length / 14, 2.5, entry=0.33, sheer=1.0, transom=0.9)
    paint, house = pick(rng, *_PAINTS[1:]), pick(rng, WHITE, WHITE, YELLOW, CREAM, RED)
    return workboat(hull, paint, house, pick(rng, BLACK, paint), 0.4 * (length - 16) - 1, 8 + length / 6)


def moored_yacht(rng: np.random.Generator) -> Mesh:
    """Under bare poles."""
    hull = Hull(11, 3.5, 1.15, 0.8, entry=0.55, transom=0.7)
    mesh = hull.loft(pick(rng, WHITE, WHITE, WHITE, NAVY, GREEN), stripe=pick(rng, WHITE, BLUE), deck=CREAM, boot=NAVY)
    mesh.panels(mesh.block((-1.8, 2.4), 2.2, (1.1, 1.7), WHITE, lean=(0, 1, 0.2)), 1, 1.1, GLASS)
    top, cover = rng.uniform(11, 15), pick(rng, NAVY, BLUE, WHITE, OXIDE)
    mesh.spar((1, 0, 1.2), (1, 0, top), 0.13, pick(rng, WHITE, GREY))
    mesh.spar((1, 0, 2.5), (-3.3, 0, 2.5), 0.22, cover)
    mesh.spar((5.3, 0, 1.5), (1, 0, top - 0.5), 0.07, WHITE)
    mesh.block((-2.8, -1.5), 2.2, (1.2, 2.2), cover, lean=(0, 0.6, 0.2))
    return mesh


def open_boat(rng: np.random.Generator) -> Mesh:
    """A runabout or an inflatable, with an outboard and her crew."""
    hull = Hull(rng.uniform(4.5, 8), 2.3, rng.uniform(0.5, 0.9), 0.3, entry=0.5, sheer=0.4, transom=0.95)
    paint, z, stern = pick(rng, WHITE, WHITE, WHITE, *_PAINTS), hull.freeboard, -hull.length / 2
    mesh = hull.loft(paint, stripe=pick(rng, paint, *_PAINTS), deck=pick(rng, WHITE, GREY, CREAM), boot=paint)
    mesh.block((stern - 0.4, stern + 0.2), 0.5, (0.2, z + 0.5), BLACK)
    mesh.panels(mesh.block((0, 1.3), 1.6, (z, z + 0.7), WHITE, lean=(0, 0.7, 0.1)), 1, 9, GLASS, fill=(0.9, 0.6))
    for x, y in rng.uniform((stern + 0.6, -0.6), (-0.3, 0.6), (rng.integers(3), 2)):
        mesh.spar((x, y, z), (x, y, z + 0.8), 0.24, pick(rng, *_PAINTS))
        mesh.dome((x, y, z + 0.95), 0.13, (190, 140, 110))
    if rng.random() < 0.4:
        mesh.block((-1.5, 0.7), 1.8, (z + 1.45, z + 1.55), pick(rng, WHITE, NAVY, BLACK))
        for x, y in ((-1.4, 0.8), (-1.4, -0.8), (0.5, 0.7), (0.5, -0.7)):
            mesh.spar((x, y, z), (x, y, z + 1.5), 0.04, GREY)
    return mesh


def fishing_boat(rng: np.random.Generator) -> Mesh:
    hull = Hull(10, 3.6, rng.uniform(0.9, 1.3), 0.9, entry=0.45, sheer=0.9)
    mesh = hull.loft(pick(rng, *_PAINTS), stripe=pick(rng, WHITE, BLACK))
    z, x = hull.freeboard, float(rng.choice([-2.6, 1.2]))
    cabin = mesh.block((x - 1.1, x + 1.1), 2.1, (z, z + 2), pick(rng, WHITE, WHITE, CREAM, GREY))
    mesh.panels(cabin, 1, 0.7, GLASS, fill=(0.75, 0.7), span=(0.55, 0.95))
    mesh.mast(x, (z + 2, z + 3.6), WHITE)
    mesh.spar((-0.5, 0, z + 1.8), (-4, 0, z + 2.6), 0.08, pick(rng, ORANGE, WHITE, BLACK))
    return mesh


def spar_buoy(rng: np.random.Generator) -> Mesh:
    """A banded spar, can or cone."""
    mesh, colour = Mesh(), pick(rng, RED, GREEN, YELLOW, BLACK)
    radius, height = rng.uniform(0.3, 0.9), rng.uniform(0.7, 1.2)
    radii = np.linspace(radius, radius * rng.choice([1, 0.6, 0.15]), 4)
    for band, paint in enumerate((colour, pick(rng, colour, colour, YELLOW, WHITE), colour)):
        path = [(0, 0, band * height or -0.5), (0, 0, (band + 1) * height)]
        mesh.tube(path, list(radii[band : band + 2]), paint)
    mesh.tube([(0, 0, -0.5), (0, 0, 0)], [radius, radius], colour)
    return mesh


VARIANTS = {
    "container_ship": (feeder,),
    "ferry": (double_ender,),
    "frigate": (corvette,),
    "yard_ship": (tug,),
    "cargo_ship": (car_carrier, coaster),
    "sailing_boat": (moored_yacht,),
    "small_boat": (open_boat, open_boat, fishing_boat),
    "buoy": (spar_buoy,),
}
