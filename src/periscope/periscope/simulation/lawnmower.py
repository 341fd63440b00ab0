"""A survey of parallel lines, flown without Gazebo."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d, median_filter

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.geometry.poses import Pose
from periscope.simulation.sdf import Sdf
from periscope.simulation.sidescan import Sidescan
from periscope.simulation.towing import flight
from periscope.sonar.pings import Ping

Area = tuple[float, float, float, float]
"""The least x and y of the world, then the greatest."""
_BATCH = 8
_TURN_S = 60.0
_SOUNDING_M = 4.0
_MOST_PINGS = 5_000_000
_MOST_TARGET_M = 400


def area_of(world: Sdf, sonar: Sidescan) -> Area:
    """Around all that lies under water and is smaller than a seabed."""
    bodies = (world.poses[name].apply(part.triangles) for name, parts in sonar.models.items() for part in parts)
    boxes = np.array([(body.min((0, 1)), body.max((0, 1))) for body in bodies]).reshape(-1, 2, 3)
    if not len(boxes):
        raise Refusal(f"{world.path} holds nothing for a sonar to see; give it a seabed.")
    sizes, surface = np.diff(boxes, axis=1)[:, 0, :2].max(1), sonar.settings.surface_m
    afloat = (boxes[:, 1, 2] > surface) & (boxes[:, 0, 2].min() < surface - 2)
    targets = boxes[(sizes < min(sizes.max(), _MOST_TARGET_M)) & ~afloat, :, :2]
    margin = sonar.settings.range_m / 2
    points = targets.reshape(-1, 2) if len(targets) else boxes[sizes.argmax(), :, :2].mean(0, keepdims=True)
    return (*(points.min(0) - margin), *(points.max(0) + margin))


@dataclass(frozen=True)
class Lawnmower:
    """Its lines run along x, and each lies in the middle of its share of the area."""

    sonar: Sidescan
    area: Area
    spacing_m: float
    altitude_m: float
    speed: float
    unsteadiness: float

    def __post_init__(self) -> None:
        west, south, east, north = self.area
        if not (west < east and south <= north and all(abs(edge) < 1e8 for edge in self.area)):
            raise Refusal("The area must be given as its least x and y, then its greatest, as in -100 -50 100 50.")
        if self.count > _MOST_PINGS:
            raise Refusal(f"That survey would take over {_MOST_PINGS:,} pings; give a smaller area or a wider spacing.")

    @property
    def _lines(self) -> int:
        return max(math.ceil((self.area[3] - self.area[1]) / self.spacing_m - 1e-9), 1)

    @property
    def _step_m(self) -> float:
        return self.speed * self.sonar.settings.listening_s

    @property
    def count(self) -> int:
        return self._lines * math.ceil((self.area[2] - self.area[0]) / self._step_m)

    def _heights(self, places: Array) -> Array:
        """The towfish follows the lie of the seabed, but not each wreck, and stays under the surface."""
        scene, surface = self.sonar.renderer.scene, self.sonar.settings.surface_m
        soundings = places[:: max(round(_SOUNDING_M / self._step_m), 1)]
        for top in (surface, surface + 1000):
            starts, count = np.c_[soundings[:, :2], np.full(len(soundings), top - 0.01)], len(soundings)
            hits = scene.cast(starts, np.full((count, 3), (0, 0, -1), np.float32), np.full(count, 12_000, np.float32))
            if (met := hits.part >= 0).any():
                break
        else:
            raise Refusal(f"There is no seabed under the line at y = {places[0, 1]:.0f} m; give another area.")
        bed = np.interp(np.arange(count), np.flatnonzero(met), starts[met, 2] - hits.distance[met])
        bed = gaussian_filter1d(median_filter(bed, 31, mode="nearest"), 4, mode="nearest")
        heights = np.where(bed < surface - 2, np.minimum(bed + self.altitude_m, surface - 1), bed + self.altitude_m)
        return np.interp(np.linspace(0, count - 1, len(places)), np.arange(count), heights)

    def pings(self, start_s: float) -> Iterator[Ping]:
        west, south, east, north = self.area
        rng = np.random.default_rng([self.sonar.settings.seed, 2])
        runs = np.arange(self.count // self._lines) * self._step_m
        for line in range(self._lines):
            y = (south + north) / 2 + (line - (self._lines - 1) / 2) * self.spacing_m
            track = flight(
                rng, np.array([east if line % 2 else west, y, 0]), math.pi * (line % 2), runs, self.unsteadiness
            )
            track = Pose(track.position + np.outer(self._heights(track.position), (0, 0, 1)), track.orientation)
            times = start_s + line * (runs[-1] / self.speed + _TURN_S) + runs / self.speed
            for first in range(0, len(runs), _BATCH):
                yield from self.sonar.pings(times[first : first + _BATCH], track[first : first + _BATCH])
