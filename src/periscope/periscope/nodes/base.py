"""What every node has: described parameters, diagnostics, and a way to work on only the newest input."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from periscope_msgs.msg import Playback
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.clock import Clock, ClockType
from rclpy.event_handler import SubscriptionEventCallbacks
from rclpy.node import Node

from periscope.contacts.navigation import Navigation
from periscope.memory import give_back_memory
from periscope.node_settings import results_of
from periscope.nodes import topics
from periscope.nodes.topics import Topic
from periscope.recordings.messages import READERS, seconds
from periscope.revival import beside, restarts
from periscope.settings import Settings

Chosen = TypeVar("Chosen", bound=Settings)
Item = TypeVar("Item")
Stage = Callable[[Iterator[Item]], Iterator[Any]]
SILENCE_S = 2.0
_START_UP_S, _SETTLED_RESULTS = 15.0, 4
_CLOSED: Any = object()


class Newest(Generic[Item]):
    """Works on its own thread, so that the node keeps reading. An item still waiting when the next comes is dropped."""

    def __init__(self, work: Callable[[Any], None], through: Stage[Item] = iter) -> None:
        """`through` may turn the items into others on their way to `work`."""
        self.dropped = 0
        self.failure: Exception | None = None
        self._waiting: list[Item] = []
        self._open = True
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, args=(work, through(iter(self._take, _CLOSED))), daemon=True)
        self._thread.start()

    def put(self, item: Item) -> None:
        with self._changed:
            self.dropped += len(self._waiting)
            self._waiting = [item]
            self._changed.notify()

    def _take(self) -> Item:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or not self._open)
            return self._waiting.pop() if self._open else _CLOSED

    def _run(self, work: Callable[[Any], None], items: Iterator[Any]) -> None:
        try:
            for item in items:
                work(item)
        except Exception as error:
            self.failure = error

    def close(self) -> None:
        with self._changed:
            self._open = False
            self._changed.notify()
        self._thread.join()


class PeriscopeNode(Node):
    """A node calls `worked` for each result. One that has not done so lately says so, and what it is `waiting_for`."""

    waiting_for = "input"
    silence_s = SILENCE_S

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.finished = False
        self.fault = ""
        self.counts: Mapping[str, int] = {}
        """More figures for the diagnostics."""
        self.broken_results: dict[str, str] = {}
        """Where a node that was started again goes on writing."""
        self._results = 0
        self.started_at = self._worked_at = time.monotonic()
        self._said = ""
        self._listening: dict[str, Any] = {}
        self._workers: list[Newest[Any]] = []
        self._diagnostics = self.publish_on(topics.DIAGNOSTICS)
        self.every(1.0, self._diagnose)
        if self.get_parameter("use_sim_time").value:
            self.listen_to(topics.PLAYBACK, self.on_playback)

    def declare(self, settings: type[Chosen]) -> Chosen:
        values = {}
        for name, field in settings.model_fields.items():
            # Dynamic typing lets 1 stand for 1.0; the settings class checks the value.
            descriptor = ParameterDescriptor(description=field.description, read_only=True, dynamic_typing=True)
            values[name] = self.declare_parameter(name, field.default, descriptor).value
        chosen = settings.read(values)
        if restarts():
            self.broken_results = {name: str(beside(place)) for name, place in results_of(chosen).items()}
        return chosen.model_copy(update=self.broken_results)

    def publish_on(self, topic: Topic) -> Any:
        return self.create_publisher(topic.type, topic.name, topic.qos(reading=False))

    def listen_to(self, topic: Topic, callback: Callable[..., None], *first: Any, raw: bool = False) -> None:
        """Where a publisher offers less than the topic asks, as a camera's driver may, it takes what is offered."""
        bound = partial(callback, *first)

        def ask_less(_: Any) -> None:
            lesser = replace(topic, sensor=True, latched=False)
            if topic != lesser and self._listening.get(topic.name) is subscription:
                self.stop_listening(topic)
                self.listen_to(lesser, bound, raw=raw)

        events = SubscriptionEventCallbacks(incompatible_qos=ask_less)
        self._listening[topic.name] = subscription = self.create_subscription(
            topic.type,
            topic.name,
            lambda message: bound(message),
            topic.qos(reading=True),
            raw=raw,
            event_callbacks=events,
        )

    def stop_listening(self, topic: Topic) -> None:
        self.destroy_subscription(self._listening.pop(topic.name))

    def follow(self, navigation: Navigation, *read: Topic) -> None:
        for topic in read:
            self.listen_to(topic, lambda reader, one: navigation.note(reader(one, seconds(one))), READERS[topic.name])

    def awaiting(self, names: str) -> set[str]:
        """Of nodes with commas between. Each leaves the set once its diagnostics are heard."""
        awaited = set(filter(None, names.split(",")))
        self.listen_to(topics.DIAGNOSTICS, lambda array: awaited.difference_update(one.name for one in array.status))
        return awaited

    def topics_of_others(self) -> dict[str, str]:
        """The type of each topic that a node publishes other than those that feed the lookout."""
        own = {(name, self.get_namespace()) for name in (self.get_name(), "probe_camera", "nmea_bridge")}
        return {
            topic: one.topic_type
            for topic, _ in self.get_topic_names_and_types()
            for one in self.get_publishers_info_by_topic(topic)
            if (one.node_name, one.node_namespace) not in own and not one.node_name.startswith("_NODE_NAME_UNKNOWN")
        }

    def on_playback(self, state: Playback) -> None:
        if state.held:
            self.excuse_silence()

    def excuse_silence(self) -> None:
        self._worked_at = time.monotonic()

    def warn(self, text: str) -> None:
        """At once, and not again when the diagnostics come to it."""
        self._said = text
        self.get_logger().warning(text)

    def every(self, period_s: float, callback: Callable[[], None]) -> None:
        """By the wall clock: a stopped /clock must not stop a watchdog."""
        self.create_timer(period_s, callback, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def newest(self, work: Callable[[Any], None], through: Stage[Any] = iter) -> Newest[Any]:
        self._workers.append(worker := Newest(work, through))
        return worker

    def worked(self) -> None:
        self._results += 1
        if self._results == _SETTLED_RESULTS:
            give_back_memory()
        self._worked_at = time.monotonic()

    @property
    def silent_s(self) -> float:
        return time.monotonic() - self._worked_at

    @property
    def now_s(self) -> float:
        return float(self.get_clock().now().nanoseconds * 1e-9)

    def health(self) -> tuple[bytes, str]:
        if self.fault:
            return DiagnosticStatus.ERROR, self.fault
        if not self._results and self.silent_s < _START_UP_S:
            return DiagnosticStatus.WARN, f"waiting for {self.waiting_for}"
        if self.silent_s > self.silence_s:
            return DiagnosticStatus.ERROR, f"nothing from {self.waiting_for}"
        return DiagnosticStatus.OK, "working"

    def raise_failures(self) -> None:
        for worker in self._workers:
            if worker.failure:
                raise worker.failure

    def _diagnose(self) -> None:
        self.raise_failures()
        level, message = self.health()
        lasting = message if level == DiagnosticStatus.ERROR and self.silent_s > 2 * SILENCE_S else ""
        if lasting and lasting != self._said:
            self.get_logger().warning(lasting)
        self._said = lasting or self._said * (message == self._said)
        counts = {
            "results": self._results,
            "dropped": sum(worker.dropped for worker in self._workers),
            "namespace": self.get_namespace(),
            "restarts": restarts(),
            "age_s": round(time.monotonic() - self.started_at),
        }
        values = [KeyValue(key=key, value=str(count)) for key, count in {**counts, **self.counts}.items()]
        array = DiagnosticArray(
            status=[
                DiagnosticStatus(
                    level=level, name=self.get_name(), message=message, hardware_id="periscope", values=values
                )
            ]
        )
        array.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(array)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
