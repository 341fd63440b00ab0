"""Pings stacked into a picture."""

import cv2
import numpy as np

from periscope.arrays import Array

ROWS, COLUMNS = 384, 1024
_WHITE = 0.06
"""The amplitude drawn at full brightness: about four times a flat sand bed's."""


class Waterfall:
    """Grey, by slant range: the newest ping on top, port on the left and the towfish in the middle."""

    def __init__(self) -> None:
        self._rows = np.zeros((ROWS, COLUMNS), np.uint8)
        self._newest = 0

    def reset(self) -> None:
        self._rows[:] = 0

    def add(self, ping: Array) -> None:
        row = cv2.resize(np.r_[ping[0, ::-1], ping[1]][None], (COLUMNS, 1), interpolation=cv2.INTER_AREA)
        self._newest = (self._newest - 1) % ROWS
        self._rows[self._newest] = 255 * np.minimum(row[0] / _WHITE, 1) ** 0.8

    def picture(self) -> Array:
        return np.roll(self._rows, -self._newest, 0)
