"""Turns detections into numbered contacts with class, bearing, range and risk."""

from diagnostic_msgs.msg import DiagnosticStatus
from periscope_msgs.msg import Blindness
from periscope_msgs.srv import OrderContact
from sensor_msgs.msg import CameraInfo
from vision_msgs.msg import Detection2DArray

from periscope.contacts.estimator import NO_PICTURES, Estimator, Order, Scan
from periscope.contacts.navigation import Navigation
from periscope.contacts.settings import EstimatorSettings
from periscope.errors import Refusal
from periscope.geometry.projections import Equirectangular
from periscope.nodes import convert, topics
from periscope.nodes.base import SILENCE_S, PeriscopeNode
from periscope.recordings import messages


class ContactEstimator(PeriscopeNode):
    waiting_for = topics.DETECTIONS.name

    def __init__(self, name: str) -> None:
        super().__init__(name)
        settings = self.declare(EstimatorSettings)
        self._estimator, self._navigation = Estimator(settings), Navigation(settings)
        self._panorama: Equirectangular | None = None
        self._degraded, self._ahead_s = "", 0.0
        """The pictures' clock need not be this node's."""
        self._contacts = self.publish_on(topics.CONTACTS)
        for topic in (topics.IMU, topics.ODOMETRY, topics.FIX, topics.LAYBACK, topics.AIS):
            self.listen_to(topic, messages.NOTES[topic.name], self._navigation)
        self.listen_to(topics.CAMERA_INFO, self._on_camera_info)
        self.listen_to(topics.DETECTIONS, self._on_detections)
        self.listen_to(topics.BLINDNESS, lambda message: self._on_blindness(message, message.reason))
        self.create_service(OrderContact, topics.ORDER_SERVICE, self._on_order)
        self.every(0.5, self._report_silence)

    def _on_camera_info(self, info: CameraInfo) -> None:
        self._panorama = Equirectangular(info.width, info.height) if info.width else None

    def _on_detections(self, message: Detection2DArray) -> None:
        time_s = messages.seconds(message)
        viewpoint = self._navigation.at(time_s)
        if self._panorama is None:
            self._on_blindness(message, f"nothing from {topics.CAMERA_INFO.name}")
        elif self._navigation.attitudes and viewpoint.attitude is None:
            self._on_blindness(message, f"no attitude on {topics.IMU.name}")
        else:
            found = (convert.tilted_box(one) for one in message.detections if one.results)
            boxes = [box.levelled(self._panorama, viewpoint.tilt) for box in found]
            self._answer(message, self._estimator.look(time_s, boxes, self._panorama, viewpoint))

    def _on_blindness(self, message: Blindness | Detection2DArray, reason: str) -> None:
        time_s = messages.seconds(message)
        self._answer(message, self._estimator.blind(time_s, reason, self._navigation.at(time_s)))

    def _answer(self, message: Blindness | Detection2DArray, scan: Scan) -> None:
        self._ahead_s = scan.time_s - self.now_s
        self.fault, self._degraded = scan.watch.blind, scan.watch.degraded
        self._contacts.publish(convert.contact_array(scan, message.header.stamp))
        self.worked()

    def _report_silence(self) -> None:
        if self.silent_s > SILENCE_S:
            self.fault, time_s = "", max(self.now_s + self._ahead_s, 0.0)
            scan = self._estimator.blind(time_s, NO_PICTURES, self._navigation.at(time_s))
            self._contacts.publish(convert.contact_array(scan, convert.header(time_s, convert.MAP).stamp))

    def _on_order(self, order: OrderContact.Request, answer: OrderContact.Response) -> OrderContact.Response:
        try:
            if order.forget or order.label or order.height_m:
                told = (
                    Order(order.label, order.height_m)
                    if order.forget
                    else Order(order.label or None, order.height_m or None)
                )
                self._estimator.tell(order.id, told)
            if order.acknowledge:
                self._estimator.acknowledge(order.id)
            answer.success = True
        except Refusal as refusal:
            answer.message = str(refusal)
        return answer

    def health(self) -> tuple[bytes, str]:
        level, message = super().health()
        return (
            (DiagnosticStatus.WARN, self._degraded)
            if level == DiagnosticStatus.OK and self._degraded
            else (level, message)
        )
