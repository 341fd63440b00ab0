"""Boxes in, contacts out: the step that the live node and batch processing share."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from periscope.arrays import Array
from periscope.contacts.catalogue import height_of
from periscope.contacts.motion import WINDOW_S, Motion, fit_motion
from periscope.contacts.navigation import Viewpoint
from periscope.contacts.observations import Observation, Outline, observe
from periscope.contacts.settings import EstimatorSettings
from periscope.contacts.stadimeter import range_from_angle
from periscope.contacts.tracker import Status, Track, Tracker
from periscope.detection.boxes import Box
from periscope.geometry.frames import bearing_of, toward, wrap
from periscope.geometry.projections import Projection

_Z95 = 1.96


@dataclass(frozen=True)
class Contact:
    """What is unknown is NaN. Bearing and range are from own ship; with no range, the bearing is the probe's."""

    id: int
    status: Status
    label: str
    score: float
    outline: Outline
    """From the probe."""
    bearing: float
    relative_bearing: float
    range_m: float = math.nan
    range_low_m: float = math.nan
    range_high_m: float = math.nan
    east_m: float = math.nan
    north_m: float = math.nan
    motion: Motion = field(default_factory=Motion)


@dataclass(frozen=True)
class Scan:
    time_s: float
    viewpoint: Viewpoint
    observations: list[Observation]
    contacts: list[Contact]


def probe_offset(viewpoint: Viewpoint) -> Array:
    """From own ship to the probe. A towed float points along its line."""
    return -viewpoint.layback_m * toward(viewpoint.camera_heading)


def range_from_camera(seen: Observation, eye_m: float) -> tuple[float, float]:
    """Range and its deviation, from one box alone."""
    height = height_of({seen.label: 1.0})
    if height is None or math.isinf(seen.height_sigma):
        return math.nan, math.nan
    range_m = float(range_from_angle(height.typical_m, seen.outline.height, eye_m))
    return range_m, range_m * math.hypot(height.spread, seen.height_sigma)


class Estimator:
    def __init__(self, settings: EstimatorSettings) -> None:
        self._settings = settings
        self._tracker = Tracker()
        self._plots: dict[Track, deque[tuple[float, ...]]] = {}

    def reset(self) -> None:
        self._tracker.reset()

    def update(self, time_s: float, boxes: Sequence[Box], projection: Projection, viewpoint: Viewpoint) -> Scan:
        """`boxes` are in pixels of the levelled picture."""
        seen = (observe(box, projection, viewpoint.camera_heading) for box in boxes if box.area > 0)
        observations = [one for one in seen if one.outline.height > 0 and not self._is_own_ship(one.outline, viewpoint)]
        tracks = self._tracker.update(time_s, observations, steadied=viewpoint.attitude is not None)
        self._plots = {track: self._plots.get(track, deque()) for track in tracks}
        return Scan(time_s, viewpoint, observations, [self._report(track, time_s, viewpoint) for track in tracks])

    def range_from_probe(self, seen: Observation) -> tuple[float, float]:
        return range_from_camera(seen, self._settings.eye_m)

    def _is_own_ship(self, outline: Outline, viewpoint: Viewpoint) -> bool:
        """She lies dead ahead of the probe, and looks wider as she turns. What reaches past her is not her."""
        if not viewpoint.layback_m:
            return False
        length, beam = self._settings.own_length_m, self._settings.own_beam_m
        turned = viewpoint.own_ship.heading - viewpoint.camera_heading if viewpoint.own_ship else 0.0
        reach = (beam + length * abs(math.sin(turned))) / 2
        half = math.atan2(reach, max(viewpoint.layback_m - length / 2, 1.0)) + math.radians(1)
        return abs(wrap(outline.bearing - viewpoint.camera_heading)) + outline.width / 2 < half

    def _report(self, track: Track, time_s: float, viewpoint: Viewpoint) -> Contact:
        outline, own, height = track.outline, viewpoint.own_ship, height_of(track.votes)
        # Without the camera's heading, bearings are from its own axis, whatever own ship's heading is.
        located = own if viewpoint.attitude is not None else None
        bow = located.heading if located else viewpoint.camera_heading
        identity = (track.number, track.status, track.label, track.score, outline)
        if height is None or math.isinf(track.height_sigma):
            return Contact(*identity, outline.bearing, (outline.bearing - bow) % math.tau)
        error = math.exp(_Z95 * math.hypot(height.spread, track.height_sigma))
        ranges = [
            float(range_from_angle(height.typical_m * share, track.height, self._settings.eye_m))
            for share in (1, 1 / error, error)
        ]
        probe, line = probe_offset(viewpoint), toward(outline.bearing)
        # Along the line of sight, the range from own ship is least where the line passes her.
        closest = min(max(-float(probe @ line), ranges[1]), ranges[2])
        offset, *bounds = (probe + line * distance for distance in (*ranges, closest))
        limits = [math.hypot(*bound) for bound in bounds]
        bearing = bearing_of(offset)
        position, motion = np.full(2, math.nan), Motion()
        if located:
            position, plots = located.position + offset, self._plots[track]
            if track.seen_s == time_s:
                plots.append((time_s, *(located.position + probe), *line, track.latest.outline.height))
            while plots and plots[0][0] < time_s - WINDOW_S:
                plots.popleft()
            # Past plots are ranged again with today's class, so that a change of class does not look like motion.
            past = np.array(plots).reshape(-1, 6)
            places = past[:, 1:3] + past[:, 3:5] * range_from_angle(height.typical_m, past[:, 5:], self._settings.eye_m)
            motion = fit_motion(past[:, 0], places, located.position, located.velocity, time_s)
        east, north = position.tolist()
        relative = (bearing - bow) % math.tau
        return Contact(*identity, bearing, relative, math.hypot(*offset), min(limits), max(limits), east, north, motion)
