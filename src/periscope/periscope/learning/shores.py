"""Moored vessels against a cluttered shore, composed from photographs.

A portrait nearly always shows its subject against open sky. Learning from those alone, a network takes the houses and
trees behind a boat for its superstructure.
"""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from periscope.arrays import Array, Picture
from periscope.detection.boxes import Box
from periscope.learning.tiles import SIZE, Labelled, crop_boxes

_MOORED_OFTEN = {"small_boat": 6.0, "yard_ship": 3.0}
_CLUTTER_PATCHES = 260
_PATCH = 64


def _cut_out(picture: Picture, box: Box) -> Array | None:
    """The vessel with an alpha channel, where GrabCut finds a shape that fills its box as a vessel would."""
    x0, y0, x1, y1 = (round(edge) for edge in (box.x0, box.y0, box.x1, box.y1))
    height, width = picture.shape[:2]
    if box.width < 70 or box.height < 35 or min(x0, y0, width - x1, height - y1) < 2:
        return None
    left, top = max(x0 - 16, 0), max(y0 - 16, 0)
    around = np.ascontiguousarray(picture[top : y1 + 16, left : x1 + 16])
    mask = np.zeros(around.shape[:2], np.uint8)
    inside = np.s_[y0 - top : y1 - top, x0 - left : x1 - left]
    mask[inside] = cv2.GC_PR_FGD
    # The middle of the hull is surely vessel, however like the sea or sky its paint is.
    rows, columns = mask[inside].shape
    mask[inside][round(rows * 0.72) : round(rows * 0.88), round(columns * 0.25) : round(columns * 0.75)] = cv2.GC_FGD
    cv2.grabCut(around, mask, (0, 0, 0, 0), np.zeros((1, 65)), np.zeros((1, 65)), 2, cv2.GC_INIT_WITH_MASK)
    alpha = cv2.morphologyEx(mask[inside] % 2 * np.uint8(255), cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
    # Thin masts vanish against a shore, and a box up to their tips would teach that what stands behind is vessel.
    x, y, wide, tall = cv2.boundingRect(cv2.morphologyEx(alpha, cv2.MORPH_OPEN, np.ones((3, columns // 12), np.uint8)))
    if wide < 0.8 * columns or tall < 16:
        return None
    vessel = np.dstack([around[inside], alpha])[y : y + tall, x : x + wide]
    # A shape that is broad at the top has kept some of its background.
    return vessel if vessel[..., 3].mean() > 0.4 * 255 and vessel[: tall // 4, :, 3].mean() < 0.55 * 255 else None


def _busiest_patch(picture: Picture, boxes: Sequence[Box]) -> tuple[float, Picture] | None:
    """Above the waterline and clear of every box. Edges both ways tell buildings and trees from water and cloud."""
    grey = cv2.GaussianBlur(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), (0, 0), 1.2)
    upright = np.abs(cv2.Sobel(grey, cv2.CV_32F, 1, 0))
    waterline = min(box.y1 - 0.3 * box.height for box in boxes)
    windows = (
        np.s_[y : y + _PATCH, x : x + _PATCH]
        for y in range(0, round(waterline) - _PATCH, 12)
        for x in range(0, picture.shape[1] - _PATCH, 12)
        if not any(Box("", 0, x, y, x + _PATCH, y + _PATCH).overlap(box) for box in boxes)
    )
    return max(
        ((float(np.median(upright[window])), picture[window]) for window in windows),
        key=lambda found: found[0],
        default=None,
    )


def _exposed(picture: Array, gain: float, gamma: float) -> Array:
    return 255 * gain * (picture.astype(np.float32) / 255) ** gamma


class Shores:
    def __init__(self, portraits: Sequence[Labelled], rng: np.random.Generator) -> None:
        self._rng = rng
        portraits = [portrait for portrait in portraits if portrait[1]]
        cut = (
            (box.label, _cut_out(picture, box))
            for picture, boxes in portraits
            for box in boxes
            if box.label in _MOORED_OFTEN or rng.random() < 0.25
        )
        self._vessels = [(label, shape) for label, shape in cut if shape is not None]
        self._odds = np.array([_MOORED_OFTEN.get(label, 1.0) for label, _ in self._vessels])
        patches = sorted(
            filter(None, (_busiest_patch(*portrait) for portrait in portraits)), key=lambda found: -found[0]
        )
        self._clutter = [patch for _, patch in patches[:_CLUTTER_PATCHES]]
        below = (picture[round(max(box.y1 for box in boxes)) + 4 :] for picture, boxes in portraits)
        self._waters = [water for water in below if len(water) > 50]

    @property
    def possible(self) -> bool:
        return bool(self._vessels and self._clutter and self._waters)

    def _land(self) -> Array:
        """Overlapping patches with soft edges."""
        rng, land = self._rng, np.zeros((SIZE + 160, SIZE + 160, 3), np.float32)
        side = int(rng.integers(36, 110))
        ramp = np.minimum(np.minimum(np.arange(side) + 1, np.arange(side, 0, -1)) / 5, 1).astype(np.float32)
        alpha = np.outer(ramp, ramp)[..., None]
        corners = [(y, x) for y in range(0, SIZE + 20, side - 18) for x in range(0, SIZE + 20, side - 18)]
        for y, x in rng.permutation(corners) + rng.integers(0, 8, (len(corners), 2)):
            patch = cv2.resize(
                self._clutter[rng.integers(len(self._clutter))], (side, side), interpolation=cv2.INTER_CUBIC
            )
            window = land[y : y + side, x : x + side]
            window += alpha * (_exposed(patch, rng.uniform(0.7, 1.1), rng.uniform(0.9, 1.7)) - window)
        return land[12 : 12 + SIZE, 12 : 12 + SIZE]

    def _rippled(self, picture: Array) -> Array:
        """Upside down, as calm water mirrors it."""
        rows, columns = np.mgrid[: len(picture), : picture.shape[1]].astype(np.float32)
        wobble = self._rng.normal(0, 2.5, (len(picture), 1)).astype(np.float32)
        return cv2.remap(
            picture[::-1].copy(), columns + wobble, rows + wobble, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
        )

    def _moor(self, scene: Array, shoreline: int, width: float, mirror: float) -> Box:
        rng = self._rng
        label, shape = self._vessels[rng.choice(len(self._vessels), p=self._odds / self._odds.sum())]
        # A vessel seen from near its bow or stern is foreshortened.
        height = min(width * len(shape) / shape.shape[1] * rng.uniform(1, 1.7), 190)
        vessel = cv2.resize(
            shape[:, :: rng.choice([-1, 1])], (round(width), max(round(height), 6)), interpolation=cv2.INTER_AREA
        ).astype(np.float32)
        vessel[..., :3] = _exposed(vessel[..., :3], rng.uniform(0.7, 1.1), rng.uniform(0.8, 1.4))
        left = round(rng.uniform(-0.25 * width, SIZE - 0.75 * width))
        waterline = min(round(shoreline + rng.uniform(0, 1.1) * height + 2), SIZE + 8)
        for layer, top, strength in (
            (self._rippled(vessel), waterline - 2, mirror * 0.6),
            (vessel, waterline - len(vessel), 1.0),
        ):
            placed = cv2.warpAffine(layer, np.array([[1.0, 0, left], [0, 1, top]]), (SIZE, SIZE))
            scene += placed[..., 3:] / 255 * strength * (placed[..., :3] - scene)
        return Box(label, 1.0, left, waterline - len(vessel), left + vessel.shape[1], waterline)

    def compose(self) -> Labelled:
        rng, scene = self._rng, self._land()
        shoreline, mirror = int(rng.integers(70, 200)), rng.uniform(0, 0.7)
        water = cv2.resize(self._waters[rng.integers(len(self._waters))], (SIZE, SIZE - shoreline))
        reflection = cv2.resize(self._rippled(scene[:shoreline]), (SIZE, SIZE - shoreline))
        scene[shoreline:] = (
            _exposed(water, rng.uniform(0.5, 1), rng.uniform(1, 1.6)) * (1 - mirror) + 0.7 * mirror * reflection
        )
        widths = sorted(np.exp(rng.uniform(math.log(18), math.log(190), rng.integers(1, 6))))
        boxes = [self._moor(scene, shoreline, width, mirror) for width in widths]
        showing = [box for index, box in enumerate(boxes) if sum(map(box.overlap, boxes[index + 1 :])) < 0.7 * box.area]
        return np.clip(scene, 0, 255).astype(np.uint8), crop_boxes(showing, 0, 0, SIZE, SIZE)
