"""Feeds RViz: the labelled panorama and a marker for each contact. It works only while someone listens."""

import math
from typing import Any

import numpy as np
from geometry_msgs.msg import Point
from periscope_msgs.msg import ContactArray
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import CompressedImage
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from periscope.camera.codec import decode
from periscope.console.overlay import annotate, blind_notice, caption
from periscope.contacts.table import CONFIRMED
from periscope.geometry.frames import heading_of, tilt_of, toward
from periscope.geometry.projections import Equirectangular
from periscope.nodes import convert, topics
from periscope.nodes.base import PeriscopeNode
from periscope.nodes.pairing import RecentPictures
from periscope.recordings.messages import rotation

_YELLOW, _RED = ColorRGBA(r=1.0, g=0.92, b=0.35, a=1.0), ColorRGBA(r=1.0, g=0.2, b=0.2, a=1.0)
_BEARING_LINE_M = 2000.0


def _marker(stamp: Header, space: str, number: int, kind: int, size: float, **fields: Any) -> Marker:
    marker = Marker(header=stamp, ns=space, id=number, type=kind, **({"color": _YELLOW} | fields))
    marker.scale.x = marker.scale.y = marker.scale.z = size
    return marker


def markers(scan: ContactArray) -> MarkerArray:
    """A contact with no position is a line from own ship, on its relative bearing."""
    drawn = [Marker(header=scan.header, action=Marker.DELETEALL)]
    # A zero stamp asks RViz for own ship's latest place.
    aboard = Header(frame_id=convert.OWN_SHIP)
    if scan.blind:
        drawn.append(
            _marker(aboard, "blind", 0, Marker.TEXT_VIEW_FACING, 150.0, text=f"BLIND: {scan.blind}", color=_RED)
        )
    for contact in (one for one in convert.contacts_of(scan) if one.status in CONFIRMED):
        if math.isnan(contact.east_m):
            starboard, ahead = (
                toward(math.radians(np.nan_to_num(contact.relative_bearing_deg, nan=contact.bearing_deg)))
                * _BEARING_LINE_M
            )
            frame, place = aboard, Point(x=ahead, y=-starboard)
            shape = _marker(frame, "contacts", contact.id, Marker.LINE_STRIP, 6.0, points=[Point(), place])
        else:
            frame, place = scan.header, Point(x=contact.east_m, y=contact.north_m)
            shape = _marker(frame, "contacts", contact.id, Marker.SPHERE, 50.0)
            shape.pose.position = place
        label = _marker(
            frame, "labels", contact.id, Marker.TEXT_VIEW_FACING, 60.0, text=caption(contact, scan.bearing_reference)
        )
        label.pose.position = Point(x=place.x, y=place.y + 80, z=80.0)
        shape.color = label.color = _RED if contact.alarms else _YELLOW
        drawn += [shape, label]
    return MarkerArray(markers=drawn)


class Annotator(PeriscopeNode):
    waiting_for = topics.CONTACTS.name

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._image, self._markers = self.publish_on(topics.ANNOTATED), self.publish_on(topics.MARKERS)
        self._recent, self._subscription = RecentPictures(), None
        self._painter = self.newest(self._paint)
        self.listen_to(topics.CONTACTS, self._on_contacts)

    def _on_contacts(self, scan: ContactArray) -> None:
        self.worked()
        if self._markers.get_subscription_count():
            self._markers.publish(markers(scan))
        if not self._image.get_subscription_count():
            if self._subscription:
                self.destroy_subscription(self._subscription)
                self._recent, self._subscription = RecentPictures(), None
            return
        self._subscription = self._subscription or self.listen_to(topics.PICTURES, self._recent.add)
        if scan.blind:
            self._image.publish(convert.image(blind_notice(scan.blind), scan.header))
        elif picture := self._recent.behind(scan):
            self._painter.put((picture, scan))

    def _paint(self, item: tuple[CompressedImage, ContactArray]) -> None:
        message, scan = item
        picture = decode(message.data, topics.PICTURES.name)
        attitude = rotation(scan.camera_orientation) or Rotation.identity()
        panorama = Equirectangular.of(picture)
        drawn = annotate(
            picture,
            panorama,
            tilt_of(attitude),
            heading_of(attitude),
            convert.contacts_of(scan),
            scan.bearing_reference,
        )
        self._image.publish(convert.image(drawn, message.header))
