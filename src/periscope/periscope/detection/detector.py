"""Finds vessels of every size, in a panorama or in an ordinary picture."""

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.detection import band
from periscope.detection.boxes import Box, merge
from periscope.detection.network import Network
from periscope.detection.settings import DetectorSettings

_EDGE = 3
"""A box this close to a strip's edge is cut off by it."""
_LARGEST_IN_STRIP, _LARGEST_IN_PICTURE = 230, 160
"""The network learnt on 256 px tiles, so a larger vessel is left to a coarser copy."""
_LOWEST = 9
_WHOLE_PICTURE = 256
_LONGEST_SIDE = 4096


def _left_to_finer(box: Box, enlargement: float, largest: float) -> bool:
    """A speck is measured better in the next finer copy, unless it is too long to be taken there."""
    return box.height < _LOWEST and box.width * enlargement < 0.85 * largest


class Detector:
    def __init__(self, settings: DetectorSettings) -> None:
        self._network = Network(settings.model_path(), settings.device)
        self._threshold = settings.threshold

    def in_panorama(self, picture: Picture, tilt: Rotation) -> list[Box]:
        """Boxes in pixels of the levelled panorama. All strips go through the network at once, end to end."""
        strips = band.strips(picture, tilt)
        found = self._network(np.hstack([strip.picture for strip in strips]), self._threshold)
        boxes, left, (height, period) = [], 0, picture.shape[:2]
        for strip in strips:
            width = strip.picture.shape[1]
            for box in (box.moved(-left) for box in found):
                whole = box.x0 > _EDGE and box.x1 < width - _EDGE
                too_large = strip is not strips[-1] and (box.y0 < _EDGE or box.width > _LARGEST_IN_STRIP)
                too_small = strip is not strips[0] and _left_to_finer(box, band.REDUCTION, _LARGEST_IN_STRIP)
                if whole and not too_large and not too_small:
                    placed = strip.to_panorama(box)
                    # The coarsest strip of a small panorama reaches past its top and bottom.
                    boxes.append(placed.moved(-period * (placed.x0 // period)).clipped(2 * period, height))
            left += width
        return merge((box for box in boxes if box.area > 0 and box.width < period), period)

    def in_picture(self, picture: Picture) -> list[Box]:
        """Looks at full size, then at about every halving, down to the size that close photographs were learnt at."""
        height, width = picture.shape[:2]
        longest = max(height, width)
        finest = max(min(longest, _LONGEST_SIDE), _WHOLE_PICTURE)
        sides = np.geomspace(finest, _WHOLE_PICTURE, 1 + round(np.log2(finest / _WHOLE_PICTURE))).tolist()
        boxes = []
        for side in sides:
            size = (max(round(width * side / longest), 1), max(round(height * side / longest), 1))
            for box in self._network(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), self._threshold):
                too_large = side != sides[-1] and max(box.width, box.height) > _LARGEST_IN_PICTURE
                too_small = side != sides[0] and _left_to_finer(box, sides[0] / sides[1], _LARGEST_IN_PICTURE)
                if not too_large and not too_small:
                    boxes.append(box.moved(scale=longest / side).clipped(width, height))
        return merge(box for box in boxes if box.area > 0)
