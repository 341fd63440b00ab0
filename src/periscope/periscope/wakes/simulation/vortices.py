"""Where vortices come up: behind the vehicle, and along the wind's fronts. Both are drawn alike."""

import cmath
import heapq
import math
from dataclasses import dataclass

import numpy as np

from periscope.arrays import Array
from periscope.wakes.simulation.conditions import Conditions, toward
from periscope.wakes.simulation.surface import Surface

_SPACING = {"vortical": 3.0, "strip": 1.0}
"""Along a row, in vortex sizes."""
_SHED_SHARE = 0.8
"""The rest fail to reach the surface."""
_STRIP_SHARE = _SHED_SHARE * _SPACING["strip"] / _SPACING["vortical"]
_ASIDE, _LAG_SPREAD_S = 0.7, 0.3
_FRONT_APART, _FRONT_LENGTH, _FRONT_LIFE_S = 10.0, (40.0, 90.0), 35.0
"""In vortex sizes."""
_STRAY_SHARE = 0.7


def release_vortex(surface: Surface, place: complex, size_m: float, kelvin: float, rng: np.random.Generator) -> None:
    """A warm core, a little oval, with a spiral arm."""
    size_m, kelvin = size_m * math.exp(rng.normal(0, 0.15)), kelvin * math.exp(rng.normal(0, 0.3))
    indices, offsets = surface.around(place, 3.6 * size_m)
    turned, oval = offsets * cmath.rect(1 / size_m, rng.uniform(0, math.tau)), rng.uniform(1, 1.25)
    radius = np.hypot(turned.real / oval, turned.imag * oval)
    arm = np.tanh(radius) * np.cos(np.angle(turned) * (1 - 2 * rng.integers(2)) + 2.5 * radius)
    surface.release(indices, kelvin * np.exp(-(radius**2) / 2) * (1 + 0.45 * arm))


@dataclass
class _Front:
    """It spreads downwind from where it starts, and is renewed along its length."""

    start: complex
    direction: complex
    bend: float
    length_m: float
    speed: float
    age_s: float = 0.0

    def place(self, along_m: float) -> complex:
        return self.start + self.direction * along_m * cmath.exp(1j * self.bend * along_m)


class Fronts:
    def __init__(self, surface: Surface, conditions: Conditions, rng: np.random.Generator) -> None:
        self._surface, self._conditions, self._rng = surface, conditions, rng
        self._side_m, self._fronts = surface.cells * surface.cell_m, list[_Front]()
        self._count = (self._side_m / conditions.vortex_m) ** 2 / _FRONT_APART / np.mean(_FRONT_LENGTH)

    def _anywhere(self) -> complex:
        return complex(*self._rng.uniform(0, self._side_m, 2))

    def _clear_place(self, direction: complex) -> complex:
        """Fronts keep apart, as the cells of the wind's circulation do."""
        starts = np.array([front.start for front in self._fronts], complex)

        def room(place: complex) -> float:
            east, north = (
                (part + self._side_m / 2) % self._side_m - self._side_m / 2
                for part in ((starts - place).real, (starts - place).imag)
            )
            apart = (east + 1j * north) / direction
            return float(np.hypot(apart.real / 6, apart.imag).min(initial=math.inf))

        return max((self._anywhere() for _ in range(4)), key=room)

    def step(self, seconds: float) -> None:
        rng, conditions, size_m = self._rng, self._conditions, self._conditions.vortex_m
        self._fronts = [front for front in self._fronts if front.age_s < _FRONT_LIFE_S]
        for _ in range(rng.poisson(self._count * seconds / _FRONT_LIFE_S)):
            direction = toward(conditions.wind_toward_deg + rng.normal(0, 6))
            length_m, speed = size_m * rng.uniform(*_FRONT_LENGTH), size_m * rng.uniform(2, 6)
            self._fronts.append(
                _Front(self._clear_place(direction), direction, rng.normal(0, 0.05) / length_m, length_m, speed)
            )
        places, spacing_m = [], _SPACING["vortical"] * size_m / _SHED_SHARE
        for front in self._fronts:
            front.start, front.age_s = front.start + conditions.drift * seconds, front.age_s + seconds
            before_m, reach_m = (
                min(front.speed * age_s, front.length_m) for age_s in (front.age_s - seconds, front.age_s)
            )
            at_tip = rng.uniform(before_m, reach_m, rng.poisson((reach_m - before_m) / spacing_m))
            renewed = rng.uniform(0, reach_m, rng.poisson(reach_m / spacing_m * seconds / conditions.decay_s))
            places += [
                front.place(along_m) + complex(*rng.normal(0, _ASIDE * size_m, 2)) for along_m in (*at_tip, *renewed)
            ]
        places += [self._anywhere() for _ in range(rng.poisson(_STRAY_SHARE * len(places)))]
        for place in places:
            release_vortex(self._surface, place, size_m, conditions.vortex_k, rng)


class Trail:
    """The source along the vehicle's past track."""

    def __init__(self, surface: Surface, conditions: Conditions, rng: np.random.Generator) -> None:
        self._surface, self._conditions, self._rng = surface, conditions, rng
        (self._shapes,) = rng.spawn(1)
        """Apart, so that the vortices do not hang on how often the vehicle is noted between steps."""
        self._before: tuple[float, complex] | None = None
        self._run_m, self._side = 0.0, 1
        self._rising: list[tuple[float, float, float, float]] = []
        self._centres: list[tuple[float, complex]] = []

    def note(self, time_s: float, place: complex, depth_m: float) -> None:
        """Of the vehicle."""
        (then_s, before), self._before = self._before or (time_s, place), (time_s, place)
        conditions, rng, way = self._conditions, self._rng, place - before
        if time_s <= then_s or not (strength := conditions.strength(depth_m, abs(way) / (time_s - then_s))):
            return
        lag_s = conditions.lag_s(depth_m, abs(way) / (time_s - then_s))
        spacing_m = _SPACING[conditions.form] * conditions.vortex_m
        self._centres.append((time_s + lag_s, place + conditions.drift * lag_s))
        self._run_m += abs(way)
        while self._run_m > spacing_m:
            self._run_m, self._side = self._run_m - spacing_m, -self._side
            aside = 1j * self._side * _ASIDE * conditions.vortex_m
            shed = place + way / abs(way) * (aside - self._run_m) + conditions.drift * lag_s
            share = _STRIP_SHARE if conditions.form == "strip" else float(rng.random() < _SHED_SHARE)
            due_s = time_s + lag_s + rng.normal(0, _LAG_SPREAD_S)
            heapq.heappush(self._rising, (due_s, shed.real, shed.imag, strength * share))

    def step(self, time_s: float, within: tuple[complex, complex]) -> None:
        """What comes up beyond the corners `within` is left out, as the grid would wrap it round."""
        conditions, (low, high) = self._conditions, within
        while self._rising and self._rising[0][0] <= time_s:
            _, east, north, strength = heapq.heappop(self._rising)
            if low.real < east < high.real and low.imag < north < high.imag:
                release_vortex(
                    self._surface,
                    complex(east, north),
                    conditions.vortex_m,
                    strength * conditions.vortex_k,
                    self._shapes,
                )
        self._centres = [one for one in self._centres if time_s - one[0] < conditions.decay_s]

    def middle(self, time_s: float) -> Array:
        """Of what has come up and has not yet decayed by e, where the drift has taken it."""
        drift = self._conditions.drift
        return np.array([place + drift * (time_s - up_s) for up_s, place in self._centres if up_s <= time_s], complex)
