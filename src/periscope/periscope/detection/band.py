"""The horizon band: a thin strip at full resolution, and coarser strips that reach higher for near ships."""

import math
from dataclasses import dataclass

import cv2
from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.camera.levelling import level
from periscope.detection.boxes import Box

ROWS = 96
ROWS_ABOVE_HORIZON = 72
MARGINS = (64, 64, 96)
"""Each strip runs this far past the seam at both ends. A vessel that spans both margins is whole in a coarser one."""
REDUCTION = 3


@dataclass(frozen=True)
class Strip:
    picture: Picture
    scale: float
    """Panorama pixels for each of the strip's."""
    horizon: float
    """The levelled panorama's middle row."""
    margin: int

    def to_panorama(self, box: Box) -> Box:
        return box.moved(-self.margin * self.scale, self.horizon - ROWS_ABOVE_HORIZON * self.scale, self.scale)

    def nearly_cuts(self, box: Box, period: int) -> bool:
        """Whether a box, which starts inside the panorama, reaches far into both margins."""
        return min(period - box.x0, box.x1 - period) > 0.7 * self.margin * self.scale

    def from_panorama(self, box: Box) -> Box:
        return box.moved(self.margin, ROWS_ABOVE_HORIZON - self.horizon / self.scale, 1 / self.scale)


def strips(panorama: Picture, tilt: Rotation) -> list[Strip]:
    """Finest first. Widths are multiples of the network's coarsest stride."""
    result, picture, halved = [], panorama, panorama
    for index, margin in enumerate(MARGINS):
        if index:
            size = (max(round(picture.shape[1] / REDUCTION), 1), max(round(picture.shape[0] / REDUCTION), 1))
            # Halving is several times quicker than averaging over any other area.
            while min(halved.shape[:2]) > 1 and halved.shape[1] >= 2 * size[0]:
                halved = cv2.resize(halved, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            picture = cv2.resize(halved, size)
        height, width = picture.shape[:2]
        strip = level(
            picture, tilt, -margin, height / 2 - ROWS_ABOVE_HORIZON, 32 * math.ceil(width / 32) + 2 * margin, ROWS
        )
        result.append(Strip(strip, panorama.shape[1] / width, panorama.shape[0] / 2, margin))
    return result
