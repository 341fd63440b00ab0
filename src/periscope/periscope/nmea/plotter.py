"""Sentences for a chart plotter: own ship as RMC and HDT, and each contact as a radar's TTM."""

import math
import re
from collections.abc import Sequence
from datetime import UTC, datetime

import pynmea2

from periscope.contacts.table import CONFIRMED, Contact, Watch
from periscope.errors import Refusal
from periscope.geometry.frames import MILE_M

_PERIOD_S, _LATEST_S = 1.0, 1e10
_NUMBERS = range(1, 100)
_LONGEST = 80
"""Characters in a sentence, without its line end."""


def _field(value: float, digits: int = 1) -> str:
    return f"{value:.{digits}f}" if math.isfinite(value) else ""


def _compass(degrees: float) -> str:
    return _field(round(degrees, 1) % 360)


def _coordinate(degrees: float, width: int, sides: str) -> tuple[str, str]:
    whole, minutes = divmod(round(abs(degrees) * 600_000), 600_000)
    return f"{whole:0{width}d}{minutes / 10_000:07.4f}", sides[degrees < 0]


def _target(number: int, contact: Contact, status: str, clock: str) -> str:
    """True values in miles from own ship. A plotter takes a distance of 0 for a lost target."""

    def named(name: str) -> str:
        fields = (
            f"{number:02d}", _field(max(contact.range_m / MILE_M, 0.001), 3), _compass(contact.bearing_deg), "T",
            _field(contact.speed_kn), _compass(contact.course_deg), "T", _field(contact.cpa_m / MILE_M, 2),
            _field(contact.tcpa_s / 60), "N", name, status, "", clock, "A",
        )  # fmt: skip
        return str(pynmea2.TTM("RA", "TTM", fields))

    name = re.sub(r"[^A-Za-z0-9]+", " ", f"{contact.id} {contact.name or contact.label}")
    return named(name[: max(_LONGEST - len(named("")), 0)].strip())


class Plotter:
    """TTM has room for 99 targets, so each contact borrows a number, and the nearest come first."""

    def __init__(self) -> None:
        self._sent: dict[int, tuple[int, Contact]] = {}
        self._sent_s = -math.inf

    def sentences(self, time_s: float, watch: Watch, contacts: Sequence[Contact]) -> list[str]:
        """Once a second. A contact without a range or a true bearing is left out."""
        if 0 <= time_s - self._sent_s < _PERIOD_S - 1e-3:
            return []
        if abs(time_s) > _LATEST_S:
            raise Refusal(f"The time {time_s:g} is no date for a plotter; give times in seconds.")
        self._sent_s, moment = time_s, datetime.fromtimestamp(time_s, UTC)
        clock, lines = moment.strftime("%H%M%S.%f")[:9], []
        if math.isfinite(watch.own_latitude_deg):
            place = (*_coordinate(watch.own_latitude_deg, 2, "NS"), *_coordinate(watch.own_longitude_deg, 3, "EW"))
            motion = (_field(watch.own_speed_kn), _compass(watch.own_course_deg))
            lines.append(str(pynmea2.RMC("GP", "RMC", (clock, "A", *place, *motion, f"{moment:%d%m%y}", "", "", "A"))))
        if math.isfinite(watch.own_heading_deg):
            lines.append(str(pynmea2.HDT("HE", "HDT", (_compass(watch.own_heading_deg), "T"))))
        shown = [one for one in contacts if one.status in CONFIRMED and math.isfinite(one.range_m)]
        shown = sorted(shown, key=lambda one: one.range_m)[: len(_NUMBERS) * (watch.bearing_reference == "true")]
        free = sorted({*_NUMBERS} - {number for number, _ in self._sent.values()}, reverse=True)
        before, self._sent = self._sent, {}
        for contact in shown:
            if contact.id in before or free:
                number = before.pop(contact.id)[0] if contact.id in before else free.pop()
                self._sent[contact.id] = (number, contact)
                lines.append(_target(number, contact, "Q" if math.isnan(contact.speed_kn) else "T", clock))
        return lines + [_target(number, contact, "L", clock) for number, contact in before.values()]
