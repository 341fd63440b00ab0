"""Asks `data_capture` to save its newest frame, prints where it went, and ends."""

from typing import Any

from std_srvs.srv import Trigger

from periscope.errors import Refusal
from periscope.nodes import topics
from periscope.nodes.base import PeriscopeNode

_PATIENCE_S = 10.0


class CaptureRequest(PeriscopeNode):
    waiting_for = "data_capture"

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._client = self.create_client(Trigger, topics.CAPTURE_SERVICE)
        self._answer: Any = None
        self.every(0.05, self._advance)

    def _advance(self) -> None:
        if self._answer is None and self._client.service_is_ready():
            self._answer = self._client.call_async(Trigger.Request())
        elif self._answer is not None and self._answer.done():
            if not self._answer.result().success:
                raise Refusal(self._answer.result().message)
            print(self._answer.result().message)
            self.finished = True
        elif self.silent_s > _PATIENCE_S:
            raise Refusal("No run on this ROS domain is capturing; start one with --capture DIR, or capture:=DIR.")
