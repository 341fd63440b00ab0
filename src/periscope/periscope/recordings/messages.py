"""Reads ROS messages by their fields, so that rclpy's and those out of a bag are read alike."""

import math
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array
from periscope.contacts.ais import Target
from periscope.contacts.navigation import Navigation, OwnShip
from periscope.geometry.frames import KNOT, heading_of

PICTURES = "probe/image/compressed"
IMU = "probe/imu"
LAYBACK = "probe/layback"
ODOMETRY = "ownship/odometry"
FIX = "ownship/fix"
AIS = "ais"
UNKNOWN_VARIANCE = 1e6


def seconds(message: Any) -> float:
    return float(message.header.stamp.sec + message.header.stamp.nanosec * 1e-9)


def vector(value: Any) -> Array:
    return np.array([value.x, value.y, value.z])


def rotation(quaternion: Any) -> Rotation | None:
    """None for the zeros or NaNs that a sensor with no orientation sends."""
    values = [quaternion.x, quaternion.y, quaternion.z, quaternion.w]
    return Rotation.from_quat(values) if 0.5 < math.hypot(*values) < 2 else None


def attitude_of(imu: Any) -> Rotation | None:
    return rotation(imu.orientation) if imu.orientation_covariance[0] >= 0 else None


def note_imu(navigation: Navigation, imu: Any) -> None:
    if (attitude := attitude_of(imu)) is not None:
        navigation.attitudes.add(seconds(imu), attitude)


def note_odometry(navigation: Navigation, odometry: Any) -> None:
    """A variance of `UNKNOWN_VARIANCE` or more says that the position, or the heading, is lost."""
    orientation, variances = rotation(odometry.pose.pose.orientation), odometry.pose.covariance
    if orientation is None:
        return
    position, velocity = (
        vector(odometry.pose.pose.position)[:2],
        orientation.apply(vector(odometry.twist.twist.linear))[:2],
    )
    own = OwnShip(heading=heading_of(orientation) if variances[35] < UNKNOWN_VARIANCE else math.nan)
    if variances[0] < UNKNOWN_VARIANCE and np.isfinite([position, velocity]).all():
        own = OwnShip(position, velocity, own.heading)
    navigation.own_ship.add(seconds(odometry), own)


def note_fix(navigation: Navigation, fix: Any) -> None:
    if fix.status.status >= 0 and abs(fix.latitude) <= 90 and math.isfinite(fix.longitude):
        navigation.fix(seconds(fix), fix.latitude, fix.longitude)


def note_ais(navigation: Navigation, one: Any) -> None:
    if abs(one.latitude_deg) <= 90 and math.isfinite(one.longitude_deg):
        motion = (one.speed_kn * KNOT, math.radians(one.course_deg), float(np.nan_to_num(one.length_m)))
        navigation.traffic.add(Target(seconds(one), one.mmsi, one.name, one.latitude_deg, one.longitude_deg, *motion))


def note_layback(navigation: Navigation, layback: Any) -> None:
    if 0 <= layback.data < math.inf:
        navigation.layback_m = layback.data


NOTES = {IMU: note_imu, ODOMETRY: note_odometry, FIX: note_fix, LAYBACK: note_layback, AIS: note_ais}
