"""Turns lines of NMEA 0183 into own ship's fixes and headings, and AIS targets."""

import math
import re
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import pynmea2
from pyais.exceptions import AISBaseException
from pyais.messages import AISSentence

from periscope.contacts.ais import Target
from periscope.geometry.frames import KNOT, toward
from periscope.geometry.geodesy import Anchor
from periscope.nmea.own_ship import Fix, Heading, Report

COUNTS = ("sentences", "bad_checksums", "broken_messages", "unreadable", "fixes", "headings", "ais_reports")
_SENTENCE = re.compile(r"[$!](?P<body>\w\w(?P<kind>\w{3})[^*]*)(?:\*(?P<sum>[0-9A-Fa-f]{2}))?", re.ASCII)
"""Whatever a logger or a tag block puts before or after it is passed over."""
_POSITION_BITS = {1: 168, 2: 168, 3: 168, 18: 168, 19: 312, 21: 272}
_STATIC_BITS = {5: 420, 24: 160}
_PART_SENTENCES = 200
"""The next part of a message comes within this many sentences."""
_MOST_SHIPS = 50_000
_DAY_S = 86_400


def _number(value: Any, unavailable: float = 1000) -> float:
    """AIS gives a number just past the range where it has none. No angle in degrees or speed in knots reaches 1,000."""
    return float(value) if value not in (None, "") and abs(float(value)) < unavailable else math.nan


def _easterly(value: Any, side: str) -> float:
    return _number(value) * (-1 if side == "W" else 1)


class Reader:
    def __init__(self, variation_deg: float = math.nan) -> None:
        """The variation holds until a sentence gives another."""
        self.counts = Counter(dict.fromkeys(COUNTS, 0))
        self.utc_s = math.nan
        """The latest time in the stream, from 1970. NaN until a sentence has given the date."""
        self._variation_deg = variation_deg
        self._parts: dict[tuple[str, str, int | None], tuple[int, list[AISSentence]]] = {}
        self._statics: dict[int, dict[str, Any]] = {}

    def read(self, line: str) -> Report | None:
        """A report is stamped with the stream's own time."""
        found = _SENTENCE.search(line)
        if not found:
            self.counts["unreadable"] += bool(line.strip())
            return None
        self.counts["sentences"] += 1
        if not found["sum"] or int(found["sum"], 16) != pynmea2.NMEASentence.checksum(found["body"]):
            self.counts["bad_checksums"] += 1
            return None
        report: Report | None = None
        try:
            if found["kind"] in ("VDM", "VDO"):
                report = self._ais(AISSentence(found[0].encode()))
            elif found["kind"] in ("RMC", "GGA", "GLL", "ZDA") and found["body"][0] != "P":
                report = self._fix(pynmea2.parse(found[0]))
            elif found["kind"] in ("HDT", "THS", "HDG", "HDM"):
                report = self._heading(found["kind"], [*found["body"].split(",")[1:], *[""] * 5])
        except (AISBaseException, ValueError, TypeError, AttributeError, OverflowError):
            # pynmea2 hands back as text a field that it cannot convert.
            self.counts["unreadable"] += 1
        if report is None:
            return None
        self.counts[{Fix: "fixes", Heading: "headings", Target: "ais_reports"}[type(report)]] += 1
        return replace(report, time_s=self.utc_s)

    def finish(self) -> None:
        """Counts the messages that still wait for a part."""
        self.counts["broken_messages"] += sum(bool(parts) for _, parts in self._parts.values())
        self._parts.clear()

    def _fix(self, sentence: Any) -> Fix | None:
        kind = sentence.sentence_type
        # A receiver without a fix may give any date and time.
        dated = all(sentence.data[1:4]) if kind == "ZDA" else kind == "RMC" and sentence.is_valid and sentence.datestamp
        if sentence.timestamp and dated:
            # Some plotters write ZDA's year in two digits.
            day = sentence.datestamp.replace(year=1980 + (sentence.datestamp.year - 1980) % 100)
            self.utc_s = datetime.combine(day, sentence.timestamp, UTC).timestamp()
        elif sentence.timestamp:
            of_day = datetime.combine(datetime(1970, 1, 1), sentence.timestamp, UTC).timestamp()
            step_s = (of_day - self.utc_s + _DAY_S / 2) % _DAY_S - _DAY_S / 2
            self.utc_s += step_s if 0 < step_s < 60 or (kind != "ZDA" and sentence.is_valid) else 0
        if kind == "ZDA" or not (
            sentence.is_valid and sentence.lat_dir in ("N", "S") and sentence.lat and sentence.lon
        ):
            return None
        if abs(sentence.latitude) > 90 or abs(sentence.longitude) > 180 or sentence.lon_dir not in ("E", "W"):
            raise ValueError
        if kind != "RMC":
            return Fix(math.nan, sentence.latitude, sentence.longitude)
        if sentence.mag_variation:
            self._variation_deg = _easterly(sentence.mag_variation, sentence.mag_var_dir)
        speed, course = _number(sentence.spd_over_grnd) * KNOT, math.radians(_number(sentence.true_course))
        return Fix(math.nan, sentence.latitude, sentence.longitude, speed, course)

    def _heading(self, kind: str, fields: list[str]) -> Heading | None:
        """A magnetic heading is used only once the variation is known."""
        degrees = math.nan if kind == "THS" and fields[1] == "V" else _number(fields[0])
        if kind == "HDG":
            degrees += _easterly(fields[1] or 0, fields[2])
            self._variation_deg = _easterly(fields[3], fields[4]) if fields[3] else self._variation_deg
        if magnetic := kind in ("HDG", "HDM"):
            degrees += self._variation_deg
        return Heading(math.nan, math.radians(degrees % 360), magnetic) if math.isfinite(degrees) else None

    def _whole(self, part: AISSentence) -> AISSentence | None:
        """A broken message is counted once, however many of its parts come."""
        if part.frag_cnt == 1:
            return part
        thread, now = (part.type, part.channel[:1], part.seq_id and part.seq_id % 100), self.counts["sentences"]
        then, parts = self._parts.pop(thread, (-_PART_SENTENCES, []))
        recent = now - then < _PART_SENTENCES
        if part.frag_num == 1:
            self.counts["broken_messages"] += bool(parts)
            parts = [part]
        elif recent and part.frag_num == len(parts) + 1 and part.frag_cnt == parts[0].frag_cnt:
            parts.append(part)
        else:
            self.counts["broken_messages"] += bool(parts) or not recent
            parts = []
        if part.frag_num < part.frag_cnt:
            self._parts[thread] = (now, parts)
            return None
        return AISSentence.assemble_from_iterable(parts) if parts else None

    def _ais(self, part: AISSentence) -> Fix | Target | None:
        whole = self._whole(part)
        if whole is None or not (bits := (_POSITION_BITS | _STATIC_BITS).get(whole.ais_id)):
            return None
        if 6 * len(whole.payload) < bits:
            self.counts["broken_messages"] += 1
            return None
        message: dict[str, Any] = whole.decode().asdict()
        if len(self._statics) > _MOST_SHIPS:
            del self._statics[next(iter(self._statics))]
        static = self._statics.setdefault(message["mmsi"], {})
        static |= {name: message[name] for name in ("shipname", "name", "to_bow", "to_stern") if message.get(name)}
        if whole.ais_id in _STATIC_BITS or abs(message["lat"]) > 90 or abs(message["lon"]) > 180:
            return None
        speed = _number(message.get("speed", 0), 102.25) * KNOT
        course, heading = (math.radians(_number(message.get(name), 360)) for name in ("course", "heading"))
        if whole.type == "VDO":
            return Fix(math.nan, message["lat"], message["lon"], speed, course, relayed=True)
        # The position is the aerial's, which on a tanker is far abaft her middle.
        bow, stern = static.get("to_bow", 0), static.get("to_stern", 0)
        axis = course if math.isnan(heading) and speed > KNOT else heading
        ahead = toward(axis) * (bow - stern) / 2 if math.isfinite(axis) else (0.0, 0.0)
        longitude, latitude = Anchor(message["lat"], message["lon"]).locate(*ahead)
        name = static.get("shipname") or static.get("name", "")
        return Target(math.nan, message["mmsi"], name, latitude, longitude, speed, course, float(bow + stern))
