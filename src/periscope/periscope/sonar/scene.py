"""What the sound meets: bodies of triangles, which may move."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from embreex import mesh_construction, rtcore_scene

from periscope.arrays import Array
from periscope.geometry.poses import Pose
from periscope.sonar.materials import SEA_SURFACE, TILE, Material, tile

SURFACE = 0
"""The part that stands for the sea's surface."""
_NEPERS = math.log(10) / 10
_PATCH_CELLS = 7.3


@dataclass(frozen=True)
class Part:
    triangles: Array
    material: Material


class Hits(NamedTuple):
    distance: Array
    normal: Array
    """Of any length and either sign."""
    part: Array
    """Negative where the ray met nothing."""
    beyond: Array
    """The distance that there would be without the bodies that move."""


class _Body:
    def __init__(self, parts: Sequence[Part], first: int) -> None:
        self._first, self._scene = first, rtcore_scene.EmbreeScene(robust=True)
        low = np.min([part.triangles.min((0, 1)) for part in parts], 0)
        high = np.max([part.triangles.max((0, 1)) for part in parts], 0)
        # Embree has 32 bits, which is too few for a world in map coordinates.
        self.centre, self.radius = (low + high) / 2, math.dist(low, high) / 2
        for part in parts:
            mesh_construction.TriangleMesh(self._scene, (part.triangles - self.centre).astype(np.float32))

    def cast(self, origins: Array, rays: Array, reach: Array) -> tuple[Array, Array, Array]:
        starts = np.repeat((origins - self.centre).astype(np.float32), len(rays) // len(origins), 0)
        hits = self._scene.run(starts, rays, dists=reach.copy(), output=1)
        met = hits["primID"] >= 0
        return np.where(met, hits["tfar"], reach), hits["Ng"], np.where(met, hits["geomID"] + self._first, -1)


class Scene:
    def __init__(self, fixed: Sequence[Part], moving: Mapping[str, Sequence[Part]] | None = None) -> None:
        """A moving body is in its own frame, and is nowhere until it is placed."""
        materials, bodies = [SEA_SURFACE], {}
        for name, given in [(None, fixed), *(moving or {}).items()]:
            if parts := [part for part in given if len(part.triangles)]:
                bodies[name] = _Body(parts, len(materials))
                materials += [part.material for part in parts]
        self._fixed, self._moving = bodies.pop(None, None), bodies
        self.poses: Mapping[str, Pose] = {}
        tiles = list(dict.fromkeys((one.pattern, one.variant) for one in materials))
        self._atlas = np.concatenate([tile(*key) for key in tiles])
        rows = [
            (
                *(_NEPERS * level for level in (one.strength_db, one.mottle_db, one.patches_db)),
                10 ** (one.glint_db / 10),
                one.relief_m,
                math.cos(one.turn) / one.cell_m / TILE,
                math.sin(one.turn) / one.cell_m / TILE,
                tiles.index((one.pattern, one.variant)) * (TILE + 1),
            )
            for one in materials
        ]
        self._table = np.array([*rows, (-50, *[0] * 7)], np.float32).T.copy()
        """A column for each part, and last for none."""

    def cast(self, origins: Array, rays: Array, reach: Array) -> Hits:
        """As many rays leave each origin as any other."""
        if self._fixed:
            distance, normal, part = self._fixed.cast(origins, rays, reach)
        else:
            distance, normal, part = reach.copy(), np.zeros_like(rays), np.full(len(rays), -1)
        beyond, farthest = distance, reach.max()
        for name, body in self._moving.items():
            if name is None or (pose := self.poses.get(name)) is None:
                continue
            turn = pose.orientation.as_matrix()
            starts = (origins - pose.position) @ turn
            if np.linalg.norm(starts - body.centre, axis=1).min() < farthest + body.radius:
                turn = turn.astype(np.float32)
                distance, its_normal, its_part = body.cast(starts, rays @ turn, distance)
                met = its_part >= 0
                normal[met], part[met] = its_normal[met] @ turn.T, its_part[met]
        return Hits(distance, normal, part, beyond)

    def _look_up(self, across: Array, down: Array, first_row: Array) -> Array:
        """Coordinates are in tiles."""
        columns, rows = ((one - np.floor(one)) * TILE for one in (across, down))
        columns, rows = (one.reshape(-1, across.shape[-1]) for one in (columns, rows + first_row))
        return cv2.remap(self._atlas, columns, rows, cv2.INTER_LINEAR).reshape(*across.shape, 3)

    def surface_at(self, part: Array, east: Array, north: Array) -> tuple[Array, Array, Array]:
        """Lambert's mu, the glint, and the height of the relief."""
        strength, mottle, patchiness, glint, relief, cos, sin, first_row = self._table.take(part, 1)
        across, down = east * cos + north * sin, north * cos - east * sin
        fine = self._look_up(across, down, first_row)
        patches = self._look_up(across / _PATCH_CELLS, down / _PATCH_CELLS, first_row)[..., 2]
        mu = np.exp(strength + mottle * (fine[..., 1] - mottle / 2) + patchiness * patches)
        return mu, glint, relief * fine[..., 0] * (1 + 0.3 * patches)
