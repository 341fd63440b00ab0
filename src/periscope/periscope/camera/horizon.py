"""Roll and pitch from the horizon in the picture, for a camera with no IMU."""

import math

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array, Picture
from periscope.geometry.frames import tilt_of
from periscope.geometry.projections import Equirectangular, Projection

_COLUMNS = 192
_ROWS = 480
_STEP_ROWS = 4
"""An edge is the difference between the means of this many rows above it and below."""
_EDGES_PER_COLUMN = 3
_LEAST_STEP = 6.0
_TOLERANCE_ROWS = 3.0
_TRIALS = 400
_MOST_TILT = math.radians(35)
_LEAST_SUPPORT = 0.5
"""The share of columns that must show an edge on the horizon."""


def _edges(picture: Picture, projection: Projection) -> tuple[Array, Array]:
    """The directions of the strongest level edges in each column, and their shares of its strongest."""
    sampled = cv2.resize(picture, (2 * _COLUMNS, 2 * _ROWS), interpolation=cv2.INTER_NEAREST_EXACT)
    small = cv2.resize(sampled, (_COLUMNS, _ROWS), interpolation=cv2.INTER_AREA)
    kernel = np.r_[-np.ones(_STEP_ROWS), 0, np.ones(_STEP_ROWS)][:, None] / _STEP_ROWS
    steps = cv2.transform(np.abs(cv2.filter2D(small, cv2.CV_32F, kernel)), np.full((1, 3), 1 / 3))
    peaks = np.where(steps == cv2.dilate(steps, np.ones((2 * _STEP_ROWS + 1, 1), np.uint8)), steps, 0)
    rows = np.argpartition(-peaks, _EDGES_PER_COLUMN, axis=0)[:_EDGES_PER_COLUMN]
    strengths = np.take_along_axis(peaks, rows, 0)
    x, y = (np.arange(_COLUMNS) + 0.5) * projection.width / _COLUMNS, (rows + 0.5) * projection.height / _ROWS
    return projection.directions(x, y), np.where(strengths > _LEAST_STEP, strengths / (strengths.max(0) + 1e-6), 0)


def find_tilt(picture: Picture, projection: Projection) -> Rotation | None:
    """The horizon is the great circle that most edges lie on. None where too little of one shows."""
    rays, weights = _edges(picture, projection)
    tolerance = _TOLERANCE_ROWS * projection.height / _ROWS / projection.pixels_per_radian
    if (weights > 0).any(0).mean() < _LEAST_SUPPORT:
        return None
    pairs = np.random.default_rng(0).choice(rays.reshape(-1, 3), (2, _TRIALS), p=weights.ravel() / weights.sum())
    ups = np.r_[np.cross(*pairs), [[0.0, 0.0, 1.0]]]
    ups = ups[np.abs(ups[:, 2]) > math.cos(_MOST_TILT) * np.linalg.norm(ups, axis=1)]
    ups /= np.linalg.norm(ups, axis=1, keepdims=True)

    def support(up: Array) -> Array:
        return np.asarray(np.clip(1 - (rays @ up / tolerance) ** 2, 0, 1))

    up = ups[(support(ups.T) * np.sqrt(weights)[..., None]).max(0).sum(0).argmax()]
    for _ in range(4):
        weighted = (rays * (support(up) * weights)[..., None]).reshape(-1, 3)
        up = np.linalg.eigh(weighted.T @ weighted)[1][:, 0]
    if (support(up) * weights > 0).any(0).mean() < _LEAST_SUPPORT:
        return None
    return tilt_of(Rotation.align_vectors([0, 0, 1], up * np.sign(up[2]))[0])


def tilt_for(panorama: Picture, attitude: Rotation | None) -> Rotation:
    """From the IMU's attitude, else from the horizon. With neither, the picture is taken as level."""
    if attitude is not None:
        return tilt_of(attitude)
    found = find_tilt(panorama, Equirectangular.of(panorama))
    return Rotation.identity() if found is None else found
