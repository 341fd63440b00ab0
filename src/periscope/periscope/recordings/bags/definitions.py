"""The types of a bag's messages: how each is decoded, and whether it has the fields that its name promises."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from periscope.recordings.bags.storage import Kind
from periscope.recordings.roles import short_type

_PACKET = "ffmpeg_image_transport_msgs/msg/FFMPEGPacket"
_PACKET_FIELDS = """std_msgs/Header header
int32 width
int32 height
string encoding
uint64 pts
uint8 flags
bool is_bigendian
uint8[] data"""
"""For SQLite bags from before Iron, which hold no definitions."""


def _each(name: str, parts: str) -> str:
    return " ".join(f"{name}.{part}" for part in parts)


_FIX = "status.status latitude longitude"
_READ = {
    "Image": "encoding$ width height step is_bigendian data[]",
    "CompressedImage": "format$ data[]",
    "CompressedVideo": "format$ data[]",
    "FFMPEGPacket": "encoding$ pts data[]",
    "CameraInfo": "width height distortion_model$ d[] k[9] p[12] roi.width roi.height roi.x_offset roi.y_offset",
    "Imu": f"{_each('orientation', 'xyzw')} orientation_covariance[9] {_each('linear_acceleration', 'xyz')}",
    "Odometry": f"{_each('pose.pose.position', 'xyz')} {_each('pose.pose.orientation', 'xyzw')} pose.covariance[36] "
    + _each("twist.twist.linear", "xyz"),
    "NavSatFix": _FIX,
    "GPSFix": _FIX,
    "Sentence": "sentence$",
    "Float32": "data",
    "Float64": "data",
    "QuaternionStamped": _each("quaternion", "xyzw"),
    "AisTarget": "mmsi name$ latitude_deg longitude_deg speed_kn course_deg length_m",
    **dict.fromkeys(
        ("TFMessage", "tfMessage"), f"transforms.child_frame_id$ {_each('transforms.transform.rotation', 'xyzw')}"
    ),
}
"""What is read of each type, whatever its package: numbers, text ($) and arrays of numbers ([])."""
_STAMPS = {"header": "header.stamp.sec header.stamp.nanosec", "timestamp": "timestamp.sec timestamp.nanosec"}


@cache
def _store(kind: Kind) -> Typestore:
    store = get_typestore(Stores.EMPTY if kind.definition else Stores.ROS2_JAZZY)
    if kind.definition or kind.type == _PACKET:
        store.register(get_types_from_msg(kind.definition or _PACKET_FIELDS, kind.type))
    return store


@cache
def parser(kind: Kind) -> Callable[[Any], Any]:
    store = _store(kind)
    return partial(store.deserialize_ros1 if kind.encoding == "ros1" else store.deserialize_cdr, typename=kind.type)


def _fields(store: Typestore, name: str, depth: int = 4) -> set[str]:
    """As `_READ` writes them. ROS 1 names CameraInfo's matrices in capitals."""
    found = set()
    definitions: Any = store.fielddefs[name][1] if depth else []
    for spelt, (node, detail) in definitions:
        field = spelt.lower() if spelt in "DKP" else spelt
        if node == Nodetype.SEQUENCE and field == "transforms":
            node, detail = detail[0]
        if node == Nodetype.NAME:
            found |= {f"{field}.{inner}" for inner in _fields(store, detail, depth - 1)}
        elif node == Nodetype.BASE:
            found.add(field + "$" * (detail[0] == "string"))
        elif detail[0][0] == Nodetype.BASE and detail[0][1][0] != "string":
            found |= {f"{field}[]", f"{field}[{detail[1] * (node == Nodetype.ARRAY)}]"}
    return found


@cache
def lacking(kind: Kind) -> str:
    """The first field that would be read and is not there. Any package may name a type `Imu` or `Image`."""
    if short_type(kind.type) not in _READ:
        return ""
    try:
        store = _store(kind)
        found, outermost = _fields(store, kind.type), [name for name, _ in store.fielddefs[kind.type][1]]
    except Exception:  # As its messages cannot be decoded either, that is a loss, and is told when they are read.
        return ""
    stamp = next((fields for name, fields in _STAMPS.items() if name in outermost), "")
    wanted = f"{_READ[short_type(kind.type)]} {stamp}".split()
    return next((field.rstrip("$") for field in wanted if field not in found), "")
