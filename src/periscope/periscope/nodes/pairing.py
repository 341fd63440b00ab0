"""Finds the picture that a scan or a list of detections was made from, and its projection."""

import threading
from typing import Any

from sensor_msgs.msg import CameraInfo, CompressedImage

from periscope.arrays import Picture
from periscope.camera.encodings import decode_compressed
from periscope.camera.lenses import calibrated_for
from periscope.contacts.navigation import History
from periscope.errors import Refusal
from periscope.geometry.projections import Calibrated, Equirectangular, Projection
from periscope.nodes import topics
from periscope.nodes.base import PeriscopeNode
from periscope.recordings.messages import calibration_of, seconds

_KEPT = 30
_FIRST_INFO_S = 0.5


class RecentPictures:
    def __init__(self) -> None:
        self._pictures: dict[float, CompressedImage] = {}

    def add(self, picture: CompressedImage) -> None:
        self._pictures.pop(seconds(picture), None)
        self._pictures[seconds(picture)] = picture
        if len(self._pictures) > _KEPT:
            del self._pictures[next(iter(self._pictures))]

    def behind(self, scan: Any) -> CompressedImage | None:
        return self._pictures.get(seconds(scan))


class Projections:
    """By `probe/camera_info`: that with the picture's own stamp, or else the latest."""

    def __init__(self, node: PeriscopeNode) -> None:
        self._recent: History[CameraInfo] = History()
        self._latest: CameraInfo | None = None
        self._settled = threading.Event()
        node.listen_to(topics.CAMERA_INFO, self._add)

    def _add(self, info: CameraInfo) -> None:
        self._recent.add(seconds(info), info)
        self._latest = info
        self._settled.set()

    def settle(self) -> None:
        """Waits once, briefly: a 2:1 pinhole's picture that outran its CameraInfo would pass for a panorama."""
        self._settled.wait(_FIRST_INFO_S)
        self._settled.set()

    def of(self, message: Any) -> Projection | None:
        info = self._recent.at(seconds(message)) or self._latest
        return calibration_of(info) or Equirectangular(info.width, info.height) if info and info.width else None

    def view(self, message: CompressedImage) -> tuple[Picture, Projection]:
        picture = decode_compressed(message, topics.PICTURES.name)
        panorama, described = Equirectangular.of(picture), self.of(message)
        if isinstance(described, Calibrated):
            return picture, calibrated_for(described, panorama.width, panorama.height, "The picture")
        if not panorama.is_possible:
            raise Refusal(
                f"the picture is {panorama.width}x{panorama.height}, not a 2:1 panorama, and has no CameraInfo"
            )
        return picture, panorama
