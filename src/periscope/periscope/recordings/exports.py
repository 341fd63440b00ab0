"""The tables and tracks that `periscope process` writes. docs/commands.md describes them."""

import json
import math
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from periscope.contacts.estimator import Estimator, Scan
from periscope.contacts.table import Contact
from periscope.geometry.geodesy import Anchor
from periscope.recordings.scans import ContactWriter, ObservationWriter, WatchWriter

_TRACK_STEP_S = 1.0


class Exports:
    def __init__(self, folder: Path, files: ExitStack, estimator: Estimator) -> None:
        self._detections, observations, contacts, watch, self._geojson = (
            files.enter_context((folder / name).open("x", encoding="utf-8", newline=""))
            for name in ("detections.jsonl", "observations.csv", "contacts.csv", "watch.csv", "tracks.geojson")
        )
        self._observations, self._contacts = ObservationWriter(observations, estimator), ContactWriter(contacts)
        self._watch = WatchWriter(watch)
        self.tracks: dict[tuple[int, int], dict[str, Any]] = {}
        self._lap, self._time_s = 0, -math.inf
        files.callback(self._write_tracks)

    def add_frame(self, index: int, line: dict[str, Any], scan: Scan) -> None:
        print(json.dumps({"frame": index, "time_s": round(scan.time_s, 3), **line}), file=self._detections)
        self._watch.add(scan)
        if scan.watch.blind:
            return
        # Contact numbers start again when time goes back.
        self._lap, self._time_s = self._lap + (scan.time_s < self._time_s), scan.time_s
        self._observations.add(scan)
        self._contacts.add(scan)
        for contact in scan.contacts:
            if contact.status == "tracking":
                self._extend_track(contact, scan.time_s, scan.viewpoint.anchor)

    def _extend_track(self, contact: Contact, time_s: float, anchor: Anchor | None) -> None:
        time_s = round(time_s, 3)
        track = self.tracks.setdefault(
            (self._lap, contact.id), {"id": contact.id, "start_s": time_s, "times_s": [], "points": []}
        )
        track.update(label=contact.label, end_s=time_s)
        if contact.mmsi:
            track.update(mmsi=contact.mmsi, name=contact.name)
        due = not track["times_s"] or time_s >= track["times_s"][-1] + _TRACK_STEP_S
        if anchor and due and not math.isnan(contact.east_m):
            track["times_s"].append(time_s)
            track["points"].append([round(value, 7) for value in anchor.locate(contact.east_m, contact.north_m)])

    def _write_tracks(self) -> None:
        features = []
        for track in self.tracks.values():
            points = track.pop("points")
            geometry = {"type": "LineString", "coordinates": points} if len(points) > 1 else None
            if len(points) == 1:
                geometry = {"type": "Point", "coordinates": points[0]}
            features.append({"type": "Feature", "geometry": geometry, "properties": track})
        json.dump({"type": "FeatureCollection", "features": features}, self._geojson)
