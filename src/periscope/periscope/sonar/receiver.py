"""From mean echoes to samples: speckle, losses, noise and the time-varied gain."""

import math

import cv2
import numpy as np

from periscope.arrays import Array
from periscope.sonar.acoustics import SOUND_SPEED
from periscope.sonar.settings import SonarSettings

_FILTER_SAMPLES = 0.47
"""The deviation of the receiver's response, which keeps the samples from aliasing."""
_MOST_LIKENESS = 0.9
"""The water changes the speckle even under a towfish at rest."""


class Receiver:
    def __init__(self, settings: SonarSettings) -> None:
        settings = settings.resolved()
        self._rng = np.random.default_rng(settings.seed)
        ranges = np.maximum(np.arange(settings.samples), 1) * settings.sample_m
        gain = settings.gain_db(ranges)
        self._echo = 10 ** ((gain - settings.loss_db(ranges)) / 10)
        self._noise = (10 ** ((gain + settings.noise_db) / 20)).astype(np.float32)
        sigma = math.hypot(_FILTER_SAMPLES, 0.25 * settings.pulse_m / settings.sample_m)
        taps = cv2.getGaussianKernel(2 * math.ceil(3 * sigma) + 1, sigma).T
        self._taps = taps / np.sqrt(2 * np.square(taps).sum())
        # Speckle is new once the array has moved about a quarter of its own length.
        self._memory_m = SOUND_SPEED / (settings.frequency_khz * 1e3) / math.radians(settings.along_beam_deg) / 4
        self._last: tuple[Array, Array] | None = None

    def hear(self, echoes: Array, positions: Array) -> Array:
        """Amplitudes, in the shape of the echoes."""
        pings, sides, samples = echoes.shape
        white = self._rng.standard_normal((4 * pings * sides, samples), np.float32)
        speckle, noise = cv2.filter2D(white, -1, self._taps, borderType=cv2.BORDER_CONSTANT).reshape(
            2, pings, 2, sides, samples
        )
        for position, field in zip(positions.reshape(-1, 3), speckle, strict=True):
            if self._last:
                likeness = _MOST_LIKENESS * math.exp(-((math.dist(position, self._last[0]) / self._memory_m) ** 2))
                field[:] = likeness * self._last[1] + math.sqrt(1 - likeness**2) * field
            self._last = position, field
        pressure = speckle * np.sqrt(echoes * self._echo, dtype=np.float32)[:, None] + noise * self._noise
        return np.sqrt(np.square(pressure).sum(1))
