"""Between boxes in a level picture and angles from the camera."""

import math
from dataclasses import dataclass

import numpy as np

from periscope.detection.boxes import Box
from periscope.geometry.frames import azimuth_elevation, direction, wrap
from periscope.geometry.projections import Pinhole, Projection

_EDGE_SIGMA_PX = 0.7


@dataclass(frozen=True)
class Outline:
    """A vessel's extent as seen from the camera."""

    bearing: float
    width: float
    top: float
    bottom: float
    """Elevations above the horizontal."""

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def spans(self, other: "Outline") -> bool:
        return abs(wrap(other.bearing - self.bearing)) + other.width / 2 < self.width / 2

    def box(self, label: str, score: float, projection: Projection, camera_heading: float) -> Box:
        azimuth = self.bearing - camera_heading + np.array([-0.5, 0, 0, 0.5]) * self.width
        x, y = projection.pixels(direction(azimuth, np.array([0, self.top, self.bottom, 0])))
        right = x[3] if isinstance(projection, Pinhole) else x[0] + self.width * projection.pixels_per_radian
        return Box(label, score, float(x[0]), float(y[1]), float(right), float(y[2]))


@dataclass(frozen=True)
class Observation:
    label: str
    score: float
    outline: Outline
    bearing_sigma: float
    height_sigma: float
    """As a share of the height. Infinite where the picture's edge cuts the vessel off, or it is a mere speck."""


def observe(box: Box, projection: Projection, camera_heading: float) -> Observation:
    level_row = np.array(projection.height / 2)
    left, right = azimuth_elevation(projection.directions(np.array([box.x0, box.x1]), level_row))[0]
    width = float((right - left) % math.tau)
    middle_column = projection.pixels(direction(left + width / 2, 0.0))[0]
    top, bottom = azimuth_elevation(projection.directions(middle_column, np.array([box.y0, box.y1])))[1]
    outline = Outline(float((camera_heading + left + width / 2) % math.tau), width, float(top), float(bottom))
    measurable = box.height >= 3 and box.y0 > 1 and box.y1 < projection.height - 1
    return Observation(
        box.label,
        box.score,
        outline,
        math.hypot(_EDGE_SIGMA_PX / projection.pixels_per_radian, 0.02 * width),
        math.hypot(_EDGE_SIGMA_PX / box.height, 0.04) if measurable else math.inf,
    )
