"""What the probe's camera should see, from geometry alone. For scoring and training labels only."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from periscope.arrays import Array
from periscope.camera.ring import PANORAMA
from periscope.detection.boxes import Box
from periscope.geometry.earth import drop, local_level
from periscope.geometry.frames import azimuth_elevation, bearing_of, compass, direction, heading_of, tilt_of, wrap
from periscope.geometry.poses import Pose
from periscope.geometry.projections import Pinhole
from periscope.simulation.meshes.small import EYE_M
from periscope.simulation.motion import PROBE
from periscope.simulation.waves import Waves

_PLENTY_OF_POINTS = 1000


@dataclass(frozen=True)
class Sighting:
    name: str
    bearing: float
    """Compass, from the probe to the middle of the vessel's whole angular extent."""
    range_m: float
    box: Box
    """What shows above the sea, in pixels."""
    bow_angle: float
    """Clockwise from her bow to the camera."""
    outline: Array
    """The pixels of the points that give the box."""
    hidden: float = 0.0
    """Share of the box behind the boxes of nearer vessels."""


def topsides(triangles: Array) -> Array:
    """A vessel's vertices at and above her waterline, and points along the long edges that a picture may cut."""
    starts, runs = triangles.reshape(-1, 3), (np.roll(triangles, 1, 1) - triangles).reshape(-1, 3)
    long = (np.abs(runs) > np.ptp(starts, axis=0) * (1 / 6, 1, 1 / 3)).any(1)
    along = starts[long] + np.linspace(0, 1, 16)[1:-1, None, None] * runs[long]
    points = np.r_[starts, along.reshape(-1, 3)]
    points = points[points[:, 2] > -0.01]
    if len(points) < _PLENTY_OF_POINTS:
        return np.asarray(points)
    # Windows and rails give many. The hull of them all keeps the extremes exact, and one in each cell does the rest.
    cells = np.floor(points / (np.ptp(points, axis=0) + 1e-6) * (60, 3, 20)) @ (1, 1e3, 1e6)
    return np.asarray(
        points[np.union1d(np.unique(cells, return_index=True)[1], ConvexHull(points, qhull_options="QJ").vertices)]
    )


def camera_pose(probe: Pose) -> Pose:
    """The camera's place, and its orientation against the local level."""
    return Pose(probe.apply(np.array([0, 0, EYE_M])), local_level(*probe.position[:2]).inv() * probe.orientation)


def _in_view(lens: Pinhole, rays: Array) -> Array:
    """Pixels. A point beyond one edge takes the box to that edge, but does not widen it along the edge."""
    points, size = np.stack(lens.pixels(rays), -1), (lens.width, lens.height)
    within = (points >= 0) & (points <= size)
    if (inside := within.all(1)).any():
        points = np.where(within[:, ::-1], points, points[inside].mean(0))
    return np.asarray(np.clip(points, 0, size))


def _hidden(box: Box, nearer: list[Sighting]) -> float:
    return min(1.0, sum(box.overlap(near.box, PANORAMA.width) for near in nearer) / (box.area or 1))


def sight(
    vessels: Mapping[str, tuple[str, Array]],
    poses: Mapping[str, Pose],
    waves: Waves,
    time_s: float,
    lens: Pinhole | None = None,
) -> list[Sighting]:
    """Nearest first, in the levelled panorama or through a `lens` that looks ahead.

    `vessels` holds each one's label and `topsides`. Land is not taken to hide anything.
    """
    camera = camera_pose(poses[PROBE])
    eye, heading = camera.position, heading_of(camera.orientation)
    level = (local_level(*eye[:2]) * Rotation.from_rotvec([0, 0, compass(heading)])).as_matrix()
    sightings = []
    for name, (label, points) in vessels.items():
        rays = (poses[name].apply(points) - eye) @ level
        azimuth, elevation = azimuth_elevation(rays)
        azimuth = azimuth[0] + wrap(azimuth - azimuth[0])
        distance = np.geomspace(0.5, max(np.hypot(rays[:, 0], rays[:, 1]).min(), 1.0), 120)
        places = (
            eye[:2]
            + distance[:, None] * (direction(np.linspace(azimuth.min(), azimuth.max(), 5), 0.0) @ level.T)[:, None, :2]
        )
        height = waves.drawn_height(places, time_s, distance) - drop(places[..., 0], places[..., 1])
        sea = azimuth_elevation((np.dstack([places, height]) - eye) @ level)[1].max(1).min()
        showing = azimuth[elevation > sea] if elevation.max() > sea else azimuth
        across = np.clip(np.r_[azimuth, azimuth[elevation.argmin()]], showing.min(), showing.max())
        up = np.r_[np.maximum(elevation, sea), sea]
        if lens:
            outline = _in_view(lens, direction(across, up) @ tilt_of(camera.orientation).as_matrix())
        else:
            outline = np.c_[across, -up] * PANORAMA.pixels_per_radian + (PANORAMA.width / 2, PANORAMA.height / 2)
        bearing = (heading + (azimuth.min() + azimuth.max()) / 2) % math.tau
        to_eye = (eye - poses[name].position)[:2]
        bow_angle = (bearing_of(to_eye) - heading_of(poses[name].orientation)) % math.tau
        sightings.append(Sighting(name, bearing, math.hypot(*to_eye), Box.around(label, outline), bow_angle, outline))
    sightings.sort(key=lambda sighting: sighting.range_m)
    return [replace(one, hidden=_hidden(one.box, sightings[:index])) for index, one in enumerate(sightings)]
