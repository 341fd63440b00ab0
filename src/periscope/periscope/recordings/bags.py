"""ROS 1 and ROS 2 bags, through rosbags."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from rosbags.highlevel import AnyReader
from rosbags.typesys import Stores, get_typestore

from periscope.camera.codec import decode, decode_raw
from periscope.contacts.navigation import Navigation
from periscope.errors import Refusal
from periscope.recordings import messages
from periscope.recordings.frames import Frame, Recording

_PICTURE_TYPES = ("sensor_msgs/msg/CompressedImage", "sensor_msgs/msg/Image")


def is_bag(path: Path) -> bool:
    return path.suffix in (".bag", ".mcap", ".db3") or (path / "metadata.yaml").is_file()


def _choose_topic(reader: AnyReader, path: Path, wanted: str | None) -> str:
    topics = sorted({one.topic for one in reader.connections if one.msgtype in _PICTURE_TYPES})
    if wanted:
        choices = [topic for topic in topics if topic.strip("/") == wanted.strip("/")]
    else:
        choices = [topic for topic in topics if f"/{topic}".endswith(f"/{messages.PICTURES}")] or topics
    if len(choices) == 1:
        return choices[0]
    if not topics:
        raise Refusal(f"{path} holds no pictures; give a bag with an Image or CompressedImage topic.")
    problem = f"no pictures on {wanted}" if wanted else "several picture topics"
    raise Refusal(f"{path} has {problem}; choose one of {', '.join(topics)} with --topic.")


def _read(reader: AnyReader, path: Path, topics: set[str]) -> Iterator[tuple[str, int, Any]]:
    try:
        for connection, logged_ns, data in reader.messages([one for one in reader.connections if one.topic in topics]):
            yield connection.topic, logged_ns, reader.deserialize(data, connection.msgtype)
    except Exception as error:  # rosbags passes on whatever its decompressors and parsers raise.
        raise Refusal(f"{path} is damaged ({error}); only the frames before that were read.") from error
    finally:
        reader.close()


def _frames(reader: AnyReader, path: Path, topic: str, navigation: Navigation) -> Iterator[Frame]:
    # Navigation belongs to the probe's camera, in its namespace. Another camera's mount is unknown.
    namespace, is_probe, _ = topic.rpartition("probe/image")
    recorded = {one.topic for one in reader.connections if one.msgcount and is_probe}
    notes = {namespace + name: note for name, note in messages.NOTES.items() if namespace + name in recorded}
    has_imu, navigation.has_odometry = (namespace + name in notes for name in (messages.IMU, messages.ODOMETRY))
    index = 0
    for name, logged_ns, message in _read(reader, path, {topic, *notes}):
        if name in notes:
            notes[name](navigation, message)
        else:
            time_s, label = messages.seconds(message) or logged_ns * 1e-9, f"{path}#{index}"
            read = (
                partial(decode_raw, message, label)
                if hasattr(message, "encoding")
                else partial(decode, message.data, label)
            )
            viewpoint = navigation.at(time_s)
            yield Frame(time_s, label, read, viewpoint, has_imu and viewpoint.attitude is None)
            index += 1


def open_bag(path: Path, topic: str | None, navigation: Navigation) -> Recording:
    try:
        reader = AnyReader([path], default_typestore=get_typestore(Stores.ROS2_JAZZY))
        reader.open()
    except Exception as error:
        raise Refusal(f"{path} is not a bag that can be read ({str(error).rstrip('.')}); check the file.") from error
    topic = _choose_topic(reader, path, topic)
    return Recording(_frames(reader, path, topic, navigation), reader.topics[topic].msgcount)
