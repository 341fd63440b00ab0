"""Gazebo's Python bindings under one set of names, for Harmonic and for Jetty."""

import functools
import importlib
import importlib.util
import os
import threading
from collections.abc import Callable, Collection, Sequence
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.camera.ring import VIEWS, View
from periscope.errors import Refusal
from periscope.geometry.poses import Pose
from periscope.needs import GAZEBO

CAMERA_TOPIC = "/periscope/camera"
POSE_TOPIC = "/periscope/poses"
WARM_UP_FRAMES = 2
"""The first frames come before the shaders and their textures are in place."""
OnPoses = Callable[[float, dict[str, Pose]], None]
_HARMONIC = {"sim": 8, "transport": 13, "msgs": 10, "math": 7, "common": 5}


@functools.cache
def binding(library: str, module: str = "") -> Any:
    GAZEBO.require()
    for name in (f"gz.{library}", f"gz.{library}{_HARMONIC[library]}"):
        if importlib.util.find_spec(name):
            return importlib.import_module(f"{name}.{module}" if module else name)
    raise Refusal(f"Gazebo's Python binding gz.{library} is missing; install that of Harmonic or Jetty.")


def to_gazebo(pose: Pose) -> Any:
    x, y, z, w = pose.orientation.as_quat()
    return binding("math").Pose3d(*pose.position, w, x, y, z)


def _seconds(message: Any) -> float:
    return float(message.header.stamp.sec + message.header.stamp.nsec * 1e-9)


class Listener:
    """Subscriptions to a running Gazebo. Callbacks run on Gazebo's own threads."""

    def __init__(self) -> None:
        os.environ.setdefault("GZ_IP", "127.0.0.1")
        self._node = binding("transport").Node()

    def on_poses(self, callback: OnPoses) -> None:
        """Called after every step, with the time and the pose of each model that the director moves."""

        self._on_poses(POSE_TOPIC, None, callback)

    def on_models(self, world: str, names: Collection[str], callback: OnPoses) -> None:
        """Called up to 60 times a second, with those of the models that any world with a SceneBroadcaster holds."""
        self._on_poses(f"/world/{world}/pose/info", names, callback)

    def _on_poses(self, topic: str, names: Collection[str] | None, callback: OnPoses) -> None:
        def receive(message: Any) -> None:
            poses = {}
            for pose in message.pose:
                # Models come before the links and visuals that may share their names.
                if pose.name not in poses and (names is None or pose.name in names):
                    at, turn = pose.position, pose.orientation
                    poses[pose.name] = Pose(
                        np.array([at.x, at.y, at.z]), Rotation.from_quat([turn.x, turn.y, turn.z, turn.w])
                    )
            callback(_seconds(message), poses)

        self._node.subscribe(binding("msgs", "pose_v_pb2").Pose_V, topic, receive)

    def on_views(self, callback: Callable[[float, Sequence[Picture]], None], views: Sequence[View] = VIEWS) -> None:
        """Called once every camera has given its RGB picture for the same instant."""
        latest: dict[str, Any] = {}
        lock = threading.Lock()

        def receiver(name: str) -> Callable[[Any], None]:
            def receive(message: Any) -> None:
                with lock:
                    latest[name] = message
                    time_s = _seconds(message)
                    if len(latest) < len(views) or any(_seconds(other) != time_s for other in latest.values()):
                        return
                    images = [latest.pop(view.name) for view in views]
                callback(
                    time_s, [np.frombuffer(one.data, np.uint8).reshape(one.height, one.width, 3) for one in images]
                )

            return receive

        for view in views:
            self._node.subscribe(
                binding("msgs", "image_pb2").Image, f"{CAMERA_TOPIC}/{view.name}/image", receiver(view.name)
            )

    def on_counts(self, topic: str, callback: Callable[[float, Picture], None]) -> None:
        """Called with each 16-bit picture of a thermal camera."""

        def receive(one: Any) -> None:
            callback(_seconds(one), np.frombuffer(one.data, np.uint16).reshape(one.height, one.width))

        self._node.subscribe(binding("msgs", "image_pb2").Image, topic, receive)

    def close(self) -> None:
        """A callback that arrives while Python is exiting would crash it."""
        for topic in self._node.subscribed_topics():
            self._node.unsubscribe(topic)
