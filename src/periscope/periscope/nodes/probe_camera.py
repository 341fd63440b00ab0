"""Publishes the all-round picture, from Gazebo's ring of cameras or from a video file."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from sensor_msgs.msg import CompressedImage
from std_msgs.msg import Header

from periscope.arrays import Picture
from periscope.camera.codec import encode_jpeg
from periscope.camera.ring import Stitcher
from periscope.errors import Refusal
from periscope.geometry.projections import Equirectangular
from periscope.node_settings import CameraSettings
from periscope.nodes import convert, topics
from periscope.nodes.base import PeriscopeNode
from periscope.recordings.frames import Frame
from periscope.recordings.video import open_video
from periscope.simulation.gazebo import WARM_UP_FRAMES, Listener


def _looped(path: Path) -> Iterator[tuple[float, Frame]]:
    """Each frame, with the seconds to wait before it."""
    step = 0.1
    while True:
        before = None
        for frame in open_video(path).frames:
            step = step if before is None else frame.time_s - before
            before = frame.time_s
            yield step, frame
        if before is None:
            raise Refusal(f"{path} holds no frames; give another video.")


class ProbeCamera(PeriscopeNode):
    waiting_for = "the camera"

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._settings = self.declare(CameraSettings)
        self._compressed, self._raw, self._info = map(
            self.publish_on, (topics.PICTURES, topics.RAW_PICTURES, topics.CAMERA_INFO)
        )
        self._listener = None
        if self._settings.video:
            self._frames = _looped(Path(self._settings.video).expanduser())
            self._due = time.monotonic()
            self._player = self.newest(self._play)
            self._next = next(self._frames)[1]
            self.every(0.01, self._advance)
        else:
            self._stitcher, self._rendered = Stitcher(), 0
            stitching = self.newest(self._stitch)
            self._listener = Listener()
            self._listener.on_views(lambda time_s, views: stitching.put((time_s, views)))

    def _advance(self) -> None:
        if (now := time.monotonic()) >= self._due:
            self._player.put((Header(stamp=self.get_clock().now().to_msg(), frame_id=convert.OPTICAL), self._next))
            step, self._next = next(self._frames)
            self._due = max(self._due + step, now)

    def _play(self, item: tuple[Header, Frame]) -> None:
        picture = item[1].decode()
        height, width = picture.shape[:2]
        if not Equirectangular(width, height).is_possible:
            raise Refusal(f"{self._settings.video} is {width}x{height}, not a 2:1 panorama; use `periscope process`.")
        self._publish(picture, item[0])

    def _stitch(self, item: tuple[float, Sequence[Picture]]) -> None:
        self._rendered += 1
        if self._rendered > WARM_UP_FRAMES:
            self._publish(self._stitcher.stitch(item[1]), convert.header(item[0], convert.OPTICAL))

    def _publish(self, picture: Picture, stamp: Header) -> None:
        jpeg = convert.octets(encode_jpeg(picture, self._settings.jpeg_quality))
        self._info.publish(convert.camera_info(Equirectangular.of(picture), stamp))
        self._compressed.publish(CompressedImage(header=stamp, format="bgr8; jpeg compressed bgr8", data=jpeg))
        if self._raw.get_subscription_count():
            self._raw.publish(convert.image(picture, stamp))
        self.worked()

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        super().close()
