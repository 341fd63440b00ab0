"""A random wreck on a random seabed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array, log_uniform
from periscope.errors import Refusal
from periscope.learning.sonar.reading import label_folders
from periscope.simulation.meshes.aircraft import airframe, ditched
from periscope.simulation.meshes.damage import scatter_debris
from periscope.simulation.meshes.parts import Mesh
from periscope.simulation.meshes.shipwrecks import hulk, sunk
from periscope.simulation.seabeds import any_seabed, seabed_patch, varied
from periscope.simulation.shapes import MESH_SUFFIXES, centred, read_mesh
from periscope.sonar.materials import MATERIALS
from periscope.sonar.scene import Part

Bodies = Mapping[str, Sequence[Array]]
"""The user's own ships and planes, by label. They take the generators' place."""
_MAKERS = {"ship": (hulk, sunk, "steel"), "plane": (airframe, ditched, "aluminium")}


def bodies_in(root: Path) -> Bodies:
    """Each mesh has her length along x, and her top towards +z."""
    bodies = {
        label: [centred(read_mesh(path)) for path in sorted(folder.rglob("*")) if path.suffix.lower() in MESH_SUFFIXES]
        for folder, label in label_folders(root)
    }
    if not any(map(bodies.get, _MAKERS)):
        raise Refusal(f"{root} has no meshes in a folder named ship or plane; make some with `sonar model`.")
    return bodies


def any_wreck(rng: np.random.Generator, label: str, bodies: Bodies) -> Array:
    """About the origin, with her length along x. A seafloor has no triangles."""
    if label not in _MAKERS:
        return np.empty((0, 3, 3))
    generate, wreck, _ = _MAKERS[label]
    own = bodies.get(label)
    return wreck(own[int(rng.integers(len(own)))] if own else generate(rng), rng)


@dataclass(frozen=True)
class Site:
    seabed: str
    size: float
    heading: float
    """Of the wreck, from the track."""
    ground: list[Part]
    wreck: Part

    @classmethod
    def draw(cls, rng: np.random.Generator, label: str, bodies: Bodies) -> "Site":
        body, kind = any_wreck(rng, label, bodies), any_seabed(rng)
        size = float(np.ptp(body, axis=(0, 1)).max()) if len(body) else log_uniform(rng, 7, 70)
        # Surveyors run their lines along a ship that they have found.
        heading = rng.normal(np.pi * rng.integers(2), 0.45 if label == "ship" and rng.random() < 0.6 else 9)
        turn = Rotation.from_rotvec([0, 0, heading]).as_matrix()
        ground = seabed_patch(rng, kind, size, 8 * size + 60, (size / 18) ** 0.6)
        level = ground[0].material.strength_db + rng.choice([rng.uniform(-1, 9), rng.uniform(-9, 0)], p=[0.88, 0.12])
        metal = varied(MATERIALS[_MAKERS.get(label, _MAKERS["ship"])[2]], rng, size / 15)
        metal = replace(metal, strength_db=level, glint_db=level + rng.uniform(-3, 13), patches_db=rng.uniform(0, 2))
        if rng.random() < (0.5 if len(body) else 0.05):
            debris, spread = Mesh(), rng.uniform(0.15, 0.5, 2) * size
            scatter_debris(debris, rng, tuple(spread), round(log_uniform(rng, 2, 50)), size * rng.uniform(0.008, 0.03))
            ground.append(Part(debris.triangles @ turn.T, metal))
        return cls(kind, size, float(heading % (2 * np.pi)), ground, Part(body @ turn.T, metal))
