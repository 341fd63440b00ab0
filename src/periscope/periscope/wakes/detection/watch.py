"""Follows the wakes through one unbroken run of steps."""

from dataclasses import dataclass

import numpy as np

from periscope.arrays import Array
from periscope.wakes.detection.cells import VORTEX, blurred
from periscope.wakes.detection.renewal import Renewal
from periscope.wakes.detection.search import Search
from periscope.wakes.detection.stillness import Stillness
from periscope.wakes.detection.trajectories import Memory, Trajectory
from periscope.wakes.detection.wind import Wind

STEP_S = 0.4
_SHOWING_S = 0.8
"""From a vortex's start to the step in which it shows most."""
_SOURCE = ((0.1, 0.0), (0.7, 1.4), (0.2, 2.6))
"""The chances that a step of a source is a gap, faint or strong, each with the mean of its normal score."""
_HIGHEST_SCORE = 3.0
_PROPOSALS, _LEAST_LOG_ODDS = 3, 11.0
_FADING = 0.8
"""The evidence that a newer fit of one wake may have lost in a second, as its oldest part leaves the memory."""


@dataclass(frozen=True, eq=False)
class Trace:
    places: Array
    """In the water's frame, the newest first."""
    times_s: Array
    evidence: float

    def shares_water_with(self, other: "Trace") -> bool:
        near = np.abs(self.places[:, None] - other.places) < 3 * VORTEX
        return bool(max(near.any(0).mean(), near.any(1).mean()) > 0.4)


def _evidence(scores: Array) -> Array:
    """The log of the odds for a source near each cell. No one vortex can prove it, and no gap disprove it."""
    odds = sum(share * np.exp(mean * np.minimum(scores, _HIGHEST_SCORE) - mean**2 / 2) for share, mean in _SOURCE)
    return np.log(blurred(np.asarray(odds), 0.6 * VORTEX))


class Watch:
    def __init__(
        self, first: Array, time_s: float, speeds: list[float], memory_s: float, least_evidence: float
    ) -> None:
        """`speeds` are the least and the greatest, in vortex radii a second."""
        slowest, fastest = (speed * VORTEX * STEP_S for speed in speeds)
        self._memory_s, self._least_evidence = memory_s, least_evidence
        self.renewal, self._search, self.wind = Renewal(first), Search(first.shape, slowest, fastest), Wind()
        self.stillness = Stillness(first, time_s)
        self._steps = round(memory_s / STEP_S)
        self._memory = Memory(self._steps, slowest, fastest, first)
        self.offset, self.began_s, self.time_s = 0j, time_s, time_s
        self.traces: list[Trace] = []
        self.wind.step(first)

    def _pass(self, evidence: Array, picture: Array, drift: complex) -> None:
        self.offset += drift
        self._search.step(evidence, drift, self.wind.trust(self._search.ways))
        self._memory.add(evidence, self.offset, picture)

    def step(self, picture: Array, time_s: float, missed: int) -> None:
        """`missed` is the number of steps before it that had no picture."""
        evidence, self.time_s = _evidence(self.renewal.step(picture)), time_s
        self.wind.step(picture)
        self.stillness.step(picture, time_s)
        for one in (*[0 * evidence] * missed, evidence):
            self._pass(one, picture, self.renewal.drift / (missed + 1))
        for place, way in self._search.likeliest(_PROPOSALS, _LEAST_LOG_ODDS):
            if (path := self._memory.fit(place, way, self.wind)) and path.evidence >= self._least_evidence:
                self._keep(path)
        self.traces = [one for one in self.traces if time_s - one.times_s[0] < 2 * self._memory_s]

    def _keep(self, path: Trajectory) -> None:
        trace = Trace(path.places, self.time_s - _SHOWING_S - STEP_S * np.arange(len(path.places)), path.evidence)
        rivals = [one for one in self.traces if one.shares_water_with(trace)]
        if any(trace.evidence < one.evidence - _FADING * (trace.times_s[0] - one.times_s[0]) for one in rivals):
            return
        # What has left the memory is still part of the wake.
        for one in rivals[:1]:
            older = one.times_s < trace.times_s[-1] - STEP_S / 2
            if older.any() and abs(one.places[older][0] - trace.places[-1]) < 6 * VORTEX:
                places, times_s = np.r_[trace.places, one.places[older]], np.r_[trace.times_s, one.times_s[older]]
                trace = Trace(places[: 2 * self._steps], times_s[: 2 * self._steps], trace.evidence)
        self.traces = [*(one for one in self.traces if one not in rivals), trace]
