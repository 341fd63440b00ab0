"""How hard a picture is, by the paper's two measures. docs/wakes.md gives the definitions."""

import math

import cv2
import numpy as np

from periscope.arrays import Array

_VIE_LEVELS = {"low": 1000, "medium": 5000, "high": 10_000, "very high": math.inf}
_SURROUND = 1 / 8
"""Its width, as a share of the picture's."""


def surround_of(target: Array) -> Array:
    away = cv2.distanceTransform((target == 0).astype(np.uint8), cv2.DIST_L2, 3)
    return np.asarray((away > 0) & (away <= _SURROUND * target.shape[1]))


def contrast(picture: Array, target: Array) -> tuple[float, float]:
    """The target's mean less its surround's, and the surround's deviation."""
    around = picture[surround_of(target)].astype(float)
    if not around.size or not target.any():
        return math.nan, math.nan
    return float(picture[target > 0].mean() - around.mean()), float(around.std())


def snr_db(picture: Array, target: Array) -> float:
    difference, deviation = contrast(picture, target)
    return 20 * math.log10(abs(difference) / deviation) if difference and deviation else math.nan


def vie(grey: Array) -> float:
    """Variance-weighted information entropy, of an 8-bit picture."""
    shares = np.bincount(grey.ravel(), minlength=256) / grey.size
    levels = np.flatnonzero(shares)
    return float(-((levels - levels @ shares[levels]) ** 2 * shares[levels] * np.log(shares[levels])).sum())


def vie_level(value: float) -> str:
    return next(name for name, most in _VIE_LEVELS.items() if value <= most)
