"""A weighted mean over an unbounded grid, of which only a few tiles are in memory."""

import itertools
from collections import OrderedDict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from periscope.arrays import Array

SIDE = 256
_HELD = 96
Key = tuple[int, int]
"""Row and column."""


def _overlaps(top: int, left: int, height: int, width: int) -> Iterator[tuple[Key, Any, Any]]:
    """Each tile under a window, and where the two meet: in the tile, and in the window."""
    for row, column in itertools.product(
        range(top // SIDE, (top + height - 1) // SIDE + 1), range(left // SIDE, (left + width - 1) // SIDE + 1)
    ):
        y, x = row * SIDE - top, column * SIDE - left
        in_tile = np.s_[:, max(-y, 0) : height - y, max(-x, 0) : width - x]
        yield (row, column), in_tile, np.s_[:, max(y, 0) : y + SIDE, max(x, 0) : x + SIDE]


class Tiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: OrderedDict[Key, Array] = OrderedDict()
        self.keys: set[Key] = set()

    def _tile(self, key: Key) -> Array:
        """Sums of weighted values, and of weights."""
        if key not in self._held:
            if len(self._held) >= _HELD:
                oldest, tile = self._held.popitem(last=False)
                tile.tofile(self._folder / str(oldest))
            stored = np.fromfile(self._folder / str(key), "f4") if key in self.keys else np.zeros(2 * SIDE**2, "f4")
            self._held[key] = stored.reshape(2, SIDE, SIDE)
            self.keys.add(key)
        self._held.move_to_end(key)
        return self._held[key]

    def add(self, top: int, left: int, sums: Array) -> None:
        for key, in_tile, in_window in _overlaps(top, left, *sums.shape[1:]):
            if sums[in_window][1].any():
                self._tile(key)[in_tile] += sums[in_window]

    def mean(self, top: int, left: int, height: int, width: int) -> Array:
        """NaN where nothing was added."""
        sums = np.zeros((2, height, width), np.float32)
        for key, in_tile, in_window in _overlaps(top, left, height, width):
            if key in self.keys:
                sums[in_window] = self._tile(key)[in_tile]
        return np.divide(sums[0], sums[1], out=np.full_like(sums[0], np.nan), where=sums[1] > 0)
