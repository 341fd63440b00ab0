"""One pass of a vehicle under a camera, drawn from a seed."""

import copy
import math
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal

import numpy as np
from pydantic import Field

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.settings import Settings
from periscope.wakes.analysis.measures import contrast, snr_db
from periscope.wakes.overlook import Overlook
from periscope.wakes.simulation.conditions import DEEPEST, Conditions, toward
from periscope.wakes.simulation.water import KELVIN_PER_COUNT, TICK_S, Water

_WATER_K = 288.0
_EARLIEST_S = -3.0
_TRIES = 40
_GAINS = (0.4, 2.5)
"""Against that for an even background. Outside them, the background under the wake would settle its SNR."""


class Passage(Settings):
    track: Literal["straight", "curved"]
    course_deg: float
    """Halfway through."""
    speed_m_s: float = Field(ge=0.1, le=15)
    depth_m: float = Field(ge=0, le=1000)
    duration_s: float = Field(default=12.0, ge=4, le=3600)
    snr_db: float | None = Field(default=None, ge=-40, le=40)
    wake: bool = True


class Sequence:
    """What is not `given`, of Conditions, Overlook and Passage, is drawn."""

    def __init__(self, seed: int, given: Mapping[str, Any]) -> None:
        rng, self._seed = np.random.default_rng([seed, 0]), seed
        self.conditions = conditions = Conditions.draw(rng, given)
        pose = {"height_m": rng.uniform(30, 42), "heading_deg": rng.uniform(0, 360), "tilt_deg": rng.uniform(0, 20)}
        self.camera = Overlook.over(pose, given)
        drawn = {
            "track": ("straight", "curved")[rng.integers(2)],
            "course_deg": rng.uniform(0, 360),
            "speed_m_s": rng.uniform(0.9, 2.0),
            "depth_m": conditions.diameter_m * rng.uniform(1.2, 3.5),
        }
        self.passage = passage = Passage.over(drawn, given)
        self.count = round(passage.duration_s * self.camera.fps)
        self._water = Water(conditions, self.camera.view, seed, _EARLIEST_S - 1)
        self.track, self.snr_db = np.zeros((0, 2), complex), math.nan
        """Rows of time and place."""
        if not passage.wake:
            return
        if conditions.strength(passage.depth_m, passage.speed_m_s):
            self._choose_track(rng)
        elif passage.snr_db is not None:
            raise Refusal(
                f"Below {DEEPEST:g} diameters there is no wake to give an SNR; leave out --snr-db, or lessen the depth."
            )
        else:
            self.track = self._draw_track(rng)

    def _draw_track(self, rng: np.random.Generator) -> Array:
        """Her wake first shows within 3 s of the start, and its middle lies near the middle of the picture."""
        passage, lens = self.passage, self.camera.view.lens
        lag_s = self.conditions.lag_s(passage.depth_m, passage.speed_m_s)
        first_s = rng.uniform(_EARLIEST_S, min(3, passage.duration_s / 4))
        times = np.arange(first_s, passage.duration_s + lag_s, TICK_S)
        # On a long passage, what shows at the end is only its last part.
        halfway_s = passage.duration_s - min(passage.duration_s - first_s, self.conditions.decay_s) / 2
        turn_rate = math.radians(rng.uniform(3, 10)) * rng.choice([-1, 1]) * (passage.track == "curved")
        places = np.cumsum(
            passage.speed_m_s * TICK_S * toward(passage.course_deg) * np.exp(1j * turn_rate * (times - halfway_s))
        )
        middle = self.camera.view.places(
            np.array(complex(lens.width * rng.uniform(0.35, 0.65), lens.height * rng.uniform(0.35, 0.65)))
        )
        moved = (
            middle
            - places[np.abs(times - halfway_s).argmin()]
            - self.conditions.drift * (passage.duration_s - halfway_s + lag_s)
        )
        return np.c_[times - lag_s, places + moved]

    def _run(self, water: Water, times: Array) -> Iterator[Water]:
        noted = 0
        for time_s in times.tolist():
            while noted < len(self.track) and self.track[noted, 0].real <= time_s:
                water.trail.note(self.track[noted, 0].real, complex(self.track[noted, 1]), self.passage.depth_m)
                noted += 1
            water.advance(time_s)
            yield water

    def _choose_track(self, rng: np.random.Generator) -> None:
        """The wake is scaled to give the SNR in the last frame."""
        wanted_db = self.passage.snr_db
        for _ in range(_TRIES):
            self.track = self._draw_track(rng)
            (water,) = self._run(copy.deepcopy(self._water), np.array([(self.count - 1) / self.camera.fps]))
            if not (mask := water.label()).any():
                continue
            if wanted_db is not None:
                warmth, water.gain = contrast(water.warmth(background=False), mask)[0], 0.0
                offset, deviation = contrast(water.picture(_WATER_K) * KELVIN_PER_COUNT, mask)
                wanted = 10 ** (wanted_db / 20) * deviation
                if not warmth > 0 or not _GAINS[0] < 1 - offset / wanted < _GAINS[1]:
                    continue
                self._water.gain = water.gain = (wanted - offset) / warmth
            self.snr_db = snr_db(water.picture(_WATER_K), mask)
            return
        raise Refusal("No track gives that wake in view; raise the camera, or give another --seed or --snr-db.")

    @property
    def across_wind_deg(self) -> float:
        """Between her course and the fronts, from 0 to 90."""
        return abs((self.passage.course_deg - self.conditions.wind_toward_deg + 90) % 180 - 90)

    def about(self) -> dict[str, Any]:
        settings = self.conditions.model_dump() | self.passage.model_dump()
        measured = {
            "across_wind_deg": self.across_wind_deg,
            "measured_snr_db": None if math.isnan(self.snr_db) else self.snr_db,
        }
        return {"simulated": True, "seed": self._seed, **settings, **measured}

    def frames(self) -> Iterator[tuple[float, Array, Callable[[], Array]]]:
        """Each one's time and picture, and what gives its mask until the next is taken."""
        for water in self._run(copy.deepcopy(self._water), np.arange(self.count) / self.camera.fps):
            yield water.time_s, water.picture(_WATER_K), water.label
