"""Takes roll and pitch out of a panorama. The levelled one has the same size and keeps the camera's heading."""

import math

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array, Picture
from periscope.geometry.projections import Equirectangular

_STEP = 8
"""The mapping is smooth, so it is worked out at every eighth pixel and interpolated."""


def turn_pixels(panorama: Equirectangular, turn: Rotation, x: Array, y: Array) -> tuple[Array, Array]:
    """Where pixels go when their directions turn. They stay on their own side of the seam.

    The camera's tilt takes its pixels to levelled ones; the inverse takes them back.
    """
    new_x, new_y = panorama.pixels(panorama.directions(x, y) @ turn.as_matrix().T)
    return new_x + panorama.width * np.round((x - new_x) / panorama.width), new_y


def level(picture: Picture, tilt: Rotation, left: float, top: float, width: int, height: int) -> Picture:
    """A window of the levelled panorama, which may run past the seam."""
    panorama = Equirectangular.of(picture)
    x, y = (
        start + _STEP * (np.arange(math.ceil(size / _STEP) + 2) - 0.5) for start, size in ((left, width), (top, height))
    )
    from_x, from_y = turn_pixels(panorama, tilt.inv(), x, y[:, None])
    maps = (
        cv2.resize(coarse.astype(np.float32), None, fx=_STEP, fy=_STEP)[_STEP : _STEP + height, _STEP : _STEP + width]
        for coarse in (from_x - 0.5, np.clip(from_y - 0.5, 0, panorama.height - 1))
    )
    return cv2.remap(picture, next(maps), next(maps), cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)
