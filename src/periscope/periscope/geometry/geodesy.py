"""Between the local east-north frame and WGS 84."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from pyproj import Geod

from periscope.arrays import Array

_WGS84 = Geod(ellps="WGS84")


@dataclass(frozen=True)
class Anchor:
    """A place known in both frames."""

    latitude_deg: float
    longitude_deg: float
    east_m: float = 0.0
    north_m: float = 0.0

    def locate(self, east_m: Any, north_m: Any) -> tuple[Any, Any]:
        """Longitude and latitude, in degrees, for numbers or arrays."""
        east, north = east_m - self.east_m, north_m - self.north_m
        azimuth, ones = np.degrees(np.arctan2(east, north)), np.ones_like(east, float)
        longitude, latitude, _ = _WGS84.fwd(
            self.longitude_deg * ones, self.latitude_deg * ones, azimuth, np.hypot(east, north)
        )
        return longitude, latitude

    @property
    def position(self) -> Array:
        return np.array([self.east_m, self.north_m])

    def place(self, latitude_deg: Any, longitude_deg: Any) -> Array:
        """East and north: the inverse of `locate`, for numbers or arrays."""
        ones = np.ones_like(latitude_deg, float)
        azimuth, _, distance = _WGS84.inv(
            self.longitude_deg * ones, self.latitude_deg * ones, longitude_deg, latitude_deg
        )
        turn = np.radians(azimuth)
        return np.array([self.east_m + distance * np.sin(turn), self.north_m + distance * np.cos(turn)])
