"""Where the camera is and how it moves, from own ship and the tow line. Places are north + i east."""

import cmath
import math

from periscope.arrays import Array
from periscope.contacts.kinematics import Step
from periscope.contacts.navigation import Viewpoint
from periscope.contacts.observations import Sector
from periscope.contacts.settings import Rig

_SMOOTHING_S = 3.0
_TURN_S = 20.0
_JUMP_M, _JUMP_SPEED = 50.0, 25.0
"""A position further than this from dead reckoning is a new frame or a bad fix, and not a move."""
UNKNOWN = complex(math.nan, math.nan)


def plane(east_north: Array) -> complex:
    return complex(east_north[1], east_north[0])


def line_to_probe(viewpoint: Viewpoint) -> complex:
    return -cmath.rect(viewpoint.layback_m, viewpoint.float_heading)


def behind_own_ship(viewpoint: Viewpoint, rig: Rig) -> Sector:
    """She lies dead ahead of the probe, and looks wider as she turns."""
    if not viewpoint.layback_m:
        return Sector()
    turned = viewpoint.own_ship.heading - viewpoint.float_heading if viewpoint.oriented else 0.0
    reach = (rig.own_beam_m + rig.own_length_m * (abs(math.sin(turned)) if math.isfinite(turned) else 0.0)) / 2
    half = math.atan2(reach, max(viewpoint.layback_m - rig.own_length_m / 2, 1.0)) + math.radians(1)
    return Sector(viewpoint.float_heading % math.tau, 2 * half)


class _Trend:
    """A critically damped alpha-beta filter. With no rate to start from, it fits a line to its first values."""

    def __init__(self, value: complex, rate: complex) -> None:
        self._count = 1.0 if cmath.isnan(rate) else math.inf
        self.value, self.rate = value, 0j if cmath.isnan(rate) else rate

    def add(self, seconds: float, value: complex) -> None:
        self._count += 1
        kept, pairs = math.exp(-seconds / _SMOOTHING_S), self._count + 1
        error = value - self.value - self.rate * seconds
        self.value += self.rate * seconds + max(1 - kept**2, (4 - 2 / self._count) / pairs) * error
        self.rate += max((1 - kept) ** 2, 6 / self._count / pairs) * error / max(seconds, 0.05)


class Observer:
    def __init__(self) -> None:
        self.offset = 0j
        """From own ship to the camera, without the float's yawing."""
        self.position = self.own_velocity = UNKNOWN
        self.velocity = 0j
        """Held while the position is unknown."""
        self.acceleration = 0.0
        """The spectral density of her manoeuvres."""
        self._line: _Trend | None = None
        self._path: _Trend | None = None
        self._lagging = 0j

    def move(self, seconds: float, viewpoint: Viewpoint) -> Step:
        own = viewpoint.own_ship
        if self._line is None:
            self._line = _Trend(line_to_probe(viewpoint), 0j)
        self._line.add(seconds, line_to_probe(viewpoint))
        self.offset = self._line.value
        position = plane(own.position) + self.offset if viewpoint.oriented else UNKNOWN
        shift, before = position - self.position - self.velocity * seconds, self.velocity
        self.position, self.own_velocity = position, UNKNOWN
        if cmath.isnan(position):
            self._path = None
            return Step(seconds)
        if self._path is None or not math.hypot(shift.real, shift.imag) < _JUMP_M + _JUMP_SPEED * seconds:
            self._path, shift = _Trend(position, plane(own.velocity)), 0j
            before = self._lagging = self._path.rate
        else:
            self._path.add(seconds, position)
        self.velocity = self._path.rate
        self.own_velocity = plane(own.velocity) if math.isfinite(own.velocity[0]) else self.velocity - self._line.rate
        self._lagging += (self.velocity - self._lagging) * -math.expm1(-seconds / _TURN_S)
        self.acceleration = abs(self.velocity - self._lagging) ** 2 / _TURN_S
        return Step(seconds, shift, self.velocity - before)
