"""What a recording's instruments and logs said, given as its time passes."""

import codecs
import heapq
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from periscope.contacts.ais import KEPT_S, Target
from periscope.contacts.readings import Motion, Reading
from periscope.errors import Lacking, Refusal
from periscope.flow import Cursor
from periscope.nmea.logs import Log, utc
from periscope.nmea.own_ship import Reckoner, Report
from periscope.recordings.frames import Recording
from periscope.recordings.settings import RecordingSettings
from periscope.recordings.track_logs import DATED_S, TrackLog

_LEAD_S = 1.1
"""A picture's attitude and heading lie between the readings before it and after, so they are given ahead of it."""
_STALE_S = 10.0
_NEAR_S = 30 * 86_400


def open_log(path: Path, settings: RecordingSettings, near_s: float) -> Log | TrackLog:
    with path.open("rb") as file:
        opening = file.read(65_536)
    if not opening.removeprefix(codecs.BOM_UTF8).strip():
        raise Refusal(f"{path} is empty; give a log in NMEA 0183, GPX or CSV.")
    gpx = path.suffix.lower() == ".gpx" or b"<gpx" in opening
    if not gpx and re.search(rb"[$!][A-Z]{5},", opening):
        return Log(path, settings.known_variation_deg)
    return TrackLog(path, settings, near_s, gpx=gpx)


def _time_of(report: Report | Reading) -> float:
    return getattr(report, "time_s", -math.inf)


class _Logged:
    """A log on the recording's clock."""

    def __init__(self, log: Log | TrackLog, settings: RecordingSettings, zero_s: float, source: int) -> None:
        self.log, self._source, self._asked, self._covered = log, source, 0, 0
        if log.start_s < DATED_S:
            self._shift_s = settings.nav_offset_s + (zero_s if zero_s > DATED_S else 0.0)
            return
        self._shift_s = settings.nav_offset_s - settings.zero_s
        if abs(log.start_s + self._shift_s - zero_s) > _NEAR_S:
            raise Lacking(
                f"{log.path} starts at {utc(log.start_s)}, far from the recording; "
                "give the UTC of the recording's time 0 with --start.",
                "--start",
                "UTC",
            )

    def until(self, time_s: float) -> Iterator[Report]:
        for report in self.log.until((own_s := time_s - self._shift_s) + _LEAD_S):
            moved = replace(report, time_s=report.time_s + self._shift_s)
            yield moved if isinstance(moved, Target) else replace(moved, source=self._source)
        self._asked += 1
        self._covered += self.log.start_s <= own_s <= self.log.reached_s + 1

    def summary(self) -> str:
        log = self.log
        start = utc(log.start_s) if log.start_s > DATED_S else f"{log.start_s:g} s"
        skipped = log.skipped and f"; skipped: {log.skipped}"
        share = self._covered / max(self._asked, 1)
        return f"{log.path} starts at {start} and covers {share:.0%} of the recording{skipped}."


class Merger:
    """Own ship is reckoned from fixes and headings only where no odometry gives her."""

    def __init__(self, heading: str, *, has_odometry: bool) -> None:
        self._reckoner, self.has_odometry = Reckoner(by_course=heading == "course"), has_odometry

    def readings(self, report: Report | Reading) -> list[Reading]:
        made = self._reckoner.readings(report)
        return [one for one in made if one is report or not (self.has_odometry and isinstance(one, Motion))]


class Feed:
    """The logs give AIS, and what the recording lacks of own ship."""

    def __init__(self, recording: Recording, settings: RecordingSettings, from_s: float, delay_s: float = 0.0) -> None:
        """`delay_s` is the camera's, behind its IMU."""
        if min(settings.zero_s, recording.zero_s) > DATED_S:
            raise Refusal(f"{recording.name} is dated already; leave out --start, and move a log with --nav-offset-s.")
        self._lead_s = _LEAD_S + max(-delay_s, 0) + recording.late_s
        self._reports = Cursor(recording.reports(from_s), lambda pair: pair[0])
        self._merger = Merger(settings.heading, has_odometry=recording.has_odometry)
        logs: list[Log | TrackLog] = []
        if settings.nav:
            logs.append(open_log(Path(settings.nav).expanduser(), settings, settings.zero_s + recording.zero_s))
        if settings.nmea_log:
            logs.append(Log(Path(settings.nmea_log).expanduser(), settings.known_variation_deg))
        self._logs = [_Logged(log, settings, recording.zero_s, source) for source, log in enumerate(logs, 1)]
        self.notes = [note for log in logs if isinstance(log, TrackLog) for note in log.notes]

    def until(self, at_s: float, time_s: float) -> list[Reading]:
        """Up to a frame's `at_s` and `time_s`. What would be forgotten by then is left out."""
        recorded = (report for _, report in self._reports.until(at_s + self._lead_s))
        fresh: list[Reading] = []
        heard: dict[int, Reading] = {}
        for report in heapq.merge(recorded, *(log.until(time_s) for log in self._logs), key=_time_of):
            for reading in self._merger.readings(report):
                age_s = time_s - getattr(reading, "time_s", time_s)
                if age_s < _STALE_S:
                    fresh.append(reading)
                elif isinstance(reading, Target) and age_s < KEPT_S:
                    heard[reading.mmsi] = reading
        return [*sorted(heard.values(), key=_time_of), *fresh]

    def summaries(self) -> list[str]:
        return [*self.notes, *(one.summary() for one in self._logs)]
