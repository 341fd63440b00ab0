"""The two wrecks of the shipped worlds, with the seabed at z = 0."""

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.simulation.meshes.aircraft import wing
from periscope.simulation.meshes.damage import RUST, scatter_debris
from periscope.simulation.meshes.hull import Hull
from periscope.simulation.meshes.parts import GREY, Mesh


def ship_wreck(rng: np.random.Generator) -> Mesh:
    """A coaster, listing, with open holds and a fallen mast."""
    hull = Hull(42, 8, 1.8, 2.5, entry=0.3, sheer=0.6, transom=0.6)
    ship = hull.loft(RUST, deck=RUST)
    ship.block((-17, -9), 5.5, (1.8, 4), RUST)
    ship.block((-13, -9.5), 4, (4, 5.6), RUST)
    ship.spar((-15, 0, 4), (-15.5, 0, 6.5), 0.8, RUST)
    for aft in (-7, 4):
        for y in (-2.4, 2.4):
            ship.block((aft, aft + 9), 0.3, (1.8, 2.8), RUST, y=y)
        for x in np.linspace(aft, aft + 8.7, 4):
            ship.block((x, x + 0.3), 4.8, (1.8, 2.8), RUST)
    ship.spar((3, 0, 2), (7, 9, 0), 0.25, RUST)
    ship.spar((15, 0, 2), (15, 0, 6.5), 0.25, RUST)
    mesh = Mesh()
    mesh.place(ship, (0, 0, 1), Rotation.from_euler("xy", [12, 1.5], degrees=True).as_matrix())
    scatter_debris(mesh, rng, (13, 6), 18)
    return mesh


def aircraft_wreck(rng: np.random.Generator) -> Mesh:
    """A twin-engined transport of 29 m span, on its belly, with one wing tip torn off."""
    mesh = Mesh()
    mesh.tube([(x, 0, 0.9) for x in (-11, -5, 0, 6, 8, 8.8)], [0.3, 1.0, 1.35, 1.35, 0.9, 0.3], GREY, sides=12)

    for side, span, tip in ((1, 14.5, 1.4), (-1, 11, 2.3)):
        wing(mesh, (4.2, 0.6), side * span, (4.6, tip), (4.6 - tip) * 0.7)
        wing(mesh, (-8.3, 1.0), side * 4, (2.6, 1.1), 1.05)
        mesh.tube([(x, side * 2.9, 0.8) for x in (1.5, 4.5, 6.2)], [0.4, 0.75, 0.7], GREY)
    mesh.block((-11, -7.5), 0.25, (1, 4.3), GREY, lean=(0.2, 2.2, 0.05))
    scatter_debris(mesh, rng, (8, 8), 7)
    return mesh
