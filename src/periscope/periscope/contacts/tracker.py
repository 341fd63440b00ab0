"""Follows vessels from scan to scan by bearing and apparent size. A doubtful class cannot break a track."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

import numpy as np
from scipy.optimize import linear_sum_assignment

from periscope.contacts.observations import Observation, Outline
from periscope.geometry.frames import wrap

Status: TypeAlias = Literal["acquiring", "tracking", "coasting", "lost"]
_CONFIRMING_HITS = 3
_CONFIRMING_S = 0.45
_CONFIRMING_SCORE = 0.45
_ACQUIRING_S = 1.0
_COASTING_S = 8.0
_VOTE_MEMORY_S = 20.0
_GATE = 16.0


class _Trend:
    """A Kalman filter on a value and its rate."""

    def __init__(self, value: float, sigma: float, rate_sigma: float) -> None:
        self.state = np.array([value, 0.0])
        self.covariance = np.diag([sigma**2, rate_sigma**2])

    def predict(self, step_s: float, acceleration_sigma: float) -> None:
        motion = np.array([[1, step_s], [0, 1]])
        noise = np.array([[step_s**3 / 3, step_s**2 / 2], [step_s**2 / 2, step_s]]) * acceleration_sigma**2
        self.state = motion @ self.state
        self.covariance = motion @ self.covariance @ motion.T + noise

    def correct(self, error: float, sigma: float) -> None:
        gain = self.covariance[0] / (self.covariance[0, 0] + sigma**2)
        self.state = self.state + gain * error
        self.covariance = self.covariance - np.outer(gain, self.covariance[0])


class Track:
    def __init__(self, number: int, time_s: float, first: Observation, agility: float) -> None:
        self.number = number
        self.status: Status = "acquiring"
        self.latest, self.seen_s, self._born_s = first, time_s, time_s
        self.votes: dict[str, float] = defaultdict(float, {first.label: first.score})
        self.score = first.score
        self._hits = 1
        self._agility = agility
        self._bearing = _Trend(first.outline.bearing, first.bearing_sigma, 10 * self._swing())
        self._size = _Trend(math.log(first.outline.height), min(first.height_sigma, 1.0), 0.02)

    def _swing(self) -> float:
        """How fast the bearing rate may change: what looks large is near, and swings faster."""
        return self._agility + 0.02 * self.latest.outline.height

    @property
    def label(self) -> str:
        return max(self.votes, key=self.votes.__getitem__)

    @property
    def outline(self) -> Outline:
        return replace(self.latest.outline, bearing=float(self._bearing.state[0] % math.tau))

    @property
    def height(self) -> float:
        """The smoothed angle from waterline to masthead."""
        return min(math.exp(self._size.state[0]), math.pi / 2)

    @property
    def height_sigma(self) -> float:
        """Half of a box's error repeats from frame to frame, so smoothing cannot remove it."""
        return math.hypot(math.sqrt(self._size.covariance[0, 0]), self.latest.height_sigma / 2)

    def predict(self, step_s: float) -> None:
        self._bearing.predict(step_s, self._swing())
        self._size.predict(step_s, 0.001 + 0.05 * self.latest.outline.height)
        for label in self.votes:
            self.votes[label] *= max(math.exp(-step_s / _VOTE_MEMORY_S), 0.01)

    def distance(self, seen: Observation) -> float:
        """Squared, in deviations. A box may jump by part of its width when something hides one end."""
        slack = 0.15 * max(seen.outline.width, self.latest.outline.width)
        variance = self._bearing.covariance[0, 0] + seen.bearing_sigma**2 + slack**2
        resized = math.log(seen.outline.height / self.height) / 0.35
        return float(wrap(seen.outline.bearing - self._bearing.state[0]) ** 2 / variance + resized**2)

    def hit(self, time_s: float, seen: Observation) -> None:
        self._bearing.correct(wrap(seen.outline.bearing - self._bearing.state[0]), seen.bearing_sigma)
        self._size.correct(math.log(seen.outline.height) - self._size.state[0], min(seen.height_sigma, 1.0))
        self.latest, self.seen_s = seen, time_s
        self.votes[seen.label] += seen.score
        self._hits += 1
        self.score += (seen.score - self.score) / min(self._hits, 5)
        lasting = self._hits >= _CONFIRMING_HITS and time_s - self._born_s >= _CONFIRMING_S
        if self.status != "acquiring" or (lasting and self.score >= _CONFIRMING_SCORE):
            self.status = "tracking"

    def miss(self, time_s: float) -> None:
        self.score *= 0.8
        # A track is trusted unseen for about as long as it was seen, so a passing false one soon goes.
        earned_s = 0.0 if self.status == "acquiring" else self.seen_s - self._born_s
        if time_s - self.seen_s > min(_ACQUIRING_S + earned_s, _COASTING_S):
            self.status = "lost"
        elif self.status == "tracking":
            self.status = "coasting"


class Tracker:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._tracks: list[Track] = []
        self._numbers = itertools.count(1)
        self._time_s = -math.inf

    def update(self, time_s: float, observations: Sequence[Observation], *, steadied: bool = True) -> list[Track]:
        """Every live track, and once more each that has just been lost. Time going back resets the tracker.

        Bearings that are not `steadied` by a heading swing with the camera.
        """
        if time_s < self._time_s:
            self.reset()
        tracks = [track for track in self._tracks if track.status != "lost"]
        for track in tracks:
            track.predict(time_s - self._time_s)
        distances = np.array([[track.distance(seen) for seen in observations] for track in tracks]).reshape(
            len(tracks), len(observations)
        )
        # A confirmed track has the first claim on an observation.
        handicap = np.array([4.0 * (track.status == "acquiring") for track in tracks])[:, None]
        rows, columns = linear_sum_assignment(np.where(distances < _GATE, distances + handicap, 2 * _GATE))
        matches = {row: column for row, column in zip(rows, columns, strict=True) if distances[row, column] < _GATE}
        for row, track in enumerate(tracks):
            if row in matches:
                track.hit(time_s, observations[matches[row]])
            else:
                track.miss(time_s)
        # Waves can hide all of a vessel but her upper works, which then look like another, smaller one.
        hidden = [track.outline for track in tracks if track.status == "coasting"]
        unclaimed = (
            seen
            for column, seen in enumerate(observations)
            if column not in matches.values() and not any(outline.spans(seen.outline) for outline in hidden)
        )
        tracks += [Track(next(self._numbers), time_s, seen, 0.0003 if steadied else 0.01) for seen in unclaimed]
        self._tracks, self._time_s = tracks, time_s
        return tracks
