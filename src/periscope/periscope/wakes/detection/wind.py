"""The line of the wind's fronts: that along which the picture stays most like itself."""

import cv2
import numpy as np
from scipy import fft

from periscope.arrays import Array
from periscope.wakes.detection.cells import VORTEX, blurred, normal_scores

_ANGLES = np.linspace(0, np.pi, 90, endpoint=False)
_LAGS = np.arange(4 * VORTEX, 18 * VORTEX)
_MEMORY = 50


class Wind:
    def __init__(self) -> None:
        self._likeness, self._count = np.zeros(len(_ANGLES)), 0
        self.axis = 1 + 0j
        """A unit step along the fronts, either way."""

    def step(self, picture: Array) -> None:
        scores = normal_scores(blurred(picture, VORTEX / 2) - blurred(picture, 5 * VORTEX))
        size = [side + int(_LAGS[-1]) for side in scores.shape]
        likeness = fft.irfft2(np.abs(fft.rfft2(scores, size)) ** 2, size).astype(np.float32)
        lags = _LAGS * np.exp(1j * _ANGLES[:, None])
        along = cv2.remap(
            likeness,
            lags.real.astype(np.float32),
            lags.imag.astype(np.float32),
            cv2.INTER_LINEAR,
            borderMode=cv2.BORDER_WRAP,
        )
        self._count = min(self._count + 1, _MEMORY)
        self._likeness += (along.mean(1) - self._likeness) / self._count
        weights = np.maximum(self._likeness - np.percentile(self._likeness, 80), 0) ** 2
        self.axis = complex(np.exp(0.5j * np.angle(weights @ np.exp(2j * _ANGLES))))

    def nearness(self, ways: Array, within: float) -> Array:
        """1 for a way along the fronts, falling by e where the sine of the angle to them is `within`."""
        return np.asarray(np.exp(-(((ways / self.axis).imag / (within * np.abs(ways) + 1e-9)) ** 2)))

    def trust(self, ways: Array) -> Array:
        """How far renewal along these ways counts.

        Along the fronts it is what the background does anyway, and a slow source meets the same vortex twice.
        """
        return np.asarray((1 - self.nearness(ways, 0.25) / 2) * np.minimum(np.abs(ways) / (1.5 * VORTEX), 1) ** 0.4)
