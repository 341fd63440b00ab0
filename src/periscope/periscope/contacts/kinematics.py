"""An interacting-multiple-model Kalman filter in log-polar coordinates, for many tracks at once.

A place from the observer is p = north + i east. The state is log p, which is log range and bearing, and its rate.
A camera measures all of it but the log range itself, so a wrong guess at a vessel's height spoils nothing else.
`mean` is tracks by modes by 4, and `weights` holds the modes' probabilities.
"""

import math
from typing import NamedTuple

import numpy as np

from periscope.arrays import Array
from periscope.geometry.frames import wrap

RANGE, BEARING, RANGE_RATE, BEARING_RATE = range(4)
_ACCELERATION = np.array([3e-4, 0.03, 1.0])
"""Spectral densities in m^2/s^3: holding her course, easing round, and turning hard."""
_SHARES = np.array([0.8, 0.15, 0.05])
"""Of the time that a vessel spends in each mode."""
_SWITCH_S = 60.0
MODES = len(_SHARES)
_LEAST, _MOST = np.array([0, -np.inf, -5, -5]), np.array([math.log(1e6), np.inf, 5, 5])
"""Plots that contradict each other must not drive a state to where it overflows."""


class Belief(NamedTuple):
    mean: Array
    covariance: Array
    weights: Array


class Step(NamedTuple):
    """What the observer did besides holding her course and speed."""

    seconds: float
    shift: complex = 0j
    speeding: complex = 0j
    """The change in her velocity."""


def start(place: Array, place_variance: Array, velocity: complex, speed_sigma: Array) -> Belief:
    """`place` is log range + i bearing. `velocity` is the likeliest, against the observer."""
    rate, rate_variance = velocity / np.exp(place), (speed_sigma / np.exp(place.real)) ** 2
    mean = np.stack([place.real, place.imag, rate.real, rate.imag], -1)
    covariance = np.c_[place_variance, rate_variance, rate_variance][:, :, None] * np.eye(4)
    return Belief(mean[:, None], covariance[:, None], _SHARES)


def _blend(belief: Belief, shares: Array) -> tuple[Array, Array]:
    """`shares` is tracks by blends by modes."""
    centred = belief.mean - belief.mean[:, :1]
    moments = belief.covariance + centred[..., :, None] * centred[..., None, :]
    mean = shares @ centred
    covariance = (shares @ moments.reshape(-1, MODES, 16)).reshape(*mean.shape, 4)
    return mean + belief.mean[:, :1], covariance - mean[..., :, None] * mean[..., None, :]


def combine(belief: Belief) -> tuple[Array, Array]:
    mean, covariance = _blend(belief, belief.weights[:, None])
    return mean[:, 0], covariance[:, 0]


def _put(matrices: Array, row: int, column: int, factor: Array) -> None:
    """Multiplying by a complex number, as a 2 by 2 block."""
    matrices[..., row, column] = matrices[..., row + 1, column + 1] = factor.real
    matrices[..., row + 1, column], matrices[..., row, column + 1] = factor.imag, -factor.imag


def predict(belief: Belief, step: Step, acceleration: Array, wander: Array) -> Belief:
    """`acceleration` adds to each track's spectral density, and `wander` to the variance of its four states."""
    seconds = step.seconds
    kept = math.exp(-seconds / _SWITCH_S)
    flows = (kept * np.eye(MODES) + (1 - kept) * _SHARES[:, None]) * belief.weights[:, None]
    weights = flows.sum(-1) + 1e-300
    mean, covariance = _blend(belief, flows / weights[..., None])
    place, rate = np.moveaxis(np.ascontiguousarray(mean).view(complex), -1, 0)
    inverse = np.exp(-place)
    growth = 1 + rate * seconds - step.shift * inverse
    growth = np.where(np.abs(growth) < 0.05, 0.05, growth)
    mean = np.stack([place + np.log(growth), (rate - step.speeding * inverse) / growth], -1).view(float)
    mean = np.clip(mean, _LEAST, _MOST)
    # The observer's own moves are left out of the derivatives, lest they seem to fix a range that is only guessed.
    slopes = np.zeros_like(covariance)
    slopes[..., 0, 0] = slopes[..., 1, 1] = 1
    _put(slopes, 0, 2, seconds / growth)
    _put(slopes, 2, 2, growth**-2)
    drift = np.kron([[seconds**3 / 3, seconds**2 / 2], [seconds**2 / 2, seconds]], np.eye(2))
    density = (_ACCELERATION + acceleration[:, None]) * np.exp(-2 * mean[..., RANGE])
    covariance = slopes @ covariance @ np.ascontiguousarray(slopes.swapaxes(-1, -2))
    return Belief(mean, covariance + density[..., None, None] * drift + wander[:, None, :, None] * np.eye(4), weights)


def correct(belief: Belief, state: int, value: Array, variance: Array) -> Belief:
    """With a measurement of one state for each track. NaN is none."""
    known = np.isfinite(value + variance)[:, None]
    error = np.where(known, value[:, None] - belief.mean[..., state], 0.0)
    error = wrap(error) if state == BEARING else error
    column = belief.covariance[..., state]
    total = np.where(known, column[..., state] + variance[:, None], 1e30)
    gain = column / total[..., None]
    surprise = error**2 / total + np.log(total)
    weights = belief.weights * np.exp((surprise.min(1, keepdims=True) - surprise) / 2) + 1e-12
    return Belief(
        np.clip(belief.mean + gain * error[..., None], _LEAST, _MOST),
        belief.covariance - gain[..., :, None] * column[..., None, :],
        weights / weights.sum(1, keepdims=True),
    )
