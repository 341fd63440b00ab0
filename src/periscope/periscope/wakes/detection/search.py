"""Carries the odds of every place, heading and speed from step to step, and proposes the likeliest.

This is track-before-detect: the forward pass of a hidden Markov model, in which a source may start anywhere.
"""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from periscope.arrays import Array
from periscope.wakes.detection.cells import shifted

_HEADINGS, _SPEED_RATIO = 36, 1.35
_COARSE = 2
_TURNING, _SPEEDING, _LASTING = 0.17, 0.05, 0.9
"""The chances in a step of the next heading to either side, of the next speed, and of going on."""
_SUREST = 1e30


class Search:
    def __init__(self, shape: tuple[int, ...], slowest: float, fastest: float) -> None:
        speeds = np.geomspace(slowest, fastest, math.ceil(math.log(fastest / slowest, _SPEED_RATIO)) + 1)
        self.ways = (np.exp(1j * np.linspace(0, math.tau, _HEADINGS, endpoint=False))[:, None] * speeds).ravel()
        """The step of each state, through the water."""
        same, turn = np.eye(_HEADINGS), np.roll(np.eye(_HEADINGS), 1, 0)
        speeding = _SPEEDING * (np.eye(len(speeds), k=1) + np.eye(len(speeds), k=-1))
        self._turning = (_LASTING * ((1 - 2 * _TURNING) * same + _TURNING * (turn + turn.T))).astype(np.float32)
        self._speeding = (speeding + np.diag(1 - speeding.sum(0))).astype(np.float32)
        self._odds = np.zeros((len(self.ways), *(math.ceil(side / _COARSE) for side in shape)), np.float32)

    def step(self, evidence: Array, drift: complex, trust: Array) -> None:
        """`evidence` is the log of the odds that each cell gives, and `trust` its weight for each of `ways`."""
        turned = (self._turning @ self._odds.reshape(_HEADINGS, -1)).reshape(_HEADINGS, len(self._speeding), -1)
        odds = (self._speeding @ turned).reshape(self._odds.shape)
        for index, way in enumerate(self.ways):
            odds[index] = shifted(odds[index], (way + drift) / _COARSE, cv2.INTER_LINEAR, cv2.BORDER_CONSTANT)
        coarse = cv2.resize(evidence, odds.shape[:0:-1], interpolation=cv2.INTER_AREA)
        odds += 1 - _LASTING
        odds *= np.exp(np.multiply.outer(trust.astype(np.float32), coarse))
        self._odds = np.minimum(odds, _SUREST, out=odds)

    def likeliest(self, count: int, least: float) -> Iterator[tuple[complex, complex]]:
        """Each one's place and way."""
        total = self._odds.sum(0)
        rows, columns = np.nonzero((total == cv2.dilate(total, np.ones((9, 9), np.uint8))) & (total > math.exp(least)))
        for index in np.argsort(-total[rows, columns])[:count]:
            row, column = rows[index], columns[index]
            odds = self._odds[:, row, column]
            yield _COARSE * complex(column + 0.5, row + 0.5), complex(self.ways[odds.argmax()])
