"""The grey scale of corrected pictures, and the amber one in which they are shown."""

import cv2
import numpy as np

from periscope.arrays import Array, Picture

_PLAIN = 0.38
"""The brightness of plain seabed."""
_GAMMAS = np.array([1.9, 1.15, 0.9])
_AMBER = (255 * (np.arange(256)[:, None, None] / 255) ** _GAMMAS).astype(np.uint8)


def grey(levels: Array) -> Array:
    """From 1 to 255, with highlights compressed. NaN gives 0."""
    return np.nan_to_num(1.5 + 254 * np.tanh(levels * np.float32(_PLAIN))).astype(np.uint8)


def amber(greys: Array) -> Picture:
    return cv2.LUT(cv2.cvtColor(greys, cv2.COLOR_GRAY2BGR), _AMBER)
