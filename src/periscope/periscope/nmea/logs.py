"""An NMEA log, played by its own times."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from periscope.contacts.ais import Target
from periscope.contacts.navigation import Navigation, Viewpoint
from periscope.contacts.settings import Mount
from periscope.errors import Refusal
from periscope.nmea.links import LONGEST_LINE
from periscope.nmea.own_ship import Fix, Reckoner
from periscope.nmea.reader import Reader, Report

_MOST_UNDATED = 10_000
_NEAR_S = 30 * 86_400


def lines_of(path: Path) -> Iterator[str]:
    with path.open(encoding="ascii", errors="replace") as file:
        while line := file.readline(LONGEST_LINE):
            yield line


def utc(time_s: float) -> str:
    return datetime.fromtimestamp(time_s, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


class Log:
    def __init__(self, path: Path) -> None:
        self.path, self.reader = path, Reader()
        self._reports = self._dated()
        self.waiting = next(self._reports, None)
        """The next report."""
        if self.waiting is None:
            raise Refusal(f"{path} has no dated position or AIS report; give an NMEA 0183 log with RMC or ZDA.")
        self.start_s = self.waiting.time_s

    def _dated(self) -> Iterator[Report]:
        """What comes before the first date is given that date."""
        held: deque[Report] = deque(maxlen=_MOST_UNDATED)
        for line in lines_of(self.path):
            if report := self.reader.read(line):
                held.append(report)
            while held and math.isfinite(self.reader.utc_s):
                yield replace(held.popleft(), time_s=self.reader.utc_s)
        self.reader.finish()

    def until(self, utc_s: float) -> Iterator[Report]:
        while self.waiting and self.waiting.time_s <= utc_s:
            yield self.waiting
            self.waiting = next(self._reports, None)


class LoggedNavigation(Navigation):
    """Takes a log's reports as a recording goes on. `zero_s` is the UTC at which the recording's time is 0."""

    def __init__(self, mount: Mount, path: Path, zero_s: float) -> None:
        super().__init__(mount)
        self._log, self._reckoner, self._zero_s = Log(path), Reckoner(), zero_s
        self._asked = self._covered = 0

    def at(self, stamp_s: float) -> Viewpoint:
        utc_s = self._zero_s + stamp_s
        if not self._asked and abs(utc_s - self._log.start_s) > _NEAR_S:
            raise Refusal(
                f"{self._log.path} starts at {utc(self._log.start_s)}, far from the recording; "
                "give the UTC of the recording's time 0 with --start."
            )
        for dated in self._log.until(utc_s):
            report = replace(dated, time_s=dated.time_s - self._zero_s)
            if isinstance(report, Target):
                self.traffic.add(report)
            elif own := self._reckoner.note(report):
                if not self.has_odometry:
                    self.own_ship.add(report.time_s, own)
                if isinstance(report, Fix):
                    self.fix(report.time_s, report.latitude_deg, report.longitude_deg)
        self._asked += 1
        self._covered += self._log.start_s <= utc_s <= self._log.reader.utc_s + 1
        return super().at(stamp_s)

    def summary(self) -> str:
        counts = self._log.reader.counts
        return (
            f"{self._log.path} starts at {utc(self._log.start_s)} and covers {self._covered / max(self._asked, 1):.0%} "
            f"of the recording; skipped: {counts['bad_checksums']} bad checksums, {counts['broken_messages']} broken "
            f"messages, {counts['unreadable']} unreadable lines."
        )
