"""A ping, wherever it comes from."""

import math
from typing import NamedTuple

from periscope.arrays import Array

SIDES = ("port", "starboard")


class Ping(NamedTuple):
    """What is unknown is NaN."""

    time_s: float
    amplitudes: Array
    """Port, then starboard. Sample k of n lies at a slant range of k / n of `range_m`."""
    range_m: float
    frequency_khz: float = 0.0
    longitude_deg: float = math.nan
    latitude_deg: float = math.nan
    heading: float = math.nan
    pitch: float = 0.0
    """Nose up."""
    roll: float = 0.0
    """Starboard side down."""
    depth_m: float = math.nan
    altitude_m: float = math.nan
    """By the instrument's own altimeter."""
    speed: float = math.nan
