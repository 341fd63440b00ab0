"""How much each plot and each miss says of a track being real. Evidence is a log of odds."""

import math

import numpy as np

from periscope.arrays import Array
from periscope.contacts.kinematics import BEARING, RANGE
from periscope.geometry.frames import wrap

_CONFIRMING_BOXES, _CONFIRMING_PLOTS, _MOST = 4.0, 7.5, 24.0
_BOX, _BOX_S = 1.45, 0.2
"""What a box with a good score is worth, if it comes this long after the last."""
_FIRST_PLOT, _LATER_PLOT = 2.4, 2.0
_MISS = 1.6
"""A miss costs this much, or for a confirmed track 1 for each second if that is less."""
_HIDDEN_SHARE = 0.15
_SWEEP_S = 3.0
"""A radar may give each plot its own time, so one that has no score is not missed until a sweep has passed."""
_CLOSE_M, _WAKE_M, _CLEAN = 200.0, 40.0, 0.15
_CLUTTER_MEMORY_S = 60.0
_CLUTTER_KERNEL = (0.3, 0.25)
"""In log range and in bearing."""
_LEAST_CLUTTER = 0.05
"""False plots in a scan, for each unit of log range and radian."""
_MOST_STRAYS = 1000


class Clutter:
    """Where the plots that no contact took have lately been: land, rain and sea echoes."""

    def __init__(self) -> None:
        self._strays = np.empty((0, 4))
        self._scans = 0.0

    def add(self, seconds: float, plots: Array, numbers: Array) -> None:
        """`numbers` are of the tracks that these plots began or prolonged, to which they are no clutter."""
        kept = math.exp(-seconds / _CLUTTER_MEMORY_S)
        self._scans, self._strays[:, 3] = kept * self._scans + 1, kept * self._strays[:, 3]
        new = np.c_[np.log(plots["range_m"]), plots["bearing"], numbers, np.ones(len(plots))]
        self._strays = np.r_[self._strays, new][-_MOST_STRAYS:]

    def density(self, plots: Array, numbers: Array) -> Array:
        log_range, bearing, owner, weight = self._strays.T
        along = (np.log(plots["range_m"])[:, None] - log_range) / _CLUTTER_KERNEL[0]
        across = wrap(plots["bearing"][:, None] - bearing) / _CLUTTER_KERNEL[1]
        near = np.exp(-(np.nan_to_num(along, nan=2.0) ** 2 + across**2) / 2) * (numbers[:, None] != owner)
        return np.asarray(
            _LEAST_CLUTTER + near @ weight / (math.tau * math.prod(_CLUTTER_KERNEL) * max(self._scans, 1))
        )


def _is_close_aboard(plots: Array, tracks: Array) -> Array:
    """And not in the wake of own ship or of a contact, which echoes too."""
    known = tracks["mean"][tracks["confirmed"], 0]
    wakes = np.r_[0, np.exp(known[:, RANGE] + 1j * known[:, BEARING])]
    close = plots["range_m"] < _CLOSE_M
    places = plots["range_m"][close] * np.exp(1j * plots["bearing"][close])
    close[close] = np.abs(places[:, None] - wakes).min(1) > _WAKE_M
    return np.asarray(close)


def debit(tracks: Array, missed: Array, hidden: Array, time_s: float, seconds: float) -> None:
    cost = np.minimum(_MISS, seconds * np.where(tracks["confirmed"], 1, 3)) * np.where(hidden, _HIDDEN_SHARE, 1)
    tracks["evidence"] -= cost * (missed & (np.isfinite(tracks["score"]) | (time_s - tracks["seen_s"] > _SWEEP_S)))


def credit(taken: Array, plots: Array, surprise: Array, seconds: float, clutter: Clutter, others: Array) -> Array:
    """Confirms tracks, and gives those that it has just confirmed.

    A box counts by its score, and any other plot by how much better it fits than the clutter would. A first plot, whose
    `surprise` is NaN, is believed at once if it is close aboard where there is no clutter.
    """
    gained = _BOX * np.clip((plots["score"] - 0.25) / 0.3, 0, 1) * min(seconds / _BOX_S or 1, 1)
    stray = np.isnan(gained) & ~taken["confirmed"]
    density = clutter.density(plots[stray], taken["number"][stray])
    clutter.add(seconds, plots[stray], taken["number"][stray])
    first = np.where(_is_close_aboard(plots[stray], others) & (density < _CLEAN), _CONFIRMING_PLOTS, _FIRST_PLOT)
    gained[stray] = np.where(np.isnan(surprise[stray]), first, -surprise[stray] - np.log(density))
    gained = np.minimum(np.nan_to_num(gained, nan=_LATER_PLOT), _CONFIRMING_PLOTS)
    taken["evidence"] = np.minimum(taken["evidence"] + gained, _MOST)
    fresh = ~taken["confirmed"] & (taken["evidence"] >= np.where(stray, _CONFIRMING_PLOTS, _CONFIRMING_BOXES))
    taken["confirmed"] |= fresh
    # So that clutter which has been confirmed by chance does not coast far.
    taken["evidence"][fresh] = _CONFIRMING_BOXES
    return np.asarray(fresh)
