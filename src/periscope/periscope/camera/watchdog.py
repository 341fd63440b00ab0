"""Says why a stream of pictures cannot be trusted to show a vessel."""

import cv2
import numpy as np

from periscope.arrays import Picture
from periscope.camera.quality import blindness

FROZEN = "the video is frozen"
SUBMERGED = "the camera is submerged"
BLURRED = "the picture is blurred, by a wet lens or by fog"
_FROZEN_S = 2.0
_CODING_NOISE = 12
"""Grey levels by which one picture, coded again, may differ from itself."""
_COLUMNS, _ROWS = 96, 480
_LEAST_EDGE = 0.04
"""The share of the mean brightness by which an edge must stand out from a blurred copy. Ripples give thrice that."""
_EDGED_SHARE = 0.1
_MOST_RED = 0.55
"""As a share of green and blue. Water takes the red out of everything within a few metres."""


def obscurity(picture: Picture) -> str:
    """In air there is a sharp horizon, shore or ripple in nearly every column, and something that is not blue."""
    sampled = cv2.resize(picture, (2 * _COLUMNS, 2 * _ROWS), interpolation=cv2.INTER_NEAREST)
    small = cv2.resize(sampled, (_COLUMNS, _ROWS), interpolation=cv2.INTER_AREA)
    grey = cv2.cvtColor(small, cv2.COLOR_BGR2GRAY).astype(np.float32)
    sharpest = np.abs(cv2.blur(grey, (1, 2)) - cv2.blur(grey, (1, 8))).max(0)
    if np.mean(sharpest > 1 + _LEAST_EDGE * grey.mean()) > _EDGED_SHARE:
        return ""
    blue, green, red = np.moveaxis(small[::8].astype(np.float32), -1, 0)
    return SUBMERGED if np.mean(red < _MOST_RED * np.maximum(green, blue)) > 0.8 else BLURRED


class Watchdog:
    def __init__(self) -> None:
        self._still: tuple[float, Picture] | None = None

    def _is_frozen(self, time_s: float, picture: Picture) -> bool:
        """Only the middle rows count, as a clock that is burnt into the picture may run on."""
        middle = picture[len(picture) // 4 : max(3 * len(picture) // 4, 1)]
        if self._still and self._still[1].shape == middle.shape and time_s >= self._still[0]:
            since_s, before = self._still
            if all(cv2.norm(before[::step], middle[::step], cv2.NORM_INF) <= _CODING_NOISE for step in (32, 1)):
                return time_s - since_s > _FROZEN_S
        self._still = (time_s, middle)
        return False

    def check(self, time_s: float, picture: Picture) -> str:
        """Why nothing can be seen, or an empty string."""
        frozen, unlit, obscured = self._is_frozen(time_s, picture), blindness(picture), obscurity(picture)
        return SUBMERGED if obscured == SUBMERGED else unlit or obscured or (FROZEN if frozen else "")
