"""Scenes drawn at random for the studio, and ways to arrange them."""

import math

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array, log_uniform
from periscope.camera.ring import PANORAMA
from periscope.geometry.frames import toward
from periscope.geometry.poses import Pose
from periscope.geometry.projections import Pinhole
from periscope.simulation.meshes import harbour, terrain, working
from periscope.simulation.meshes.parts import Mesh
from periscope.simulation.meshes.variants import VARIANTS
from periscope.simulation.models import VESSELS
from periscope.simulation.motion import PROBE, PROBE_LENGTH_M, afloat, hull_length
from periscope.simulation.staging import resized
from periscope.simulation.studio import Scene
from periscope.simulation.weather import Weather

PICTURE = (640, 352)
SHORE_NORTH_M = harbour.QUAY_NORTH_M - 3
"""No generated land comes further south."""
_SMALL_CRAFT = ("sailing_boat", "small_boat")
_CAST = (*VESSELS, *list(VESSELS)[:5], "sailing_boat", "small_boat", "small_boat", "small_boat")


def _hull(label: str, rng: np.random.Generator, *, variant: bool) -> Mesh:
    builds = (*VARIANTS.get(label, (VESSELS[label],)), *[working.tow_vessel] * (label == "yard_ship"))
    return resized((builds[rng.integers(len(builds))] if variant else VESSELS[label])(rng), rng)


class RandomScene:
    """One seed's weather, hulls, land and lens."""

    def __init__(self, seed: int) -> None:
        self._rng = rng = np.random.default_rng([seed, 4])
        weather = Weather(seed, int(rng.choice([0, 1, 2, 2, 2, 3, 3, 4, 4])), wide=True)
        vessels = {
            f"vessel_{index}": (label, _hull(label, rng, variant=index >= len(VESSELS) - 4 and rng.random() < 0.6))
            for index, label in enumerate(_CAST)
        }
        land = [make(rng) for make in (terrain.coast, harbour.harbour)[: rng.choice([0, 0, 1, 1, 2])]]
        lens = Pinhole(*PICTURE, math.radians(30 if rng.random() < 0.4 else log_uniform(rng, 15, 75)))
        self.scene = Scene(weather, vessels, land, lens)
        self._waves = weather.waves
        self._sizes = {name: mesh.triangles.max((0, 1)) for name, (_, mesh) in vessels.items()}
        """Half length, half beam and height."""

    def _station(self) -> Array:
        """With a harbour, mostly close before it."""
        rng, near = self._rng, len(self.scene.land) > 1
        off_shore = log_uniform(rng, 60, 3000) if near else log_uniform(rng, 400, 9000)
        return np.array([rng.uniform(-1, 1) * (600 if near else 3000), SHORE_NORTH_M - off_shore])

    def _launch(self, poses: dict[str, Pose], name: str, place: Array, ahead: Array, time_s: float) -> bool:
        """Unless she would lie ashore, on another vessel or lost in the haze."""
        half = self._sizes[name][0]
        distance = math.dist(place, poses[PROBE].position[:2])
        ashore = self.scene.land and place[1] + half > SHORE_NORTH_M
        foul = any(
            math.dist(place, pose.position[:2]) < 0.6 * (half + self._sizes[other][0])
            for other, pose in poses.items()
            if other != PROBE
        )
        if ashore or foul or not 1.2 * half < distance < min(0.45 * self.scene.weather.visibility_m, 14_000):
            return False
        poses[name] = afloat(place, ahead, self._waves, time_s, hull_length(self.scene.vessels[name][0]))
        return True

    def _scatter(self, poses: dict[str, Pose], count: int, sector: Array, focal: float, time_s: float) -> None:
        """Mostly 3 to 60 pixels tall, and now and then wider than the view."""
        rng = self._rng
        for name in rng.permutation([name for name in self._sizes if name not in poses])[:count].tolist():
            heights = (3.5, 60) if rng.random() < 0.88 else (60, 500)
            for _ in range(8):
                distance = self._sizes[name][2] * focal / log_uniform(rng, *heights)
                place = poses[PROBE].position[:2] + distance * toward(rng.uniform(*sector))
                if self._launch(poses, name, place, rng.normal(size=2), time_s):
                    break

    def _moor(self, poses: dict[str, Pose], bearing: float, time_s: float) -> None:
        """A row of small craft along the quay, where the camera looks."""
        rng, eye = self._rng, poses[PROBE].position
        east = eye[0] + (SHORE_NORTH_M - eye[1]) * math.tan(bearing) - 25
        ahead = rng.normal(size=2)
        for name, (label, _) in self.scene.vessels.items():
            if label in _SMALL_CRAFT:
                east += rng.uniform(6, 16)
                place = np.array([east, SHORE_NORTH_M - rng.uniform(8, 20)])
                self._launch(poses, name, place, ahead + rng.normal(0, 0.15, 2), time_s)

    def all_round(self, time_s: float) -> dict[str, Pose]:
        rng = self._rng
        poses = {PROBE: afloat(self._station(), rng.normal(size=2), self._waves, time_s, PROBE_LENGTH_M)}
        count = int(rng.choice([0, 5, 12, 15, len(_CAST)]))
        self._scatter(poses, count, np.array([0, math.tau]), PANORAMA.pixels_per_radian, time_s)
        return poses

    def ahead(self, time_s: float) -> dict[str, Pose]:
        """From the float, or from a deck or a headland up to 60 m high."""
        rng, lens, station = self._rng, self.scene.lens, self._station()
        bearing = rng.uniform(-0.6, 0.6) if self.scene.land else rng.uniform(0, math.tau)
        raised = rng.random() < 0.4
        probe = afloat(station, toward(bearing), self._waves, time_s, 200 if raised else PROBE_LENGTH_M)
        if raised:
            dip = rng.uniform(0, 0.5) * lens.height / lens.pixels_per_radian
            aim = Rotation.from_euler("yx", [dip, rng.normal(0, 0.015)])
            probe = Pose(probe.position + np.array([0, 0, log_uniform(rng, 2, 60)]), probe.orientation * aim)
        poses = {PROBE: probe}
        if len(self.scene.land) > 1 and SHORE_NORTH_M - station[1] < 500 and rng.random() < 0.6:
            self._moor(poses, bearing, time_s)
        sector = bearing + np.array([-0.5, 0.5]) * lens.fov
        self._scatter(poses, int(rng.choice([0, 2, 3, 4, 5, 6, 7, 8])), sector, lens.pixels_per_radian, time_s)
        return poses
