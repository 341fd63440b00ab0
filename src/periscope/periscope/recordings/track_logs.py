"""Own ship's track from a GPX or CSV file, as fixes and headings about a second apart."""

import heapq
import itertools
import math
from collections.abc import Iterable, Iterator
from operator import attrgetter
from pathlib import Path

import numpy as np

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.flow import Cursor
from periscope.geometry.frames import bearing_of
from periscope.geometry.geodesy import Anchor
from periscope.nmea.own_ship import Fix, Heading, Report
from periscope.recordings.settings import TopicSettings
from periscope.recordings.track_points import MOST_POINTS, csv_points, gpx_points, too_many

DATED_S = 1e8
"""Smaller times do not run from 1970."""
_LONGEST_STEP_S, _SPAN_S = 60.0, 1.6
_SPREADSHEET_1970 = 25_569
_BATCH = 1000


def _filled(times: Array, values: Array, period: float) -> Iterator[tuple[Array, Array, range]]:
    """The rows that are known, with more between them, so that they come every second or so.

    That may be sixty times as many, so they come in batches. Each has a margin, outside its own range of rows.
    """
    known = np.isfinite(values).all(1)
    times, first = np.unique(times[known], return_index=True)
    values, bounds = np.unwrap(values[known][first], period=period, axis=0), [*times[::_BATCH], math.inf]
    for start_s, end_s in itertools.pairwise(bounds):
        low, high = np.searchsorted(times, [start_s - _SPAN_S, end_s + _SPAN_S])
        near = slice(max(low - 1, 0), high + 1)
        some, steps = times[near], np.diff(times[near])
        gaps = np.flatnonzero((steps > 1.5) & (steps <= _LONGEST_STEP_S))
        dense = np.sort(np.concatenate([some, *(some[at] + np.arange(1, steps[at] - 0.5) for at in gaps)]))
        columns = [np.interp(dense, some, column) for column in values[near].T]
        yield dense, np.column_stack(columns), range(*np.searchsorted(dense, [start_s, end_s]))


def _fixes(all_times: Array, all_places: Array) -> Iterator[Fix]:
    """Speed and course are between the positions about a second before and after."""
    for times, places, own in _filled(all_times, all_places, 360):
        before, after = np.searchsorted(times, times - _SPAN_S), np.searchsorted(times, times + _SPAN_S, "right") - 1
        for at in own:
            start, end, (latitude, longitude) = before[at], after[at], places[at]
            way = Anchor(*places[start]).place(*places[end]) / (times[end] - times[start] or math.nan)
            yield Fix(float(times[at]), latitude, (longitude + 180) % 360 - 180, math.hypot(*way), bearing_of(way))


def _headings(all_times: Array, all_turns: Array) -> Iterator[Heading]:
    for times, turns, own in _filled(all_times, all_turns, math.tau):
        yield from (Heading(times[at], turns[at, 0] % math.tau) for at in own)


class TrackLog(Cursor[Report]):
    """`near_s` is the UTC of the recording, which settles a date such as 04/05/2026."""

    skipped = ""

    def __init__(self, path: Path, settings: TopicSettings, near_s: float, *, gpx: bool) -> None:
        self.path = path
        self.notes: list[str] = []
        points = gpx_points(path, self.notes) if gpx else csv_points(path, settings, self.notes)
        rows = np.fromiter(itertools.islice(points, MOST_POINTS + 1), np.dtype((float, 5)))
        if len(rows) > MOST_POINTS:
            raise too_many(path)
        # A receiver without a fix may write zeros.
        rows[(rows[:, 2:4] == 0).all(1) | ~(np.abs(rows[:, 2:4]) <= (90, 360)).all(1), 2:4] = math.nan
        rows[np.abs(rows[:, 4]) > 2 * math.tau, 4] = math.nan
        if not np.isfinite(rows[:, 2:4]).all(1).any():
            raise Refusal(f"{path} has no position with a time; give a recorded track, and not a route or waypoints.")
        times = min(rows.T[:2], key=lambda one: (round(np.abs(one - near_s).min() / 86_400), np.ptp(one)))
        # A spreadsheet may save a time as the days since 1900.
        if len(times) > 1 and 1.4 * _SPREADSHEET_1970 < times.min() < 1e5 and np.ptp(times) < 0.002 * len(times):
            times = (times - _SPREADSHEET_1970) * 86_400
        self.start_s, self.reached_s = float(times.min()), float(times.max())
        self.has_headings = bool(np.isfinite(rows[:, 4]).any())
        time_of = attrgetter("time_s")
        reports: Iterable[Report] = heapq.merge(_headings(times, rows[:, 4:]), _fixes(times, rows[:, 2:4]), key=time_of)
        super().__init__(reports, time_of)
