"""Scores a run's contacts against truth. docs/simulation.md defines each figure."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from periscope.contacts.assignment import assign
from periscope.contacts.table import CONFIRMED

LEAST_HEIGHT_PX = 8
MOST_HIDDEN = 0.5
_GATE_DEG = 1.0
"""A contact may be matched to a vessel whose extent comes this close to its bearing."""


def _median(values: Sequence[float]) -> float | None:
    known = [value for value in values if np.isfinite(value)]
    return round(float(np.median(known)), 4) if known else None


def _share(values: Sequence[bool]) -> float | None:
    return round(float(np.mean(values)), 4) if values else None


def _apart(first_deg: Any, second_deg: Any) -> Any:
    return np.abs((np.subtract.outer(first_deg, second_deg) + 180) % 360 - 180)


def pair(vessels: Sequence[tuple[float, float]], contacts: Sequence[Any]) -> dict[int, int]:
    """The contact of each vessel that has one. Each vessel is a bearing and a width, in degrees."""
    bearings, widths = np.reshape(vessels, (-1, 2)).T
    apart = _apart(bearings, [contact.probe_bearing_deg for contact in contacts])
    # Of two vessels in line, each gets the contact that is more nearly her width.
    unlike = apart + np.abs(np.subtract.outer(widths, [contact.width_deg for contact in contacts])) / 2
    return dict(zip(*assign(np.where(apart < widths[:, None] / 2 + _GATE_DEG, 1 / (unlike + 0.1), 0)), strict=True))


class Scorecard:
    """Takes anything with the fields of periscope_msgs' Contact and Sighting."""

    def __init__(self) -> None:
        self._found: dict[str, list[bool]] = defaultdict(list)
        self._heights: dict[str, list[float]] = defaultdict(list)
        self._numbers: dict[str, int] = {}
        self._switches = 0
        self._reported: Counter[int] = Counter()
        self._unmatched: Counter[int] = Counter()
        self._errors: dict[str, list[Any]] = defaultdict(list)

    def add(self, contacts: Sequence[Any], vessels: Sequence[Any]) -> None:
        confirmed = [contact for contact in contacts if contact.status in CONFIRMED]
        extents = [(vessel.probe_bearing_deg, vessel.width_deg) for vessel in vessels]
        matches = pair(extents, confirmed)
        for column, contact in enumerate(confirmed):
            self._reported[contact.id] += 1
            self._unmatched[contact.id] += column not in matches.values()
        for row, vessel in enumerate(vessels):
            if vessel.height_px >= LEAST_HEIGHT_PX and vessel.hidden <= MOST_HIDDEN:
                self._found[vessel.name].append(row in matches)
                self._heights[vessel.name].append(vessel.height_px)
                if row in matches:
                    self._compare(confirmed[matches[row]], vessel)

    def _compare(self, contact: Any, vessel: Any) -> None:
        self._switches += self._numbers.get(vessel.name, contact.id) != contact.id
        self._numbers[vessel.name] = contact.id
        self._errors["bearing"].append(_apart(contact.probe_bearing_deg, vessel.probe_bearing_deg))
        self._errors["label"].append(contact.label == vessel.label)
        self._errors["speed"].append(abs(contact.speed_kn - vessel.speed_kn))
        if np.isfinite(contact.range_m):
            self._errors["range"].append(abs(contact.range_m / vessel.range_m - 1))
            self._errors["covered"].append(contact.range_low_m <= vessel.range_m <= contact.range_high_m)

    def report(self) -> dict[str, Any]:
        return {
            "vessels_scored": len(self._found),
            "recall": _share([found for scans in self._found.values() for found in scans]),
            "false_contacts": sum(self._unmatched[number] > scans / 2 for number, scans in self._reported.items()),
            "id_switches": self._switches,
            "bearing_error_deg": _median(self._errors["bearing"]),
            "range_error": _median(self._errors["range"]),
            "range_interval_coverage": _share(self._errors["covered"]),
            "speed_error_kn": _median(self._errors["speed"]),
            "class_accuracy": _share(self._errors["label"]),
            "vessels": {
                name: {"height_px": _median(self._heights[name]), "scans": len(scans), "recall": _share(scans)}
                for name, scans in sorted(self._found.items())
            },
        }
