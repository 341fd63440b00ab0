"""A scan as RViz markers."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from builtin_interfaces.msg import Duration
from geometry_msgs.msg import Point
from periscope_msgs.msg import ContactArray
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from periscope.arrays import Array
from periscope.console.overlay import caption
from periscope.contacts.table import CONFIRMED, Contact
from periscope.geometry.frames import KNOT, toward
from periscope.nodes import convert

_YELLOW, _RED = ColorRGBA(r=1.0, g=0.92, b=0.35, a=1.0), ColorRGBA(r=1.0, g=0.2, b=0.2, a=1.0)
_WHITE = ColorRGBA(r=1.0, g=1.0, b=1.0, a=1.0)
_BEARING_LINE_M = 2000.0
_LIFETIME = Duration(sec=5)
"""So that contacts do not outlast a dead lookout."""
_VECTOR_S = 180.0
_HULL = np.array([(40, 0), (10, 14), (-30, 14), (-30, -14), (10, -14), (40, 0)], float)
"""Larger than life, to show at the scale of miles."""


def _marker(frame: Header, space: str, number: int, kind: int, size: float, colour: ColorRGBA, **fields: Any) -> Marker:
    marker = Marker(header=frame, ns=space, id=number, type=kind, color=colour, lifetime=_LIFETIME, **fields)
    marker.scale.x = marker.scale.y = marker.scale.z = size
    return marker


def _points(places: Any) -> list[Point]:
    return [Point(x=float(x), y=float(y)) for x, y in places]


def _uncertainty(contact: Contact, place: Array) -> list[Array]:
    """Her range interval by two deviations of her bearing."""
    bearing, spread = math.radians(contact.bearing_deg), math.radians(2 * contact.probe_bearing_sigma_deg)
    own = place - contact.range_m * toward(bearing)
    corners = (
        (contact.range_low_m, -1),
        (contact.range_high_m, -1),
        (contact.range_high_m, 1),
        (contact.range_low_m, 1),
    )
    return [own + range_m * toward(bearing + side * spread) for range_m, side in (*corners, corners[0])]


def _contact(contact: Contact, scan: ContactArray) -> Iterator[Marker]:
    """One with no position is a line from own ship, on its relative bearing."""
    colour, number = _RED if contact.alarms else _YELLOW, contact.id
    if math.isnan(contact.east_m):
        relative = np.nan_to_num(contact.relative_bearing_deg, nan=contact.bearing_deg)
        frame, place = Header(frame_id=convert.OWN_SHIP), toward(math.radians(relative + 90)) * _BEARING_LINE_M
        yield _marker(frame, "contacts", number, Marker.LINE_STRIP, 6.0, colour, points=_points([(0, 0), place]))
    else:
        frame, place = scan.header, np.array([contact.east_m, contact.north_m])
        yield _marker(frame, "contacts", number, Marker.SPHERE_LIST, 50.0, colour, points=_points([place]))
        outline = _points(_uncertainty(contact, place))
        yield _marker(frame, "uncertainty", number, Marker.LINE_STRIP, 4.0, colour, points=outline)
        if math.isfinite(contact.speed_kn):
            run = contact.speed_kn * KNOT * _VECTOR_S * toward(math.radians(contact.course_deg))
            yield _marker(
                frame, "vectors", number, Marker.LINE_STRIP, 8.0, _WHITE, points=_points([place, place + run])
            )
    label = _marker(frame, "labels", number, Marker.TEXT_VIEW_FACING, 60.0, colour)
    label.text = caption(contact, scan.bearing_reference)
    label.pose.position = Point(x=float(place[0]), y=float(place[1]) + 80, z=80.0)
    yield label


def markers(scan: ContactArray) -> MarkerArray:
    # A zero stamp asks RViz for a frame's latest place.
    aboard, probe = Header(frame_id=convert.OWN_SHIP), Header(frame_id=convert.PROBE)
    drawn = [
        Marker(header=scan.header, action=Marker.DELETEALL),
        _marker(aboard, "own_ship", 0, Marker.LINE_STRIP, 6.0, _WHITE, points=_points(_HULL)),
    ]
    if scan.masked_width_deg:
        drawn.append(_marker(probe, "probe", 0, Marker.SPHERE, 20.0, _WHITE))
    if scan.blind:
        drawn.append(_marker(aboard, "blind", 0, Marker.TEXT_VIEW_FACING, 150.0, _RED, text=f"BLIND: {scan.blind}"))
    for contact in convert.contacts_of(scan):
        drawn += _contact(contact, scan) if contact.status in CONFIRMED else ()
    return MarkerArray(markers=drawn)
