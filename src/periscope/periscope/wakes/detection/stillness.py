"""Tells water, which is always changing, from a deck, a shutter or a frozen picture with fresh noise on it."""

from collections import deque

from periscope.arrays import Array
from periscope.wakes.detection.cells import VORTEX, blurred

_APART_S = 2.0
_LEAST_PATTERN = 0.06
"""The share of a change's variance that is left at the size of a vortex. White noise keeps 0.02."""


class Stillness:
    def __init__(self, first: Array, time_s: float) -> None:
        self._recent = deque([(time_s, first)])
        self.is_still = self.has_stirred = False
        """In the last two seconds; and at any time."""

    def step(self, picture: Array, time_s: float) -> None:
        self._recent.append((time_s, picture))
        while time_s - self._recent[1][0] >= _APART_S:
            self._recent.popleft()
        then_s, before = self._recent[0]
        if time_s - then_s >= _APART_S:
            # A camera's gain may wander while its scene does not.
            change = picture / (picture.std() or 1) - before / (before.std() or 1)
            self.is_still = bool(blurred(change, VORTEX).var() <= _LEAST_PATTERN * change.var())
            self.has_stirred |= not self.is_still
