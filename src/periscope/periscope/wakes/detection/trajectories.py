"""Fits a smooth trajectory, back through time, to the evidence that has been kept, and judges it."""

from collections import deque
from dataclasses import dataclass

import cv2
import numpy as np

from periscope.arrays import Array
from periscope.wakes.detection.cells import VORTEX, blurred, normal_scores, sampled, shifted
from periscope.wakes.detection.wind import Wind

_TRIALS, _KEPT, _ROUNDS = 200, 20, 5
_SPREADS = np.array([2.0, 2.0, 0.2, 0.15, 0.04, 0.005, 0.001])
"""Of the first trials: x, y, heading, log speed, rate of turn, and the rates of change of log speed and of that."""
_USUAL = np.array([0.06, 0.008, 0.0015])
"""Of the last three. A path pays for straying from straight and steady."""
_BEFORE_STEPS, _LEAST_STEPS = 8, 6
_OUTSIDE = -0.3
_FRONT_WEIGHT, _WARMTH_WEIGHT, _TURN_WEIGHT = 0.6, 1.0, 2.5
"""These, and the constants of renewal and evidence, were chosen on the simulated seeds 1000 to 1159."""


@dataclass(frozen=True)
class Trajectory:
    places: Array
    """In the water's frame, the newest first."""
    evidence: float


class Memory:
    """Evidence with the water's offset in the picture at each step, the newest first."""

    def __init__(self, steps: int, slowest: float, fastest: float, first: Array) -> None:
        self._maps: deque[Array] = deque(maxlen=steps)
        self._offsets: deque[complex] = deque(maxlen=steps)
        self._speeds, self._rng = np.log([slowest / 1.15, fastest * 1.15]), np.random.default_rng(0)
        # The warmth of the first picture stands for the steps before it. It shows how far back a path runs, no more.
        warm = normal_scores(blurred(first, VORTEX / 2) - blurred(first, 4 * VORTEX))
        self._real, self._picture = -_BEFORE_STEPS, first
        self._prepared: tuple[Array, Array] | None = None
        for _ in range(_BEFORE_STEPS):
            self.add(0.8 * np.clip(warm - 0.4, -1.5, 1), 0j, first)

    def add(self, evidence: Array, offset: complex, picture: Array) -> None:
        self._maps.appendleft(np.pad(evidence, 1, constant_values=_OUTSIDE))
        self._offsets.appendleft(offset)
        self._real, self._picture, self._prepared = min(self._real + 1, len(self._maps)), picture, None

    def _prepare(self) -> tuple[Array, Array]:
        """The evidence less what is usual for each place, as a source passes only once; and the present warmth."""
        stack, moves = np.array(self._maps), [self._offsets[0] - offset for offset in self._offsets][: self._real]
        usual = np.mean([shifted(stack[ago], by, cv2.INTER_LINEAR) for ago, by in enumerate(moves)], 0)
        excess = np.maximum(blurred(usual, VORTEX) - np.median(usual), 0) * self._real / (self._real + 5)
        stack[: self._real, 1:-1, 1:-1] -= [shifted(excess, -by, cv2.INTER_LINEAR)[1:-1, 1:-1] for by in moves]
        warmth = blurred(self._picture - self._picture.mean(), 0.75 * VORTEX)
        return stack, warmth / ((warmth - blurred(warmth, 4 * VORTEX)).std() + 1e-9)

    def _trace(self, stack: Array, trials: Array, wind: Wind) -> tuple[Array, Array, Array, Array]:
        """Each trial's places, ways and evidence at each step, and the sum as far back as that step."""
        ago = np.arange(len(stack))
        x, y, heading, speed, turn, gain, bend = trials.T[..., None]
        ways = np.exp(np.clip(speed - gain * ago, *self._speeds) + 1j * (heading - turn * ago + bend * ago**2 / 2))
        places = x + 1j * y - np.cumsum(ways, 1) + ways
        found = sampled(stack, places + np.array(self._offsets) + (1 + 1j), ago)
        costs = ((trials[:, 4:] / _USUAL) ** 2).sum(1, keepdims=True) / 2
        return places, ways, found, np.cumsum(np.minimum(found * wind.trust(ways), found), 1) - costs

    def _judged(self, warmth: Array, places: Array, ways: Array, found: Array, wind: Wind) -> float:
        """What the shape as a whole adds: a wake lies there still as a warm ridge, and across the fronts."""
        now, aside = places + self._offsets[0], 3j * VORTEX * ways / np.abs(ways)
        ridge = sampled(warmth, now) - (sampled(warmth, now + aside) + sampled(warmth, now - aside)) / 2
        like_a_front, turned = wind.nearness(ways, 0.5) @ np.maximum(found, 0), np.ptp(np.unwrap(np.angle(ways)))
        return float(
            _WARMTH_WEIGHT * np.clip(ridge, -1, 1.2).sum() - _FRONT_WEIGHT * like_a_front - _TURN_WEIGHT * turned
        )

    def fit(self, place: complex, way: complex, wind: Wind) -> Trajectory | None:
        """From a source's place in the picture now. The best trials of each round set the spread of the next."""
        stack, warmth = self._prepared = self._prepared or self._prepare()
        start, real = place - self._offsets[0], self._real
        middle = np.array([start.real, start.imag, np.angle(way), np.log(abs(way)), 0, 0, 0])
        trials = middle + _SPREADS * self._rng.normal(size=(_TRIALS, len(middle)))
        for _ in range(_ROUNDS):
            kept = trials[np.argsort(-self._trace(stack, trials, wind)[3][:, :real].max(1))[:_KEPT]]
            mixed = self._rng.normal(size=(_TRIALS, _KEPT)) @ (kept - kept.mean(0)) / np.sqrt(_KEPT)
            trials = np.r_[kept[:4], kept[:8].mean(0) + mixed + 0.05 * _SPREADS * self._rng.normal(size=mixed.shape)]
        traced = self._trace(stack, trials, wind)
        places, ways, found, sums = (one[traced[3][:, :real].max(1).argmax()] for one in traced)
        if (seen := min(sums.argmax() + 1, real)) < _LEAST_STEPS:
            return None
        shape = self._judged(warmth, places[:seen], ways[:seen], found[:seen], wind)
        return Trajectory(places[: sums.argmax()], float(sums[:real].max()) + shape)
