"""Finds the picture that a scan was made from."""

from periscope_msgs.msg import ContactArray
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

    def behind(self, scan: ContactArray) -> CompressedImage | None:
        return self._pictures.get(seconds(scan))
