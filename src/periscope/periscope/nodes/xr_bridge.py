"""Serves the web console."""

import math
from typing import Any

from periscope_msgs.msg import ContactArray
from sensor_msgs.msg import Image

from periscope.camera.codec import decode_raw, encode_jpeg
from periscope.console.server import Console
from periscope.node_settings import ConsoleSettings
from periscope.nodes import convert, topics
from periscope.nodes.base import PeriscopeNode
from periscope.nodes.pairing import RecentPictures
from periscope.recordings.messages import seconds


def _known(values: dict[str, Any]) -> dict[str, Any]:
    """JSON has no NaN."""
    return {
        name: None if isinstance(value, float) and not math.isfinite(value) else value for name, value in values.items()
    }


class XrBridge(PeriscopeNode):
    waiting_for = topics.CONTACTS.name

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._settings = self.declare(ConsoleSettings)
        try:
            self._console = Console(self._settings.port)
        except OSError as error:
            raise self._settings.refusal(error) from error
        self._recent = RecentPictures()
        self.listen_to(topics.PICTURES, self._recent.add)
        self.listen_to(topics.CONTACTS, self._on_contacts)
        self.listen_to(topics.WATERFALL, self._on_waterfall)
        print(f"Console: {self._console.address}", flush=True)

    def _on_contacts(self, scan: ContactArray) -> None:
        picture = self._recent.behind(scan)
        if not picture and not scan.blind:
            return
        turn = scan.camera_orientation
        fields = convert.watch_of(scan)._asdict() | {
            "mode": self._settings.mode,
            "time_s": seconds(scan),
            "camera_orientation": [turn.x, turn.y, turn.z, turn.w],
        }
        fields["contacts"] = [_known(one._asdict()) for one in convert.contacts_of(scan)]
        self._console.send("scan", _known(fields), bytes(picture.data) if picture and not scan.blind else b"")
        self.worked()

    def _on_waterfall(self, image: Image) -> None:
        if not self.count_publishers(self.resolve_topic_name(topics.CONTACTS.name)):
            self.worked()
        self._console.send(
            "waterfall",
            {"mode": self._settings.mode, "time_s": seconds(image)},
            encode_jpeg(decode_raw(image, topics.WATERFALL.name), 80),
        )

    def close(self) -> None:
        self._console.close()
        super().close()
