"""Whether, and where, a picture could show a vessel at all."""

import cv2
import numpy as np

from periscope.arrays import Picture

_LEAST_CONTRAST = 3.0
"""Grey levels of deviation. Sea against sky gives tens, even in haze."""
_LEAST_LIGHT = 30
"""The grey level that a twentieth of the picture must reach. A burnt-in clock covers less."""
_BAR_LEVEL = 16


def blindness(picture: Picture) -> str:
    """Why nothing can be seen in the picture, or an empty string."""
    small = cv2.blur(cv2.resize(picture, (96, 96), interpolation=cv2.INTER_NEAREST), (3, 3))
    if np.percentile(small.mean(2), 95) < _LEAST_LIGHT:
        return "the picture is dark"
    return "the picture is blank" if small.std((0, 1)).max() < _LEAST_CONTRAST else ""


def _lit_rows(picture: Picture) -> slice:
    lit = np.flatnonzero(picture[:, :: max(picture.shape[1] // 64, 1)].mean((1, 2)) > _BAR_LEVEL)
    return slice(int(lit[0]), int(lit[-1]) + 1) if len(lit) else slice(0, len(picture))


def lit_window(picture: Picture) -> tuple[slice, slice]:
    """The rows and columns between the black bars of a letterboxed picture."""
    rows = _lit_rows(picture)
    return rows, _lit_rows(picture[rows].swapaxes(0, 1))
