"""A wreck that has been found."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from periscope.geometry.geodesy import Anchor

_ABUTTING = 20
"""Pings."""
_SCRAP = 1 / 3
"""Of the longest sighting of a wreck. A shorter one is only a piece of her."""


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

    @property
    def caption(self) -> str:
        return f"{self.label} {self.score:.2f}"

    def __str__(self) -> str:
        size = f"{self.length_m:.0f} by {self.width_m:.0f} m, " if math.isfinite(self.length_m) else ""
        height = f"{self.height_m:.1f} m high, " if math.isfinite(self.height_m) else ""
        where = f"to {self.side} in pings {self.pings[0]} to {self.pings[1]}"
        return f"{self.caption} at {self.position}: {size}{height}{where}"


def _is_same(wreck: Wreck, larger: Wreck) -> bool:
    """A break in the line cuts a wreck into two that abut."""
    abutting = wreck.side == larger.side and min(map(abs, np.subtract(wreck.pings, larger.pings[::-1]))) < _ABUTTING
    reach = larger.length_m + wreck.length_m if abutting else 0.6 * larger.length_m
    return (
        math.hypot(*Anchor(wreck.latitude_deg, wreck.longitude_deg).place(larger.latitude_deg, larger.longitude_deg))
        < reach
    )


def _clearest(sightings: list[Wreck]) -> Wreck:
    """From the largest down. Over a wreck, her deck is taken for the seabed, which smears her across the swath."""
    largest = sightings[0]
    abeam = (one for one in sightings if math.prod(one.across_m) > 0 and one.length_m > _SCRAP * largest.length_m)
    return next(abeam, largest)


def distinct(sightings: Iterable[Wreck]) -> list[Wreck]:
    """One sighting of each wreck, in order of pings."""
    wrecks: list[list[Wreck]] = []
    for one in sorted(sightings, key=lambda one: -np.nan_to_num(one.length_m) * one.score):
        near = (seen for seen in wrecks if abs(seen[0].latitude_deg - one.latitude_deg) < 0.005)
        if same := next((seen for seen in near if _is_same(one, seen[0])), None):
            same.append(one)
        else:
            wrecks.append([one])
    return sorted(map(_clearest, wrecks), key=lambda one: one.pings)
