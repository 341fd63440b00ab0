"""Raises and clears each contact's alarms. An alarm is quick to rise and slow to clear, so it does not chatter."""

import math

import numpy as np

from periscope.arrays import Array
from periscope.contacts.risk import Situation
from periscope.contacts.settings import Limits
from periscope.contacts.tracks import has_own_range

_RAISING = np.array([0.8, 0.5, 0.8])
_CLEARING = 0.2
"""Probabilities."""
_RAISING_S = np.array([3.0, 1.0, 10.0])
_CLEARING_S = 20.0
_SLOW_SCAN_S = 10.0
_WIDENING = 1.2
"""A limit is this much wider for a contact that is already past it."""
_STEADY_SHARE = 0.15
"""A contact that is growing has a steady bearing if she will pass within this share of her present range."""
_STEADY_HORIZON = 2.5


def chances(tracks: Array, situation: Situation, limits: Limits, *, oriented: bool) -> Array:
    """The probability that each alarm's condition holds. Without a heading, a turn would pass for her motion."""
    collision, guard, steady = np.where(tracks["alarms"], _WIDENING, 1.0).T[..., None]
    miss, ahead = np.abs(situation.passing), situation.tcpa_s > 0
    close = ahead & (miss < collision * limits.cpa_limit_m) & (situation.tcpa_s < collision * limits.tcpa_limit_s)
    inside = situation.distances < guard * limits.guard_range_m
    aimed = np.abs(situation.bearing_rates) < -steady * _STEADY_SHARE * situation.range_rates
    aimed &= -situation.range_rates * steady * _STEADY_HORIZON * limits.tcpa_limit_s > 1
    unmoved = np.abs(situation.bearing_rates) < steady * math.radians(limits.steady_deg_per_min) / 60
    return np.c_[
        close.mean(1) * (oriented & situation.growing),
        inside.mean(1) * situation.ranged,
        np.where(has_own_range(tracks), aimed.mean(1), unmoved.mean(1)) * (oriented and limits.steady_deg_per_min > 0),
    ]


def update(tracks: Array, chance: Array, time_s: float, seconds: float) -> None:
    """While she is unseen her motion grows vague, which is no reason to clear. Only a graver alarm sounds again."""
    active, seen = tracks["alarms"], (tracks["seen_s"] == time_s)[:, None]
    due = np.where(active, chance < _CLEARING, (chance > _RAISING) & tracks["confirmed"][:, None])
    # Where scans are far apart, a danger cannot wait for the next.
    since_s = time_s - max(seconds - _SLOW_SCAN_S, 0) * ~active
    tracks["alarm_since_s"] = np.where(due, np.fmin(tracks["alarm_since_s"], since_s), math.nan)
    turning = seen & (time_s - tracks["alarm_since_s"] >= np.where(active, _CLEARING_S, _RAISING_S))
    graver = turning & ~active & ~np.logical_or.accumulate(active, 1)
    tracks["alarms"] = active ^ turning
    tracks["alarm_since_s"][turning] = math.nan
    tracks["acknowledged"] &= ~graver.any(1) & tracks["alarms"].any(1)
