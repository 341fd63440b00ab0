"""Land and seabed. Both follow the sea's curve about the world's origin."""

import numpy as np
from scipy.ndimage import map_coordinates

from periscope.arrays import Array
from periscope.geometry.earth import drop
from periscope.noise import fractal
from periscope.simulation.meshes.parts import CREAM, GLASS, GREY, OXIDE, RED, WHITE, Mesh, pick, shade

SEABED_DEPTH_M = 30.0


def coast(rng: np.random.Generator) -> Mesh:
    """Sixteen kilometres of hills, 2.2 km and more north of the origin, with a town and a lighthouse."""
    relief, cover = fractal(rng, 256, 2.0, 0.4), fractal(rng, 256, 1.1)
    summit, phase = rng.uniform(70, 260), rng.uniform(0, 6)

    def ground(east: Array, inland: Array) -> Array:
        rough = map_coordinates(relief, [east / 40, inland / 40], order=1, mode="grid-wrap")
        ends = np.clip((8000 - abs(east)) / 2000, 0, 1)
        height = summit * (1 - np.exp(-inland / 900)) * np.exp(0.4 * rough) + 9 * np.minimum(inland / 25, 1)
        north = 2600 + 300 * np.sin(east / 900 + phase) + 100 * np.sin(east / 310) + inland
        return np.stack([east, north, height * ends - 2 - drop(east, north)], -1)

    east, inland = np.meshgrid(np.linspace(-8000, 8000, 241), np.r_[0, np.geomspace(12, 2600, 17)], indexing="ij")
    wood = np.clip(0.5 + 0.5 * cover[:241, :18, None], 0, 1)
    fields = np.array(pick(rng, (112, 130, 70), (150, 140, 92), (92, 120, 66)))
    colours = fields * (1 - wood) + np.array((40, 66, 42)) * wood
    colours[:, :2] = np.array((176, 164, 138)) * (1 - 0.45 * wood[:, :2])
    mesh = Mesh()
    mesh.surface(ground(east, inland), colours)
    town = rng.uniform(-1500, 1500)
    for x, y, z in ground(town + rng.normal(0, 520, 110), 25 + rng.exponential(170, 110)):
        half, tall = rng.uniform(5, 15), int(rng.choice([6, 6, 9, 12, 24]))
        walls = mesh.block((x - half, x + half), 12, (z - 3, z + tall), pick(rng, WHITE, CREAM, shade(GREY, 1.2)), y=y)
        mesh.panels(walls[:1], tall // 4, 6, GLASS, fill=(0.4, 0.35), span=(0.25, 1))
        mesh.block(
            (x - half, x + half), 13, (z + tall, z + tall + 3), pick(rng, OXIDE, shade(GREY, 0.6)), y=y, lean=(1, 1, 6)
        )
    x, y, z = ground(np.array([town + 1400]), np.array([30.0]))[0]
    for step, colour in enumerate((WHITE, RED, WHITE, RED)):
        mesh.tube([(x, y, z + 8 * step), (x, y, z + 8 * step + 8)], [4.5 - step / 2, 4 - step / 2], colour)
    return mesh


def seabed(rng: np.random.Generator) -> Mesh:
    """Low sand banks with boulders, finest around the origin, and 40 km across."""
    axis = np.sinh(np.linspace(-1, 1, 81) * 6.2) / np.sinh(6.2) * 20_000
    east, north = np.meshgrid(axis, axis, indexing="ij")
    banks = map_coordinates(fractal(rng, 128, 2.0, 0.2), [east / 10, north / 10], order=1, mode="grid-wrap")
    mesh = Mesh()
    mesh.surface(np.stack([east, north, 0.25 * banks - SEABED_DEPTH_M - drop(east, north)], -1), (170, 156, 120))
    for x, y in rng.normal(0, 170, (160, 2)):
        size = rng.uniform(0.4, 1.2)
        path = [(x, y, z * size - SEABED_DEPTH_M) for z in (-1, 0.5, 1)]
        mesh.tube(path, [size * 1.2, size, size * 0.4], shade(GREY, 0.7), sides=5)
    return mesh
