"""A bag as a recording: its camera's frames, and what its instruments said."""

import itertools
import math
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np

from periscope.contacts.ais import KEPT_S
from periscope.contacts.readings import Mounting, Reading
from periscope.nmea.own_ship import Report
from periscope.recordings import messages
from periscope.recordings.bags.definitions import lacking
from periscope.recordings.bags.files import Bag
from periscope.recordings.frames import Frame, Recording
from periscope.recordings.instruments import Instruments
from periscope.recordings.mounts import Transforms
from periscope.recordings.picture_topics import PictureTopic, codec_of
from periscope.recordings.roles import TF_STATIC, Chooser, short_type
from periscope.recordings.settings import TopicSettings

_SAMPLES = 5
_LEAD_IN_S, _KEYFRAME_S = 5.0, 30.0
_OTHER_CLOCK_S = 3.0
"""No transport delays a message this much more than another."""
_SAID_ONCE = ("camera_info", "layback", "mount")


class BagTopics:
    """What a bag says once, at its beginning, is known wherever the reading starts."""

    def __init__(self, bag: Bag, settings: TopicSettings) -> None:
        self.bag = bag
        earlier = bag.beginning.kinds if bag.beginning else {}
        once = {topic: kind for topic, kind in earlier.items() if re.search(r"(camera_info|layback|mount)$", topic)}
        readable = {topic: kind for topic, kind in bag.kinds.items() if bag.counts[topic]}
        kinds = {topic: kind for topic, kind in (once | readable).items() if kind.encoding in ("cdr", "ros1")}
        self.types = {topic: kind.type for topic, kind in kinds.items() if not lacking(kind)}
        for topic, kind in kinds.items():
            if field := lacking(kind):
                bag.notes.add(f"{topic} is not used: its type, {kind.type}, has no {field} of the usual kind.")
        self.chooser = Chooser(self.types, self.samples, settings, str(bag.path))

    def samples(self, topic: str) -> Iterator[Any]:
        return (message for _, message in self.spread(topic))

    def spread(self, topic: str) -> Iterator[tuple[int, Any]]:
        """A few messages from all through the bag, each with when it was logged."""
        bag = self.bag if self.bag.counts[topic] else self.bag.beginning or self.bag
        for index in range(min(_SAMPLES, bag.counts[topic])):
            if found := bag.first(topic, index and bag.start_ns + (bag.end_ns - bag.start_ns) * index // _SAMPLES):
                yield found

    def transforms(self) -> Transforms:
        transforms = Transforms()
        for bag in filter(None, (self.bag.beginning, self.bag)):
            usable = (name for name, kind in bag.kinds.items() if short_type(kind.type) in ("TFMessage", "tfMessage"))
            for topic in (one for one in usable if f"/{one}".endswith(TF_STATIC) and not lacking(bag.kinds[one])):
                for *_, message in itertools.islice(bag.read([topic]), min(bag.counts[topic], 100)):
                    transforms.add(message)
        return transforms

    def lag_s(self, topic: str, start_ns: int = 0) -> float:
        """By how much a message's stamp is before its logging. NaN where it has none."""
        found = self.bag.first(topic, start_ns) or self.bag.first(topic, 0)
        if found and not messages.nanoseconds(found[1]):
            # A simulation's clock starts at 0, so only a second zero says that there are no stamps.
            found = self.bag.first(topic, found[0] + 1)
        return (found[0] - stamp) * 1e-9 if found and (stamp := messages.nanoseconds(found[1])) else math.nan


class BagRecording(Recording):
    def __init__(self, topics: BagTopics, settings: TopicSettings) -> None:
        self.topics, self.bag, self._settings = topics, topics.bag, settings
        super().__init__(str(self.bag.path), settings)
        self.losses, self.duration_s = self.bag.losses, (self.bag.end_ns - self.bag.start_ns) * 1e-9
        self._pictures = topics.chooser.pictures()
        self.roles = topics.chooser.roles(self._pictures, topics.transforms())
        self.notes += self.bag.notes + self.roles.notes
        self.count, self.has_pictures = self.bag.counts[self._pictures], bool(self._pictures)
        self.has_imu, self.has_odometry, self.has_fix = (
            role in self.roles.topics for role in ("imu", "odometry", "fix")
        )
        self.sonar = {
            topic: name for name in messages.SONAR for topic in topics.types if f"/{topic}".endswith(f"/{name}")
        }
        self._lags_s = {topic: topics.lag_s(topic) for topic in [*self.roles.topics.values(), *self.sonar]}
        self._lag_s = float(np.nan_to_num(self._lags_s.get(self._pictures or next(iter(self.sonar), ""), 0.0)))
        self.zero_s = self.bag.start_ns * 1e-9 - self._lag_s
        self._shifts_s = {topic: self._shift_s(topic) for topic in self._instruments}

    @cached_property
    def _instruments(self) -> dict[str, str]:
        """Roles by topic."""
        return {topic: role for role, topic in self.roles.topics.items() if role not in ("pictures", "camera_info")}

    def _shift_s(self, topic: str) -> float:
        """What brings a topic that keeps another clock onto the pictures'."""
        lags_s = [
            self.topics.lag_s(topic, logged_ns) - np.nan_to_num(self.topics.lag_s(self._pictures, logged_ns))
            for logged_ns, _ in self.topics.spread(topic)
        ]
        if not abs(apart_s := float(np.median(lags_s or [0.0]))) > _OTHER_CLOCK_S:
            self.late_s = max(self.late_s, apart_s)
            return 0.0
        self.notes.append(
            f"{topic} keeps another clock than the pictures, so its stamps are moved by {apart_s:+.3f} s; "
            "`periscope calibrate` measures the delay that is left."
        )
        return apart_s

    def _time_s(self, topic: str, logged_ns: int, message: Any) -> float:
        if math.isnan(self._lags_s[topic]):
            return logged_ns * 1e-9 - self._lag_s
        return messages.seconds(message) + self._shifts_s.get(topic, 0.0)

    def _at_ns(self, at_s: float) -> int:
        return self.bag.start_ns + round(at_s * 1e9) if at_s > 0 else 0

    def frames(self, from_s: float = 0.0) -> Iterator[Frame]:
        if not self._pictures:
            return
        first, info_topic = next(self.topics.samples(self._pictures), None), self.roles.topics.get("camera_info", "")
        start_ns = self._at_ns(from_s - (_KEYFRAME_S if codec_of(first) else _LEAD_IN_S * bool(info_topic)))
        index = int(np.searchsorted(self.bag.times()[self._pictures], start_ns)) if start_ns and self.count else 0
        decoder = PictureTopic(self._pictures, self.lens)
        decoder.calibrate(next(self.topics.samples(info_topic), None))

        def decoded() -> Iterator[Frame]:
            nonlocal index
            for logged_ns, topic, message in self.bag.read({self._pictures, info_topic}, start_ns):
                if topic == info_topic:
                    decoder.calibrate(message)
                    continue
                time_s, at_s = self._time_s(topic, logged_ns, message), (logged_ns - self.bag.start_ns) * 1e-9
                yield from decoder.frames(message, time_s, f"{self.name}#{index}", at_s)
                index += 1
            yield from decoder.finish()

        yield from (frame for frame in decoded() if frame.at_s >= from_s - 1e-6)
        if decoder.before_keyframe and not start_ns:
            self.notes.add(
                f"{decoder.before_keyframe} packets on {self._pictures} precede a keyframe, and show nothing."
            )

    def reports(self, from_s: float = 0.0) -> Iterator[tuple[float, Report | Reading]]:
        topics, mount = self.roles.topics, self.roles.mount
        instruments = Instruments(self._settings, topics, body_axes=mount is not None)
        if mount is not None:
            yield -math.inf, Mounting(mount)
        for topic, role in self._instruments.items():
            said = next(self.topics.samples(topic), None) if role in _SAID_ONCE else None
            if said is not None and (report := instruments.read(role, said, 0.0)):
                yield -math.inf, report
        has_ais = "ais" in topics or short_type(self.topics.types.get(topics.get("fix", ""), "")) == "Sentence"
        start_ns = self._at_ns(from_s - (KEPT_S if has_ais else _LEAD_IN_S))
        for logged_ns, topic, message in self.bag.read(self._instruments, start_ns):
            if report := instruments.read(self._instruments[topic], message, self._time_s(topic, logged_ns, message)):
                yield (logged_ns - self.bag.start_ns) * 1e-9, report

    def pings(self, from_s: float) -> Iterator[tuple[float, str, Any]]:
        for logged_ns, topic, message in self.bag.read(self.sonar, self._at_ns(from_s)):
            yield (logged_ns - self.bag.start_ns) * 1e-9, self.sonar[topic], message
