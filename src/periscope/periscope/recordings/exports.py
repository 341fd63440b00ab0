"""The tables and tracks that `periscope process` writes. docs/commands.md describes them."""

import csv
import json
import math
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from periscope.contacts import table
from periscope.contacts.estimator import Estimator, Scan, probe_offset
from periscope.geometry.geodesy import Anchor

_OBSERVATION_COLUMNS = (
    "time_s", "own_east_m", "own_north_m", "bearing_deg", "bearing_sigma_deg", "range_m", "range_sigma_m",
    "bearing_reference", "label", "score",
)  # fmt: skip
_TRACK_STEP_S = 1.0


def _cells(values: Iterable[Any]) -> list[Any]:
    return [
        ("" if math.isnan(value) else round(float(value), 3)) if isinstance(value, float) else value for value in values
    ]


class Exports:
    def __init__(self, folder: Path, files: ExitStack) -> None:
        self._detections, observations, contacts, self._geojson = (
            files.enter_context((folder / name).open("x", encoding="utf-8", newline=""))
            for name in ("detections.jsonl", "observations.csv", "contacts.csv", "tracks.geojson")
        )
        self._observations, self._contacts = csv.writer(observations), csv.writer(contacts)
        self._observations.writerow(_OBSERVATION_COLUMNS)
        self._contacts.writerow(("time_s", *table.COLUMNS, "bearing_reference"))
        self.tracks: dict[tuple[int, int], dict[str, Any]] = {}
        self._lap, self._time_s = 0, -math.inf
        files.callback(self._write_tracks)

    def add_frame(self, index: int, time_s: float, line: dict[str, Any]) -> None:
        print(json.dumps({"frame": index, "time_s": round(time_s, 3), **line}), file=self._detections)

    def add_scan(self, scan: Scan, rows: Sequence[dict[str, Any]], estimator: Estimator, anchor: Anchor | None) -> None:
        # Contact numbers start again when time goes back.
        self._lap, self._time_s = self._lap + (scan.time_s < self._time_s), scan.time_s
        reference, own = table.bearing_reference(scan.viewpoint), scan.viewpoint.own_ship
        if reference == "relative":
            camera = [0.0, 0.0]
        else:
            camera = list(own.position + probe_offset(scan.viewpoint)) if own else [math.nan] * 2
        for seen in scan.observations:
            angles = map(math.degrees, (seen.outline.bearing, seen.bearing_sigma))
            self._observations.writerow(
                _cells(
                    [
                        scan.time_s,
                        *camera,
                        *angles,
                        *estimator.range_from_probe(seen),
                        reference,
                        seen.label,
                        seen.score,
                    ]
                )
            )
        if not scan.observations:
            self._observations.writerow(_cells([scan.time_s, *camera, "", "", "", "", reference, "", ""]))
        for row in rows:
            self._contacts.writerow(_cells([scan.time_s, *row.values(), reference]))
            if row["status"] == "tracking":
                self._extend_track(row, scan.time_s, anchor)

    def _extend_track(self, row: dict[str, Any], time_s: float, anchor: Anchor | None) -> None:
        time_s = round(time_s, 3)
        track = self.tracks.setdefault(
            (self._lap, row["id"]), {"id": row["id"], "start_s": time_s, "times_s": [], "points": []}
        )
        track.update(label=row["label"], end_s=time_s)
        due = not track["times_s"] or time_s >= track["times_s"][-1] + _TRACK_STEP_S
        if anchor and due and not math.isnan(row["east_m"]):
            track["times_s"].append(time_s)
            track["points"].append([round(value, 7) for value in anchor.locate(row["east_m"], row["north_m"])])

    def _write_tracks(self) -> None:
        features = []
        for track in self.tracks.values():
            points = track.pop("points")
            geometry = {"type": "LineString", "coordinates": points} if len(points) > 1 else None
            if len(points) == 1:
                geometry = {"type": "Point", "coordinates": points[0]}
            features.append({"type": "Feature", "geometry": geometry, "properties": track})
        json.dump({"type": "FeatureCollection", "features": features}, self._geojson)
