"""The towfish's track, from fixes that may be missing, repeated, coarse or wild."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.interpolate import make_interp_spline
from scipy.ndimage import median_filter
from scipy.signal import savgol_filter

from periscope.arrays import Array
from periscope.geometry.geodesy import Anchor
from periscope.sonar.pings import Ping

_FARTHEST_FIX_S = 5.0
_FASTEST = 15.0
_SMOOTHING_S = 2.0
_UNKNOWN_SPEED = 2.0


class Track(NamedTuple):
    """For each ping, where its line crosses the seabed below the towfish. What is unknown is NaN."""

    longitude_deg: Array
    latitude_deg: Array
    heading: Array
    course: Array
    step_m: Array
    """Along the track from the ping before. Without fixes it is a guess."""


def _smooth(values: Array, pings: float) -> Array:
    width = min(round(pings), len(values) - 1, 63) | 1
    return savgol_filter(values, width, 1) if width > 2 else values


def _filled(values: Array, known: Array, count: int) -> Array:
    return np.asarray(make_interp_spline(known, values, 1, axis=-1)(np.arange(count)))


def track_of(pings: Sequence[Ping], altitudes_m: Array, heading_offset: float) -> Track:
    """The pings are evenly spaced in time. Where they have no heading, the course stands in."""
    longitude, latitude, heading, pitch = np.array(
        [(ping.longitude_deg, ping.latitude_deg, ping.heading, ping.pitch) for ping in pings]
    ).T
    count = len(pings)
    interval = (pings[-1].time_s - pings[0].time_s) / max(count - 1, 1) or 0.1
    nowhere = Track._make(np.repeat([[np.nan]] * 4 + [[_UNKNOWN_SPEED * interval]], count, 1))
    fresh = np.flatnonzero(np.isfinite(longitude + latitude))
    fresh = fresh[(np.diff(longitude[fresh], prepend=np.inf) != 0) | (np.diff(latitude[fresh], prepend=np.inf) != 0)]
    if len(fresh) < 2:
        return nowhere
    middle = fresh[np.argsort(latitude[fresh])[len(fresh) // 2]]
    anchor = Anchor(latitude[middle], longitude[middle])
    places = anchor.place(latitude[fresh], longitude[fresh])
    astray = np.hypot(*(places - median_filter(places, (1, 9), mode="mirror")))
    sound = astray < 2 + 3 * max(np.median(np.hypot(*np.diff(places))), 0.1)
    if len(fresh := fresh[sound]) < 2:
        return nowhere
    places = _smooth(_filled(places[:, sound], fresh, count), _SMOOTHING_S / interval)
    east, north = np.gradient(places, axis=1)
    course, known = np.arctan2(east, north), np.flatnonzero(np.isfinite(heading))
    if len(known) > count / 2:
        heading = (
            _smooth(np.interp(np.arange(count), known, np.unwrap(heading[known])), 0.5 / interval) + heading_offset
        )
    else:
        heading, course = _smooth(np.unwrap(course), 2 * _SMOOTHING_S / interval), np.full(count, np.nan)
    ahead = np.nan_to_num(altitudes_m * np.sin(_smooth(np.nan_to_num(pitch), _SMOOTHING_S / interval)))
    longitude, latitude = anchor.locate(*places + ahead * np.array([np.sin(heading), np.cos(heading)]))
    steps = np.hypot(east, north)
    from_fix = np.abs(np.arange(count)[:, None] - fresh).min(1) * interval
    lost = (from_fix > _FARTHEST_FIX_S) | (steps > _FASTEST * interval)
    return Track._make(np.where(lost, nowhere, (longitude, latitude, heading, course, steps)))
