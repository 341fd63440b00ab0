"""Scores a simulation against its truth, and writes the report when the run ends."""

import json
import time
from pathlib import Path
from typing import Any

from periscope_msgs.msg import ContactArray, SightingArray

from periscope.contacts.navigation import History
from periscope.errors import Refusal
from periscope.node_settings import ScorerSettings
from periscope.nodes import topics
from periscope.nodes.base import PeriscopeNode
from periscope.paths import require_unused
from periscope.recordings.messages import seconds
from periscope.simulation.scoring import Scorecard


class Scorer(PeriscopeNode):
    waiting_for = topics.CONTACTS.name

    def __init__(self, name: str) -> None:
        super().__init__(name)
        report = self.declare(ScorerSettings).report
        if not report:
            raise Refusal("The scorer needs a file; set its parameter 'report'.")
        self._path = Path(report).expanduser()
        require_unused(self._path)
        self._card = Scorecard()
        self._truths: History[SightingArray] = History()
        self._scans: History[ContactArray] = History()
        self._first = self._last = (0.0, 0.0)
        """Wall and simulated time of the first scan, and of the latest picture."""
        self._frames = self._pings = 0
        self._lap_s = self._seen_s = 0.0
        self.listen_to(topics.TRUTH, self._on_truth)
        self.listen_to(topics.CONTACTS, self._on_contacts)
        self.listen_to(topics.PORT, self._on_ping, raw=True)

    def _on_ping(self, _: Any) -> None:
        self._pings += 1

    def _on_truth(self, truth: SightingArray) -> None:
        self._truths.add(seconds(truth), truth)
        if scan := self._scans.at(seconds(truth)):
            self._card.add(scan.contacts, truth.vessels)

    def _on_contacts(self, scan: ContactArray) -> None:
        time_s = seconds(scan)
        if scan.blind and not self._frames:
            return
        if not scan.blind:
            # A simulation that is started again begins at 0.
            self._lap_s, self._seen_s = self._lap_s + max(self._seen_s - time_s, 0), time_s
        self._last = (time.monotonic(), self._lap_s + time_s)
        if scan.blind:
            # A blind lookout misses every vessel in view.
            for _, truth in self._truths.around(time_s, 1.0)[:1]:
                self._card.add([], truth.vessels)
            return
        if not self._frames:
            self._first = self._last
        self._frames += 1
        self._scans.add(time_s, scan)
        if seen := self._truths.at(time_s):
            self._card.add(scan.contacts, seen.vessels)
        self.worked()

    def close(self) -> None:
        """A run that never gave two scans has nothing to report."""
        super().close()
        if self._frames < 2:
            raise Refusal(f"The run ended before the lookout had begun, so {self._path} was not written.")
        wall_s, simulated_s = (last - first for first, last in zip(self._first, self._last, strict=True))
        rates = {
            "frame_rate_hz": round((self._frames - 1) / wall_s, 2),
            "real_time_factor": round(simulated_s / wall_s, 3),
        }
        report = (
            rates
            | {"frames": self._frames, "simulated_s": round(simulated_s, 2), "sonar_pings": self._pings}
            | self._card.report()
        )
        with self._path.open("x", encoding="utf-8") as file:
            print(json.dumps(report, indent=2), file=file)
