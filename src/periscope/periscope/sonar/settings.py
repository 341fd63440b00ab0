"""The side-scan's settings, and the instruments that they start from."""

import math
from typing import Any, Literal, NamedTuple, Self

import numpy as np
from pydantic import Field

from periscope.errors import Refusal
from periscope.settings import Settings
from periscope.sonar.acoustics import SOUND_SPEED, absorption_db_per_m

_MOST_ABSORPTION_DB = 150
Preset = Literal["100khz", "250khz", "450khz", "600khz", "900khz"]
Seabed = Literal["mud", "sand", "ripples", "gravel", "rock", "weed"]


class _Preset(NamedTuple):
    frequency_khz: float
    range_m: float
    pulse_us: float
    along_beam_deg: float
    across_beam_deg: float


PRESETS: dict[str, _Preset] = {
    "100khz": _Preset(100, 300, 200, 1.0, 50),
    "250khz": _Preset(250, 150, 100, 0.7, 50),
    "450khz": _Preset(450, 75, 50, 0.5, 50),
    "600khz": _Preset(600, 50, 40, 0.4, 50),
    "900khz": _Preset(900, 35, 20, 0.3, 50),
}


class SonarSettings(Settings):
    preset: Preset = "450khz"
    """The instrument: 100khz, 250khz, 450khz, 600khz or 900khz. It gives the next five where they are 0."""
    frequency_khz: float = Field(default=0.0, ge=0, le=2000)
    """It decides the absorption, and so how far the echoes stay above the noise."""
    range_m: float = Field(default=0.0, ge=0, le=500)
    """Slant range on each side. It limits the ping rate."""
    pulse_us: float = Field(default=0.0, ge=0, le=20_000)
    """The pulse's length, after any compression."""
    along_beam_deg: float = Field(default=0.0, ge=0, le=5)
    """The beam's width along the track, one way, at half power."""
    across_beam_deg: float = Field(default=0.0, ge=0, le=120)
    """The same, across the track."""
    depression_deg: float = Field(default=20.0, ge=0, le=80)
    """Of each beam's axis, below the horizontal."""
    samples: int = Field(default=1024, ge=64, le=8192)
    """Samples on each side."""
    gain_spreading_db: float = Field(default=40.0, ge=0, le=60)
    """The time-varied gain's factor of log R."""
    gain_absorption: float = Field(default=1.0, ge=0, le=1)
    """The share of the absorption that the gain makes up."""
    noise_db: float = Field(default=-145.0, ge=-300, le=-60)
    """The receiver's noise, as the intensity that an echo from 1 m would need to equal it."""
    surface_m: float = 0.0
    """The sea surface's height in the world. A sonar above it is taken to be in water with no surface."""
    surface_loss_db: float = Field(default=16.0, ge=0, le=200)
    """What an echo loses on bouncing off the surface."""
    seabed: Seabed = "sand"
    """mud, sand, ripples, gravel, rock or weed, wherever the world does not name its seabed's kind."""
    position_sigma_m: float = Field(default=0.1, ge=0, le=100)
    """The error of the towfish's reported position. Its heading's, in degrees, is half that number."""
    seed: int = Field(default=0, ge=0)
    """Of the speckle and the noise."""

    def resolved(self) -> Self:
        """With the preset's values in place of the zeros."""
        preset = PRESETS[self.preset]._asdict()
        full = self.model_copy(update={name: getattr(self, name) or float(value) for name, value in preset.items()})
        for name, least in (("range_m", 5), ("frequency_khz", 10), ("along_beam_deg", 0.05), ("across_beam_deg", 5)):
            if getattr(full, name) < least:
                raise Refusal(f"{name} cannot be {getattr(full, name):g}; give {least:g} or more.")
        if full.pulse_m > full.range_m / 10:
            raise Refusal(f"pulse_us cannot be {full.pulse_us:g}, as it fills a tenth of the range; shorten it.")
        if (farthest := _MOST_ABSORPTION_DB / 2 / absorption_db_per_m(full.frequency_khz)) < full.range_m:
            raise Refusal(
                f"range_m cannot be {full.range_m:g} at {full.frequency_khz:g} kHz, as the sea absorbs every echo; "
                f"give {math.floor(farthest)} or less, or a lower frequency."
            )
        return full

    @property
    def sample_m(self) -> float:
        return self.range_m / self.samples

    @property
    def pulse_m(self) -> float:
        """In range."""
        return SOUND_SPEED * self.pulse_us * 1e-6 / 2

    def gain_db(self, range_m: Any) -> Any:
        return self.gain_spreading_db * np.log10(range_m) + self.gain_absorption * self._absorption_db(range_m)

    def loss_db(self, range_m: Any) -> Any:
        """Out and back."""
        return 40 * np.log10(range_m) + self._absorption_db(range_m)

    def _absorption_db(self, range_m: Any) -> Any:
        return 2 * absorption_db_per_m(self.frequency_khz) * range_m

    @property
    def sand_amplitude(self) -> float:
        """Of level sand at half the range, seen at a grazing angle of 17 degrees."""
        middle = self.range_m / 2
        echo = 0.01 * 0.3**2 * middle * math.radians(self.along_beam_deg)
        return float(math.sqrt(echo) * 10 ** ((self.gain_db(middle) - self.loss_db(middle)) / 20))

    @property
    def listening_s(self) -> float:
        """The least time between pings."""
        return 2 * self.range_m / SOUND_SPEED
