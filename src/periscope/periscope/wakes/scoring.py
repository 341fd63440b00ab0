"""Scores the detector and the baselines, over all sequences and by condition."""

import bisect
import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from periscope.arrays import Array
from periscope.detection.boxes import Box
from periscope.recordings.frames import DAMAGED
from periscope.wakes.baselines import Baselines
from periscope.wakes.coco import coco_metrics
from periscope.wakes.detection.detector import Moment, WakeDetector, blindness, with_hindsight
from periscope.wakes.detection.settings import WakeSettings

DETECTOR = "trajectory"
_EVERY_S = 2.0
_BANDS = {"wind_m_s": (3, 5), "snr_db": (-4, -2), "across_wind_deg": (15, 30, 60)}
_NAMED = ("day", "light", "form", "track")
Frames = Iterable[tuple[float, Array | None, Callable[[], list[Box] | None]]]
"""Each one's time and picture, and what gives its labels, or None if it is unlabelled."""


@dataclass(frozen=True)
class Scored:
    """One sequence, at a frame every two seconds and at its last."""

    about: Mapping[str, Any]
    truths: list[list[Box]]
    found: dict[str, list[list[Box]]]
    """By method."""
    alarmed: bool
    """In any frame."""
    empty: bool
    """No frame's labels hold a wake."""
    blind: Counter[str]
    """Frames by the reason for it, with an empty reason for those that were seen."""


def score_sequence(frames: Frames, last: int, about: Mapping[str, Any], settings: WakeSettings) -> Scored:
    """`last` is the number of the last labelled frame."""
    detector, baselines, found = WakeDetector(settings), Baselines(), defaultdict[str, list[list[Box]]](list)
    truths: dict[int, list[Box]] = {}

    def moments() -> Iterable[Moment]:
        due_s = None
        for index, (time_s, picture, labels) in enumerate(frames):
            if picture is None:
                yield Moment(time_s, blind=DAMAGED)
                continue
            baselines.add(picture)
            due_s = time_s + _EVERY_S if due_s is None else due_s
            if (time_s >= due_s - 1e-6 or index == last) and (boxes := labels()) is not None:
                truths[index], due_s = boxes, time_s + _EVERY_S
                for name, guesses in baselines.boxes().items():
                    found[name].append(guesses)
            yield detector.add(time_s, picture)

    alarmed, blind = False, Counter[str]()
    for index, moment in enumerate(with_hindsight(moments(), settings.memory_s)):
        boxes = [wake.box for wake in detector.wakes(moment)] if index in truths or not alarmed else []
        alarmed |= bool(boxes)
        blind[blindness(moment)] += 1
        if index in truths:
            found[DETECTOR].append(boxes)
    return Scored(about, list(truths.values()), dict(found), alarmed, not any(truths.values()), blind)


def _conditions(about: Mapping[str, Any]) -> Iterable[str]:
    yield from (f"{name} {about[name]}" for name in _NAMED if about.get(name))
    for name, edges in _BANDS.items():
        value = about.get(f"measured_{name}") if about.get(name) is None else about[name]
        if isinstance(value, int | float):
            between = (f"{low} to {high}" for low, high in itertools.pairwise(edges))
            bands = [f"under {edges[0]}", *between, f"from {edges[-1]}"]
            yield f"{name} {bands[bisect.bisect(edges, value)]}"


def _metrics(sequences: Sequence[Scored], method: str, frames: slice = slice(None)) -> dict[str, float | None]:
    truths = [boxes for one in sequences for boxes in one.truths[frames]]
    return coco_metrics(truths, [boxes for one in sequences for boxes in one.found.get(method, [])[frames]])


def summary(sequences: Sequence[Scored]) -> dict[str, Any]:
    """The empty sequences count in every figure, with their false boxes."""
    empty, groups = [one for one in sequences if one.empty], defaultdict[str, list[Scored]](list)
    for one in sequences:
        for condition in _conditions(one.about):
            groups[condition].append(one)
    methods = sorted({name for one in sequences for name in one.found}, key=lambda name: (name != DETECTOR, name))
    return {
        "data": "simulated" if any(one.about.get("simulated") for one in sequences) else "recorded",
        "sequences": len(sequences),
        "blind_frames": sum(one.blind.total() - one.blind[""] for one in sequences),
        "empty_sequences": len(empty),
        "empty_sequences_with_an_alarm": sum(one.alarmed for one in empty),
        "methods": {method: _metrics(sequences, method) for method in methods},
        "last_frames": _metrics(sequences, DETECTOR, slice(-1, None)),
        "conditions": {
            name: {"with_a_wake": sum(any(one.truths) for one in group), **_metrics(group, DETECTOR)}
            for name, group in sorted(groups.items())
        },
    }
