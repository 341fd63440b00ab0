"""Reads ROS messages by their fields, so that rclpy's and those out of a bag are read alike."""

import math
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array
from periscope.contacts.navigation import Navigation, OwnShip
from periscope.geometry.frames import heading_of

PICTURES = "probe/image/compressed"
IMU = "probe/imu"
LAYBACK = "probe/layback"
ODOMETRY = "ownship/odometry"
FIX = "ownship/fix"


def seconds(message: Any) -> float:
    return float(message.header.stamp.sec + message.header.stamp.nanosec * 1e-9)


def vector(value: Any) -> Array:
    return np.array([value.x, value.y, value.z])


def rotation(quaternion: Any) -> Rotation | None:
    """None for the zeros or NaNs that a sensor with no orientation sends."""
    values = [quaternion.x, quaternion.y, quaternion.z, quaternion.w]
    return Rotation.from_quat(values) if 0.5 < math.hypot(*values) < 2 else None


def note_imu(navigation: Navigation, imu: Any) -> None:
    if imu.orientation_covariance[0] >= 0 and (attitude := rotation(imu.orientation)) is not None:
        navigation.attitudes.add(seconds(imu), attitude)


def note_odometry(navigation: Navigation, odometry: Any) -> None:
    position, velocity = vector(odometry.pose.pose.position), vector(odometry.twist.twist.linear)
    orientation = rotation(odometry.pose.pose.orientation)
    if orientation is not None and np.isfinite([position, velocity]).all():
        navigation.own_ship.add(
            seconds(odometry), OwnShip(position[:2], orientation.apply(velocity)[:2], heading_of(orientation))
        )


def note_layback(navigation: Navigation, layback: Any) -> None:
    if 0 <= layback.data < math.inf:
        navigation.layback_m = layback.data
