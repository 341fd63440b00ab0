"""observations.csv, in and out, and contacts.csv. docs/commands.md describes them."""

import csv
import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TextIO

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.contacts.estimator import MOST_OBSERVATIONS, Estimator, Scan
from periscope.contacts.navigation import Viewpoint
from periscope.contacts.observations import Observation
from periscope.contacts.observer import line_to_probe, plane
from periscope.contacts.readings import OwnShip
from periscope.contacts.sizing import range_by_class
from periscope.contacts.table import Contact, Watch
from periscope.errors import Refusal
from periscope.geometry.frames import KNOT, compass, toward
from periscope.tables import Row, Table, cells

_REQUIRED = ("time_s", "own_east_m", "own_north_m", "bearing_deg", "bearing_sigma_deg", "range_m", "range_sigma_m")
_ANGLES = ("width", "top", "bottom", "height_sigma", "bottom_sigma")
_OF_PLOT = ("label", "score", *(f"{name}_deg" for name in _ANGLES))
_OF_SCAN = (
    "eye_m", "level_sigma_deg", "layback_m", "probe_heading_deg", "own_heading_deg", "own_speed_kn", "own_course_deg",
)  # fmt: skip
_REFERENCES = {"": True, "true": True, "t": True, "relative": False, "r": False}
_NAN = math.nan
_LEAST_SIGMA = 1e-7


class ObservationWriter:
    def __init__(self, file: TextIO, estimator: Estimator) -> None:
        self._rows, self._catalogue, self._eye_m = csv.writer(file), estimator.catalogue, estimator.settings.eye_m
        self._rows.writerow((*_REQUIRED, "bearing_reference", *_OF_PLOT, *_OF_SCAN))

    def add(self, scan: Scan) -> None:
        view, watch = scan.viewpoint, scan.watch
        camera = plane(view.own_ship.position) + line_to_probe(view) if view.oriented else 0j
        level = math.degrees(view.level_sigma) if math.isfinite(view.level_sigma) else _NAN
        heading = math.degrees(view.float_heading) % 360 if view.oriented else _NAN
        own = (watch.own_heading_deg, watch.own_speed_kn, watch.own_course_deg)
        before, after = (scan.time_s, camera.imag, camera.real), (self._eye_m, level, view.layback_m, heading, *own)
        for seen in scan.observations:
            ranged = range_by_class(seen, self._catalogue, self._eye_m)
            measured = (math.degrees(seen.bearing), math.degrees(seen.bearing_sigma), *ranged)
            outline = (seen.label, seen.score, *(math.degrees(getattr(seen, name)) for name in _ANGLES))
            self._rows.writerow(cells((*before, *measured, watch.bearing_reference, *outline, *after), 4))
        if not scan.observations:
            self._rows.writerow(cells((*before, *[""] * 4, watch.bearing_reference, *[""] * len(_OF_PLOT), *after), 4))


@dataclass(frozen=True)
class Listed:
    """One scan of a file. Its bearings are from north if `true`, and else from the bow."""

    time_s: float
    observations: list[Observation]
    viewpoint: Viewpoint
    true: bool

    def seen_from(self, logged: Viewpoint | None) -> tuple[list[Observation], Viewpoint]:
        """A log gives AIS, and what the file lacks of own ship."""
        view = self.viewpoint
        if logged:
            own, lost = view.own_ship, math.isnan(view.own_ship.position[0]) or not self.true
            if lost:
                own = replace(logged.own_ship, heading=own.heading)
            if math.isnan(own.heading):
                own = replace(own, heading=logged.own_ship.heading)
            anchor = logged.anchor
            if anchor and not lost:
                east, north = (anchor.position + own.position - logged.own_ship.position).tolist()
                anchor = replace(anchor, east_m=east, north_m=north) if math.isfinite(east) else None
            view = replace(view, own_ship=own, anchor=anchor, traffic=logged.traffic)
        turn = 0.0 if self.true else view.camera_heading
        return [one._replace(bearing=(one.bearing + turn) % math.tau) for one in self.observations], view


def _angle(row: Row, name: str, low: float = -360, high: float = 360, default: float | None = _NAN) -> float:
    return math.radians(row.number(name, low, high, default))


def _observation(row: Row) -> Observation | None:
    bearing, range_m = _angle(row, "bearing_deg", -720, 720), row.number("range_m", 0.01, 1e6, _NAN)
    if math.isnan(bearing):
        if math.isfinite(range_m):
            raise row.refusal("has a range but no bearing_deg", "fill it in, or empty both")
        return None
    outline = [_angle(row, f"{name}_deg", *((-90, 90) if name in ("top", "bottom") else (0, 360))) for name in _ANGLES]
    if not (outline[0] > 0 and outline[1] > outline[2]):
        outline = [_NAN] * len(_ANGLES)
    outline[3:] = np.maximum(outline[3:], _LEAST_SIGMA).tolist()
    measured = (
        bearing % math.tau,
        max(_angle(row, "bearing_sigma_deg", 0, 180, None), 1e-5),
        range_m,
        max(row.number("range_sigma_m", 0, 1e7, None if math.isfinite(range_m) else _NAN), 1e-2),
        row.number("range_bias", 0, 10, 0.0),
    )
    return Observation._make((*measured, *outline, row.number("score", 0, 1, _NAN), row.text("label")))


def _listed(time_s: float, rows: list[Row]) -> Listed:
    row = rows[0]
    if len(rows) > MOST_OBSERVATIONS:
        raise row.refusal(f"begins a scan of over {MOST_OBSERVATIONS} rows", "thin them out")
    references = {_REFERENCES.get(one.text("bearing_reference").casefold()) for one in rows}
    if None in references or len(references) > 1:
        raise row.refusal("begins a scan whose bearing_reference is unclear", "write true, or relative, in each row")
    true, layback_m = True in references, row.number("layback_m", 0, 10_000, 0.0)
    heading = _angle(row, "probe_heading_deg", default=None if layback_m and true else 0.0)
    camera = np.array([row.number(f"own_{axis}_m", -1e8, 1e8, _NAN) for axis in ("east", "north")])
    own = OwnShip(
        camera + 0 * camera.sum() + layback_m * toward(heading),
        row.number("own_speed_kn", 0, 200, _NAN) * KNOT * toward(_angle(row, "own_course_deg")),
        _angle(row, "own_heading_deg") % math.tau,
    )
    attitude = Rotation.from_rotvec([0, 0, compass(heading)]) if true else None
    view = Viewpoint(attitude, own, layback_m, _angle(row, "level_sigma_deg", 0, math.inf, math.inf))
    return Listed(time_s, [seen for one in rows if (seen := _observation(one))], view, true)


class ObservationFile:
    def __init__(self, path: Path) -> None:
        self._table = Table(path, _REQUIRED, ("bearing_reference", "range_bias", *_OF_PLOT, *_OF_SCAN))
        first = next(iter(self._table), None)
        if first is None:
            raise Refusal(f"{path} has a header but no rows; give a file with at least one scan.")
        self.start_s, self.eye_m = first.number("time_s"), first.number("eye_m", 0, 500, 0.0) or None

    def __iter__(self) -> Iterator[Listed]:
        """Rows with one time are one scan."""
        before = -math.inf
        for time_s, group in itertools.groupby(self._table, lambda row: row.number("time_s")):
            rows = list(itertools.islice(group, MOST_OBSERVATIONS + 1))
            if time_s < before:
                raise rows[0].refusal("goes back in time", "sort the rows by time_s")
            before = time_s
            yield _listed(time_s, rows)


class ContactWriter:
    def __init__(self, file: TextIO) -> None:
        self._rows = csv.writer(file)
        self._rows.writerow(("time_s", *Contact._fields, "bearing_reference"))

    def add(self, scan: Scan) -> None:
        self._rows.writerows(cells((scan.time_s, *one, scan.watch.bearing_reference)) for one in scan.contacts)


class WatchWriter:
    def __init__(self, file: TextIO) -> None:
        self._rows = csv.writer(file)
        self._rows.writerow(("time_s", *Watch._fields))

    def add(self, scan: Scan) -> None:
        self._rows.writerow(cells((scan.time_s, *scan.watch), 6))
