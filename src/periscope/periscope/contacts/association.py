"""Which plot is which track's."""

import math

import numpy as np

from periscope.arrays import Array
from periscope.contacts import sizing
from periscope.contacts.assignment import assign
from periscope.contacts.kinematics import BEARING, RANGE
from periscope.geometry.frames import wrap

GATE = 16.0
_CONFIRMED_CLAIM = 6.0
_WIDTH_SLACK = 0.15
"""A box may jump by this share of its width when something hides one end."""
_SIZE_SLACK = 0.25


class Fit:
    """Every track against every plot: `distance`, squared in deviations, and the log `area` of the spread."""

    def __init__(self, tracks: Array, state: tuple[Array, Array], plots: Array, eye_m: float, *, level: bool) -> None:
        mean, covariance = state
        self.apart = wrap(plots["bearing"] - (mean[:, BEARING] + tracks["lead"])[:, None])
        slack = _WIDTH_SLACK * np.maximum(np.nan_to_num(tracks["width"])[:, None], np.nan_to_num(plots["width"]))
        spread = covariance[:, BEARING, BEARING, None] + plots["bearing_sigma"] ** 2 + slack**2
        self.distance, self.area = np.full_like(spread, math.inf), np.zeros_like(spread)
        rows, columns = near = np.nonzero(self.apart**2 < 4 * GATE * spread)
        height = plots["top"][columns] - plots["bottom"][columns]
        expected = sizing.expected_angle(tracks, eye_m)[rows]
        # Whatever a wave may hide counts in a plot's favour.
        hidden = sizing.lifted(plots["bottom"], np.zeros(1), eye_m)[columns] * level
        resized = np.log(np.clip(expected, height, height + hidden) / expected)
        moved = np.log(plots["range_m"][columns]) + tracks["scale"][rows] - mean[rows, RANGE]
        outlined = np.isfinite(height)
        error = np.where(outlined, resized, moved)
        variance = covariance[rows, RANGE, RANGE] + np.where(
            outlined,
            _SIZE_SLACK**2 + (plots["height_sigma"][columns] / height) ** 2,
            (plots["range_sigma_m"][columns] / np.minimum(plots["range_m"][columns], np.exp(mean[rows, RANGE]))) ** 2,
        )
        ranged = np.isfinite(error + variance) & np.where(outlined, tracks["sized"][rows], tracks["measured"][rows])
        self.distance[near] = self.apart[near] ** 2 / spread[near] + np.where(ranged, error**2 / variance, 0)
        self.area[near] = np.log(math.tau * spread[near]) / 2 + np.where(ranged, np.log(math.tau * variance) / 2, 1)

    def pairs(self, confirmed: Array) -> tuple[Array, Array]:
        """A confirmed track has the first claim, and a sure one a better claim than a vague one."""
        gains = 2 * GATE - self.distance - 2 * np.minimum(self.area, 4) + _CONFIRMED_CLAIM * confirmed[:, None]
        return assign(np.where(self.distance < GATE, gains, 0))
