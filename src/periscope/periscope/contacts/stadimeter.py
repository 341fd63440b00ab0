"""Range from the angle that a vessel of known height fills, on a curved sea."""

from typing import Any

import numpy as np

from periscope.arrays import Array
from periscope.geometry.earth import RADIUS_M, horizon_distance


def range_from_angle(height_m: float, angle: Any, eye_m: float) -> Array:
    """`angle` runs from the waterline, or from the horizon where that hides it, up to the masthead."""
    above_eye, horizon = height_m - eye_m, horizon_distance(eye_m)
    # Within the horizon the sea drops alike under both ends: tan A = H r / (r^2 - e (H - e)).
    half = height_m / np.tan(angle) / 2
    near = half + np.sqrt(np.maximum(half**2 + eye_m * above_eye, 0))
    # Beyond it the masthead stands A - dip above the horizontal: tan(A - dip) = (H - e - r^2 / 2R) / r.
    rise = RADIUS_M * np.tan(angle - horizon / RADIUS_M)
    far = np.sqrt(np.maximum(rise**2 + 2 * RADIUS_M * above_eye, 0)) - rise
    return np.where(near <= horizon, near, far)
