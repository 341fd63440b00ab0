"""Plays a recording onto the lookout's and the side-scan's topics, and keeps the time. No stored result is played."""

import itertools
import math
import threading
import time
from contextlib import closing
from pathlib import Path

import numpy as np
from periscope_msgs.msg import ContactArray, Playback
from periscope_msgs.srv import ControlPlayback
from rosgraph_msgs.msg import Clock
from tf2_msgs.msg import TFMessage

from periscope.contacts.readings import Motion
from periscope.errors import Refusal
from periscope.flow import Cursor, ahead
from periscope.node_settings import PlayerSettings
from periscope.nodes import clock, convert, topics
from periscope.nodes.base import SILENCE_S, PeriscopeNode
from periscope.nodes.feeding import FramePublisher, ReadingPublisher
from periscope.nodes.pings import PingAssembler, PingPublisher
from periscope.recordings.feed import Feed
from periscope.recordings.frames import GAP_S, Frame
from periscope.recordings.messages import seconds
from periscope.recordings.sources import open_recording
from periscope.revival import restarts

_TICK_S, _CLOCK_S = 0.004, 0.025
_START_UP_S, _SETTLING_S = 60.0, 0.3
_ANSWER_S = 10.0
_LONGEST_WAIT_S = 30.0
"""A longer gap in the recording, as when its clock was set, is cut to this."""
_LATE_S = 0.5
"""A lookout may fall this far behind, by the wall clock, and catch up, before pictures are dropped."""


class Player(PeriscopeNode):
    """Each picture waits for the contacts of the one before, so none is lost on the way."""

    waiting_for = "the recording"

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._settings = settings = self.declare(PlayerSettings)
        if not settings.bag:
            raise Refusal("The player needs a recording; set its parameter 'bag'.")
        self._claim, self._recording = clock.claim(self), open_recording(Path(settings.bag).expanduser(), settings)
        self._end_s = min(settings.until_s, self._recording.duration_s if self._recording.duration_s >= 0 else math.inf)
        self._frames, self._readings = FramePublisher(self, self._recording.lens), ReadingPublisher(self)
        self._pings = PingPublisher(self, None) if self._recording.sonar else None
        self._ticks, self._state, self._tf = map(self.publish_on, (topics.CLOCK, topics.PLAYBACK, topics.TF))
        self._awaited = self.awaiting(settings.wait_for)
        self._stopping, self._answered, self._paused = threading.Event(), threading.Event(), settings.paused
        self._sought_s: float | None = None
        self._shown: Frame | None = None
        self._at_s, self._due_s, self._skipped, self._said_losses = settings.from_s, math.inf, 0, 0
        self._zero_s = self._time_s = self._wanted_s = 0.0
        """The pictures' time at the recording's beginning; /clock; and where the rate would have the replay be."""
        self._ticked = self._shown_at = 0.0
        self.listen_to(topics.CONTACTS, self._on_contacts)
        self.create_service(ControlPlayback, topics.PLAYBACK_SERVICE, self._on_control)
        self.every(0.4, self._report)
        self.newest(self._run).put(None)

    def _on_contacts(self, scan: ContactArray) -> None:
        if self._shown and abs(seconds(scan) - self._shown.time_s) < 1e-5:
            self._answered.set()

    def _on_control(self, order: ControlPlayback.Request, answer: ControlPlayback.Response) -> ControlPlayback.Response:
        answer.success = True
        if order.action in ("pause", "play"):
            self._paused = order.action == "pause"
        elif order.action == "seek" and 0 <= order.position_s <= self._end_s:
            self._sought_s = order.position_s
        else:
            answer.success, answer.message = (
                False,
                f"Give pause, play, or seek with a time from 0 to {self._end_s:.1f} s.",
            )
        self._report()
        return answer

    def _report(self) -> None:
        near = self._shown is not None and self._due_s - self._shown.at_s <= GAP_S
        held = self._paused or (near and self._answered.is_set())
        self._state.publish(
            Playback(
                position_s=float(self._at_s), duration_s=self._recording.duration_s, paused=self._paused, held=held
            )
        )
        if held:
            self.excuse_silence()
        self.counts = {"skipped": self._skipped}

    def _publish_until(self, at_s: float) -> None:
        """The clock never goes back within a lap, however the pictures' stamps jitter against the recorder's."""
        self._at_s, self._time_s = max(at_s, self._at_s), max(self._zero_s + at_s, self._time_s)
        self._ticks.publish(Clock(clock=convert.header(max(self._time_s, 0), "").stamp))
        readings = self._feed.until(at_s, self._zero_s + at_s)
        self._readings.publish(readings)
        for motion in [one for one in readings if isinstance(one, Motion)][-1:]:
            if np.isfinite(motion.own_ship.position[0]):
                placed = convert.transform(
                    motion.time_s, convert.MAP, convert.OWN_SHIP, convert.pose_of(motion.own_ship)
                )
                self._tf.publish(TFMessage(transforms=[placed]))
        for _, name, message in self._echoes.until(at_s):
            for ping in filter(None, self._assembler.add(name, message)):
                assert self._pings
                self._pings.publish(ping)
                self.worked()

    def _play_until(self, due_s: float) -> bool:
        """False if a seek or the end of the run comes first."""
        if due_s - self._wanted_s > _LONGEST_WAIT_S and self._echoes.waiting is None:
            self._wanted_s = due_s - _LONGEST_WAIT_S
        self._due_s, rate, asked, published = due_s, self._settings.rate, time.monotonic(), -math.inf
        while self._sought_s is None and not self._stopping.is_set():
            now, paused = (
                time.monotonic(),
                self._paused and (self._shown is not None or not self._recording.has_pictures),
            )
            # Where decoding cannot keep up, the time slips.
            self._wanted_s = min(
                self._wanted_s + (now - self._ticked) * rate * (not paused), due_s + 2 * _LATE_S * rate
            )
            self._ticked = now
            answered = (
                self._answered.is_set() or now - asked > _ANSWER_S or "contact_estimator" not in self._settings.wait_for
            )
            ready = self._wanted_s >= due_s and answered and not paused
            if ready or now - published > _CLOCK_S * (1 + 9 * paused):
                self._publish_until(min(self._wanted_s, due_s))
                published = now
            if ready:
                return True
            time.sleep(_TICK_S)
        return False

    def _play(self, frame: Frame) -> bool:
        if self._shown and frame.time_s < self._shown.time_s:
            self._time_s = -math.inf
        if self._shown is None and frame.at_s - self._wanted_s < GAP_S:
            self._wanted_s = frame.at_s
        self._zero_s = frame.time_s - frame.at_s
        if not self._play_until(frame.at_s):
            return False
        late = (
            self._wanted_s - frame.at_s
        ) / self._settings.rate > _LATE_S and time.monotonic() - self._shown_at < _LATE_S
        if late and not self._settings.every_frame:
            self._skipped += 1
            return True
        if self._shown is None:
            # The navigation for the first picture has only just been sent.
            time.sleep(_SETTLING_S)
            self._ticked = time.monotonic()
        self._shown = frame
        self._answered.clear()
        self._frames.publish(frame)
        self._shown_at = time.monotonic()
        return True

    def _lap(self, from_s: float) -> None:
        recording, self._assembler = self._recording, PingAssembler()
        self._feed = Feed(recording, self._settings, from_s, self._settings.camera_delay_s)
        self._echoes = Cursor(recording.pings(from_s), lambda item: item[0])
        self._shown, self._at_s, self._wanted_s, self._zero_s = None, from_s, from_s, recording.zero_s
        self._time_s = self._shown_at = -math.inf
        self._ticked = time.monotonic()
        self._answered.set()
        with closing(ahead(recording.frames(from_s))) as frames:
            if all(map(self._play, itertools.takewhile(lambda frame: frame.at_s < self._settings.until_s, frames))):
                self._play_until(self._end_s if math.isfinite(self._end_s) and not recording.losses else self._at_s)

    def _run(self, _: None) -> None:
        started = time.monotonic()
        while self._awaited and time.monotonic() - started < _START_UP_S and not self._stopping.wait(0.05):
            self.excuse_silence()
        # A node that was killed counts as a publisher until its lease ends.
        if self.count_publishers(topics.CLOCK.name) > 1 and not restarts():
            raise Refusal(clock.TAKEN)
        if self.count_publishers(self.resolve_topic_name(topics.PICTURES.name)) > 1 and not restarts():
            raise Refusal(
                "A camera is live on this ROS domain, and a replay would mix with it; set another ROS_DOMAIN_ID."
            )
        self._sought_s = self._settings.from_s if self._sought_s is None else self._sought_s
        while (self._sought_s is not None or self._settings.loop) and not self._stopping.is_set():
            from_s, self._sought_s = self._settings.from_s if self._sought_s is None else self._sought_s, None
            self._lap(from_s)
            for loss in self._recording.losses[self._said_losses :] * self._settings.loop:
                self.warn(loss)
            self._said_losses = len(self._recording.losses)
        # The wreck finder ends its line only after a silence.
        self._shown = None
        self._stopping.wait(SILENCE_S + 1 if self._pings and not self._recording.has_pictures else _SETTLING_S)
        if not self._settings.loop:
            self._recording.require_whole()
        self.finished = True

    def close(self) -> None:
        self._stopping.set()
        super().close()
        self._claim.close()
