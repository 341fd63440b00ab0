"""A wreck that has been found."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from periscope.geometry.geodesy import Anchor


class Wreck(NamedTuple):
    """What is unknown is NaN."""

    label: str
    score: float
    """That she is a wreck of either kind."""
    time_s: float
    latitude_deg: float
    longitude_deg: float
    length_m: float
    width_m: float
    height_m: float
    side: str
    pings: tuple[int, int]
    across_m: tuple[float, float]
    """Ground ranges of her outline, negative to port."""
    altitude_m: float

    @property
    def slant_m(self) -> tuple[float, float]:
        left, right = (math.copysign(math.hypot(across, self.altitude_m), across) for across in self.across_m)
        return left, right

    def feature(self) -> dict[str, Any]:
        """In GeoJSON."""
        fields = self._asdict() | {"across_m": [round(across, 1) for across in self.across_m]}
        for name, value in fields.items():
            if isinstance(value, float):
                fields[name] = None if math.isnan(value) else round(value, 7 if name.endswith("_deg") else 2)
        place = [fields["longitude_deg"], fields["latitude_deg"]]
        point = None if None in place else {"type": "Point", "coordinates": place}
        return {"type": "Feature", "geometry": point, "properties": fields}

    @property
    def position(self) -> str:
        latitude, longitude = self.latitude_deg, self.longitude_deg
        if math.isnan(latitude):
            return "no position"
        return f"{abs(latitude):.5f}{'NS'[latitude < 0]} {abs(longitude):.5f}{'EW'[longitude < 0]}"

    def __str__(self) -> str:
        height = f", {self.height_m:.1f} m high" if math.isfinite(self.height_m) else ""
        return (
            f"{self.label} {self.score:.2f} at {self.position}: {self.length_m:.0f} by {self.width_m:.0f} m{height}, "
            f"to {self.side} in pings {self.pings[0]} to {self.pings[1]}"
        )


def distinct(sightings: Iterable[Wreck]) -> list[Wreck]:
    """Where passes saw the same wreck, the sighting that shows most of her. In order of pings."""
    kept: list[Wreck] = []
    for wreck in sorted(sightings, key=lambda one: -one.length_m * one.score):
        latitudes, longitudes, lengths = np.reshape([one[3:6] for one in kept], (-1, 3)).T
        if not (
            np.hypot(*Anchor(wreck.latitude_deg, wreck.longitude_deg).place(latitudes, longitudes)) < 0.6 * lengths
        ).any():
            kept.append(wreck)
    return sorted(kept, key=lambda one: one.pings)
