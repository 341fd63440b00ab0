"""A ring of pinhole cameras, and the panorama stitched from it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.geometry.projections import Equirectangular, Pinhole

PANORAMA = Equirectangular(3840, 1920)


@dataclass(frozen=True)
class View:
    name: str
    lens: Pinhole
    yaw: float
    """Anticlockwise from ahead."""
    pitch: float = 0.0
    """Positive looks down, as in SDF."""


_SHARP = Pinhole(720, 320, math.radians(61))
_COARSE = Pinhole(256, 256, math.radians(92))
SHARP_VIEWS = tuple(View(f"horizon_{index}", _SHARP, index * math.tau / 6) for index in range(6))
COARSE_VIEWS = (
    *(View(f"wide_{index}", _COARSE, index * math.tau / 4) for index in range(4)),
    View("up", _COARSE, 0.0, -math.pi / 2),
    View("down", _COARSE, 0.0, math.pi / 2),
)
VIEWS = SHARP_VIEWS + COARSE_VIEWS


class _Layer:
    """Fills a panorama, or a band about its middle, taking each pixel from the view that faces it most squarely."""

    def __init__(self, views: Sequence[View], target: Equirectangular) -> None:
        rays = target.directions(np.arange(target.width) + 0.5, np.arange(target.height)[:, None] + 0.5).astype(
            np.float32
        )
        axes = np.array([Rotation.from_euler("ZY", [view.yaw, view.pitch]).as_matrix() for view in views], np.float32)
        best = (rays @ axes[:, :, 0].T).argmax(-1)
        self._map = np.empty((2, target.height, target.width), np.float32)
        for index, view in enumerate(views):
            x, y = view.lens.pixels(rays[best == index] @ axes[index])
            self._map[:, best == index] = x - 0.5, y - 0.5 + index * view.lens.height

    def draw(self, pictures: Sequence[Picture]) -> Picture:
        return cv2.remap(np.vstack(pictures), self._map[0], self._map[1], cv2.INTER_LINEAR)


class Stitcher:
    def __init__(self) -> None:
        lowest_corner = math.atan(_SHARP.height / 2 / _SHARP.pixels_per_radian * math.cos(math.pi / 6))
        rows = 2 * (int(lowest_corner * PANORAMA.pixels_per_radian) - 1)
        self._band = slice((PANORAMA.height - rows) // 2, (PANORAMA.height + rows) // 2)
        self._sharp = _Layer(SHARP_VIEWS, Equirectangular(PANORAMA.width, rows))
        self._coarse = _Layer(COARSE_VIEWS, Equirectangular(PANORAMA.width // 4, PANORAMA.height // 4))

    def stitch(self, pictures: Sequence[Picture]) -> Picture:
        """Takes an RGB picture for each of `VIEWS`, in order."""
        coarse = cv2.cvtColor(self._coarse.draw(pictures[len(SHARP_VIEWS) :]), cv2.COLOR_RGB2BGR)
        panorama = cv2.resize(coarse, (PANORAMA.width, PANORAMA.height))
        panorama[self._band] = cv2.cvtColor(self._sharp.draw(pictures[: len(SHARP_VIEWS)]), cv2.COLOR_RGB2BGR)
        return panorama
