"""Whether a picture could show a vessel at all."""

import cv2

from periscope.arrays import Picture

_LEAST_CONTRAST = 3.0
"""Grey levels of deviation. Sea against sky gives tens, even in haze."""


def blindness(picture: Picture) -> str:
    """Why nothing can be seen in the picture, or an empty string."""
    small = cv2.resize(picture, (96, 96), interpolation=cv2.INTER_NEAREST)
    mean, deviation = cv2.meanStdDev(cv2.blur(small, (3, 3)))
    if deviation.max() >= _LEAST_CONTRAST:
        return ""
    return "the picture is dark" if mean.max() < 30 else "the picture is blank"
