"""What a plot does to the track that takes it."""

import numpy as np

from periscope.arrays import Array
from periscope.contacts import kinematics, sizing
from periscope.contacts.kinematics import BEARING, BEARING_RATE, RANGE, RANGE_RATE
from periscope.contacts.stadimeter import dip
from periscope.contacts.tracks import belief_of, believe, log_range, smooth
from periscope.geometry.frames import wrap

_REPEATING_S = 4.0
"""A camera's errors follow the waves and the compass, so only pictures this far apart count as separate."""
_LEAD_MEMORY_S, _MOST_LEAD_SHARE = 0.7, 0.3
_OUTLIER = 2.0
_VOTE_MEMORY_S = 60.0
_SHAPE_MEMORY_S = 15.0
_RANGE_MEMORY_S = 120.0
_LATE_SPEED_SIGMA = 8.0
_UNFIXED = 1.0
"""The variance of a log range that nothing has measured."""


def vote(tracks: Array, plots: Array, seconds: Array) -> None:
    """A vessel that looks larger is named more surely."""
    rows, height = np.arange(len(tracks)), plots["top"] - plots["bottom"]
    weight = np.nan_to_num(plots["score"], nan=1.0) * np.nan_to_num(
        np.minimum(height / plots["height_sigma"], 40), nan=4
    )
    tracks["votes"] *= np.maximum(np.exp(-seconds / _VOTE_MEMORY_S), 0.5)[:, None]
    tracks["votes"][rows, plots["kind"]] += weight * (plots["label"] != "") + 1e-9
    tracks["unlisted"] = np.where(plots["kind"] == tracks["votes"].shape[1] - 1, plots["label"], tracks["unlisted"])
    smooth(tracks, "score", plots["score"], 1 / np.minimum(tracks["hits"] + 1, 5))


def _narrowing(tracks: Array, width: Array, height: Array, seconds: Array) -> Array:
    """By how much she looks shorter than of late. Her middle is then out by up to half of that."""
    slenderness = width / height
    missing = np.nan_to_num(np.abs(tracks["slenderness"] - slenderness) * height)
    memory_s = np.where(slenderness > tracks["slenderness"], _SHAPE_MEMORY_S / 5, _SHAPE_MEMORY_S)
    smooth(tracks, "slenderness", slenderness, -np.expm1(-seconds / memory_s))
    return np.asarray(missing)


def _given_ranges(tracks: Array, plots: Array) -> tuple[Array, Array]:
    """As logs, with deviations. A reading's weight must not hang on the reading, or long ones would count for more."""
    stated = plots["range_sigma_m"]
    usual = np.abs(np.log(stated / tracks["range_sigma_m"])) < 0.7
    smooth(tracks, "range_sigma_m", stated, np.where(usual, 0.2, 1))
    expected_m = np.where(tracks["measured"], np.exp(log_range(tracks) - tracks["scale"]), plots["range_m"])
    sigmas = tracks["range_sigma_m"] / np.clip(expected_m, plots["range_m"] / 4, plots["range_m"] * 4)
    return np.log(plots["range_m"]) + tracks["scale"] + np.minimum(sigmas, 0.5) ** 2 / 2, sigmas


def _fix_range(tracks: Array, ranges: Array, ranged: Array, outlined: Array, time_s: float) -> None:
    """The first range that a track is given replaces the one that it had assumed. After long with none, it has none."""
    first = ranged & ~np.where(outlined, tracks["sized"], tracks["measured"])
    late = first & (tracks["hits"] > 0)
    tracks["mean"][first, :, RANGE] = ranges[first, None]
    tracks["covariance"][first, :, RANGE], tracks["covariance"][first, :, :, RANGE] = 0, 0
    tracks["covariance"][first, :, RANGE, RANGE] = _UNFIXED
    for rate in (RANGE_RATE, BEARING_RATE):
        tracks["covariance"][late, :, rate, rate] += (_LATE_SPEED_SIGMA / np.exp(ranges[late, None])) ** 2
    tracks["dip_error"][first], tracks["ranged_s"][ranged] = np.nan, time_s
    recent = time_s - tracks["ranged_s"] < _RANGE_MEMORY_S
    tracks["sized"] = recent & (tracks["sized"] | (ranged & outlined))
    tracks["measured"] = recent & (tracks["measured"] | (ranged & ~outlined))


def measure(tracks: Array, plots: Array, time_s: float, eye_m: float, *, level: bool) -> None:
    seconds, outlined = time_s - tracks["seen_s"], np.isfinite(plots["width"])
    bottom, doubt = sizing.find_waterline(tracks, plots, time_s, eye_m) if level else (plots["bottom"], np.zeros(1))
    height = np.maximum(plots["top"] - bottom, sizing.LEAST_ANGLE)
    by_height, nearer = sizing.log_range_at(tracks["scale"], height * np.array([[1], [1.01]]), eye_m)
    slope = (by_height - nearer) / 0.01 + 1e-3
    given, given_sigmas = _given_ranges(tracks, plots)
    ranges = np.where(outlined, by_height, np.where(tracks["sized"], np.nan, given))
    sigmas = np.where(outlined, slope * np.hypot(plots["height_sigma"], doubt) / height, given_sigmas)
    ranged = np.isfinite(ranges + sigmas)
    _fix_range(tracks, ranges, ranged, outlined, time_s)
    bearing_sigmas = np.hypot(plots["bearing_sigma"], _narrowing(tracks, plots["width"], height, seconds) / 2)
    repeats = np.where(outlined & (tracks["hits"] > 0), np.maximum(_REPEATING_S / np.maximum(seconds, 1e-3), 1), 1)
    belief = belief_of(tracks)
    mean, covariance = kinematics.combine(belief)
    errors = {RANGE: ranges - mean[:, RANGE], BEARING: wrap(plots["bearing"] - mean[:, BEARING] - tracks["lead"])}
    for state, values, variance in ((RANGE, ranges, sigmas**2), (BEARING, plots["bearing"], bearing_sigmas**2)):
        # A box that takes in a neighbour, or misses a mast, is far out more often than a normal error would be.
        unlikely = errors[state] ** 2 / (variance + covariance[:, state, state]) / _OUTLIER**2
        belief = kinematics.correct(belief, state, values, variance * repeats * np.fmax(unlikely * outlined, 1))
    believe(tracks, belief)
    lead = wrap(plots["bearing"] - (belief.mean[..., BEARING] * belief.weights).sum(1)) * outlined
    trust = np.minimum(-np.expm1(-seconds / _LEAD_MEMORY_S), _MOST_LEAD_SHARE) * (
        plots["bearing_sigma"] / bearing_sigmas
    )
    smooth(tracks, "lead", lead, trust)
    memory = -np.expm1(-seconds / np.where(tracks["sized"], _SHAPE_MEMORY_S, 0.5))
    share = np.maximum(memory, 1 / (tracks["hits"] + 1))
    smooth(tracks, "size_sigma", plots["height_sigma"] / height, share)
    if level:
        below = np.where(np.isnan(plots["bottom_sigma"]), np.nan, -bottom)
        smooth(tracks, "dip_error", below - dip(np.exp(log_range(tracks)), eye_m), share)
        smooth(tracks, "dip_sigma", np.hypot(plots["bottom_sigma"], doubt), share)
    tracks["range_bias"] = np.where(ranged, plots["range_bias"], tracks["range_bias"])
    tracks["width"], tracks["top"], tracks["bottom"] = plots["width"], plots["top"], plots["bottom"]
    tracks["hits"] += 1
    tracks["seen_s"] = time_s
