"""What every stage does to a picture in cells. A place is x + i y."""

import cv2
import numpy as np
from scipy.special import ndtri

from periscope.arrays import Array

VORTEX = 2.0
"""The standard deviation of a vortex's warmth."""
_LEAST_PATTERN = 0.4
"""The share of the variance that is left at the size of a vortex. White noise keeps 0.14."""


def blurred(picture: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(picture, (0, 0), sigma, borderType=cv2.BORDER_REFLECT)


def shifted(picture: Array, by: complex, flags: int = cv2.INTER_CUBIC, border: int = cv2.BORDER_REPLICATE) -> Array:
    return cv2.warpAffine(
        picture, np.array([[1, 0, by.real], [0, 1, by.imag]]), picture.shape[::-1], flags=flags, borderMode=border
    )


def normal_scores(picture: Array) -> Array:
    """By rank, so that they are standard normal whatever the camera's gain and the weather."""
    levels = np.sort(picture[::2, ::2], axis=None)
    return np.asarray(ndtri((np.searchsorted(levels, picture) + 0.5) / (len(levels) + 1)), np.float32)


def is_plain(picture: Array) -> bool:
    """Only noise."""
    return bool(blurred(picture, VORTEX).var() < _LEAST_PATTERN * picture.var())


def sampled(picture: Array, places: Array, *leading: Array) -> Array:
    """At the cells that hold these places, or the nearest on the edge."""
    height, width = picture.shape[-2:]
    rows, columns = np.clip(places.imag, 0, height - 1), np.clip(places.real, 0, width - 1)
    return np.asarray(picture[*leading, rows.astype(int), columns.astype(int)])
