"""From a vessel's outline to a range for the filter, through waves that hide her hull."""

import math

import numpy as np

from periscope.arrays import Array
from periscope.contacts.catalogue import Catalogue
from periscope.contacts.observations import Observation
from periscope.contacts.stadimeter import angle_at, dip, range_from_angle
from periscope.contacts.tracks import log_range, smooth

_LEVEL_NOISE = np.radians(0.07)
_LEVEL_FALL_S = 1.0
_CLEAR_MEMORY_S = 10.0
_SETTLING_S = 15.0
LEAST_ANGLE, MOST_ANGLE = 1e-5, 1.5


def log_range_at(scale: Array, angle: Array, eye_m: float) -> Array:
    distance = range_from_angle(np.exp(scale), np.clip(angle, LEAST_ANGLE, MOST_ANGLE), eye_m)
    return np.asarray(np.log(np.maximum(distance, 1.0)))


def expected_angle(tracks: Array, eye_m: float) -> Array:
    return np.clip(angle_at(np.exp(tracks["scale"]), np.exp(log_range(tracks)), eye_m), LEAST_ANGLE, MOST_ANGLE)


def range_by_class(seen: Observation, catalogue: Catalogue, eye_m: float) -> tuple[float, float]:
    """Range and its deviation, from one box alone."""
    kind, height = catalogue.index(seen.label), seen.top - seen.bottom
    if kind == len(catalogue.labels) or math.isnan(seen.height_sigma):
        return math.nan, math.nan
    range_m = float(range_from_angle(math.exp(catalogue.log_height[kind]), height, eye_m))
    return range_m, range_m * math.hypot(catalogue.height_spread[kind], seen.height_sigma / height)


def lifted(bottom: Array, level: Array, eye_m: float) -> Array:
    """No waterline lies above the horizon, so this much of a vessel is behind a wave."""
    return np.asarray(np.fmax(bottom + dip(np.inf, eye_m) - level, 0))


def find_waterline(tracks: Array, plots: Array, time_s: float, eye_m: float) -> tuple[Array, Array]:
    """Where each plot's waterline truly is, and the doubt about it. It needs the horizontal.

    A waterline that is never seen lower is taken as it is, for the fault is then the IMU's and not a wave's.
    """
    seconds, above = time_s - tracks["seen_s"], lifted(plots["bottom"], np.zeros(1), eye_m)
    falling = -np.expm1(-seconds / _LEVEL_FALL_S) * (above < tracks["level"])
    rising = -np.expm1(-seconds / _CLEAR_MEMORY_S) * (tracks["clear"] < 0.1)
    smooth(tracks, "level", above, np.maximum(falling, rising))
    noise = np.hypot(_LEVEL_NOISE, np.nan_to_num(plots["bottom_sigma"]) / 2)
    clear = np.exp(-((lifted(plots["bottom"], tracks["level"], eye_m) / noise) ** 2) / 2)
    smooth(tracks, "clear", clear, -np.expm1(-seconds / _CLEAR_MEMORY_S))
    behind_wave = tracks["level"] - dip(np.exp(log_range(tracks)), eye_m)
    doubt = tracks["level"] * np.exp((tracks["born_s"] - time_s) / _SETTLING_S) + (1 - clear) * _LEVEL_NOISE
    return clear * plots["bottom"] + (1 - clear) * behind_wave, doubt
