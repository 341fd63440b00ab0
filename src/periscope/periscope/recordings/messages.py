"""Reads ROS messages by their fields, so that rclpy's and those out of a bag are read alike."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array
from periscope.contacts.ais import Target
from periscope.contacts.readings import Attitude, Horizon, Layback, Motion, Mounting, OwnShip, Place, Reading
from periscope.errors import Refusal
from periscope.geometry.frames import KNOT, heading_of
from periscope.geometry.projections import Calibrated

PICTURES = "probe/image/compressed"
IMU = "probe/imu"
TILT = "probe/tilt"
MOUNT = "probe/mount"
LAYBACK = "probe/layback"
ODOMETRY = "ownship/odometry"
FIX = "ownship/fix"
AIS = "ais"
SONAR = ("sonar/port", "sonar/starboard", "sonar/fix", "sonar/imu")
UNKNOWN_VARIANCE = 1e6
_FARTHEST_M, _LONGEST_M, _FASTEST = 1e8, 10_000.0, 1000 * KNOT
"""A place, a length or a speed beyond these is a fault of the instrument, and is taken as unknown."""
_COEFFICIENTS = {"plumb_bob": 5, "rational_polynomial": 8, "equidistant": 4, "fisheye": 4}


def nanoseconds(message: Any) -> int:
    """0 for a message with no stamp."""
    stamp = message.header.stamp if hasattr(message, "header") else getattr(message, "timestamp", None)
    return int(stamp.sec * 10**9 + stamp.nanosec) if stamp else 0


def seconds(message: Any) -> float:
    whole, part = divmod(nanoseconds(message), 10**9)
    return whole + part * 1e-9


def frame_of(message: Any) -> str:
    return str(getattr(getattr(message, "header", message), "frame_id", "")).lstrip("/")


def vector(value: Any) -> Array:
    return np.array([value.x, value.y, value.z])


def rotation(quaternion: Any) -> Rotation | None:
    """None for the zeros or NaNs that a sensor with no orientation sends."""
    values = [quaternion.x, quaternion.y, quaternion.z, quaternion.w]
    return Rotation.from_quat(values) if 0.5 < math.hypot(*values) < 2 else None


def attitude_of(imu: Any) -> Rotation | None:
    return rotation(imu.orientation) if imu.orientation_covariance[0] >= 0 else None


def calibration_of(info: Any, *, rectified: bool = False) -> Calibrated | None:
    """None for a panorama, and for the zeros of an uncalibrated camera. ROS 1 names fields in capitals."""
    matrix, bending = (
        [float(value) for value in getattr(info, name if hasattr(info, name) else name.upper())]
        for name in ("p" if rectified else "k", "d")
    )
    (focal, _, x, *_), (_, focal_down, y, *_), _ = np.reshape(matrix, (3, -1)).tolist()
    model = info.distortion_model
    if model == "equirectangular" or not (min(focal, focal_down, info.width, info.height) > 0):
        return None
    if rectified or (model not in _COEFFICIENTS and not any(bending)):
        model, bending = "plumb_bob", []
    if model not in _COEFFICIENTS:
        raise Refusal(f"The camera's distortion model {model!r} cannot be used; give a rectified topic, or --fov-deg.")
    if not (np.abs(matrix + bending) < 1e9).all() or min(focal, focal_down) < 1e-3:
        raise Refusal("The camera's CameraInfo holds numbers that no lens has; calibrate it again, or give --fov-deg.")
    width, height = info.roi.width or info.width, info.roi.height or info.height
    # CameraInfo counts from the middle of the first pixel.
    centre = (x + 0.5 - info.roi.x_offset, y + 0.5 - info.roi.y_offset)
    equidistant = _COEFFICIENTS[model] == 4
    distortion = (*bending, *[0.0] * 8)[: 4 if equidistant else 8]
    return Calibrated(
        width, height, 2 * math.atan(width / 2 / focal), focal_down / focal, centre, distortion, equidistant
    )


def _attitude(imu: Any, time_s: float) -> Attitude | None:
    return None if (attitude := attitude_of(imu)) is None else Attitude(time_s, attitude)


def _horizon(tilt: Any, time_s: float) -> Horizon | None:
    return None if (turn := rotation(tilt.quaternion)) is None else Horizon(time_s, turn)


def _mounting(mount: Any, _: float) -> Mounting | None:
    return None if (turn := rotation(mount.quaternion)) is None else Mounting(turn)


def _motion(odometry: Any, time_s: float) -> Motion | None:
    """A variance of `UNKNOWN_VARIANCE` or more says that the position, or the heading, is lost."""
    orientation, variances = rotation(odometry.pose.pose.orientation), odometry.pose.covariance
    if orientation is None:
        return None
    position, ahead = vector(odometry.pose.pose.position)[:2], vector(odometry.twist.twist.linear)
    own = OwnShip(heading=heading_of(orientation) if variances[35] < UNKNOWN_VARIANCE else math.nan)
    if variances[0] < UNKNOWN_VARIANCE and (np.abs(position) < _FARTHEST_M).all() and (np.abs(ahead) < _FASTEST).all():
        own = OwnShip(position, orientation.apply(ahead)[:2], own.heading)
    return Motion(time_s, own)


def place_of(fix: Any, time_s: float) -> Place | None:
    """A receiver with no fix may say 0, 0 and leave the status as it starts."""
    valid = fix.status.status >= 0 and abs(fix.latitude) <= 90 and abs(fix.longitude) <= 360
    return Place(time_s, fix.latitude, fix.longitude) if valid and (fix.latitude or fix.longitude) else None


def _target(one: Any, time_s: float) -> Target | None:
    if not (abs(one.latitude_deg) <= 90 and abs(one.longitude_deg) <= 360):
        return None
    speed = one.speed_kn * KNOT if abs(one.speed_kn * KNOT) < _FASTEST else math.nan
    course = math.radians(one.course_deg) if abs(one.course_deg) <= 720 else math.nan
    motion = (speed, course, one.length_m if 0 < one.length_m < _LONGEST_M else 0.0)
    return Target(time_s, one.mmsi, one.name, one.latitude_deg, one.longitude_deg, *motion)


def _layback(layback: Any, _: float) -> Layback | None:
    return Layback(layback.data) if 0 <= layback.data <= _LONGEST_M else None


READERS: dict[str, Callable[[Any, float], Reading | None]] = {
    IMU: _attitude, TILT: _horizon, MOUNT: _mounting, ODOMETRY: _motion, FIX: place_of, LAYBACK: _layback, AIS: _target,
}  # fmt: skip
"""By the topic on which the nodes expect each."""
