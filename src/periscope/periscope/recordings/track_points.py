"""The points of a GPX or CSV track. docs/navigation.md describes them."""

import math
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import lru_cache, partial
from pathlib import Path
from xml.etree import ElementTree

from dateutil import parser

from periscope.errors import Refusal
from periscope.recordings.instruments import true_heading
from periscope.recordings.settings import TopicSettings
from periscope.tables import Row, Table, key

MOST_POINTS = 5_000_000
_LONGEST_TIME, _LATEST_S = 100, 1e11
_MOST_DEPTH = 100
_NO_HEADING = 511
"""As AIS writes it."""
_COLUMNS = {
    "latitude": r"(gps_)?lat(itude)?(_deg(rees)?|_dd|_n)?",
    "longitude": r"(gps_)?(lon|long|lng|longitude)(_deg(rees)?|_dd|_e)?",
    "time_s": r"(time|t|elapsed|epoch|unix(_time)?)_(s|sec|seconds)",
    "time": r"((utc|gps|unix)_)?(time|timestamp|time_stamp|date_?time)(_utc|_gmt)?|utc|epoch|t",
    "north_south": r"n_?s|lat(itude)?_(ref|dir(ection)?|hem(isphere)?)",
    "east_west": r"e_?w|(lon|long|longitude)_(ref|dir(ection)?|hem(isphere)?)",
    "date": r"(utc_)?date(_utc)?",
    "heading": r"(true_)?(heading|hdg|hdt)(_true|_t)?(_deg(rees)?)?",
    "magnetic": r"(mag(netic)?_(heading|hdg)|(heading|hdg)_(mag(netic)?|m)|hdm)(_deg(rees)?)?",
    "yaw": r"yaw(_enu)?(_deg|_rad)?",
}
_CLOCK = re.compile(r"(?<![\d:+])(\d{1,2}):(\d\d):(\d\d(?:[.,]\d+)?)")
_SEXAGESIMAL = re.compile(
    r"([NSEW]?)\s*+(\d[\d.,]*+)[°º\s]*+(?:(\d[\d.,]*+)['\u2032\u2019\s]*+)?"
    r"(?:(\d[\d.,]*+)[\"\u2033\u201d'\s]*+)?([NSEW]?)",
    re.I,
)
Point = tuple[float, float, float, float, float]
"""Its time read month first and day first, latitude, longitude and heading."""


def too_many(path: Path) -> Refusal:
    return Refusal(f"{path} has over {MOST_POINTS:,} points; cut it to the day of the recording.")


def _column(heading: str) -> str:
    plain = key(heading)
    return next((name for name, pattern in _COLUMNS.items() if re.fullmatch(pattern, plain)), plain)


def _utc_only(name: str | None, offset: int | None) -> int:
    """An abbreviation such as IST means several zones."""
    if name and offset is None:
        raise ValueError
    return offset or 0


def _seconds(moment: datetime) -> float:
    if (time_s := moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()) > _LATEST_S:
        raise ValueError
    return time_s


@lru_cache(256)
def _hour_s(text: str, day_first: bool) -> float:
    """Refuses a text whose date is incomplete, which dateutil would fill in."""
    one, other = (
        parser.parse(text, default=datetime(2000 + n, n, n), dayfirst=day_first, tzinfos=_utc_only) for n in (1, 2)
    )
    if one != other:
        raise ValueError
    return _seconds(one)


def _moments(text: str) -> tuple[float, float]:
    """Month first, and day first. The minutes are taken out, so that an hour's rows need one parse."""
    if len(text) > _LONGEST_TIME:
        raise ValueError
    if not (clock := _CLOCK.search(text)):
        return (_seconds(datetime.fromisoformat(text if re.search(r"T\d{6}", text) else "")),) * 2
    hour = f"{text[: clock.start()]}{clock[1]}:00:00{text[clock.end() :]}"
    past_s, year_first = 60 * int(clock[2]) + float(clock[3].replace(",", ".")), bool(re.match(r"\d{4}", text))
    return _hour_s(hour, False) + past_s, _hour_s(hour, not year_first) + past_s


def _times(row: Row) -> tuple[float, float]:
    clock = (
        re.sub(r"^(\d\d?)(\d\d)(\d\d([.,]\d+)?)$", r"\1:\2:\3", row.text("time"))
        if row.text("date")
        else row.text("time")
    )
    text = f"{row.text('date')} {clock}".strip()
    if not clock or (not row.text("date") and re.fullmatch(r"[-+\d.,eE\s']+", text)):
        number = row.number("time" if row.text("time") or "time_s" not in row.table.columns else "time_s", -1e9, 1e19)
        # Loggers count from 1970 in seconds, or in thousandths, millionths or billionths of one.
        return (number / 1000 ** max(int(math.log10(max(number, 1)) - 8) // 3, 0),) * 2
    try:
        return _moments(text)
    except (ValueError, OverflowError):
        remedy = "write a date and a time to the second, as 2026-05-14T09:30:00Z, or seconds into the recording"
        raise row.refusal(f"has the time {text[:40]!r}", remedy) from None


def _degrees(row: Row, name: str, most: float) -> float:
    found = _SEXAGESIMAL.fullmatch(row.text(name))
    if not found or not (found[1] or found[5] or re.search("[°º]", found[0])):
        return row.number(name, -most, 360 if name == "longitude" else most, math.nan)
    try:
        degrees, minutes, seconds = (float((part or "0").replace(",", ".")) for part in found.groups()[1:4])
    except ValueError:
        degrees = minutes = seconds = math.inf
    if degrees > most or max(minutes, seconds) >= 60:
        raise row.refusal(f"has the {name} {found[0][:40]!r}", "write it in degrees, as -4.3051 or 4°18.3'W")
    return (degrees + minutes / 60 + seconds / 3600) * (-1 if (found[1] + found[5]).upper() in ("S", "W") else 1)


def csv_points(path: Path, settings: TopicSettings, notes: list[str]) -> Iterator[Point]:
    table = Table(path, ("latitude", "longitude"), tuple(_COLUMNS), _column)
    if not table.columns.keys() & {"time", "time_s"}:
        raise Refusal(f"{path} has no column time; give a UTF-8 CSV file with that header.")
    if table.has_over(MOST_POINTS):
        raise too_many(path)
    column = next((name for name in ("heading", "magnetic", "yaw") if name in table.columns), "")
    kind: str = settings.heading if settings.heading not in ("auto", "course") else "compass"
    if column == "magnetic":
        kind = "magnetic"
        if math.isnan(settings.known_variation_deg):
            column = ""
            notes.append(f"The heading in {path} is not used: it is magnetic; give --variation-deg.")
    elif column == "yaw" and settings.heading in ("auto", "course"):
        column = ""
        notes.append(
            f"The yaw in {path} is not used: it may not be in compass degrees; say what it holds with --heading."
        )
    # A row with no figure in it, such as one of units, says nothing.
    for row in (row for row in table if re.search(r"\d", "".join(row.cells.values()))):
        degrees = row.number(column, -720, 720, math.nan)
        heading = true_heading(math.nan if degrees == _NO_HEADING else degrees, kind, settings.variation_deg)
        place = [_degrees(row, name, most) for name, most in (("latitude", 90), ("longitude", 180))]
        sides = (row.text(name)[:1].upper() for name in ("north_south", "east_west"))
        latitude, longitude = (-abs(one) if side in ("S", "W") else one for one, side in zip(place, sides, strict=True))
        yield (*_times(row), latitude, longitude, heading)


def _name(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _track_points(path: Path) -> Iterator[ElementTree.Element]:
    """Whatever has been read is let go, so that memory does not grow with the file."""
    within: list[ElementTree.Element] = []
    in_points = 0
    with path.open("rb") as file:
        try:
            for event, element in ElementTree.iterparse(file, ("start", "end")):
                is_point = _name(element) == "trkpt"
                if event == "start":
                    within.append(element)
                    in_points += is_point
                    if len(within) > _MOST_DEPTH:
                        raise ElementTree.ParseError(f"its elements are over {_MOST_DEPTH} deep")
                    continue
                within.pop()
                in_points -= is_point
                if is_point:
                    yield element
                if within and (is_point or not in_points):
                    within[-1].remove(element)
        except (LookupError, ValueError) as error:
            raise ElementTree.ParseError("its encoding is unknown") from error


def gpx_points(path: Path, notes: list[str]) -> Iterator[Point]:
    """A heading is no part of GPX, but loggers put one among the extensions."""
    with path.open("rb") as file:
        # A tag may lie across two pieces.
        pieces = (piece + file.peek()[:5] for piece in iter(partial(file.read, 2**22), b""))
        if sum(piece.count(b"<trkpt") for piece in pieces) > MOST_POINTS:
            raise too_many(path)
    count = 0
    try:
        for element in _track_points(path):
            fields = {_name(one).lower(): (one.text or "").strip() for one in element.iter()}
            count += 1
            if fields.get("time"):
                heading = math.radians(float(fields.get("heading") or fields.get("hdt") or "nan"))
                yield (*_moments(fields["time"]), float(element.attrib["lat"]), float(element.attrib["lon"]), heading)
    except ElementTree.ParseError as error:
        if not count:
            raise Refusal(f"{path} is not GPX that can be read ({error}); export the track again.") from None
        notes.append(f"{path} is cut short or damaged after {count} points; only those were read.")
    except (KeyError, ValueError, OverflowError):
        raise Refusal(f"Point {count} of {path} has no proper lat, lon or time; repair it or remove it.") from None
