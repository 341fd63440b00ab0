"""Sound in the sea, and a transducer's beam."""

import math

import numpy as np

from periscope.arrays import Array

SOUND_SPEED = 1500.0
_SIDELOBES = 0.02
_BAFFLED_SIDELOBES = 0.001
"""Upward, where the towfish's body is in the way."""


def absorption_db_per_m(frequency_khz: float, temperature_c: float = 10.0) -> float:
    """Ainslie and McColm (1998), near the surface, at a salinity of 35 and a pH of 8."""
    squared = frequency_khz**2
    boric, magnesium = 0.78 * math.exp(temperature_c / 26), 42 * math.exp(temperature_c / 17)
    per_km = (
        0.106 * boric * squared / (squared + boric**2)
        + 0.52 * (1 + temperature_c / 43) * magnesium * squared / (squared + magnesium**2)
        + 0.00049 * squared * math.exp(-temperature_c / 27)
    )
    return per_km / 1000


def across_beam(down: Array, depression: float, width: float) -> Array:
    """Out and back, at angles below the towfish's own horizontal. The main lobe is Gaussian."""
    lobe = np.exp(np.square(down - depression) * (-8 * math.log(2) / width**2))
    return lobe + np.clip(down * _SIDELOBES, _BAFFLED_SIDELOBES, _SIDELOBES)
