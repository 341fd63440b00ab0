"""Real vessels, cut out, shrunk and set afloat in composed seascapes and in other photographs.

A portrait shows its subject large and nearly always against the sky. These show it as a lookout sees it.
"""

from functools import partial
from pathlib import Path

import cv2
import numpy as np

from periscope.arrays import Array, Picture, log_uniform
from periscope.detection.boxes import Box
from periscope.errors import Refusal
from periscope.learning import augment
from periscope.learning.building import Jobs
from periscope.learning.datasets import SPLITS, Labelled
from periscope.learning.seascapes import Seascapes, lay, rippled, shrunk
from periscope.learning.stock import Stock
from periscope.learning.writing import Label, Record, Shelf, is_label

_ODDS = {"small_boat": 9.0, "sailing_boat": 4.0, "yard_ship": 5.0, "cargo_ship": 3.0, "passenger_ship": 2.0}
"""Against 1 for the other classes."""
_MARINA = ("small_boat", "sailing_boat", "yard_ship")
_PER_JOB = 1000
_LEAST_CONTRAST = 24.0


class _Composer:
    def __init__(self, stock: Stock, rng: np.random.Generator) -> None:
        self._stock, self._rng, self._seascapes = stock, rng, Seascapes(stock, rng)

    def _label(self, *, moored: bool) -> str:
        labels = list(self._stock.vessels)
        odds = np.array([_ODDS.get(one, 1) * (20 if moored and one in _MARINA else 1) for one in labels])
        return labels[self._rng.choice(len(labels), p=odds / odds.sum())]

    def _lit(self, colour: Array, around: Array) -> Array:
        """As it was, against the light or in full sun, and behind some haze."""
        rng = self._rng
        gain, gamma = [(1, 1), (1, 1), (0.45, 1.3), (1.25, 0.6)][rng.integers(4)]
        colour = 255 * gain * rng.uniform(0.8, 1.1) * (colour / 255) ** gamma
        return np.asarray(colour + 0.55 * rng.random() ** 2 * (around * 1.1 - colour))

    def _wake(self, scene: Array, box: Box) -> None:
        rng = self._rng
        length, height = round(box.width * log_uniform(rng, 0.7, 5)), max(round(box.width / 14), 1)
        foam = np.linspace(0, rng.uniform(0.5, 1), length) ** 1.5 * rng.uniform(0.4, 1.1, (height, length))
        foam, left = (foam, box.centre[0] - length) if rng.random() < 0.5 else (foam[:, ::-1], box.centre[0])
        lay(scene, np.full((height, length, 3), 240), np.minimum(foam, 1), left, box.y1 - height + 1)

    def _float(self, scene: Array, x: float, waterline: float, size: float, *, moored: bool = False) -> Box:
        rng, label = self._rng, self._label(moored=moored)
        cutout = self._seascapes.any_of(self._stock.vessels[label])
        # A vessel seen from nearer her bow or stern is foreshortened.
        shape = cutout.shape[1] / len(cutout) * rng.uniform(0.6, 1.1)
        size *= 0.6 if label == "buoy" else 1
        colour, alpha = shrunk(cutout, size * shape**0.5, size / shape**0.5)
        left, top = round(x - alpha.shape[1] / 2), round(waterline) - len(alpha)
        box = Box(label, 1.0, left, top, left + alpha.shape[1], top + len(alpha))
        colour = self._lit(colour, scene[min(max(top, 0), len(scene) - 1), ::16].mean(0))
        if (behind := scene[box.clipped(*scene.shape[1::-1]).window]).size:
            # A label on something that cannot be seen would teach false alarms.
            step = colour[alpha >= 0.4 * alpha.max()] - behind.mean((0, 1))
            lack = max(_LEAST_CONTRAST, 1.8 * behind.mean(2).std()) - np.abs(step).mean()
            colour = colour + min(max(lack, 0), 60) * (1 if step.mean() > 0 and behind.mean() < 200 else -1)
        if not moored and label != "buoy" and rng.random() < 0.3:
            self._wake(scene, box)
        if rng.random() < 0.6:
            image = rippled(np.dstack([colour * 0.7, alpha]).astype(np.float32), rng)
            fade = np.linspace(rng.uniform(0.2, 0.7), rng.uniform(-1.5, 0.2), len(alpha)).clip(0)[:, None]
            lay(scene, image[..., :3], image[..., 3] * fade, left, box.y1 - 1)
        if label == "small_boat" and shape > 1.5 and rng.random() < (0.4 if moored else 0.15):
            mast = box.width * rng.uniform(1, 1.4)
            self._seascapes.pole(scene, x + rng.uniform(-0.1, 0.1) * box.width, box.centre[1], mast)
            box = Box("sailing_boat", 1.0, box.x0, box.centre[1] - mast, box.x1, box.y1)
        lay(scene, colour, alpha, left, top)
        return box

    def _traffic(self, scene: Array, top: float, bottom: float, count: int) -> list[Box]:
        """Far first. Many lie close under the shore or on the horizon."""
        rng = self._rng
        rows = top + 2 + (bottom - top - 2) * np.sort(rng.random(count) ** 2)
        sizes = (log_uniform(rng, 6, 40) if rng.random() < 0.8 else log_uniform(rng, 40, 150) for _ in rows)
        return [self._float(scene, rng.uniform(0, scene.shape[1]), *place) for place in zip(rows, sizes, strict=True)]

    def _marina(self, scene: Array, waterline: float) -> list[Box]:
        rng, size = self._rng, log_uniform(self._rng, 12, 60)
        places = rng.uniform(-50, 300) + size * np.cumsum(rng.uniform(0.8, 2.6, rng.integers(3, 9)))
        self._seascapes.pier(scene, places[0] - 2 * size, waterline - 2, np.ptp(places) + 4 * size, size / 4)
        return [
            self._float(scene, x, waterline + rng.uniform(0, size / 4), size * rng.uniform(0.7, 1.3), moored=True)
            for x in rng.permutation(places)
        ]

    def _filmed(self, scene: Array) -> Picture:
        """Through a soft or an oversharpened lens, with noise, and now and then a caption."""
        rng = self._rng
        picture: Picture = np.clip(scene, 0, 255).astype(np.uint8)
        if rng.random() < 0.12:
            letters = "".join(rng.choice(list("0123456789:- ABCDEHKMNSTaemnorsu"), rng.integers(4, 24)))
            corner = (int(rng.integers(picture.shape[1] // 2)), int(rng.choice([16, len(picture) - 6])))
            cv2.putText(
                picture, letters, corner, int(rng.integers(5)), rng.uniform(0.35, 0.9), [255] * 3, 1, cv2.LINE_AA
            )
        picture = augment.blurred(picture, rng.uniform(0.3, 0.9))
        sharpening = max(rng.uniform(-1, 1), 0)
        picture = cv2.addWeighted(picture, 1 + sharpening, augment.blurred(picture, 1.2), -sharpening, 0)
        return augment.noisy(picture, rng, log_uniform(rng, 0.5, 4))

    def compose(self) -> Labelled:
        rng = self._rng
        if rng.random() < 0.15:
            portrait, boxes = self._stock.afloat[rng.integers(len(self._stock.afloat))]
            scene = portrait.astype(np.float32)
            boxes = boxes + self._traffic(scene, max(box.y1 for box in boxes), len(scene), int(rng.integers(1, 4)))
        else:
            scene, top, bottom = self._seascapes.compose()
            boxes = self._marina(scene, rng.uniform(top + 4, top + 25)) if top and rng.random() < 0.25 else []
            boxes += self._traffic(scene, top, bottom, int(rng.integers(9)))
        showing = []
        for index, box in enumerate(boxes):
            cut = box.clipped(scene.shape[1], len(scene))
            if is_label(cut) and cut.area - sum(map(cut.overlap, boxes[index + 1 :])) > 0.25 * box.area:
                showing.append(cut)
        return self._filmed(scene), showing


def _write_composites(root: Path, split: str, seed: int, numbers: range) -> list[Record]:
    stock, rng = Stock(root, split), np.random.default_rng([seed, SPLITS.index(split), numbers.start])
    if not stock.enough:
        if split == "val":
            return []
        raise Refusal(
            "The photographs show too little to compose from; give some of whole vessels, sky, sea and shore."
        )
    composer, shelf, records = _Composer(stock, rng), Shelf(root, split, "composites"), []
    for number in numbers:
        picture, boxes = composer.compose()
        labels = [Label(box, "model") for box in boxes]
        records.append(shelf.add(str(number), picture, labels, quality=int(rng.integers(55, 96))))
    return records


def composite_jobs(root: Path, seed: int, count: int) -> Jobs:
    """A thirtieth as many again are made for validation."""
    return {
        f"composites_{split}_{first // _PER_JOB:04d}": partial(
            _write_composites, root, split, seed, range(first, min(first + _PER_JOB, total))
        )
        for split, total in (("train", count), ("val", count // 30))
        for first in range(0, total, _PER_JOB)
    }
