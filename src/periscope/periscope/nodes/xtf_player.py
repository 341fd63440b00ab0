"""Plays an XTF file onto the side-scan's topics."""

import math
import time
from pathlib import Path

from periscope.errors import Refusal
from periscope.node_settings import XtfSettings
from periscope.nodes import topics
from periscope.nodes.base import SILENCE_S, PeriscopeNode
from periscope.nodes.pings import PingPublisher
from periscope.sonar.xtf_reader import XtfReader

_TICK_S = 0.01
_LONGEST_WAIT_S = 1.0
"""Pauses in the recording are cut to this."""
_SETTLING_S, _PATIENCE_S = 1.5, 12.0
_LINGER_S = SILENCE_S + 2
"""The wreck finder ends its line only after a silence."""


class XtfPlayer(PeriscopeNode):
    silence_s = _LINGER_S + 1

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._settings = settings = self.declare(XtfSettings)
        if not settings.xtf:
            raise Refusal("The XTF player needs a file; set its parameter 'xtf'.")
        self._reader = XtfReader(Path(settings.xtf).expanduser(), settings.crs or None, settings.frequency_khz or None)
        self._publisher, self._pings = PingPublisher(self, None), iter(self._reader)
        self._next, self._due, self._listened = next(self._pings, None), -math.inf, math.inf
        self.waiting_for, self._awaited = "the wreck finder", self.awaiting(settings.wait_for)
        if self._reader.needs_crs:
            self.get_logger().warning(
                f"{settings.xtf} does not name its grid; give crs, or wrecks will have no position."
            )
        self.every(_TICK_S, self._play)

    def _is_heard(self) -> bool:
        """The finder and the recorder take a while to start, and the first pings would be lost."""
        ready = not self._awaited and self.count_publishers(self.resolve_topic_name(topics.WRECKS.name))
        if ready or self.silent_s > _PATIENCE_S:
            self._listened = min(self._listened, time.monotonic())
        return time.monotonic() - self._listened > _SETTLING_S

    def _play(self) -> None:
        if not self._is_heard():
            return
        now = time.monotonic()
        self._due = max(self._due, now - 5 * _TICK_S)
        while (ping := self._next) and self._due <= now:
            self._publisher.publish(ping)
            self.worked()
            self._next = next(self._pings, None)
            if not self._next and self._settings.loop:
                self._next = next(pings := iter(self._reader))
                self._pings = pings
            # Sides are paired by their stamps, so no two pings may share one.
            if self._next and -1 < self._next.time_s - ping.time_s <= 0:
                self._next = self._next._replace(time_s=ping.time_s + 1e-3)
            wait = self._next.time_s - ping.time_s if self._next else 0
            self._due += min(max(wait, _TICK_S), _LONGEST_WAIT_S) / self._settings.rate
        if not self._next and self.silent_s > _LINGER_S:
            if loss := self._reader.loss():
                raise Refusal(loss)
            self.finished = True
