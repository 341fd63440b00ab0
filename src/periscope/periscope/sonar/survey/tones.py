"""The grey scale of corrected pictures."""

import numpy as np

from periscope.arrays import Array

_PLAIN = 0.38
"""The brightness of plain seabed."""


def grey(levels: Array) -> Array:
    """From 1 to 255, with highlights compressed. NaN gives 0."""
    return np.nan_to_num(1.5 + 254 * np.tanh(levels * np.float32(_PLAIN))).astype(np.uint8)
