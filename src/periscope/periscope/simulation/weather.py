"""Light, air and sea for a seed, as the values that the shaders take."""

import math
from dataclasses import dataclass

import numpy as np

from periscope.arrays import Array
from periscope.geometry.earth import RADIUS_M
from periscope.geometry.frames import direction
from periscope.simulation.waves import DRAWN_WAVELENGTHS, Waves

DEFAULT_SEA_STATE = 2
_FOAM_ABOVE = (9, 9, 9, 0.55, 0.44, 0.36)
"""By sea state: the level of the sea shader's patchiness above which the water is white."""
_WATERS = ((0.014, 0.055, 0.055), (0.03, 0.09, 0.06), (0.09, 0.08, 0.045), (0.03, 0.035, 0.04))


@dataclass(frozen=True)
class Weather:
    seed: int = 0
    sea_state: int = DEFAULT_SEA_STATE
    wide: bool = False
    """Adds dusk, thick haze and green or muddy water to what a seed may bring."""

    def _draws(self) -> Array:
        """Sun azimuth and altitude, cloud, clarity, tint, and the clouds' offset, each from 0 to 1."""
        draws = np.random.default_rng([self.seed, 2]).random(7)
        return draws if self.seed else np.r_[0.36, 0.5, 0.4, 0.8, 0.4, draws[:2]]

    def _extremes(self) -> Array:
        """Dusk, haze and the kind of water, each from 0 to 1. Most seeds have little or none."""
        return np.maximum(np.random.default_rng([self.seed, 5]).uniform((-5, -3, -1), 1), 0) * self.wide

    @property
    def visibility_m(self) -> float:
        """20 to 70 km, and down to a tenth of that in thick haze."""
        return float((20_000 + 50_000 * self._draws()[3]) * 0.1 ** self._extremes()[1])

    @property
    def waves(self) -> Waves:
        return Waves.of_sea_state(self.sea_state, np.random.default_rng([self.seed, 1]))

    def uniforms(self) -> dict[str, Array]:
        """Colours are linear. Seed 0 is a fair afternoon; others run from clear to overcast and hazy."""
        azimuth, altitude, cloud, _, tint, *offset = self._draws()
        dusk, _, murk = self._extremes()
        altitude, light = (-0.12 * dusk, 0.45 - 0.35 * dusk) if dusk else (altitude, 1.0)
        overcast, low = cloud**3, min((1 - altitude) ** 3, 1)

        def blend(clear: tuple[float, ...], other: tuple[float, ...], share: float) -> Array:
            return np.asarray(light * (np.array(clear) * (1 - share) + np.array(other) * share))

        waves = self.waves
        return {
            "sun": direction(azimuth * math.tau, math.radians(10 + 55 * altitude)),
            "sunlight": blend((1.0, 0.96, 0.88), (1.0, 0.7, 0.42), low) * (1 - 0.8 * overcast),
            "zenith": blend((0.08, 0.22, 0.58), (0.3, 0.34, 0.4), overcast) * (1 - 0.3 * low),
            "horizon": blend((0.56, 0.68, 0.82), (0.74, 0.66, 0.58), low) * (1 - 0.25 * overcast),
            "water": blend((0.004, 0.028, 0.07), _WATERS[math.ceil(3 * murk)], tint),
            # Koschmieder's law.
            "extinction": np.array([3.912 / self.visibility_m]),
            "clouds": np.array([cloud, *offset]),
            "roughness": np.array([0.025 + 0.035 * min(self.sea_state, 3)]),
            "whitecaps": np.array([_FOAM_ABOVE[self.sea_state]]),
            "waves": np.c_[waves.wavenumber, waves.amplitude, waves.phase].ravel(),
            "fade": np.array(DRAWN_WAVELENGTHS),
            "radius": np.array([RADIUS_M]),
        }
