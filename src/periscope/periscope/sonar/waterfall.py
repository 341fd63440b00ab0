"""Pings stacked into a picture."""

import cv2
import numpy as np

from periscope.arrays import Array

ROWS, COLUMNS = 384, 1024
_WHITE = 4
"""Times the level of plain seabed."""
_SETTLING_PINGS = 200


class Waterfall:
    """Grey, by slant range: the newest ping on top, port on the left and the towfish in the middle."""

    def __init__(self, level: float | None) -> None:
        """Without the amplitude of plain seabed, it follows the pings' own."""
        self._level, self._following, self._count = level or 0.0, level is None, 0
        self._rows = np.zeros((ROWS, COLUMNS), np.uint8)
        self._newest = 0

    def reset(self) -> None:
        self._rows[:] = 0

    def add(self, ping: Array) -> None:
        row = cv2.resize(np.r_[ping[0, ::-1], ping[1]][None], (COLUMNS, 1), interpolation=cv2.INTER_AREA)
        if self._following:
            self._count += 1
            self._level += (float(np.quantile(row, 0.6)) - self._level) / min(self._count, _SETTLING_PINGS)
        self._newest = (self._newest - 1) % ROWS
        self._rows[self._newest] = 255 * np.minimum(row[0] / (_WHITE * self._level + 1e-30), 1) ** 0.8

    def picture(self) -> Array:
        return np.roll(self._rows, -self._newest, 0)
