"""Observations in, contacts out: the step that the live node, `process` and `track` share."""

import cmath
import copy
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from periscope.arrays import Array
from periscope.camera.watchdog import SUBMERGED
from periscope.contacts import alarms, reporting
from periscope.contacts.ais import Check, Surroundings
from periscope.contacts.catalogue import TALLEST_M, Catalogue
from periscope.contacts.kinematics import Step
from periscope.contacts.navigation import Viewpoint
from periscope.contacts.observations import Observation, observe, out_of_view
from periscope.contacts.observer import UNKNOWN, Observer, behind_own_ship
from periscope.contacts.ranging import Ranging
from periscope.contacts.risk import Situation, closing_speeds, margins, nearest_ranges
from periscope.contacts.settings import EstimatorSettings
from periscope.contacts.table import CONFIRMED, Contact, Watch
from periscope.contacts.tracker import Tracker, coast
from periscope.contacts.tracks import plots_of
from periscope.detection.boxes import Box
from periscope.errors import Refusal
from periscope.geometry.frames import KNOT
from periscope.geometry.projections import Pinhole, Projection

MOST_OBSERVATIONS = 2000
NO_PICTURES = "the camera or the detector gives nothing"
_UNKNOWN_OWN_SPEED = 10 * KNOT


@dataclass(frozen=True)
class Scan:
    time_s: float
    viewpoint: Viewpoint
    observations: Sequence[Observation]
    contacts: list[Contact]
    watch: Watch
    checks: Sequence[Check] = ()


@dataclass(frozen=True)
class Order:
    """What the operator says of a contact. An empty label, or a height of 0, hands that back to the estimator."""

    label: str | None = None
    height_m: float | None = None


class Estimator:
    def __init__(self, settings: EstimatorSettings) -> None:
        self.settings, self.catalogue = settings, Catalogue.read(settings.catalogue)
        self._ranging = Ranging(self.catalogue, settings.eye_m)
        self._standing: list[tuple[int, Order]] = []
        self._degradations = Counter[str]()
        """How many scans have been degraded, and how."""
        self._unheeded: set[int] = set()
        """The numbers given to `foretell` that no contact has had, or only one with no outline to measure."""
        self.reset()

    def reset(self) -> None:
        self._tracker, self._observer = Tracker(self.catalogue, self.settings.eye_m), Observer()
        self._viewpoint, self._time_s = Viewpoint(), math.nan
        self._exposed_s = self._total_s = self._step_s = 0.0
        self._clock_s, self._exposed = math.nan, True

    def shortcomings(self) -> list[str]:
        """Of all the scans so far."""
        said = [f"In {scans} scans there was {degraded}." for degraded, scans in self._degradations.items()]
        if listed := ", ".join(map(str, sorted(self._unheeded))):
            said.append(f"--known was not used for {listed}: no contact with an outline had that number.")
        return said

    def _check(self, order: Order) -> None:
        if order.label:
            self.catalogue.find(order.label)
        if not 0 <= (order.height_m or 0) <= TALLEST_M:
            raise Refusal(f"No vessel is {order.height_m:g} m tall; give a height up to {TALLEST_M:g} m.")

    def _find(self, number: int) -> Array:
        tracks = self._tracker.tracks
        if not (found := (tracks["number"] == number) & ~tracks["lost"]).any():
            raise Refusal(f"There is no contact {number}; give the number of one that is being followed.")
        return np.asarray(found)

    def _obey(self, rows: Array, order: Order) -> None:
        if order.label is not None:
            self._tracker.tracks["known_kind"][rows] = self.catalogue.find(order.label) if order.label else -1
        if order.height_m is not None:
            self._tracker.tracks["known_height_m"][rows] = order.height_m or math.nan

    def tell(self, number: int, order: Order) -> None:
        """It shows from the next scan."""
        self._check(order)
        self._obey(self._find(number), order)

    def foretell(self, number: int, order: Order) -> None:
        """For a recording, whose numbers are known from an earlier run."""
        self._check(order)
        self._standing.append((number, order))
        self._unheeded.add(number)

    def acknowledge(self, number: int = 0) -> None:
        """0 is every contact."""
        tracks = self._tracker.tracks
        tracks["acknowledged"] |= tracks["alarms"].any(1) & (self._find(number) if number else True)

    def look(self, time_s: float, boxes: Sequence[Box], projection: Projection, viewpoint: Viewpoint) -> Scan:
        """`boxes` are in the levelled panorama, or in a pinhole's own picture."""
        seen = observe(boxes, projection, viewpoint.camera_heading, viewpoint.tilt, self.settings.box_sigma_pct / 100)
        own_ship = behind_own_ship(viewpoint, self.settings)
        scan = self.update(time_s, [one for one in seen if not own_ship.holds(one)], viewpoint)
        if not isinstance(projection, Pinhole):
            return scan
        bearing, width = map(math.degrees, out_of_view(projection, viewpoint.camera_heading))
        return replace(scan, watch=scan.watch._replace(masked_bearing_deg=bearing, masked_width_deg=width))

    def update(self, time_s: float, observations: Sequence[Observation], viewpoint: Viewpoint) -> Scan:
        """Time going back starts everything again. Gaining or losing north drops the tracks, but not their numbers."""
        if len(observations) > MOST_OBSERVATIONS:
            raise Refusal(f"The scan at {time_s:g} s has over {MOST_OBSERVATIONS} observations; thin them out.")
        if time_s < self._time_s:
            self.reset()
        if viewpoint.oriented != self._viewpoint.oriented:
            self._tracker.tracks, self._observer = self._tracker.tracks[:0], Observer()
        seconds, observer = float(np.nan_to_num(time_s - self._time_s)), self._observer
        self._time_s, self._step_s, self._viewpoint = time_s, seconds, viewpoint
        self._count_exposure(time_s, exposed=True)
        self._tracker.update(
            time_s,
            observer.move(seconds, viewpoint),
            plots_of(observations, self.catalogue),
            observer,
            behind_own_ship(viewpoint, self.settings),
            steadied=viewpoint.oriented,
            level=math.isfinite(viewpoint.level_sigma),
        )
        tracks, located, around = self._tracker.tracks, not cmath.isnan(observer.position), None
        for number, order in self._standing:
            self._obey(rows := tracks["number"] == number, order)
            self._unheeded -= {*tracks["number"][rows & (tracks["sized"] | (order.height_m is None))]}
        if located and viewpoint.traffic and viewpoint.anchor:
            around = Surroundings.of(viewpoint.traffic, time_s, viewpoint.anchor, observer.position)
        velocity = observer.velocity if located else UNKNOWN
        self._ranging.update(tracks, time_s, seconds, velocity, viewpoint.level_sigma, around)
        scan = self._report(time_s, tracks, observer, viewpoint, observations)
        if around is None:
            return scan
        bearings = [one.probe_bearing_deg for one in scan.contacts]
        return replace(scan, checks=around.check(tracks, bearings, tracks["seen_s"] == time_s))

    def blind(self, time_s: float, reason: str, viewpoint: Viewpoint) -> Scan:
        """In place of a scan: the contacts by dead reckoning, with their alarms as they were."""
        if reason != NO_PICTURES or math.isfinite(self._clock_s):
            self._count_exposure(time_s, exposed=reason not in (SUBMERGED, NO_PICTURES))
        tracks, last = self._tracker.tracks, self._viewpoint
        tracks, observer = tracks[tracks["confirmed"] & ~tracks["lost"]], copy.deepcopy(self._observer)
        seconds = max(float(np.nan_to_num(time_s - self._time_s)), 0.0)
        # The float may be anywhere, so it is taken to lie as it did.
        reckoned = Viewpoint(
            last.attitude, viewpoint.own_ship, last.layback_m, mount=last.mount, anchor=viewpoint.anchor
        )
        step = observer.move(seconds, reckoned) if len(tracks) else Step(seconds)
        tracks = tracks[coast(tracks, step, 0.0, steadied=last.oriented) & (reckoned.oriented == last.oriented)]
        tracks["seen_s"], tracks["relayed"] = math.nan, False
        return self._report(time_s, tracks, observer, reckoned, [], reason)

    def _count_exposure(self, time_s: float, *, exposed: bool) -> None:
        seconds = max(float(np.nan_to_num(time_s - self._clock_s)), 0.0)
        self._exposed_s += seconds * (exposed + self._exposed) / 2
        self._total_s += seconds
        self._clock_s, self._exposed = time_s, exposed

    def _report(
        self,
        time_s: float,
        tracks: Array,
        observer: Observer,
        viewpoint: Viewpoint,
        observations: Sequence[Observation],
        blind: str = "",
    ) -> Scan:
        settings, situation, top_speeds = self.settings, Situation(tracks, observer), self.catalogue.top_speed
        chances = alarms.chances(tracks, situation, settings, oriented=viewpoint.oriented)
        alarms.update(tracks, chances, time_s, self._step_s)
        # Python's abs of a complex NaN raises OverflowError if some C function has left errno set.
        own_speed = float(np.nan_to_num(np.abs(observer.own_velocity), nan=_UNKNOWN_OWN_SPEED))
        closing = closing_speeds(tracks, situation, top_speeds, own_speed)
        each = margins(nearest_ranges(tracks, situation), closing, settings.go_deep_s)
        contacts = reporting.rows(time_s, tracks, situation, chances[:, 0], each, viewpoint, observer, self.catalogue)
        unseen = margins(settings.sure_range_m, own_speed + top_speeds.max(), settings.go_deep_s)
        godex_s = min([float(unseen.godex_s), *(one.godex_s for one in contacts if one.status in CONFIRMED)])
        watch = reporting.watch(viewpoint, observer, behind_own_ship(viewpoint, settings), 0.0 if blind else godex_s)
        if watch.degraded and not blind:
            self._degradations[watch.degraded] += 1
        fee = self._exposed_s / self._total_s if self._total_s else math.nan
        return Scan(time_s, viewpoint, observations, contacts, watch._replace(blind=blind, discretion_fee=fee))
