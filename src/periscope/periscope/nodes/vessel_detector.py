"""Levels each panorama and finds the vessels on its horizon."""

from sensor_msgs.msg import CompressedImage
from vision_msgs.msg import Detection2DArray

from periscope.camera.codec import decode
from periscope.camera.horizon import tilt_for
from periscope.camera.quality import blindness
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
    """Publishes nothing for a picture that it cannot see in, because an empty list would mean an empty sea."""

    waiting_for = topics.PICTURES.name

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._settings = self.declare(DetectorNodeSettings)
        self._detector = Detector(self._settings)
        self._navigation = Navigation()
        self._detections = self.publish_on(topics.DETECTIONS)
        if self._settings.use_imu:
            self.listen_to(topics.IMU, messages.note_imu, self._navigation)
        self.listen_to(topics.PICTURES, self.newest(self._look).put)

    def _look(self, message: CompressedImage) -> None:
        try:
            picture = decode(message.data, topics.PICTURES.name)
        except Refusal as damage:
            self.fault = str(damage)
            return
        panorama = Equirectangular.of(picture)
        viewpoint = self._navigation.at(messages.seconds(message))
        if not panorama.is_possible:
            self.fault = f"the picture is {panorama.width}x{panorama.height}, not a 2:1 panorama"
        elif self._settings.use_imu and viewpoint.attitude is None:
            self.fault = f"no attitude on {topics.IMU.name}; set use_imu to false to level by the horizon"
        else:
            self.fault = blindness(picture)
        if not self.fault:
            tilt = tilt_for(picture, viewpoint.attitude)
            boxes = (TiltedBox.of(box, panorama, tilt) for box in self._detector.in_panorama(picture, tilt))
            found = [convert.detection(box, message.header) for box in boxes]
            self._detections.publish(Detection2DArray(header=message.header, detections=found))
            self.worked()
