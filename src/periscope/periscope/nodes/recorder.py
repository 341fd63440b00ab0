"""Records the graph as a rosbag2 folder in MCAP, with the message definitions inside."""

from pathlib import Path
from typing import Any, Final

from ament_index_python.packages import get_package_share_path
from rosbags.interfaces import Qos, QosDurability, QosHistory, QosLiveliness, QosReliability, QosTime
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from periscope.errors import Refusal
from periscope.node_settings import RecorderSettings
from periscope.nodes import topics
from periscope.nodes.base import PeriscopeNode
from periscope.paths import require_unused

_RECORDED = (
    topics.PICTURES, topics.CAMERA_INFO, topics.IMU, topics.LAYBACK, topics.ODOMETRY, topics.FIX, topics.DETECTIONS,
    topics.CONTACTS, topics.PORT, topics.STARBOARD, topics.TRUTH, topics.TF, topics.TF_STATIC, topics.DIAGNOSTICS,
    topics.BLINDNESS, topics.AIS, topics.SONAR_FIX, topics.SONAR_ATTITUDE, topics.SONAR_MARKS, topics.WRECKS,
)  # fmt: skip
_BAG_VERSION: Final = 8
"""Read by Jazzy and later."""


def _offered(topic: topics.Topic) -> Qos:
    durability = QosDurability.TRANSIENT_LOCAL if topic.latched else QosDurability.VOLATILE
    unset = QosTime(0, 0)
    return Qos(
        QosHistory.KEEP_LAST,
        topic.depth,
        QosReliability.RELIABLE,
        durability,
        unset,
        unset,
        QosLiveliness.AUTOMATIC,
        unset,
        False,
    )


def _typestore() -> Any:
    store = get_typestore(Stores.ROS2_JAZZY)
    for package in ("periscope_msgs", "vision_msgs", "marine_acoustic_msgs"):
        for path in (get_package_share_path(package) / "msg").glob("*.msg"):
            store.register(get_types_from_msg(path.read_text(), f"{package}/msg/{path.stem}"))
    return store


class Recorder(PeriscopeNode):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        record = self.declare(RecorderSettings).record
        if not record:
            raise Refusal("The recorder needs a folder; set its parameter 'record'.")
        self._folder = Path(record).expanduser()
        require_unused(self._folder, folder=True)
        if self._folder.is_dir():
            self._folder.rmdir()
        store = _typestore()
        self._writer = Writer(self._folder, version=_BAG_VERSION, storage_plugin=StoragePlugin.MCAP)
        self._writer.open()
        for topic in _RECORDED:
            kind = f"{topic.type.__module__.partition('.')[0]}/msg/{topic.type.__name__}"
            full_name = self.resolve_topic_name(topic.name)
            connection = self._writer.add_connection(
                full_name, kind, typestore=store, offered_qos_profiles=[_offered(topic)]
            )
            self.listen_to(topic, self._write, connection, raw=True)

    def _write(self, connection: Any, data: bytes) -> None:
        try:
            self._writer.write(connection, self.get_clock().now().nanoseconds, data)
        except OSError as error:
            raise Refusal(
                f"Cannot write to {self._folder} ({error.strerror}); free some space or record elsewhere."
            ) from error
        self.worked()

    def close(self) -> None:
        self._writer.close()
        super().close()
