"""Saves frames with their detections as training data, by rule and when asked."""

import threading

from sensor_msgs.msg import CompressedImage
from std_srvs.srv import Trigger
from vision_msgs.msg import Detection2DArray

from periscope.contacts.navigation import Navigation
from periscope.errors import sentence
from periscope.learning.capture import Capture, CaptureSettings
from periscope.nodes import convert, topics
from periscope.nodes.base import SILENCE_S, PeriscopeNode
from periscope.nodes.pairing import Projections, RecentPictures
from periscope.recordings import messages

Seen = tuple[CompressedImage, Detection2DArray]


class DataCapture(PeriscopeNode):
    """A full disk stops the saving, and the lookout goes on."""

    waiting_for = topics.DETECTIONS.name

    def __init__(self, name: str) -> None:
        super().__init__(name)
        settings = self.declare(CaptureSettings)
        self._capture, self._saving = Capture(settings), threading.Lock()
        self._navigation, self._recent = Navigation(settings), RecentPictures()
        self._latest: Seen | None = None
        self._by_rule = self.newest(self._save_if_due)
        self._projections = Projections(self)
        self.follow(self._navigation, topics.IMU, topics.MOUNT, topics.TILT)
        self.listen_to(topics.PICTURES, self._recent.add)
        self.listen_to(topics.DETECTIONS, self._on_detections)
        self.create_service(Trigger, topics.CAPTURE_SERVICE, self._on_request)

    def _on_detections(self, found: Detection2DArray) -> None:
        """A frame that outran its tilt is passed over, as it could not be levelled."""
        view = self._navigation.at(messages.seconds(found))
        if (picture := self._recent.behind(found)) and (view.attitude is not None or view.horizon is not None):
            self._latest = (picture, found)
            self._by_rule.put(self._latest)
            self.worked()

    def _save(self, message: CompressedImage, found: Detection2DArray) -> str:
        """Returns the picture's path, or sets the fault."""
        (picture, panorama), time_s = self._projections.view(message), messages.seconds(message)
        tilt = self._navigation.at(time_s).tilt
        boxes = [convert.tilted_box(one).levelled(panorama, tilt) for one in found.detections if one.results]
        try:
            with self._saving:
                path = self._capture.save(time_s, picture, panorama, tilt, boxes)
        except OSError as error:
            if not self.fault:
                self.get_logger().warning(sentence(error))
            self.fault = sentence(error)
            return ""
        self.fault = ""
        return str(path)

    def _save_if_due(self, seen: Seen) -> None:
        scores = [convert.tilted_box(one).score for one in seen[1].detections if one.results]
        if self._capture.is_due(messages.seconds(seen[0]), scores) and self._save(*seen) and self._capture.full:
            self.get_logger().warning("capture_limit is reached; from now on frames are saved only when asked")

    def _on_request(self, _request: Trigger.Request, answer: Trigger.Response) -> Trigger.Response:
        if self._latest is None or self.silent_s > SILENCE_S:
            answer.message = "The lookout is blind, so there is no frame to save; try again when it sees."
        else:
            path = self._save(*self._latest)
            answer.success, answer.message = bool(path), path or self.fault
        return answer
