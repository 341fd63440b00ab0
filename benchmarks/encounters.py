"""Seeded encounters, stepped in Gazebo: the pictures, the instruments' readings and the truth.

Each has one ship on a collision course, two that pass beyond a mile, one that passes near and one far away.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from periscope.arrays import Array
from periscope.camera.codec import encode_jpeg
from periscope.geometry.frames import KNOT, toward
from periscope.geometry.poses import Pose
from periscope.geometry.projections import Pinhole
from periscope.node_settings import CameraSettings
from periscope.simulation.instruments import Instruments, Readings
from periscope.simulation.meshes.parts import Mesh
from periscope.simulation.meshes.variants import VARIANTS
from periscope.simulation.meshes.working import tow_vessel
from periscope.simulation.models import VESSELS
from periscope.simulation.motion import OWN_SHIP, poses_at
from periscope.simulation.routes import Route, Track
from periscope.simulation.studio import Scene, open_studio
from periscope.simulation.truth import Sighting
from periscope.simulation.weather import Weather

DURATION_S = 400.0
_SHIPS = ("container_ship", "ferry", "frigate", "passenger_ship", "cargo_ship", "yard_ship")
_CRAFT = ("yard_ship", "sailing_boat", "small_boat")
_KNOTS = {"sailing_boat": (3, 7), "yard_ship": (6, 13), "cargo_ship": (8, 15)}
_ROLES = {
    "collision": ((*_SHIPS, "sailing_boat"), (0, 30), (340, DURATION_S)),
    "pass_1": (_SHIPS, (1852, 2400), (200, DURATION_S)),
    "pass_2": (_SHIPS, (2400, 4000), (200, DURATION_S)),
    "near": (_CRAFT, (100, 500), (100, 350)),
    "far": (_SHIPS[:5], (5000, 9000), (0, DURATION_S)),
}
"""The classes, the closest approach in metres, and its time."""
_SIZES = (0.7, 1.3)
_STRETCHES = (0.85, 1.15)


@dataclass(frozen=True)
class Vessel:
    label: str
    height_m: float
    velocity: Array
    cpa_m: float
    cpa_at_s: float


@dataclass(frozen=True)
class Moment:
    time_s: float
    readings: Readings
    sightings: list[Sighting]
    places: dict[str, Array]


def _track(name: str, speed: float, start: Array, *waypoints: Array) -> Track:
    return Track(Route(name, "", speed, np.array(waypoints), False, 0.0), start, 0.0)


def _build(label: str, rng: np.random.Generator) -> Mesh:
    """Any build of the class, up to 30% larger or smaller."""
    builds, mesh = (VESSELS[label], *VARIANTS.get(label, ())), Mesh()
    size = rng.uniform(*_SIZES)
    stretched = np.diag([size * rng.uniform(*_STRETCHES), size, size])
    mesh.place(builds[rng.integers(len(builds))](rng), matrix=stretched)
    return mesh


class Encounter:
    """The sea state is the seed's remainder by 4. In one of three, own ship turns by up to 60 degrees early on."""

    def __init__(self, seed: int) -> None:
        rng = np.random.default_rng([seed, 11])
        self.weather = Weather(seed, seed % 4)
        heading, speed = rng.uniform(0, math.tau), 5 * KNOT
        corner = toward(heading) * speed * 60
        heading += rng.uniform(-1, 1) * math.radians(60) * (seed % 3 == 0)
        own = _track(OWN_SHIP, speed, np.zeros(2), corner, corner + 5000 * toward(heading))
        self._tracks, self._meshes = {OWN_SHIP: own}, {OWN_SHIP: (OWN_SHIP, tow_vessel(rng))}
        self.vessels = {}
        for role, (labels, distances, times) in _ROLES.items():
            label, cpa_m, cpa_at_s = str(rng.choice(labels)), rng.uniform(*distances), rng.uniform(*times)
            velocity = rng.uniform(*_KNOTS.get(label, (10, 22))) * KNOT * toward(rng.uniform(0, math.tau))
            east, north = velocity - speed * toward(heading)
            abeam = rng.choice([-1, 1]) * np.array([north, -east]) / math.hypot(east, north)
            closest = own.place(speed * cpa_at_s) + cpa_m * abeam
            self._tracks[role] = _track(role, math.hypot(*velocity), closest - velocity * cpa_at_s, closest + velocity)
            self._meshes[role] = (label, mesh := _build(label, rng))
            self.vessels[role] = Vessel(label, float(mesh.triangles[..., 2].max()), velocity, cpa_m, cpa_at_s)

    def run(self, step_s: float) -> Iterator[tuple[Moment, bytes]]:
        """Each moment with its panorama, as the camera node would publish it."""
        waves, instruments = self.weather.waves, Instruments(self.weather.seed)
        labels = {name: label for name, (label, _) in self._meshes.items()}
        stepped: list[tuple[float, Readings, dict[str, Array]]] = []

        def arrange(time_s: float, clock_s: float) -> dict[str, Pose]:
            """The waves follow Gazebo's clock, which has run on while it warmed up."""
            for before in (0.1, 0.05, 0.0):
                poses = poses_at(time_s - before, self._tracks, labels, waves, clock_s - time_s)
                readings = instruments.read(time_s - before, poses)
            stepped.append((time_s, readings, {name: pose.position[:2] for name, pose in poses.items()}))
            return poses

        with open_studio(Scene(self.weather, self._meshes, [], Pinhole(64, 64, 1.0), step_s)) as studio:
            for shot in studio.panoramas([partial(arrange, time_s) for time_s in np.arange(0, DURATION_S, step_s)]):
                time_s, readings, places = stepped.pop()
                jpeg = encode_jpeg(shot.picture, CameraSettings().jpeg_quality)
                yield Moment(float(time_s), readings, shot.sightings, places), jpeg
