"""The sea surface: a sum of deep-water waves. The sea's vertex shader draws the same sum."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from periscope.arrays import Array

GRAVITY = 9.80665
SIGNIFICANT_HEIGHT_M = (0.0, 0.05, 0.3, 0.875, 1.875, 3.25)
"""By sea state: the middle of each WMO band."""
COMPONENTS = 12
DRAWN_WAVELENGTHS = (4.0, 8.0)
"""A wave fades out between these multiples of its length from the camera, where the mesh grows too coarse for it."""


@dataclass(frozen=True)
class Waves:
    wavenumber: Array
    """East and north parts, in radians a metre, for each wave."""
    amplitude: Array
    phase: Array

    @classmethod
    def of_sea_state(cls, sea_state: int, rng: np.random.Generator) -> "Waves":
        """Samples a Pierson-Moskowitz spectrum, spread about a random wind direction."""
        height = SIGNIFICANT_HEIGHT_M[sea_state]
        peak = 0.4 * math.sqrt(GRAVITY / max(height, 0.05))
        ratio = np.geomspace(0.78, 2.6, COMPONENTS) * rng.uniform(0.97, 1.03, COMPONENTS)
        energy = ratio**-4 * np.exp(-1.25 * ratio**-4)
        heading = rng.uniform(0, math.tau) + rng.normal(0, 0.55, COMPONENTS)
        wavenumber = ((peak * ratio) ** 2 / GRAVITY)[:, None] * np.stack([np.cos(heading), np.sin(heading)], -1)
        return cls(wavenumber, height / 4 * np.sqrt(2 * energy / energy.sum()), rng.uniform(0, math.tau, COMPONENTS))

    def _angles(self, place: Array, time_s: float) -> Array:
        return np.asarray(
            place @ self.wavenumber.T - np.sqrt(GRAVITY * np.hypot(*self.wavenumber.T)) * time_s + self.phase
        )

    def ride(self, place: Array, time_s: float, length_m: float) -> tuple[float, Array]:
        """Heave, and slope east and north, of a float that averages out waves shorter than itself."""
        response = self.amplitude * np.exp(-((np.hypot(*self.wavenumber.T) * length_m / 4) ** 2))
        angles = self._angles(place, time_s)
        return float(response @ np.sin(angles)), (response * np.cos(angles)) @ self.wavenumber

    def drawn_height(self, places: Array, time_s: float, distance_m: Any) -> Array:
        """Height of the surface as drawn at a distance from the camera."""
        near, far = DRAWN_WAVELENGTHS
        lengths = np.asarray(distance_m)[..., None] * np.hypot(*self.wavenumber.T) / math.tau
        fade = np.clip((far - lengths) / (far - near), 0, 1)
        return np.asarray((fade * np.sin(self._angles(places, time_s))) @ self.amplitude)
