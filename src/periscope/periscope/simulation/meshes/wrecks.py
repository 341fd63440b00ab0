"""Wrecks, with the seabed at z = 0."""

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.simulation.meshes.hull import Hull
from periscope.simulation.meshes.parts import GREY, OXIDE, Mesh, shade

_RUST = shade(OXIDE, 0.8)


def _scatter_debris(mesh: Mesh, rng: np.random.Generator, spread: tuple[float, float], count: int) -> None:
    for _ in range(count):
        plate = Mesh()
        plate.block((0, rng.uniform(0.5, 2.2)), rng.uniform(0.4, 1.2), (-0.3, rng.uniform(0.2, 0.7)), _RUST)
        mesh.place(plate, (*rng.normal(0, spread), 0), Rotation.from_rotvec(rng.normal(0, (0.2, 0.2, 2))).as_matrix())


def ship_wreck(rng: np.random.Generator) -> Mesh:
    """A coaster, listing, with open holds and a fallen mast."""
    hull = Hull(42, 8, 1.8, 2.5, entry=0.3, sheer=0.6, transom=0.6)
    ship = hull.loft(_RUST, deck=_RUST)
    ship.block((-17, -9), 5.5, (1.8, 4), _RUST)
    ship.block((-13, -9.5), 4, (4, 5.6), _RUST)
    ship.spar((-15, 0, 4), (-15.5, 0, 6.5), 0.8, _RUST)
    for aft in (-7, 4):
        for y in (-2.4, 2.4):
            ship.block((aft, aft + 9), 0.3, (1.8, 2.8), _RUST, y=y)
        for x in np.linspace(aft, aft + 8.7, 4):
            ship.block((x, x + 0.3), 4.8, (1.8, 2.8), _RUST)
    ship.spar((3, 0, 2), (7, 9, 0), 0.25, _RUST)
    ship.spar((15, 0, 2), (15, 0, 6.5), 0.25, _RUST)
    mesh = Mesh()
    mesh.place(ship, (0, 0, 1), Rotation.from_euler("xy", [12, 1.5], degrees=True).as_matrix())
    _scatter_debris(mesh, rng, (13, 6), 18)
    return mesh


def aircraft_wreck(rng: np.random.Generator) -> Mesh:
    """A twin-engined transport of 29 m span, on its belly, with one wing tip torn off."""
    mesh = Mesh()
    mesh.tube([(x, 0, 0.9) for x in (-11, -5, 0, 6, 8, 8.8)], [0.3, 1.0, 1.35, 1.35, 0.9, 0.3], GREY, sides=12)

    def wing(x: float, chord: float, span: float, tip: float, z: float) -> None:
        section = np.array([(0, 0), (-0.25, 0.1), (-1, 0), (-0.25, -0.05), (0, 0)])
        ribs = [
            [(x - sweep + along * width, y, z + abs(y) * 0.05 + up * width) for along, up in section]
            for y, width, sweep in ((0, chord, 0), (span, tip, (chord - tip) * 0.7), (span * 1.02, 0.01, chord * 0.7))
        ]
        mesh.surface(np.array(ribs if span > 0 else ribs[::-1]), GREY)

    for side, span, tip in ((1, 14.5, 1.4), (-1, 11, 2.3)):
        wing(4.2, 4.6, side * span, tip, 0.6)
        wing(-8.3, 2.6, side * 4, 1.1, 1.0)
        mesh.tube([(x, side * 2.9, 0.8) for x in (1.5, 4.5, 6.2)], [0.4, 0.75, 0.7], GREY)
    mesh.block((-11, -7.5), 0.25, (1, 4.3), GREY, lean=(0.2, 2.2, 0.05))
    _scatter_debris(mesh, rng, (8, 8), 7)
    return mesh
