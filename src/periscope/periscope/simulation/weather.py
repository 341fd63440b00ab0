"""Light, air and sea for a seed, as the values that the shaders take."""

import math
from dataclasses import dataclass

import numpy as np

from periscope.arrays import Array
from periscope.geometry.earth import RADIUS_M
from periscope.geometry.frames import direction
from periscope.simulation.waves import DRAWN_WAVELENGTHS, Waves

DEFAULT_SEA_STATE = 2


@dataclass(frozen=True)
class Weather:
    seed: int = 0
    sea_state: int = DEFAULT_SEA_STATE

    @property
    def waves(self) -> Waves:
        return Waves.of_sea_state(self.sea_state, np.random.default_rng([self.seed, 1]))

    def uniforms(self) -> dict[str, Array]:
        """Colours are linear. Seed 0 is a fair afternoon; others run from clear to overcast and hazy."""
        rng = np.random.default_rng([self.seed, 2])
        azimuth, altitude, cloud, clarity, tint = rng.random(5) if self.seed else (0.36, 0.5, 0.4, 0.8, 0.4)
        overcast, low = cloud**3, (1 - altitude) ** 3

        def blend(clear: tuple[float, ...], other: tuple[float, ...], share: float) -> Array:
            return np.asarray(np.array(clear) * (1 - share) + np.array(other) * share)

        waves = self.waves
        return {
            "sun": direction(azimuth * math.tau, math.radians(10 + 55 * altitude)),
            "sunlight": blend((1.0, 0.96, 0.88), (1.0, 0.7, 0.42), low) * (1 - 0.8 * overcast),
            "zenith": blend((0.08, 0.22, 0.58), (0.3, 0.34, 0.4), overcast) * (1 - 0.3 * low),
            "horizon": blend((0.56, 0.68, 0.82), (0.74, 0.66, 0.58), low) * (1 - 0.25 * overcast),
            "water": blend((0.004, 0.028, 0.07), (0.014, 0.055, 0.055), tint),
            # Koschmieder's law, for a visibility of 20 to 70 km.
            "extinction": np.array([3.912 / (20_000 + 50_000 * clarity)]),
            "clouds": np.array([cloud, *rng.random(2)]),
            "roughness": np.array([0.025 + 0.035 * min(self.sea_state, 3)]),
            "waves": np.c_[waves.wavenumber, waves.amplitude, waves.phase].ravel(),
            "fade": np.array(DRAWN_WAVELENGTHS),
            "radius": np.array([RADIUS_M]),
        }
