"""Own ship's motion, the camera's attitude and the AIS traffic, looked up at the time of a picture."""

import bisect
import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.contacts.ais import Target, Traffic
from periscope.contacts.readings import Attitude, Horizon, Layback, Motion, Mounting, OwnShip, Place, Reading
from periscope.contacts.settings import Mount, Rig
from periscope.geometry.frames import compass, heading_of, tilt_of, wrap
from periscope.geometry.geodesy import Anchor

Value = TypeVar("Value")
_KEPT_S = 10.0
_SAME_STAMP_S = 1e-4
_ATTITUDE_AGE_S = 0.25
_POSITION_AGE_S = 3.0


class History(Generic[Value]):
    """The last few seconds of a signal. It starts again when time goes back. Threads may share it."""

    def __init__(self, kept_s: float = _KEPT_S) -> None:
        self._kept_s = kept_s
        self._times: list[float] = []
        self._values: list[Value] = []
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._times)

    def add(self, time_s: float, value: Value) -> None:
        with self._lock:
            went_back = self._times and time_s < self._times[-1]
            stale = len(self._times) if went_back else bisect.bisect(self._times, time_s - self._kept_s)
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

    def at(self, time_s: float, within_s: float = _SAME_STAMP_S) -> Value | None:
        """The nearest sample."""
        return min(self.around(time_s, within_s), key=lambda pair: abs(pair[0] - time_s), default=(0, None))[1]


@dataclass(frozen=True)
class Viewpoint:
    """What is known of where a picture was taken from."""

    attitude: Rotation | None = None
    """The camera's, by its IMU."""
    own_ship: OwnShip = field(default_factory=OwnShip)
    layback_m: float = 0.0
    level_sigma: float = math.inf
    mount: Rotation = field(default_factory=Rotation.identity)
    anchor: Anchor | None = None
    traffic: Sequence[Target] | None = None
    """None where no AIS is heard."""
    horizon: Rotation | None = None
    """The tilt that the picture itself shows, where that is to be used."""

    @cached_property
    def tilt(self) -> Rotation:
        if self.horizon is not None:
            return self.horizon
        return tilt_of(self.mount if self.attitude is None else self.attitude)

    @property
    def oriented(self) -> bool:
        """Whether bearings are true. A camera on board turns with the ship, and needs no compass of its own."""
        return self.attitude is not None or (not self.layback_m and math.isfinite(self.own_ship.heading))

    @cached_property
    def camera_heading(self) -> float:
        """From north if `oriented`, and else from the bow."""
        if self.attitude is not None:
            return heading_of(self.attitude)
        turned = heading_of(self.mount) - math.pi / 2
        return (turned + (self.own_ship.heading if self.oriented else 0.0)) % math.tau

    @property
    def orientation(self) -> Rotation:
        """Turns the camera's axes into those of its bearings."""
        return Rotation.from_rotvec([0, 0, compass(self.camera_heading)]) * self.tilt

    @cached_property
    def float_heading(self) -> float:
        """A towed float points along its line, however the camera is turned on it."""
        return self.camera_heading - heading_of(self.mount) + math.pi / 2


class Navigation:
    def __init__(self, mount: Mount) -> None:
        """What the settings lack of a whole rig takes its default."""
        self.attitudes: History[Rotation] = History()
        self._horizons: History[Rotation] = History()
        self._own_ship: History[OwnShip] = History()
        self._traffic = Traffic()
        self._rig = Rig.over(dict(mount))
        self._layback_m = self._rig.layback_m
        self._mount, self._delay_s = mount.rotation, mount.camera_delay_s
        self._mount_is_set = self._mount.magnitude() > 0
        self._anchor: Anchor | None = None

    def note(self, reading: Reading | None) -> None:
        match reading:
            case Attitude():
                self.attitudes.add(*reading)
            case Horizon():
                self._horizons.add(*reading)
            case Motion():
                self._own_ship.add(*reading)
            case Target():
                self._traffic.add(reading)
            case Layback():
                self._layback_m = reading.metres
            case Mounting() if not self._mount_is_set:
                self._mount = reading.rotation
            case Place():
                position = self._own_ship_at(reading.time_s).position.tolist()
                if math.isfinite(position[0]):
                    self._anchor = Anchor(reading.latitude_deg, reading.longitude_deg, *position)

    def _own_ship_at(self, time_s: float) -> OwnShip:
        if not (near := self._own_ship.around(time_s, _POSITION_AGE_S)):
            return OwnShip()
        (then, own), (later, after) = near[0], near[-1]
        turned = wrap(after.heading - own.heading) * (time_s - then) / (later - then) if later > then else math.nan
        heading = own.heading if math.isnan(turned) else (own.heading + turned) % math.tau
        return OwnShip(own.position + np.nan_to_num(own.velocity) * (time_s - then), own.velocity, heading)

    def at(self, stamp_s: float, horizon_within_s: float = _SAME_STAMP_S) -> Viewpoint:
        time_s, attitude = stamp_s - self._delay_s, None
        match self.attitudes.around(time_s, _ATTITUDE_AGE_S):
            case [(start, first), (end, second)]:
                attitude = first * (first.inv() * second) ** ((time_s - start) / (end - start)) * self._mount
            case [(_, only)]:
                attitude = only * self._mount
        level = attitude is not None or self._rig.fixed_mount
        sigma = math.radians(self._rig.level_sigma_deg) if level else math.inf
        horizon = self._horizons.at(stamp_s, horizon_within_s)
        own, traffic = self._own_ship_at(time_s), self._traffic.at(time_s)
        return Viewpoint(attitude, own, self._layback_m, sigma, self._mount, self._anchor, traffic, horizon)
