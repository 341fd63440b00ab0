"""Own ship's motion and the camera's attitude, looked up at the time of a picture."""

import bisect
import threading
from dataclasses import dataclass
from typing import Generic, TypeVar

from scipy.spatial.transform import Rotation

from periscope.arrays import Array
from periscope.geometry.frames import heading_of, tilt_of

Value = TypeVar("Value")
_KEPT_S = 10.0
_ATTITUDE_AGE_S = 0.25
_POSITION_AGE_S = 3.0


class History(Generic[Value]):
    """The last few seconds of a signal. It starts again when time goes back. Threads may share it."""

    def __init__(self) -> None:
        self._times: list[float] = []
        self._values: list[Value] = []
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._times)

    def add(self, time_s: float, value: Value) -> None:
        with self._lock:
            went_back = self._times and time_s < self._times[-1]
            stale = len(self._times) if went_back else bisect.bisect(self._times, time_s - _KEPT_S)
            del self._times[:stale], self._values[:stale]
            self._times.append(time_s)
            self._values.append(value)

    def around(self, time_s: float, within_s: float) -> list[tuple[float, Value]]:
        """The sample before a time and the one after, of those that are near enough."""
        with self._lock:
            after = bisect.bisect(self._times, time_s)
            near = slice(max(after - 1, 0), after + 1)
            return [
                pair
                for pair in zip(self._times[near], self._values[near], strict=True)
                if abs(pair[0] - time_s) <= within_s
            ]

    def at(self, time_s: float) -> Value | None:
        """The sample with this very stamp."""
        return next((value for _, value in self.around(time_s, 1e-4)), None)


@dataclass(frozen=True)
class OwnShip:
    position: Array
    """East and north."""
    velocity: Array
    heading: float


@dataclass(frozen=True)
class Viewpoint:
    """What is known of where a picture was taken from."""

    attitude: Rotation | None = None
    own_ship: OwnShip | None = None
    layback_m: float = 0.0

    @property
    def tilt(self) -> Rotation:
        return Rotation.identity() if self.attitude is None else tilt_of(self.attitude)

    @property
    def camera_heading(self) -> float:
        """Zero where it is unknown, which makes bearings relative."""
        return 0.0 if self.attitude is None else heading_of(self.attitude)


class Navigation:
    def __init__(self, layback_m: float = 0.0) -> None:
        self.attitudes: History[Rotation] = History()
        self.own_ship: History[OwnShip] = History()
        self.layback_m = layback_m

    def at(self, time_s: float) -> Viewpoint:
        attitude = own_ship = None
        match self.attitudes.around(time_s, _ATTITUDE_AGE_S):
            case [(start, first), (end, second)]:
                attitude = first * (first.inv() * second) ** ((time_s - start) / (end - start))
            case [(_, only)]:
                attitude = only
        if fixes := self.own_ship.around(time_s, _POSITION_AGE_S):
            then, own = fixes[0]
            own_ship = OwnShip(own.position + own.velocity * (time_s - then), own.velocity, own.heading)
        return Viewpoint(attitude, own_ship, self.layback_m)
