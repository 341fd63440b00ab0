"""Runs the lookout on seeded encounters in Gazebo, and scores bearings, ranges, tracks and alarms. Prints tables.

./run exec python benchmarks/contact_picture.py FOLDER FIRST_SEED COUNT

FOLDER keeps each encounter's boxes and truth, so that a second run renders nothing.
"""

import itertools
import math
import os
import pickle
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
from encounters import Encounter, Moment, Vessel

from periscope.camera.codec import decode
from periscope.camera.ring import PANORAMA
from periscope.camera.watchdog import Watchdog
from periscope.contacts.estimator import Estimator, Order
from periscope.contacts.navigation import Viewpoint
from periscope.contacts.settings import EstimatorSettings
from periscope.contacts.stadimeter import plain_range
from periscope.contacts.table import CONFIRMED, Contact
from periscope.contacts.tracks import ALARMS
from periscope.detection.boxes import Box
from periscope.detection.detector import Detector
from periscope.detection.settings import DetectorSettings
from periscope.geometry.frames import KNOT, MILE_M, tilt_of
from periscope.processes import in_fresh_processes
from periscope.simulation.motion import LAYBACK_M, OWN_SHIP
from periscope.simulation.scoring import LEAST_HEIGHT_PX, MOST_HIDDEN, pair

STEP_S = 2.5
_NOTICE_S, _IN_VIEW_S = 180.0, 60.0
_BANDS_M = (100, 250, 500, 1000, 2000, 3000, 5000, 7000, 10_000)
Record = tuple[dict[str, Vessel], list[tuple[Moment, list[Box] | str]]]
"""The vessels, and each moment with its boxes or the reason for having none."""


def render(seed: int, path: Path) -> None:
    processors = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {processors[seed % len(processors)]})
    encounter, detector, watchdog, moments = Encounter(seed), Detector(DetectorSettings()), Watchdog(), []
    for moment, jpeg in encounter.run(STEP_S):
        picture = decode(jpeg, "A render")
        blind = watchdog.check(moment.time_s, picture)
        moments.append((moment, blind or detector.in_panorama(picture, tilt_of(moment.readings.attitude))))
    path.write_bytes(pickle.dumps((encounter.vessels, moments)))


@dataclass
class Sample:
    """One vessel at one moment, with her contact if she has one."""

    time_s: float
    pixels: float
    visible: bool
    range_m: float
    probe_range_m: float
    bearing_deg: float
    contact: Contact | None
    plain_m: float = math.nan


@dataclass
class Passage:
    sea_state: int
    vessel: Vessel
    samples: list[Sample] = field(default_factory=list)
    alarms: list[tuple[float, str]] = field(default_factory=list)
    """At every scan, those of the contacts that were hers more often than any other vessel's."""

    def held(self, pixels: float = LEAST_HEIGHT_PX) -> list[tuple[Sample, Contact]]:
        return [(one, one.contact) for one in self.samples if one.contact and one.visible and one.pixels >= pixels]

    def alarmed(self, *alarms: str) -> list[float]:
        return [time_s for time_s, raised in self.alarms if {*alarms} & {*raised.split("+")}]


def follow(seed: int, record: Record, *, heights_known: bool) -> tuple[list[Passage], int, int]:
    """Also counts false contacts, and their alarms. With `heights_known`, an operator enters each contact's height."""
    (vessels, moments), settings = record, EstimatorSettings()
    estimator, passages = Estimator(settings), {name: Passage(seed % 4, one) for name, one in vessels.items()}
    paired, alarms = defaultdict(Counter), defaultdict(list)
    for moment, boxes in moments:
        readings, seen = moment.readings, [one for one in moment.sightings if one.name != OWN_SHIP]
        view = Viewpoint(readings.attitude, readings.navigation, LAYBACK_M, math.radians(settings.level_sigma_deg))
        if isinstance(boxes, str):
            scan, boxes = estimator.blind(moment.time_s, boxes, view), []
        else:
            scan = estimator.look(moment.time_s, boxes, PANORAMA, view)
        contacts = [one for one in scan.contacts if one.status in CONFIRMED]
        extents = [(math.degrees(one.bearing), 360 * one.box.width / PANORAMA.width) for one in seen]
        matches = pair(extents, contacts)
        for column, contact in enumerate(contacts):
            paired[contact.id][next((seen[row].name for row in matches if matches[row] == column), "")] += 1
            alarms[contact.id] += [(moment.time_s, contact.alarms)] * bool(contact.alarms)
        for row, one in enumerate(seen):
            contact, height_m = contacts[matches[row]] if row in matches else None, vessels[one.name].height_m
            if contact and heights_known:
                estimator.tell(contact.id, Order(height_m=height_m))
            range_m = math.dist(moment.places[one.name], moment.places[OWN_SHIP])
            sample = Sample(
                moment.time_s, one.box.height, one.hidden <= MOST_HIDDEN, range_m, one.range_m, extents[row][0], contact
            )
            for box in sorted(boxes, key=lambda box: box.iou(one.box, PANORAMA.width))[-1:]:
                if box.iou(one.box, PANORAMA.width) > 0.3:
                    sample.plain_m = plain_range(PANORAMA.pixels_per_radian, height_m, box.height)
            passages[one.name].samples.append(sample)
    false = []
    for number, names in paired.items():
        if passage := passages.get(names.most_common(1)[0][0]):
            passage.alarms += alarms[number]
        else:
            false.append(bool(alarms[number]))
    return list(passages.values()), len(false), sum(false)


def _median(values: list[float], scale: float = 100, digits: int = 1) -> str:
    known = [value for value in values if math.isfinite(value)]
    return f"{scale * np.median(known):.{digits}f}" if known else "-"


def _held(passages: list[Passage], pixels: float = LEAST_HEIGHT_PX) -> list[tuple[Sample, Contact]]:
    return [pair for passage in passages for pair in passage.held(pixels)]


def _errors(pairs: list[tuple[Sample, Contact]]) -> list[float]:
    return [abs(contact.range_m / one.range_m - 1) for one, contact in pairs]


def print_by_sea_state(by_class: list[Passage], by_height: list[Passage]) -> None:
    print(
        "Sea state, sightings, % held, changes of number, bearing error, % range error with the height known (12 px),"
    )
    print("  % inside its interval; with the class alone: % error, % inside, high over low; speed error, course error")
    for state in (0, 1, 2, 3, "all"):
        free, told = ([one for one in group if state in (one.sea_state, "all")] for group in (by_class, by_height))
        pairs, tall = _held(free), _held(told, 12)
        count = sum(one.visible and one.pixels >= LEAST_HEIGHT_PX for passage in free for one in passage.samples)
        numbers = [[contact.id for _, contact in passage.held()] for passage in free]
        motions = [(passage.vessel.velocity, contact) for passage in free for _, contact in passage.held()]

        def inside(pairs: list[tuple[Sample, Contact]]) -> str:
            ranged = [(one, contact) for one, contact in pairs if math.isfinite(contact.range_m)]
            return f"{np.mean([two.range_low_m <= one.range_m <= two.range_high_m for one, two in ranged]):.1%}"

        def apart(first: float, second: float) -> float:
            return abs((first - second + 180) % 360 - 180)

        print(
            *(state, count, f"{len(pairs) / count:.1%}", sum(np.count_nonzero(np.diff(one)) for one in numbers)),
            _median([apart(one.bearing_deg, contact.probe_bearing_deg) for one, contact in pairs], 1, 3),
            *(_median(_errors(tall), digits=2), inside(tall), _median(_errors(pairs)), inside(pairs)),
            _median([contact.range_high_m / contact.range_low_m for _, contact in pairs], 1, 2),
            _median([abs(contact.speed_kn - math.hypot(*true) / KNOT) for true, contact in motions], 1),
            _median([apart(contact.course_deg, math.degrees(math.atan2(*true))) for true, contact in motions], 1),
            sep=", ",
        )


def print_by_range(by_height: list[Passage]) -> None:
    print("Range in m, then sightings, % error and % error of D = fH/P: at least 12 px tall; and of any size")
    for near, far in itertools.pairwise(_BANDS_M):
        figures: list[object] = []
        for pixels in (12, 0):
            pairs = [pair for pair in _held(by_height, pixels) if near <= pair[0].range_m < far]
            plain = [abs(one.plain_m / one.probe_range_m - 1) for one, _ in pairs]
            figures += [len(pairs), _median(_errors(pairs)), _median(plain)]
        print(f"{near}-{far}", *figures, sep=", ")


def print_alarms(passages: list[Passage]) -> None:
    due, notices, raised, warned = 0, [], 0, 0
    for passage in (one for one in passages if one.vessel.cpa_m < 50):
        deadline_s = passage.vessel.cpa_at_s - _NOTICE_S
        before = [one for one in passage.samples if one.time_s <= deadline_s]
        if STEP_S * sum(one.visible and one.pixels >= LEAST_HEIGHT_PX for one in before) >= _IN_VIEW_S:
            first_s = min(passage.alarmed("collision"), default=math.inf)
            due, raised = due + 1, raised + (first_s <= deadline_s)
            warned += min(passage.alarmed(*ALARMS), default=math.inf) <= deadline_s
            notices.append(passage.vessel.cpa_at_s - first_s)
    print(f"Collision courses in view for a minute by 3 minutes ahead: {due}")
    print(f"With a collision alarm by then: {raised}; with any alarm: {warned}")
    print(f"Notice in s: least {min(notices):.0f}, median {np.median(notices):.0f}")
    for name, least, most in (("1 to 2.2 NM", MILE_M, 4000), ("2.7 to 4.9 NM", 4000, math.inf)):
        passes = [one for one in passages if least <= one.vessel.cpa_m < most]
        counts = [sum(bool(one.alarmed(*kinds)) for one in passes) for kinds in (["collision"], ALARMS)]
        print(f"Passes at {name}: {len(passes)}; with a collision alarm: {counts[0]}; with any alarm: {counts[1]}")
    approaches = [[time_s for time_s in one.alarmed("collision") if time_s < one.vessel.cpa_at_s] for one in passages]
    broken = sum(np.diff(sorted(times)).max(initial=0) > STEP_S for times in approaches)
    print(
        f"Approaches with a collision alarm: {sum(map(bool, approaches))}; in which it stopped and rose again: {broken}"
    )
    cpas = [
        contact.cpa_low_m <= passage.vessel.cpa_m <= contact.cpa_high_m
        for passage in passages
        for one, contact in passage.held()
        if math.isfinite(contact.cpa_m) and one.time_s > 100
    ]
    print(f"True closest approaches inside their interval, after own ship's turn: {np.mean(cpas):.1%}")


def main(folder: str, first: str, count: str) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    paths = {seed: Path(folder, f"{seed}.pickle") for seed in range(int(first), int(first) + int(count))}
    for _ in in_fresh_processes([partial(render, seed, path) for seed, path in paths.items() if not path.exists()]):
        print(".", end="", file=sys.stderr, flush=True)
    by_class, by_height, false = [], [], np.zeros(2, int)
    for seed, path in paths.items():
        record = pickle.loads(path.read_bytes())
        passages, *counts = follow(seed, record, heights_known=False)
        by_class, false = by_class + passages, false + counts
        by_height += follow(seed, record, heights_known=True)[0]
    print_by_sea_state(by_class, by_height)
    print_by_range(by_height)
    print_alarms(by_class)
    print(f"False contacts: {false[0]}; with an alarm: {false[1]}")


if __name__ == "__main__":
    main(*sys.argv[1:])
