"""Finds vessels of every size, in a panorama or in an ordinary picture."""

from collections.abc import Iterable

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.camera.levelling import level
from periscope.camera.quality import lit_window
from periscope.detection import band, edges
from periscope.detection.boxes import INDEPENDENT_LOOKS, Box, fuse, merge
from periscope.detection.network import Network
from periscope.detection.settings import DetectorSettings
from periscope.detection.zoom import look_closer

_EDGE = 3
"""A box this close to a strip's edge is cut off by it."""
_LARGEST = 240
"""The network learnt on 256 px tiles, so a larger vessel is left to a coarser copy."""
_LOWEST = 9
_SIDES = (2048, 1448, 1024, 724, 512, 362, 256, 224)
"""Longer sides to shrink a picture to. At the last, a vessel that fills it is well within a training tile."""
_LEAST_SIDE = 256
_LONGEST_SIDE = 4096
_PIXELS_PER_SECOND_LOOK = 16_000
"""So the second looks cost no more than the first."""
_ALOFT = 1 / 6
"""As a share of a turn. No vessel floats this far above the horizon, where the coarsest strip is smeared."""
_FAINTEST = 0.05
"""The lowest score that is taken from the network."""


def _left_to_finer(box: Box, enlargement: float) -> bool:
    """A speck is measured better in the next finer copy, unless it is too long to be taken there."""
    return box.height < _LOWEST and box.width * enlargement < 0.85 * _LARGEST


def _measured(box: Box, finest: band.Strip, panorama: Picture, tilt: Rotation) -> Box:
    if edges.fits(finest.picture, in_strip := finest.from_panorama(box)):
        return finest.to_panorama(edges.measure(finest.picture, in_strip))
    around = edges.surroundings(box).grown(0.01).rounded()
    window = level(panorama, tilt, around.x0, around.y0, round(around.width), round(around.height))
    return edges.measure(window, box.moved(-around.x0, -around.y0)).moved(around.x0, around.y0)


class Detector:
    def __init__(self, settings: DetectorSettings) -> None:
        self._network = Network(settings.model_path(), settings.device, settings.class_map, settings.lanes)
        cv2.setNumThreads(max(cv2.getNumberOfCPUs() // settings.lanes, 1))
        self.labels = self._network.labels
        self._threshold = settings.threshold

    def _sure(self, boxes: Iterable[Box], period: int | None = None) -> list[Box]:
        """The threshold comes last, so that it changes no box that passes it."""
        merged = merge((box for box in boxes if box.area > 0), period)
        return [box for box in merged if box.score >= self._threshold]

    def in_panorama(self, picture: Picture, tilt: Rotation) -> list[Box]:
        """Boxes in pixels of the levelled panorama. All strips go through the network at once, end to end."""
        strips = band.strips(picture, tilt)
        found = self._network(np.hstack([strip.picture for strip in strips]), _FAINTEST, steady=True)
        boxes, left, (height, period) = [], 0, picture.shape[:2]
        for finer, strip in zip([None, *strips], strips, strict=False):
            width = strip.picture.shape[1]
            for box in (box.moved(-left) for box in found if left < box.x0 < left + width):
                whole = box.x0 > _EDGE and box.x1 < width - _EDGE
                too_large = strip is not strips[-1] and (box.y0 < _EDGE or box.width > _LARGEST)
                placed = strip.to_panorama(box)
                placed = placed.moved(-period * (placed.x0 // period))
                too_small = finer and _left_to_finer(box, band.REDUCTION) and not finer.nearly_cuts(placed, period)
                if whole and not too_large and not too_small:
                    # The coarsest strip of a small panorama reaches past its top and bottom.
                    boxes.append(placed.clipped(2 * period, height))
            left += width
        sure = self._sure(
            (box for box in boxes if box.width < period and box.y1 > height / 2 - period * _ALOFT), period
        )
        return [_measured(box, strips[0], picture, tilt).clipped(2 * period, height) for box in sure]

    def _look(self, picture: Picture, scale: float, *, mirrored: bool) -> list[Box]:
        """Every other look is mirrored, so that neighbours err differently."""
        height, width = picture.shape[:2]
        size = (max(round(width * scale), 1), max(round(height * scale), 1))
        resized = cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)
        found = self._network(cv2.flip(resized, 1) if mirrored else resized, _FAINTEST)
        boxes = (box.stretched(width / size[0], height / size[1]).clipped(width, height) for box in found)
        return [box.mirrored(width) if mirrored else box for box in boxes]

    def in_picture(self, picture: Picture) -> list[Box]:
        """Looks at several sizes. A vessel shows at each size near its own, and clutter seldom does."""
        rows, columns = lit_window(picture)
        picture = picture[rows, columns]
        height, width = picture.shape[:2]
        longest = max(height, width)
        finest = min(max(longest, _LEAST_SIDE), _LONGEST_SIDE)
        sides = [finest, *(side for side in _SIDES if side < finest / 1.15)]
        scales = [side / longest for side in sides]

        def suits(box: Box, look: int) -> bool:
            seen = box.moved(scale=scales[look])
            too_large = look < len(scales) - 1 and max(seen.width, seen.height) > _LARGEST
            return not too_large and not (look and _left_to_finer(seen, scales[look - 1] / scales[look]))

        looks = [
            [box for box in self._look(picture, scale, mirrored=look % 2 == 1) if box.area > 0 and suits(box, look)]
            for look, scale in enumerate(scales)
        ]

        def chances(box: Box) -> float:
            """A vessel that fills the picture is excused for showing in few looks. A speck is not."""
            count = sum(suits(box, look) for look in range(len(scales)))
            return count if suits(box, len(scales) - 1) else max(count, INDEPENDENT_LOOKS)

        most = 8 + round(width * height * scales[0] ** 2 / _PIXELS_PER_SECOND_LOOK)
        judged = look_closer(self._network, picture, fuse(looks, chances), most)
        return self._sure(box.clipped(width, height).moved(columns.start, rows.start) for box in judged)
