"""Range from the angles that a vessel fills, for numbers or arrays. The paper's equation 2 is `Pinhole`'s."""

from typing import Any

import numpy as np

from periscope.arrays import Array
from periscope.geometry.earth import RADIUS_M, horizon_distance

Z95 = 1.96


def focal_from_target(pixels: Any, range_m: Any, height_m: Any) -> Any:
    """The paper's equation 3."""
    return pixels * range_m / height_m


def plain_range(focal_px: Any, height_m: Any, pixels: Any) -> Any:
    """The paper's equations 1 and 4, for a pinhole camera's centre on a flat sea."""
    return focal_px * height_m / pixels


def dip(range_m: Any, eye_m: float) -> Array:
    """How far below the horizontal a vessel meets the sea: at her waterline, or at the horizon that hides it."""
    seen_m = np.minimum(range_m, horizon_distance(eye_m))
    return np.asarray(np.arctan(eye_m / seen_m + seen_m / (2 * RADIUS_M)))


def range_from_dip(angle: Any, eye_m: float) -> Array:
    """NaN at the horizon and above it."""
    slope = np.tan(angle)
    room = slope**2 - 2 * eye_m / RADIUS_M
    return np.asarray(2 * eye_m / (slope + np.sqrt(np.where((room > 0) & (slope > 0), room, np.nan))))


def hidden_height(range_m: Any, eye_m: float) -> Array:
    return np.asarray(np.maximum(range_m - horizon_distance(eye_m), 0) ** 2 / (2 * RADIUS_M))


def angle_at(height_m: Any, range_m: Any, eye_m: float) -> Array:
    """The inverse of `range_from_angle`."""
    return np.asarray(np.arctan((height_m - eye_m) / range_m - range_m / (2 * RADIUS_M)) + dip(range_m, eye_m))


def range_from_angle(height_m: Any, angle: Any, eye_m: float) -> Array:
    """`angle` runs from the waterline, or from the horizon where that hides it, up to the masthead.

    From above the masthead one angle fits two ranges, and the farther is given.
    """
    above_eye, horizon = height_m - eye_m, horizon_distance(eye_m)
    # Within the horizon the sea drops alike under both ends: tan A = H r / (r^2 - e (H - e)).
    half = height_m / np.tan(angle) / 2
    near = half + np.sqrt(np.maximum(half**2 + eye_m * above_eye, 0))
    # Beyond it the masthead stands A - dip above the horizontal: tan(A - dip) = (H - e - r^2 / 2R) / r.
    rise = RADIUS_M * np.tan(angle - horizon / RADIUS_M)
    far = np.sqrt(np.maximum(rise**2 + 2 * RADIUS_M * above_eye, 0)) - rise
    return np.where(near <= horizon, near, far)
