"""Levels each picture and finds the vessels in it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from diagnostic_msgs.msg import DiagnosticStatus
from periscope_msgs.msg import Blindness
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import CompressedImage
from std_msgs.msg import Header
from vision_msgs.msg import Detection2DArray

from periscope.arrays import Picture
from periscope.camera.fisheyes import find_circles
from periscope.camera.quality import blindness
from periscope.contacts.looking import NO_ATTITUDE, Eye, Look
from periscope.contacts.navigation import Navigation, Viewpoint
from periscope.detection.detector import Detector
from periscope.detection.tilted import TiltedBox
from periscope.errors import Refusal
from periscope.flow import started
from periscope.geometry.projections import Projection
from periscope.node_settings import DetectorNodeSettings
from periscope.nodes import convert, topics
from periscope.nodes.base import SILENCE_S, PeriscopeNode
from periscope.nodes.pairing import Projections
from periscope.recordings import messages
from periscope.recordings.roles import cameras_among

_NO_ATTITUDE = f"no attitude on {topics.IMU.name}; set use_imu to false to level by the horizon"


class Seen(NamedTuple):
    stamp: Header
    look: Look
    tilt: Rotation = Rotation.identity()
    boxes: Sequence[TiltedBox] = ()


class VesselDetector(PeriscopeNode):
    """Publishes the reason for a picture that it cannot see in, because an empty list would mean an empty sea."""

    waiting_for = topics.PICTURES.name

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._settings = settings = self.declare(DetectorNodeSettings)
        self._eye, self._navigation = Eye(Detector(settings), settings), Navigation(settings)
        self._projections, self._unlevelled, self._stitched = Projections(self), False, False
        self._detections, self._blindness, self._tilt = map(
            self.publish_on, (topics.DETECTIONS, topics.BLINDNESS, topics.TILT)
        )
        self.follow(self._navigation, topics.MOUNT, *[topics.IMU] * bool(settings.use_imu))
        looking = self.newest(self._publish, lambda pictures: started(map(self._aim, pictures), waiting=0))
        self.listen_to(topics.PICTURES, looking.put)

    def _aim(self, message: CompressedImage) -> Callable[[], Seen]:
        self._projections.settle()
        try:
            picture, projection = self._projections.view(message)
            if not self._stitched and any(find_circles(picture)):
                raise Refusal("the picture is two fisheye circles; run `periscope live` on it, with --fov-deg")
        except Refusal as refusal:
            return partial(Seen, message.header, Look(str(refusal)))
        self._stitched = self._stitched or not blindness(picture)
        viewpoint = self._navigation.at(time_s := messages.seconds(message))
        imu = self._settings.use_imu is True or bool(self._navigation.attitudes)
        look = self._eye.aim(time_s, picture, projection, viewpoint, imu)
        if look.blind:
            return partial(Seen, message.header, Look(_NO_ATTITUDE) if look.blind == NO_ATTITUDE else look)
        return partial(self._search, message.header, look, picture, projection, viewpoint)

    def _search(self, stamp: Header, look: Look, picture: Picture, lens: Projection, viewpoint: Viewpoint) -> Seen:
        tilt, boxes = look.seen_from(viewpoint).tilt, self._eye.search(look, picture, lens, viewpoint).boxes
        return Seen(stamp, look, tilt, [TiltedBox.of(box, lens, tilt) for box in boxes])

    def _publish(self, searching: "Future[Seen]") -> None:
        seen = searching.result()
        self.fault = seen.look.blind
        if self.fault:
            self._blindness.publish(Blindness(header=seen.stamp, reason=self.fault))
            return
        self._unlevelled = seen.look.levelled_by == "none"
        if seen.look.levelled_by != "imu":
            self._tilt.publish(convert.stamped_quaternion(seen.tilt, seen.stamp))
        found = [convert.detection(box, seen.stamp) for box in seen.boxes]
        self._detections.publish(Detection2DArray(header=seen.stamp, detections=found))
        self.worked()

    def health(self) -> tuple[bytes, str]:
        own = self.resolve_topic_name(topics.PICTURES.name)
        if self.silent_s > SILENCE_S and not self.count_publishers(own):
            for other in cameras_among(self.topics_of_others()):
                return DiagnosticStatus.ERROR, f"nothing publishes {own}; to use {other}, run `periscope live {other}`"
        level, message = super().health()
        if level == DiagnosticStatus.OK and self._unlevelled:
            return DiagnosticStatus.WARN, "no horizon is found, so the camera is taken as level on its mount"
        return level, message
