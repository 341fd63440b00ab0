"""Random patches of seabed, about z = 0."""

from dataclasses import replace

import numpy as np
import trimesh
from scipy.special import expit

from periscope.arrays import Array, log_uniform
from periscope.noise import undulation
from periscope.simulation.shapes import gridded
from periscope.sonar.materials import MATERIALS, SEABEDS, Material
from periscope.sonar.scene import Part

_CHANCES = {"mud": 0.24, "sand": 0.3, "ripples": 0.16, "gravel": 0.14, "rock": 0.08, "weed": 0.08}
_VARIANTS = 8
_CELLS = 64
_BALL = np.asarray(trimesh.creation.icosphere(1).triangles)


def varied(material: Material, rng: np.random.Generator, scale: float = 1.0) -> Material:
    """Another of its kind, whose texture is about `scale` times as coarse."""
    coarse = scale * log_uniform(rng, 0.5, 2.2)
    return replace(
        material,
        strength_db=material.strength_db + rng.normal(0, 2.5),
        glint_db=material.glint_db + rng.normal(0, 4),
        relief_m=material.relief_m * coarse * log_uniform(rng, 0.35, 2.2),
        mottle_db=material.mottle_db * rng.uniform(0.1, 1.3),
        patches_db=material.patches_db * rng.uniform(0, 2.2),
        cell_m=material.cell_m * coarse,
        turn=rng.uniform(0, 2 * np.pi),
        variant=int(rng.integers(_VARIANTS)),
    )


def any_seabed(rng: np.random.Generator) -> str:
    return str(rng.choice(list(_CHANCES), p=list(_CHANCES.values())))


def _relief(rng: np.random.Generator, places: Array, size: float) -> Array:
    """Banks, and perhaps sand waves, a scarp, trawl marks or pits. It is level with z = 0 at the origin."""
    height = undulation(rng, places, size * rng.uniform(0.5, 2)) * size * log_uniform(rng, 0.0005, 0.012)
    turn = rng.uniform(0, 2 * np.pi)
    along = places @ (np.cos(turn), np.sin(turn)) / size + undulation(rng, places, size) * rng.uniform(0.01, 0.1)
    match rng.integers(12):
        case 0:
            waves = rng.uniform(2, 7)
            height += (0.6 - np.abs(np.sin(np.pi * waves * along))) * size / waves * rng.uniform(0.02, 0.1)
        case 1:
            height += expit((along - rng.normal(0, 0.3)) * rng.uniform(15, 80)) * size * rng.uniform(0.01, 0.05)
        case 2:
            for offset in rng.normal(0, 0.4, rng.integers(1, 5)):
                height -= np.exp(-np.square((along - offset) * 40)) * size * rng.uniform(0.002, 0.01)
        case 3:
            lumps = np.maximum(undulation(rng, places, size * rng.uniform(0.1, 0.3), 24) - rng.uniform(0.5, 1.5), 0)
            height += lumps * size * rng.uniform(-0.015, 0.03)
    return np.asarray(height - height.flat[np.square(places).sum(-1).argmin()])


def _boulders(rng: np.random.Generator, ground: Array, size: float) -> Array:
    """Strewn about, or gathered in reefs."""
    count, points = round(log_uniform(rng, 2, 500)), ground.reshape(-1, 3)
    liking = np.exp(undulation(rng, points[:, :2], size * rng.uniform(0.3, 1)) * rng.uniform(0, 4)).astype(float)
    liking *= np.square(points[:, :2]).sum(1) < (1.5 * size) ** 2
    centres = points[rng.choice(len(points), count, p=liking / liking.sum())]
    centres[:, :2] += rng.normal(0, size / 50, (count, 2))
    radii = size * log_uniform(rng, 0.003, 0.018) * np.exp(rng.normal(0, 0.45, (count, 1)))
    balls = _BALL * (radii * rng.uniform(0.6, 1.3, (count, 3)) * (1, 1, 0.7))[:, None, None]
    rough = 1 + 0.17 * undulation(rng, balls + centres[:, None, None], 2 * float(radii.mean()), 4)
    return np.asarray(balls * rough[..., None] + centres[:, None, None]).reshape(-1, 3, 3)


def seabed_patch(rng: np.random.Generator, kind: str, size: float, reach: float, texture: float) -> list[Part]:
    """Its features are about `size` across and finest near the origin. `texture` scales the materials' own."""
    even = np.linspace(-1, 1, _CELLS + 1)
    axis = even * 1.2 * size + even**9 * max(reach, size)
    places = np.stack(np.meshgrid(axis, axis, indexing="ij"), -1) + rng.normal(0, size / 250, (len(axis), len(axis), 2))
    grid = np.dstack([places, _relief(rng, places, size)])
    ground = gridded(grid)
    first = varied(SEABEDS[kind], rng, texture)
    other = undulation(rng, ground.mean(1)[:, :2], size * log_uniform(rng, 0.5, 4)) > rng.uniform(-0.5, 6)
    second = replace(varied(SEABEDS[any_seabed(rng)], rng, texture), strength_db=first.strength_db + rng.normal(0, 3))
    parts = [Part(ground[~other], first), Part(ground[other], second)]
    if rng.random() < 0.3:
        stone = replace(MATERIALS["concrete"], strength_db=first.strength_db + rng.uniform(-2, 8), glint_db=-15)
        parts.append(Part(_boulders(rng, grid, size), stone))
    return parts
