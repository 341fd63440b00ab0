"""Finds the picture that a scan or a list of detections was made from."""

from typing import Any

from sensor_msgs.msg import CompressedImage

from periscope.recordings.messages import seconds

_KEPT = 30


class RecentPictures:
    def __init__(self) -> None:
        self._pictures: dict[float, CompressedImage] = {}

    def add(self, picture: CompressedImage) -> None:
        self._pictures[seconds(picture)] = picture
        if len(self._pictures) > _KEPT:
            del self._pictures[next(iter(self._pictures))]

    def behind(self, scan: Any) -> CompressedImage | None:
        return self._pictures.get(seconds(scan))
