"""What the probe's camera should see, from geometry alone. For scoring and training labels only."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array
from periscope.camera.ring import PANORAMA
from periscope.detection.boxes import Box
from periscope.geometry.earth import drop, local_level
from periscope.geometry.frames import azimuth_elevation, compass, direction, heading_of, wrap
from periscope.geometry.poses import Pose
from periscope.simulation.meshes.small import EYE_M
from periscope.simulation.motion import PROBE
from periscope.simulation.waves import Waves


@dataclass(frozen=True)
class Sighting:
    name: str
    bearing: float
    """Compass, from the probe to the middle of the vessel's whole angular extent."""
    range_m: float
    box: Box
    """What shows above the sea, in pixels of the levelled panorama."""
    hidden: float = 0.0
    """Share of the box behind the boxes of nearer vessels."""


def topsides(triangles: Array) -> Array:
    """A vessel's vertices at and above her waterline."""
    points = np.unique(triangles.reshape(-1, 3), axis=0)
    return np.asarray(points[points[:, 2] > -0.01])


def camera_pose(probe: Pose) -> Pose:
    """The camera's place, and its orientation against the local level."""
    return Pose(probe.apply(np.array([0, 0, EYE_M])), local_level(*probe.position[:2]).inv() * probe.orientation)


def sight(
    vessels: Mapping[str, tuple[str, Array]], poses: Mapping[str, Pose], waves: Waves, time_s: float
) -> list[Sighting]:
    """Nearest first. `vessels` holds each one's label and `topsides`. Land is not taken to hide anything."""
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
        top = max(elevation.max(), sea)
        edges = np.array([showing.min(), -top, showing.max(), -sea]) * PANORAMA.pixels_per_radian
        box = Box(label, 1.0, *edges.tolist()).moved(PANORAMA.width / 2, PANORAMA.height / 2)
        bearing = (heading + (azimuth.min() + azimuth.max()) / 2) % math.tau
        sightings.append(Sighting(name, bearing, math.dist(poses[name].position[:2], eye[:2]), box))
    sightings.sort(key=lambda sighting: sighting.range_m)
    return [
        replace(
            one,
            hidden=min(
                1.0, sum(one.box.overlap(near.box, PANORAMA.width) for near in sightings[:index]) / (one.box.area or 1)
            ),
        )
        for index, one in enumerate(sightings)
    ]
