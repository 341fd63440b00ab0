"""Serves the web console, and carries out what its operator asks."""

import contextlib
import math
import sys
import threading
import time
from collections import deque
from typing import Any

import segno
from diagnostic_msgs.msg import DiagnosticArray
from marine_acoustic_msgs.msg import RawSonarImage
from periscope_msgs.msg import ContactArray, Playback
from periscope_msgs.srv import ControlPlayback, OrderContact
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import CompressedImage, Image
from vision_msgs.msg import Detection2DArray

from periscope.camera.codec import encode_jpeg
from periscope.camera.encodings import decode_raw
from periscope.console.access import Access
from periscope.console.overlay import in_panorama
from periscope.console.roll_call import RollCall
from periscope.console.server import Console
from periscope.contacts.catalogue import Catalogue
from periscope.contacts.navigation import Navigation
from periscope.errors import Refusal
from periscope.geometry.frames import heading_of, tilt_of
from periscope.geometry.projections import Pinhole
from periscope.learning.capture import Capture, CaptureSettings
from periscope.node_settings import NODE_SETTINGS, ConsoleSettings, RequestSettings
from periscope.nodes import convert, topics
from periscope.nodes.base import SILENCE_S, PeriscopeNode
from periscope.nodes.pairing import Projections, RecentPictures
from periscope.recordings import messages
from periscope.recordings.messages import seconds

_PATIENCE_S = 3.0
_PINGS_KEPT = 200
_REPEAT_S, _TILT_AGE_S, _WAKES_AGE_S = 0.3, 1.0, 0.5
_SERVICES = {"order": (OrderContact, topics.ORDER_SERVICE), "playback": (ControlPlayback, topics.PLAYBACK_SERVICE)}


class XrBridge(PeriscopeNode):
    """Each picture goes out as it comes, without waiting for its scan."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._settings = settings = self.declare(ConsoleSettings)
        self.waiting_for = (topics.WAKES_ANNOTATED if settings.wakes_only else topics.CONTACTS).name
        self._navigation, self._recent, self._saving = Navigation(settings), RecentPictures(), threading.Lock()
        self._seen: tuple[CompressedImage, ContactArray] | None = None
        self._capture: Capture | None = None
        self._ping_times: deque[float] = deque(maxlen=_PINGS_KEPT)
        self._bearings_true = False
        self._pings, self._range_m = 0, None
        self._clients_of = {
            kind: (service, self.create_client(service, name)) for kind, (service, name) in _SERVICES.items()
        }
        access = Access(settings.port, lan=settings.headset, address=settings.address)
        hello = {
            "mode": settings.mode,
            "classes": Catalogue.read(settings.catalogue).labels,
            "wakes_only": settings.wakes_only,
        }
        try:
            self._console = Console(access, hello, self._obey)
        except OSError as error:
            raise settings.refusal(error) from error
        self._projections, self._unwrapping = Projections(self), self.newest(self._unwrap)
        self._picture: CompressedImage | None = None
        self._scan: ContactArray | None = None
        self._waterfall: Image | None = None
        self._shown_at = 0.0
        self.follow(self._navigation, topics.IMU, topics.MOUNT, topics.TILT, topics.ODOMETRY)
        self._roll, self._gaps = RollCall(), list[str]()
        self.listen_to(topics.DIAGNOSTICS, self._on_diagnostics)
        self.every(0.5, self._tell_gaps)
        self.listen_to(topics.PICTURES, self._on_picture)
        self.listen_to(topics.CONTACTS, self._on_contacts)
        self.listen_to(topics.PORT, self._on_ping)
        self.listen_to(topics.WATERFALL, self._on_waterfall)
        self.listen_to(topics.SONAR_MARKS, self._on_marks)
        self._wakes: Detection2DArray | None = None
        self.listen_to(topics.WAKES, lambda found: setattr(self, "_wakes", found))
        self.listen_to(topics.WAKES_ANNOTATED, self._on_thermal)
        if settings.headset:
            segno.make(access.links[0]).terminal(sys.stdout, compact=True)
        print(f"Console: {' or '.join(access.links)}", flush=True)

    def _on_picture(self, picture: CompressedImage) -> None:
        self._recent.add(picture)
        self._picture, self._shown_at = picture, time.monotonic()
        if self._console.clients:
            self._show(picture)

    def _show(self, picture: CompressedImage) -> None:
        if self._navigation.attitudes:
            view = self._navigation.at(seconds(picture), _TILT_AGE_S)
            # A picture may outrun its attitude, and the ship's heading would then show it unlevelled.
            known = view.attitude is not None
        else:
            view = self._navigation.at(seconds(picture), math.inf)
            known = view.horizon is not None and view.oriented and self._bearings_true
        fields = {
            "time_s": seconds(picture),
            "camera_orientation": view.orientation.as_quat().tolist() if known else None,
        }
        with contextlib.suppress(Refusal):
            if isinstance(self._projections.of(picture), Pinhole):
                self._unwrapping.put((fields, picture))
            else:
                self._console.send("picture", fields, picture.data)

    def _unwrap(self, item: tuple[dict[str, Any], CompressedImage]) -> None:
        """The detector says what is wrong with a picture."""
        with contextlib.suppress(Refusal):
            picture, lens = self._projections.view(item[1])
            if isinstance(lens, Pinhole):
                self._console.send("picture", item[0], encode_jpeg(in_panorama(picture, lens), 85))

    def on_playback(self, state: Playback) -> None:
        """While the player holds its pictures back, the last is still the present one, also for a new client."""
        super().on_playback(state)
        self._console.send("playback", {name: getattr(state, name) for name in ("position_s", "duration_s", "paused")})
        if (
            state.held
            and self._console.clients
            and self._picture
            and self._scan
            and time.monotonic() - self._shown_at > _REPEAT_S
        ):
            self._show(self._picture)
            self._on_contacts(self._scan)
        if state.paused and self._waterfall:
            self._on_waterfall(self._waterfall)

    def _on_diagnostics(self, array: DiagnosticArray) -> None:
        for one in array.status:
            values = {pair.key: pair.value for pair in one.values}
            # A bag that is played beside these nodes has its own diagnostics.
            if one.name in NODE_SETTINGS and values.get("namespace") == self.get_namespace():
                self._roll.hear(time.monotonic(), one.name, int(values["restarts"]), int(values["age_s"]))
            if one.name == "recorder" and one.message.startswith(topics.RECORDING_STOPPED):
                self._console.send("warning", {"message": one.message})

    def _tell_gaps(self) -> None:
        """Again and again while they hold, for new clients."""
        before, self._gaps = self._gaps, self._roll.sentences(time.monotonic())
        if before or self._gaps:
            self._console.send("gaps", {"gaps": self._gaps})

    def _on_contacts(self, scan: ContactArray) -> None:
        picture, turn = self._recent.behind(scan), scan.camera_orientation
        self._scan, self._bearings_true = scan, scan.bearing_reference == "true"
        self._seen = (picture, scan) if picture and not scan.blind else None
        if self._console.clients:
            fields = {"time_s": seconds(scan), "camera_orientation": [turn.x, turn.y, turn.z, turn.w]}
            contacts = [one._asdict() for one in convert.contacts_of(scan)]
            self._console.send("scan", fields | convert.watch_of(scan)._asdict() | {"contacts": contacts})
        self.worked()

    def _on_ping(self, ping: RawSonarImage) -> None:
        self._pings += 1
        self._ping_times.append(seconds(ping))
        if ping.sample_rate > 0:
            self._range_m = ping.samples_per_beam * ping.ping_info.sound_speed / ping.sample_rate / 2

    def _ping_at(self, time_s: float) -> int:
        return self._pings - sum(then > time_s for then in self._ping_times)

    def _on_waterfall(self, image: Image) -> None:
        self._waterfall = image
        if not self.count_publishers(self.resolve_topic_name(topics.CONTACTS.name)):
            self.worked()
        if self._console.clients:
            fields = {"time_s": seconds(image), "ping": self._ping_at(seconds(image)), "range_m": self._range_m}
            self._console.send("waterfall", fields, encode_jpeg(decode_raw(image, topics.WATERFALL.name), 85))

    def _on_thermal(self, image: Image) -> None:
        if self._settings.wakes_only:
            self.worked()
        if self._console.clients:
            seen = self._wakes if self._wakes and abs(seconds(self._wakes) - seconds(image)) < _WAKES_AGE_S else None
            fields = {"time_s": seconds(image), "wakes": seen and len(seen.detections)}
            self._console.send("thermal", fields, encode_jpeg(decode_raw(image, topics.WAKES_ANNOTATED.name), 88))

    def _on_marks(self, found: Detection2DArray) -> None:
        marks = [vars(convert.tilted_box(one)) | {"note": one.id} for one in found.detections if one.results]
        self._console.send("marks", {"time_s": seconds(found), "ping": self._ping_at(seconds(found)), "marks": marks})

    def _obey(self, command: dict[str, Any]) -> str:
        """On a thread of the console's."""
        match command.pop("type", None):
            case "save":
                return self._save()
            case ("order" | "playback") as kind:
                service, client = self._clients_of[kind]
                asked = RequestSettings.read(command).request(service)
                try:
                    answer = client.call(asked, _PATIENCE_S) if client.service_is_ready() else None
                except TimeoutError:  # After Jazzy, which returns None.
                    answer = None
                if answer is None or not answer.success:
                    server = "estimator" if kind == "order" else "player"
                    raise Refusal(answer.message if answer else f"The {server} does not answer; try again.")
                return ""
        raise Refusal("A command's type is order, playback or save.")

    def _save(self) -> str:
        """The labels are the contacts', so they carry the operator's corrections."""
        seen = self._seen
        if seen is None or self.silent_s > SILENCE_S:
            raise Refusal("The lookout is blind, so there is no frame to save; try again when it sees.")
        picture, panorama = self._projections.view(seen[0])
        attitude = messages.rotation(seen[1].camera_orientation) or Rotation.identity()
        tilt, contacts = tilt_of(attitude), convert.contacts_of(seen[1])
        boxes = [
            one.outline.box(one.label, one.score, panorama, heading_of(attitude), tilt)
            for one in contacts
            if one.status == "tracking"
        ]
        with self._saving:
            folder = self._settings.frames or time.strftime("periscope-frames-%Y%m%d-%H%M%S")
            self._capture = self._capture or Capture(
                CaptureSettings.read({"capture": folder, "eye_m": self._settings.eye_m})
            )
            return f"Saved {self._capture.save(seconds(seen[1]), picture, panorama, tilt, boxes).resolve()}"

    def close(self) -> None:
        self._console.close()
        super().close()
