"""From a picture to boxes, or to the reason why there are none: the step that the live node and `process` share."""

import math
from dataclasses import dataclass, field, replace

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.camera.horizon import find_tilt
from periscope.camera.watchdog import FROZEN, Watchdog
from periscope.contacts.navigation import Viewpoint
from periscope.contacts.settings import Steadying
from periscope.detection import edges
from periscope.detection.boxes import Box
from periscope.detection.detector import Detector
from periscope.geometry.frames import tilt_of
from periscope.geometry.projections import Pinhole, Projection

NO_ATTITUDE = "no attitude from the IMU"
_TELLING_TILT = math.radians(0.4)
"""Nearer level than this, the IMU and a stabilised picture agree too well to be told apart."""
_SURE_VOTES = 8


@dataclass(frozen=True)
class Look:
    blind: str = ""
    boxes: list[Box] = field(default_factory=list)
    """In the levelled panorama, or in a pinhole's own picture. What a frozen picture shows is still in it."""
    levelled_by: str = "none"
    """imu, horizon, camera, mount or none."""
    horizon: tuple[float, ...] = ()
    """The tilt as a quaternion, where the picture's own is used."""

    def seen_from(self, viewpoint: Viewpoint) -> Viewpoint:
        return replace(viewpoint, horizon=Rotation.from_quat(self.horizon) if self.horizon else None)


def _apart(one: Rotation, other: Rotation) -> float:
    return math.acos(min(one.as_matrix()[2] @ other.as_matrix()[2], 1))


class Eye:
    def __init__(self, detector: Detector, settings: Steadying) -> None:
        self._detector, self._settings = detector, settings
        self.watchdog, self._time_s = Watchdog(), -math.inf
        self.votes = 0
        """For the picture being stabilised already, less those against."""

    def _is_stabilised(self, picture: Picture, projection: Projection, felt: Rotation) -> bool:
        """It is if its horizon stays level while the IMU tilts."""
        if self._settings.stabilised != "auto":
            return self._settings.stabilised
        level = Rotation.identity()
        tilted = _apart(felt, level)
        if abs(self.votes) < _SURE_VOTES and tilted > _TELLING_TILT:
            seen = find_tilt(picture, projection)
            if seen is not None:
                self.votes += 1 if _apart(seen, level) < min(tilted / 4, _TELLING_TILT) else -1
        return self.votes > 0

    def _level(self, picture: Picture, projection: Projection, viewpoint: Viewpoint) -> Look:
        if viewpoint.attitude is not None and not self._is_stabilised(picture, projection, viewpoint.tilt):
            return Look(levelled_by="imu")
        if viewpoint.attitude is not None or self._settings.stabilised is True:
            return Look(levelled_by="camera", horizon=(0.0, 0.0, 0.0, 1.0))
        if self._settings.fixed_mount:
            return Look(levelled_by="mount")
        if (seen := find_tilt(picture, projection)) is None:
            return Look()
        # A horizon does not say which way is up.
        if _apart(seen, viewpoint.tilt) > math.pi / 2:
            seen = tilt_of(Rotation.from_rotvec([math.pi, 0, 0]) * seen)
        return Look(levelled_by="horizon", horizon=tuple(np.asarray(seen.as_quat()).tolist()))

    def aim(self, time_s: float, picture: Picture, projection: Projection, viewpoint: Viewpoint, imu: bool) -> Look:
        """A look without its boxes. Call it for each picture in order. With `imu`, one with no attitude is blind."""
        self.votes, self._time_s = self.votes * (time_s >= self._time_s), time_s
        blind = self.watchdog.check(time_s, picture) or (NO_ATTITUDE if imu and viewpoint.attitude is None else "")
        if blind not in ("", FROZEN):
            return Look(blind)
        return replace(self._level(picture, projection, replace(viewpoint, horizon=None)), blind=blind)

    def search(self, look: Look, picture: Picture, projection: Projection, viewpoint: Viewpoint) -> Look:
        """Adds the boxes. It keeps no state, so several pictures may be searched at once."""
        if look.blind not in ("", FROZEN):
            return look
        if isinstance(projection, Pinhole):
            return replace(look, boxes=[edges.measure(picture, box) for box in self._detector.in_picture(picture)])
        return replace(look, boxes=self._detector.in_panorama(picture, look.seen_from(viewpoint).tilt))
