"""A contact in a navigator's units. The message, the CSV file and the console all have these fields."""

import math
from typing import Any

from periscope.contacts.estimator import Contact
from periscope.contacts.navigation import Viewpoint
from periscope.contacts.observations import Outline
from periscope.geometry.frames import KNOT

CONFIRMED = ("tracking", "coasting")


def bearing_reference(viewpoint: Viewpoint) -> str:
    return "relative" if viewpoint.attitude is None else "true"


def fields(contact: Contact) -> dict[str, Any]:
    return {
        "id": contact.id,
        "status": contact.status,
        "label": contact.label,
        "score": contact.score,
        "bearing_deg": math.degrees(contact.bearing),
        "relative_bearing_deg": math.degrees(contact.relative_bearing),
        "range_m": contact.range_m,
        "range_low_m": contact.range_low_m,
        "range_high_m": contact.range_high_m,
        "range_method": "bearing_only" if math.isnan(contact.range_m) else "class_height",
        "east_m": contact.east_m,
        "north_m": contact.north_m,
        "speed_kn": contact.motion.speed / KNOT,
        "course_deg": math.degrees(contact.motion.course),
        "cpa_m": contact.motion.cpa_m,
        "tcpa_s": contact.motion.tcpa_s,
        "probe_bearing_deg": math.degrees(contact.outline.bearing),
        "width_deg": math.degrees(contact.outline.width),
        "top_deg": math.degrees(contact.outline.top),
        "bottom_deg": math.degrees(contact.outline.bottom),
    }


def outline_of(row: dict[str, Any]) -> Outline:
    return Outline(*(math.radians(row[name]) for name in ("probe_bearing_deg", "width_deg", "top_deg", "bottom_deg")))


def is_confirmed(row: dict[str, Any]) -> bool:
    return row["status"] in CONFIRMED


COLUMNS = tuple(fields(Contact(0, "lost", "", 0.0, Outline(0.0, 0.0, 0.0, 0.0), 0.0, 0.0)))
