"""Turns detections into numbered contacts with class, bearing and range."""

import math

from periscope_msgs.msg import ContactArray
from sensor_msgs.msg import CameraInfo
from vision_msgs.msg import Detection2DArray

from periscope.contacts.estimator import Estimator
from periscope.contacts.navigation import Navigation
from periscope.contacts.settings import EstimatorSettings
from periscope.geometry.projections import Equirectangular
from periscope.nodes import convert, topics
from periscope.nodes.base import SILENCE_S, PeriscopeNode
from periscope.recordings import messages


class ContactEstimator(PeriscopeNode):
    waiting_for = topics.DETECTIONS.name

    def __init__(self, name: str) -> None:
        super().__init__(name)
        settings = self.declare(EstimatorSettings)
        self._estimator, self._navigation = Estimator(settings), Navigation(settings.layback_m)
        self._panorama: Equirectangular | None = None
        self._contacts = self.publish_on(topics.CONTACTS)
        self.listen_to(topics.IMU, messages.note_imu, self._navigation)
        self.listen_to(topics.ODOMETRY, messages.note_odometry, self._navigation)
        self.listen_to(topics.LAYBACK, messages.note_layback, self._navigation)
        self.listen_to(topics.CAMERA_INFO, self._on_camera_info)
        self.listen_to(topics.DETECTIONS, self._on_detections)
        self.every(0.5, self._report_blindness)

    def _on_camera_info(self, info: CameraInfo) -> None:
        self._panorama = Equirectangular(info.width, info.height) if info.width else None

    def _on_detections(self, message: Detection2DArray) -> None:
        time_s = messages.seconds(message)
        viewpoint = self._navigation.at(time_s)
        if self._panorama is None:
            self.fault = f"nothing from {topics.CAMERA_INFO.name}"
        elif self._navigation.attitudes and viewpoint.attitude is None:
            self.fault = f"no attitude on {topics.IMU.name}"
        else:
            self.fault, tilt = "", viewpoint.tilt
            boxes = [
                convert.tilted_box(one).levelled(self._panorama, tilt) for one in message.detections if one.results
            ]
            scan = self._estimator.update(time_s, boxes, self._panorama, viewpoint)
            self._contacts.publish(convert.contact_array(scan, message.header.stamp))
            self.worked()

    def _report_blindness(self) -> None:
        if self.silent_s > SILENCE_S:
            blind = self.fault or "the camera or the detector gives nothing"
            message = ContactArray(blind=blind, own_heading_deg=math.nan, own_speed_kn=math.nan)
            message.header.stamp, message.header.frame_id = self.get_clock().now().to_msg(), convert.MAP
            self._contacts.publish(message)
