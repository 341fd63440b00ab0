"""Where everything is at a given time."""

import math
from collections.abc import Mapping

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array
from periscope.geometry.earth import RADIUS_M, drop
from periscope.geometry.poses import Pose
from periscope.simulation.routes import Track
from periscope.simulation.waves import Waves

OWN_SHIP, PROBE, TOWFISH = "tow_vessel", "probe", "towfish"
LAYBACK_M = 60.0
TOWFISH_LAYBACK_M = 40.0
TOWFISH_DEPTH_M = 18.0
PROBE_LENGTH_M = 1.1
_LENGTHS_M = {"buoy": 2.5, "small_boat": 10.0, "sailing_boat": 12.0, "yard_ship": 30.0, OWN_SHIP: 18.0}
_SHIP_LENGTH_M = 120.0


def afloat(place: Array, ahead: Array, waves: Waves, time_s: float, length_m: float) -> Pose:
    """On the curved sea, heading along `ahead`, and lifted and tilted by the waves."""
    heave, slope = waves.ride(place, time_s, length_m)
    east, north = slope - place / RADIUS_M
    # The shortest turn from the vertical to the surface's normal, after the yaw.
    lean = Rotation.from_quat([north, -east, 0.0, 1 + math.sqrt(1 + east**2 + north**2)])
    yaw = Rotation.from_rotvec([0.0, 0.0, math.atan2(ahead[1], ahead[0])])
    return Pose(np.array([*place, heave - drop(*place)]), lean * yaw)


def hull_length(label: str) -> float:
    """Typical for the class; it decides which waves a vessel feels."""
    return _LENGTHS_M.get(label, _SHIP_LENGTH_M)


def poses_at(
    time_s: float, tracks: Mapping[str, Track], labels: Mapping[str, str], waves: Waves, start_s: float = 0.0
) -> dict[str, Pose]:
    """The towed gear follows in own ship's track and points at her. `start_s` is the waves' time at the outset."""
    poses, clock_s = {}, start_s + time_s
    for name, track in tracks.items():
        run = track.speed * time_s
        ahead = track.place(run + 8) - track.place(run - 8)
        poses[name] = afloat(track.place(run), ahead, waves, clock_s, hull_length(labels[name] or name))
    own, run = poses[OWN_SHIP].position[:2], tracks[OWN_SHIP].speed * time_s
    probe, fish = (tracks[OWN_SHIP].place(run - layback) for layback in (LAYBACK_M, TOWFISH_LAYBACK_M))
    poses[PROBE] = afloat(probe, own - probe, waves, clock_s, PROBE_LENGTH_M)
    overhead = afloat(fish, own - fish, waves, clock_s, _SHIP_LENGTH_M)
    poses[TOWFISH] = Pose(overhead.position - (0, 0, TOWFISH_DEPTH_M), overhead.orientation)
    return poses
