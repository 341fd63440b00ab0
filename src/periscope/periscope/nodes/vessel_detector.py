"""Levels each panorama and finds the vessels on its horizon."""

from periscope_msgs.msg import Blindness
from sensor_msgs.msg import CompressedImage
from vision_msgs.msg import Detection2DArray

from periscope.camera.codec import decode
from periscope.camera.horizon import tilt_for
from periscope.camera.watchdog import Watchdog
from periscope.contacts.navigation import Navigation
from periscope.detection.detector import Detector
from periscope.detection.tilted import TiltedBox
from periscope.errors import Refusal
from periscope.geometry.projections import Equirectangular
from periscope.node_settings import DetectorNodeSettings
from periscope.nodes import convert, topics
from periscope.nodes.base import PeriscopeNode
from periscope.recordings import messages


class VesselDetector(PeriscopeNode):
    """Publishes the reason for a picture that it cannot see in, because an empty list would mean an empty sea."""

    waiting_for = topics.PICTURES.name

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._settings = self.declare(DetectorNodeSettings)
        self._detector = Detector(self._settings)
        self._navigation = Navigation(self._settings)
        self._watchdog = Watchdog()
        self._detections, self._blindness = self.publish_on(topics.DETECTIONS), self.publish_on(topics.BLINDNESS)
        if self._settings.use_imu:
            self.listen_to(topics.IMU, messages.note_imu, self._navigation)
        self.listen_to(topics.PICTURES, self.newest(self._look).put)

    def _detect(self, message: CompressedImage) -> list[TiltedBox]:
        picture, time_s = decode(message.data, topics.PICTURES.name), messages.seconds(message)
        panorama, viewpoint = Equirectangular.of(picture), self._navigation.at(time_s)
        if not panorama.is_possible:
            raise Refusal(f"the picture is {panorama.width}x{panorama.height}, not a 2:1 panorama")
        if reason := self._watchdog.check(time_s, picture):
            raise Refusal(reason)
        if self._settings.use_imu and viewpoint.attitude is None:
            raise Refusal(f"no attitude on {topics.IMU.name}; set use_imu to false to level by the horizon")
        tilt = tilt_for(picture, viewpoint.attitude)
        return [TiltedBox.of(box, panorama, tilt) for box in self._detector.in_panorama(picture, tilt)]

    def _look(self, message: CompressedImage) -> None:
        try:
            found = [convert.detection(box, message.header) for box in self._detect(message)]
        except Refusal as blindness:
            self.fault = str(blindness)
            self._blindness.publish(Blindness(header=message.header, reason=self.fault))
            return
        self.fault = ""
        self._detections.publish(Detection2DArray(header=message.header, detections=found))
        self.worked()
