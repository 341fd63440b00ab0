"""Contacts as own ship sees them: range, motion and closest approach, each with its uncertainty.

Places and velocities are north + i east. docs/risk.md gives the formulas.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from scipy.special import ndtri

from periscope.arrays import Array
from periscope.contacts import kinematics
from periscope.contacts.kinematics import BEARING, BEARING_RATE, RANGE, RANGE_RATE
from periscope.contacts.observer import Observer
from periscope.contacts.stadimeter import Z95
from periscope.contacts.tracks import belief_of, has_own_range

LOOKING_SHARE = 0.5
"""Of GODEX: the next look is due while as long again is left."""
_VAGUEST_RANGE = 0.75
"""A deviation of the log range beyond this is a bearing only: the interval would pass a factor of 4 either way."""
_VAGUEST_SPEED = 3.0


def _draws(count: int = 64) -> Array:
    """Fixed, evenly spread normal draws of the four states, after a first of zeros. Their covariance is exactly 1."""
    half = ndtri((np.arange(1, count // 2 + 1)[:, None] * np.sqrt([2, 3, 5, 7])) % 1)
    draws = np.r_[half, -half]
    return np.c_[np.zeros(4), np.linalg.solve(np.linalg.cholesky(draws.T @ draws / count), draws.T)]


_DRAWS = _draws()


def _root(covariances: Array) -> Array:
    """Cholesky's factors. NumPy's refuses a state that is fixed, as the range of a bearing-only contact is."""
    rest, columns = covariances.copy(), []
    for state in range(4):
        pivot = rest[:, state, state]
        column = (
            rest[:, state]
            / np.sqrt(np.where(pivot > 1e-9 * np.abs(covariances[:, state, state]), pivot, math.inf))[:, None]
        )
        rest -= column[:, :, None] * column[:, None]
        columns.append(column)
    return np.stack(columns, -1)


def interval(draws: Array) -> tuple[Array, Array]:
    """The middle 95% of 64."""
    ordered = np.sort(draws[:, 1:], 1)
    return ordered[:, 1], ordered[:, -2]


class Situation:
    """Arrays of two dimensions are tracks by draws, and their first draw is the best estimate."""

    def __init__(self, tracks: Array, observer: Observer) -> None:
        mean, covariance = kinematics.combine(belief_of(tracks))
        bias = np.minimum(tracks["scale_sigma"] * tracks["gain"], 3) ** 2
        mean[:, BEARING] += tracks["lead"]
        distance = np.exp(mean[:, RANGE])
        covariance[:, RANGE, RANGE] += bias + (tracks["setback_sigma_m"] * (tracks["mmsi"] == 0) / distance) ** 2
        to_middle = np.clip(1 - tracks["setback_m"] / distance, 0.5, 1.5)
        mean[:, RANGE] += np.log(to_middle)
        mean[:, 2:] /= to_middle[:, None]
        self.probe_bearing, self.bearing_rate = mean[:, BEARING] % math.tau, mean[:, BEARING_RATE]
        self.bearing_sigma, range_sigma = np.sqrt(covariance[:, BEARING, BEARING]), np.sqrt(covariance[:, RANGE, RANGE])
        self.ranged = range_sigma < _VAGUEST_RANGE
        self.growing = has_own_range(tracks) | tracks["relayed"]
        """Whether the range's rate is known, as a share of it."""
        states = mean[..., None] + _root(covariance) @ _DRAWS
        self.range_rates, self.bearing_rates = states[:, RANGE_RATE], states[:, BEARING_RATE]
        """From the probe. They owe nothing to the range."""
        # Single precision makes the sines several times quicker, and is good to a millimetre in 10 km.
        turn = (states[:, BEARING] % math.tau).astype(np.float32)
        from_probe = np.exp(np.minimum(states[:, RANGE], 20)) * (np.cos(turn) + 1j * np.sin(turn))
        against_probe = from_probe * (states[:, 2] + 1j * states[:, 3])
        placed = (self.ranged | self.growing)[:, None]
        self.places = from_probe + observer.offset * placed
        self.distances = np.abs(self.places)
        self.velocities = against_probe + (observer.velocity if np.isfinite(observer.position) else math.nan)
        closing = against_probe + np.nan_to_num(observer.velocity - observer.own_velocity) * placed
        speed, product = np.abs(closing) + 1e-9, self.places * closing.conj()
        self.passing, self.tcpa_s = product.imag / speed, -product.real / speed**2
        """`passing` is the closest approach, with a sign for the side."""
        rate_sigma = np.sqrt((covariance[:, 2, 2] + covariance[:, 3, 3]) / 2) * np.exp(mean[:, RANGE])
        self.moving = self.ranged & self.growing & (rate_sigma < _VAGUEST_SPEED)
        """Whether her motion is known well enough to give."""
        # Along the line of sight, the range from own ship is least where the line passes her.
        line = np.exp(1j * mean[:, BEARING])
        near, far = np.exp(mean[:, RANGE] + np.array([[-Z95], [Z95]]) * np.minimum(range_sigma, 5))
        ends = np.abs(observer.offset + line * [near, far, np.clip(-(observer.offset / line).real, near, far)])
        self.range_low_m, self.range_high_m = ends.min(0), ends.max(0)


class Margins(NamedTuple):
    go_deep_range_m: Any
    godex_s: Any
    look_interval_s: Any


def closing_speeds(tracks: Array, situation: Situation, top_speeds: Array, own_speed: float) -> Array:
    """She may be any class that has had a fifth of the votes, or be making more than her class should."""
    votes = tracks["votes"]
    possible = np.where(votes > 0.2 * votes.sum(1, keepdims=True), top_speeds, 0).max(1)
    fastest = np.maximum(top_speeds[tracks["kind"]], possible * (tracks["known_kind"] < 0))
    return np.asarray(own_speed + np.fmax(fastest, np.abs(situation.velocities[:, 0]) * situation.moving))


def nearest_ranges(tracks: Array, situation: Situation) -> Array:
    """A range from AIS alone could be that of another ship, beyond her."""
    return np.asarray(situation.range_low_m * (situation.ranged & (tracks["unaided_sigma"] < 1)))


def margins(nearest_m: Any, closing_speed: Any, go_deep_s: float) -> Margins:
    """If she turned straight toward own ship at her top speed, from the near end of her range."""
    godex_s = np.maximum(nearest_m / np.maximum(closing_speed, 0.1) - go_deep_s, 0.0)
    return Margins(closing_speed * go_deep_s, godex_s, godex_s * LOOKING_SHARE)
