"""What weather, a lens and a sensor do to a clean picture."""

from collections.abc import Sequence

import cv2
import numpy as np

from periscope.arrays import Array, Picture, log_uniform
from periscope.detection.boxes import Box

_GRAIN = np.random.default_rng(0).standard_normal(1 << 22, np.float32)


def noisy(picture: Picture, rng: np.random.Generator, sigma: float) -> Picture:
    """Gaussian noise. It is cut from a stock, because drawing it afresh takes longer than all the rest."""
    start = rng.integers(len(_GRAIN) // 2)
    grain = np.resize(_GRAIN[start : start + picture.size], picture.shape)
    return cv2.addWeighted(picture, 1, grain, sigma, 0, dtype=cv2.CV_8U)


def speckled(picture: Picture, rng: np.random.Generator, share: float) -> Picture:
    """Impulse noise."""
    picture, count = picture.copy(), round(share * picture.size / 3)
    rows, columns = (rng.integers(side, size=count) for side in picture.shape[:2])
    picture[rows, columns] = rng.choice([0, 255], (count, 1))
    return picture


def blurred(picture: Picture, sigma: float) -> Picture:
    return cv2.GaussianBlur(picture, (0, 0), sigma)


def shadowed(picture: Picture, rng: np.random.Generator) -> Picture:
    """A soft-edged band from top to bottom."""
    shade = np.full((44, 80, 3), 255, np.uint8)
    top, bottom = np.sort(rng.integers(-10, 90, (2, 2)))
    corners = np.array([(top[0], 0), (top[1], 0), (bottom[1], 44), (bottom[0], 44)])
    cv2.fillConvexPoly(shade, corners, [rng.uniform(130, 215)] * 3)
    return cv2.multiply(picture, cv2.resize(blurred(shade, 1), picture.shape[1::-1]), scale=1 / 255)


def warped(picture: Picture, outlines: Sequence[Array], shear: float, turn: float) -> tuple[Picture, list[Array]]:
    """Sheared sideways and turned about the centre, with the points that give each box."""
    size = np.array(picture.shape[1::-1])
    matrix = np.array([[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]]) @ np.array([[1, shear], [0, 1]])
    # OpenCV counts from the middle of the first pixel, and outlines from its corner.
    centre = size / 2 - 0.5
    moved = cv2.warpAffine(
        picture, np.c_[matrix, centre - matrix @ centre], size.tolist(), borderMode=cv2.BORDER_REPLICATE
    )
    return moved, [np.clip((points - size / 2) @ matrix.T + size / 2, 0, size) for points in outlines]


def as_in_the_paper(
    picture: Picture, outlines: Sequence[Array], rng: np.random.Generator
) -> tuple[Picture, list[Array]]:
    """Its six augmentations. It gives no strengths: each picture is sheared and turned, and gets half of the rest."""
    picture, moved = warped(picture, outlines, rng.uniform(-0.12, 0.12), np.radians(rng.uniform(-4, 4)))
    shadow, blur, gaussian, impulse = rng.random(4) < 0.5
    picture = shadowed(picture, rng) if shadow else picture
    picture = blurred(picture, rng.uniform(0.4, 1.0)) if blur else picture
    picture = noisy(picture, rng, rng.uniform(2, 8)) if gaussian else picture
    return speckled(picture, rng, rng.uniform(0.0005, 0.005)) if impulse else picture, moved


def wetted(picture: Picture, rng: np.random.Generator) -> tuple[Picture, list[Box]]:
    """Drops on the lens, and where they lie. Each shows its surroundings small, upside down and out of focus."""
    height, width = picture.shape[:2]
    picture, drops = picture.copy(), []
    for x, y in rng.random((rng.integers(2, 4 + width // 80), 2)) * (width, height):
        across = log_uniform(rng, 8, 70)
        drop = Box.centred("drop", 1.0, x, y, across, across * rng.uniform(1, 1.4)).clipped(width, height).rounded()
        behind = picture[drop.window]
        seen = cv2.resize(picture[drop.grown(1).clipped(width, height).window][::-1, ::-1], behind.shape[1::-1])
        radius = np.hypot(*np.meshgrid(*(np.linspace(-1, 1, side) for side in behind.shape[1::-1])))[..., None]
        lens = blurred(seen, across / 9) * (1.05 - rng.uniform(0.05, 0.35) * radius**4)
        behind[:] = np.clip(behind + np.clip((1 - radius) * 5, 0, 1) * (lens - behind), 0, 255)
        drops.append(drop)
    return picture, drops


def regraded(picture: Picture, rng: np.random.Generator) -> Picture:
    """Another exposure, contrast, white balance and saturation."""
    levels = (np.arange(256) / 255)[:, None] ** log_uniform(rng, 0.7, 1.45)
    floor = rng.uniform(0, 0.35) if rng.random() < 0.25 else 0.0
    gains = log_uniform(rng, 0.62, 1.25) * rng.normal(1, 0.035, 3)
    table = np.clip(255 * gains * (floor + (1 - floor) * levels), 0, 255).astype(np.uint8)
    saturation = rng.uniform(0.45, 1.3) if rng.random() < 0.94 else 0.0
    return cv2.transform(cv2.LUT(picture, table[None]), saturation * np.eye(3) + (1 - saturation) / 3)
