"""Random fields, for terrain, weather and the seabed's texture."""

import numpy as np

from periscope.arrays import Array


def fractal(rng: np.random.Generator, size: int, exponent: float, longest: float = 1.0) -> Array:
    """Noise of unit deviation that tiles, its amplitude falling as frequency ** -exponent."""
    frequency = np.hypot(*np.meshgrid(*[np.fft.fftfreq(size, 1 / size)] * 2))
    spectrum = np.where(frequency >= 1 / longest, np.maximum(frequency, 1) ** -exponent, 0)
    field = np.fft.ifft2(np.fft.fft2(rng.normal(size=(size, size))) * spectrum).real
    return np.asarray(field / field.std())


def undulation(rng: np.random.Generator, points: Array, wavelength: float, count: int = 8) -> Array:
    """A smooth function of place, of unit deviation, in as many dimensions as the points have."""
    waves = rng.normal(size=(points.shape[-1], count)) * 2 * np.pi / wavelength / np.sqrt(points.shape[-1])
    return np.sin((points @ waves + rng.uniform(0, 2 * np.pi, count)).astype(np.float32)).sum(-1) * np.sqrt(2 / count)
