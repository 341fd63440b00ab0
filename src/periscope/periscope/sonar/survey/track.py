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


def _clock(pings: Sequence[Ping]) -> Array:
    """Seconds from the first ping. Where stamps are too coarse to tell pings apart, they are spread evenly."""
    times = np.array([ping.time_s for ping in pings]) - pings[0].time_s
    return times if (np.diff(times) > 0).all() else np.linspace(0, max(times[-1], len(times) / 100), len(times))


def _smooth(values: Array, known: Array, times: Array, span_s: float) -> Array:
    """At each of the times, from the values at those that are known. The ends run on straight."""
    even = np.linspace(0, times[-1], 2 * len(times))
    filled = make_interp_spline(times[known], values, 1, axis=-1)(even)
    width = max(min(round(span_s / even[1]), len(even) - 1, 127) | 1, 3)
    return np.asarray(make_interp_spline(even, savgol_filter(filled, width, 1), 1, axis=-1)(times))


def track_of(pings: Sequence[Ping], altitudes_m: Array, heading_offset: float) -> Track:
    """Where the pings have no heading, the course stands in."""
    longitude, latitude, heading, pitch = np.array(
        [(ping.longitude_deg, ping.latitude_deg, ping.heading, ping.pitch) for ping in pings]
    ).T
    times, every = _clock(pings), np.arange(len(pings))
    waits = np.diff(times, prepend=-times[min(len(times) - 1, 1)])
    nowhere = Track._make([*np.full((4, len(pings)), np.nan), _UNKNOWN_SPEED * waits])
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
    places = _smooth(places[:, sound], fresh, times, _SMOOTHING_S)
    east, north = _smooth(np.gradient(places, times, axis=1), every, times, 2 * _SMOOTHING_S)
    course, known = np.arctan2(east, north), np.flatnonzero(np.isfinite(heading))
    if len(known) > max(len(pings) / 2, 1):
        heading = np.interp(times, times[known], np.unwrap(heading[known]))
        heading = _smooth(heading, every, times, _SMOOTHING_S / 4) + heading_offset
    else:
        heading, course = np.unwrap(course), np.full(len(pings), np.nan)
    tilt = np.sin(np.nan_to_num(pitch, posinf=0, neginf=0))
    ahead = _smooth(np.nan_to_num(altitudes_m) * tilt, every, times, _SMOOTHING_S)
    longitude, latitude = anchor.locate(*places + ahead * np.array([np.sin(heading), np.cos(heading)]))
    speeds = np.hypot(east, north)
    lost = (np.abs(times[:, None] - times[fresh]).min(1) > _FARTHEST_FIX_S) | (speeds > _FASTEST)
    return Track._make(np.where(lost, nowhere, (longitude, latitude, heading, course, speeds * waits)))
