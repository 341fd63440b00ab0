"""Finds the wakes in a sequence of thermal pictures, from a camera that holds still."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np

from periscope.arrays import Array
from periscope.camera.watchdog import FROZEN, NOISE
from periscope.detection.boxes import Box
from periscope.errors import Refusal
from periscope.wakes.detection.cells import VORTEX, blurred, is_plain
from periscope.wakes.detection.settings import WakeSettings
from periscope.wakes.detection.watch import STEP_S, Trace, Watch
from periscope.wakes.overlook import box_of, rings, swath

BLANK, UNSTEADY = "the picture is blank", "the picture moves too fast to be followed"
STILL = "nothing in the picture changes but its noise"
TOO_SHORT = "too few pictures have come to show a wake"
_GAP_S, _LEAST_S = 2.0, 4.0
_LEAST_CELLS, _MOST_CELLS = 32, 320 * 256
_MOST_SPREADS = 4
_LEAST_KEPT = 0.45
"""Of the vortices' variance in one frame, the share that the mean of a step keeps unless the camera shakes."""
_HALF_WIDTH, _AHEAD_STEPS = 2.15, 3
_EVIDENCE_AT_ONE, _EVIDENCE_PER_E, _CELLS = 50.0, 3.5, 160 * 128
"""So many cells of simulated water give a false alarm an hour at this evidence, and e times more for this much less."""


@dataclass(frozen=True)
class Wake:
    box: Box
    path: Array
    """Pixels, from its oldest part to its newest."""
    heading_deg: float
    """Clockwise from the picture's top."""
    false_alarms_per_hour: float

    def record(self) -> dict[str, Any]:
        return {
            "xyxy": list(self.box.edges),
            "score": self.box.score,
            "heading_deg": round(self.heading_deg, 1),
            "false_alarms_per_hour": float(f"{self.false_alarms_per_hour:.2g}"),
            "path": np.c_[self.path.real, self.path.imag].round(1).tolist(),
        }


@dataclass(frozen=True)
class Moment:
    """One frame, whose wakes may be asked for at once or later, when more is known."""

    time_s: float
    size: tuple[int, int] = (0, 0)
    blind: str = ""
    watch: Watch | None = None
    offset: complex = 0j


def _bearing_deg(way: complex) -> float:
    return math.degrees(math.atan2(way.real, -way.imag)) % 360


def _is_shaken(mean: Array, frame: Array) -> bool:
    kept, whole = (np.abs(blurred(one, VORTEX / 2) - blurred(one, 3 * VORTEX)).mean() ** 2 for one in (mean, frame))
    return bool(kept < _LEAST_KEPT * whole) and not is_plain(frame)


class WakeDetector:
    def __init__(self, settings: WakeSettings) -> None:
        self.settings = settings
        self._watch: Watch | None = None
        self._pending: list[tuple[float, Array]] = []
        self._last: Array = np.zeros((0, 0))
        self._time_s = self._zero_s = self._step = -math.inf
        self._shaken = False

    def _cell_px(self, width: int) -> float:
        return (self.settings.vortex_px or width / 80) / VORTEX

    def _cells(self, size: tuple[int, int]) -> tuple[int, int]:
        across, down = (round(side / self._cell_px(size[0])) for side in size)
        if min(across, down) < _LEAST_CELLS or across * down > _MOST_CELLS:
            raise Refusal(
                f"A picture of {size[0]}x{size[1]} is {across / VORTEX:.0f} by {down / VORTEX:.0f} vortex radii; "
                f"set --vortex-px so that it is at least {_LEAST_CELLS / VORTEX:.0f} each way, and at most 160 by 128."
            )
        return across, down

    def _end_step(self) -> None:
        time_s, picture = (np.mean(part, 0) for part in zip(*self._pending, strict=True))
        self._shaken = _is_shaken(picture, self._pending[-1][1])
        self._pending, (low, middle, high) = [], np.percentile(picture[::2, ::2], [10, 50, 90])
        # A boat or a buoy is many times warmer or colder than any vortex.
        picture = np.clip(picture - middle, -_MOST_SPREADS * (high - low) / 2, _MOST_SPREADS * (high - low)).astype(
            np.float32
        )
        if self._shaken:
            self._watch = None
        elif self._watch:
            self._watch.step(picture, float(time_s), max(round((time_s - self._watch.time_s) / STEP_S) - 1, 0))
        else:
            settings, rate = self.settings, self.settings.false_alarms_per_hour * _CELLS / picture.size
            least = _EVIDENCE_AT_ONE - _EVIDENCE_PER_E * math.log(rate)
            self._watch = Watch(
                picture, float(time_s), sorted([settings.slowest, settings.fastest]), settings.memory_s, least
            )

    def add(self, time_s: float, picture: Array) -> Moment:
        """A gap, time going back, or a change of size starts it again. A repeated picture is passed over."""
        size = (picture.shape[1], picture.shape[0])
        if picture.shape == self._last.shape and np.array_equal(picture, self._last):
            if not np.ptp(picture) or not 0 < time_s - self._time_s <= _GAP_S:
                return Moment(time_s, size, FROZEN if np.ptp(picture) else BLANK)
            return self._moment(time_s, size)
        if picture.shape != self._last.shape or not 0 <= time_s - self._time_s <= _GAP_S:
            self._watch, self._pending, self._zero_s, self._step = None, [], time_s, 0
        self._last = picture
        if not np.ptp(picture):
            return Moment(time_s, size, BLANK)
        if (step := math.floor((time_s - self._zero_s) / STEP_S + 1e-6)) > self._step and self._pending:
            self._end_step()
        small = cv2.resize(picture.astype(np.float32), self._cells(size), interpolation=cv2.INTER_AREA)
        self._pending.append((time_s, small - small.mean()))
        self._time_s, self._step = time_s, step
        return self._moment(time_s, size)

    def _moment(self, time_s: float, size: tuple[int, int]) -> Moment:
        if (watch := self._watch) is None:
            return Moment(time_s, size, UNSTEADY * self._shaken)
        if watch.renewal.is_lost:
            self._watch = None
            return Moment(time_s, size, UNSTEADY)
        offset = watch.offset + watch.renewal.drift * (time_s - watch.time_s) / STEP_S
        blind = NOISE if watch.renewal.is_plain else STILL if watch.stillness.is_still else ""
        return Moment(time_s, size, blind, watch, offset)

    def _wake(self, trace: Trace, moment: Moment) -> Wake | None:
        (width, height), way = moment.size, complex(trace.places[0] - trace.places[1])
        ahead, cells = np.arange(_AHEAD_STEPS, 0, -1), self._cells(moment.size)
        ages_s = moment.time_s - np.r_[trace.times_s[0] + STEP_S * ahead, trace.times_s]
        shown = (ages_s >= 0) & (ages_s < self.settings.memory_s)
        places = np.r_[trace.places[0] + way * ahead, trace.places]
        if not shown.any():
            return None
        newest, seen = int(shown.argmax()), places[shown][::-1] + moment.offset
        path = seen.real * width / cells[0] + 1j * seen.imag * height / cells[1]
        rate = math.exp((_EVIDENCE_AT_ONE - trace.evidence) / _EVIDENCE_PER_E) * cells[0] * cells[1] / _CELLS
        mask = swath(rings(path, _HALF_WIDTH * VORTEX * self._cell_px(width)), width, height)
        box = box_of(mask, round(trace.evidence / (abs(trace.evidence) + _EVIDENCE_AT_ONE / 2), 4))
        return Wake(box, path, _bearing_deg(-np.gradient(places)[newest]), rate) if box else None

    def wakes(self, moment: Moment) -> list[Wake]:
        found = (self._wake(trace, moment) for trace in (moment.watch.traces if moment.watch else ()))
        return sorted(filter(None, found), key=lambda wake: -wake.box.score)


def blindness(moment: Moment) -> str:
    """As things stand when it is asked: a run of pictures that was too short showed nothing either way."""
    if moment.blind:
        return moment.blind
    if not (watch := moment.watch) or watch.time_s - watch.began_s < _LEAST_S:
        return TOO_SHORT
    return "" if watch.stillness.has_stirred else STILL


def fronts_deg(moment: Moment) -> float | None:
    """Clockwise from the picture's top, from 0 to 180."""
    return round(_bearing_deg(moment.watch.wind.axis) % 180, 1) if moment.watch else None


def with_hindsight(moments: Iterable[Moment], delay_s: float) -> Iterator[Moment]:
    """Each is held back, so that a wake which is proved later is shown from its beginning."""
    held: deque[Moment] = deque()
    for moment in moments:
        # The frames of a run's first step came before it had a watch.
        for index in range(len(held) - 1, -1, -1) if moment.watch else ():
            if held[index].watch or held[index].blind or not 0 <= moment.time_s - held[index].time_s < _GAP_S:
                break
            held[index] = replace(held[index], watch=moment.watch)
        held.append(moment)
        while held and not 0 <= moment.time_s - held[0].time_s < delay_s:
            yield held.popleft()
    yield from held
