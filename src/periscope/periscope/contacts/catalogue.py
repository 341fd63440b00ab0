"""How tall each class of vessel stands."""

import math
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Height:
    """From waterline to masthead."""

    typical_m: float
    spread: float
    """Standard deviation of its logarithm: 0.2 is about 20%."""


HEIGHTS = {
    "container_ship": Height(48, 0.2),
    "ferry": Height(30, 0.3),
    "frigate": Height(32, 0.15),
    "passenger_ship": Height(54, 0.2),
    "yard_ship": Height(12, 0.3),
    "cargo_ship": Height(35, 0.25),
    "sailing_boat": Height(16, 0.3),
    "small_boat": Height(3.8, 0.45),
    "buoy": Height(4, 0.4),
}


def height_of(votes: Mapping[str, float]) -> Height | None:
    """The leading class's height, with a spread widened by the votes for others. None for a class not listed."""
    leader = HEIGHTS.get(max(votes, key=votes.__getitem__))
    if leader is None:
        return None
    known = [(HEIGHTS[label], weight) for label, weight in votes.items() if label in HEIGHTS]
    variance = sum(weight * (one.spread**2 + math.log(one.typical_m / leader.typical_m) ** 2) for one, weight in known)
    return Height(leader.typical_m, math.sqrt(variance / sum(weight for _, weight in known)))
