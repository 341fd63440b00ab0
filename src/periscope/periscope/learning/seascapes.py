"""Empty seascapes, composed from photographs: water, a far shore and a foreground, with nothing that is a vessel."""

from collections.abc import Sequence
from typing import SupportsIndex

import cv2
import numpy as np

from periscope.arrays import Array, Picture, log_uniform
from periscope.learning.stock import Stock

WIDTH, HEIGHT = 512, 288


def lay(scene: Array, layer: Array, alpha: Array, left: float, top: float) -> None:
    """`alpha` runs from 0 to 1, and the layer may run off the scene."""
    left, top = round(left), round(top)
    x, y = max(-left, 0), max(-top, 0)
    under = scene[max(top, 0) : max(top + len(layer), 0), max(left, 0) : max(left + layer.shape[1], 0)]
    inside = np.s_[y : y + len(under), x : x + under.shape[1]]
    under += alpha[inside][..., None] * (layer[inside] - under)


def shrunk(cutout: Picture, width: float, height: float) -> tuple[Array, Array]:
    """Colour and alpha. Weighting by alpha keeps the old background out of the rim."""
    alpha = cutout[..., 3:] / np.float32(255)
    size = (max(round(width), 1), max(round(height), 1))
    small = cv2.resize(np.dstack([cutout[..., :3] * alpha, alpha]), size, interpolation=cv2.INTER_AREA)
    return small[..., :3] / np.maximum(small[..., 3:], 1e-3), small[..., 3]


def rippled(picture: Array, rng: np.random.Generator) -> Array:
    """Upside down, as calm water mirrors it."""
    rows, columns = np.mgrid[: len(picture), : picture.shape[1]].astype(np.float32)
    wobble = rng.normal(0, 0.4 + len(picture) / 50, (len(picture), 1)).astype(np.float32)
    return cv2.remap(picture[::-1], columns + wobble, rows + wobble, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


class Seascapes:
    def __init__(self, stock: Stock, rng: np.random.Generator) -> None:
        self._stock, self._rng = stock, rng

    def any_of(self, pictures: Sequence[Picture]) -> Picture:
        return pictures[int(self._rng.integers(len(pictures)))][:, :: self._rng.choice([-1, 1])]

    def _lumps(self, rows: SupportsIndex, columns: SupportsIndex, height: int, width: int = WIDTH) -> Array:
        coarse = self._rng.standard_normal((rows, columns), np.float32)
        return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)

    def _water(self, height: int) -> Array:
        """A strip of real water, mirrored to fill the picture and finer with distance, with wind lanes and foam."""
        rng, strip = self._rng, self.any_of(self._stock.waters).astype(np.float32)
        ripples = strip - cv2.blur(strip, (61, 13))
        shrink = np.geomspace(far := log_uniform(rng, 0.8, 2.5), far / rng.uniform(1, 2.5), height, dtype=np.float32)
        down = np.cumsum(shrink)[:, None]
        shifts = rng.uniform(0, 999, 99).astype(np.float32)[(down // len(strip)).astype(int)]
        across = shifts + shrink[:, None] * (np.arange(WIDTH, dtype=np.float32) - WIDTH / 2)
        texture = cv2.remap(ripples, across, down + 0 * across, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
        lanes = self._lumps(rng.integers(2, 3 + height // 5), rng.integers(2, 9), height)
        light = np.linspace(rng.uniform(0.9, 1.3), rng.uniform(0.7, 1.05), height, dtype=np.float32)[:, None]
        water = (light + rng.uniform(0, 0.06) * lanes)[..., None] * strip.mean((0, 1))
        water += texture * np.float32(log_uniform(rng, 0.25, 1.2))
        if rng.random() < 0.3:
            foam = np.zeros((height, WIDTH), np.uint8)
            longest = log_uniform(rng, 1, 12)
            flecks = rng.random((round(log_uniform(rng, 4, 250)), 3)) ** (1, 1, 3) * (WIDTH, height, longest)
            for x, y, length in flecks:
                cv2.ellipse(
                    foam, ((x, y), (2 * length, length / 3), rng.normal(0, 4)), rng.uniform(60, 255), -1, cv2.LINE_AA
                )
            ragged = np.clip(0.8 + 0.4 * self._lumps(height, WIDTH // 2, height), 0, 1)
            lay(water, np.full_like(water, 245), foam / np.float32(255) * ragged, 0, 0)
        return np.asarray(water)

    def _ground(self, width: int, height: int) -> Array:
        """A window on a picture that shows no vessel."""
        rng = self._rng
        picture = self.any_of(self._stock.grounds or self._stock.shores)
        scale = min(len(picture) / height, picture.shape[1] / width) * rng.uniform(0.45, 1)
        rows, columns = max(int(height * scale), 1), max(int(width * scale), 1)
        y, x = rng.integers(len(picture) - rows + 1), rng.integers(picture.shape[1] - columns + 1)
        return cv2.resize(picture[y : y + rows, x : x + columns], (width, height)).astype(np.float32)

    def _build_up(self, land: Array, foot: int) -> None:
        """A row of pieces of real shore, with soft joins."""
        rng, x, scale = self._rng, -8, log_uniform(self._rng, 0.3, 1.4)
        while x < WIDTH:
            piece = self.any_of(self._stock.shores)[:, :200]
            piece = cv2.resize(piece, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            piece = cv2.transform(piece, 0.55 * np.eye(3) + 0.15)
            height, width = piece.shape[:2]
            fades = np.linspace(0, 3, height), np.minimum(np.arange(width), np.arange(width)[::-1] + 9) / 4
            alpha = np.outer(*(np.minimum(fade, 1).astype(np.float32) for fade in fades))
            lay(land, piece * np.float32(rng.uniform(0.8, 1.1)), alpha, x, foot - height)
            x += width - 4

    def _furnish(self, scene: Array, top: float, bottom: float) -> None:
        """Cars, people, animals, signs and poles, with their feet between two rows."""
        rng, size = self._rng, log_uniform(self._rng, 10, 60)
        for x, y in rng.uniform((0, top), (WIDTH, bottom), (rng.integers(12), 2)):
            if self._stock.props and rng.random() < 0.8:
                prop = self.any_of(self._stock.props)
                scale = size * rng.uniform(0.6, 1.6) / max(prop.shape)
                colour, alpha = shrunk(prop, prop.shape[1] * scale, len(prop) * scale)
                lay(scene, colour * rng.uniform(0.5, 1) + rng.uniform(0, 30), alpha, x, y - len(alpha))
            else:
                self.pole(scene, x, y, size * rng.uniform(0.5, 3))

    def pole(self, scene: Array, x: float, foot: float, height: float) -> None:
        shape = (max(round(height), 1), 1 + int(height // 50))
        grey = np.full((*shape, 3), self._rng.choice([30, 70, 180, 225]), np.float32)
        lay(scene, grey, np.full(shape, self._rng.uniform(0.5, 0.95), np.float32), x, foot - shape[0])

    def pier(self, scene: Array, left: float, waterline: float, length: float, height: float) -> None:
        """A deck on piles, or a mole or reef of rough stone."""
        rng, length, height = self._rng, max(round(length), 8), max(round(height), 3)
        colour = self._ground(length, height).mean(2, keepdims=True) * rng.uniform(0.2, 0.9) + rng.uniform(0, 25, 3)
        rows, columns = np.mgrid[:height, :length]
        if rng.random() < 0.5:
            alpha = (rows < height / 3) | (columns % rng.integers(4, 6 + 2 * height) <= height // 10)
        else:
            crest = height * (0.3 + 0.15 * self._lumps(1, 2 + length // 9, 1, length))
            alpha = rows > crest + height * np.linspace(-1, 1, length) ** 6
        lay(scene, colour, cv2.GaussianBlur(alpha.astype(np.float32), (3, 3), 0.5), left, waterline - height)

    def _beyond(self, height: int) -> Array:
        """Sky, and mostly land, down to the water's far edge."""
        rng, kind = self._rng, self._rng.random()
        land = cv2.resize(self.any_of(self._stock.skies), (WIDTH, height)).astype(np.float32)
        air = land[-1].mean(0)
        if 0.25 < kind < 0.6:
            ridge = rng.uniform(-0.3, 0.9) * height + rng.uniform(1, 12) * self._lumps(1, rng.integers(3, 40), 1)
            lay(land, self._ground(WIDTH, height), np.clip(np.arange(height)[:, None] - ridge, 0, 1), 0, 0)
        if kind > 0.45:
            for foot in np.sort(rng.uniform(0.4, 1, rng.integers(3))) * height:
                self._build_up(land, round(foot))
            self._build_up(land, height)
            self._furnish(land, height * 0.7, height)
        return np.asarray(land + rng.random() ** 2 * 0.7 * (air - land), np.float32)

    def compose(self) -> tuple[Array, int, int]:
        """A scene, and the rows at which its open water starts and ends."""
        rng = self._rng
        shoreline = int(rng.uniform(20, 0.75 * HEIGHT)) if rng.random() < 0.8 else 0
        scene, foot = self._water(HEIGHT - shoreline), HEIGHT
        if shoreline:
            land = self._beyond(shoreline)
            if rng.random() < 0.3:
                calm = np.linspace(rng.uniform(0.2, 0.6), 0, shoreline, dtype=np.float32)[:, None].repeat(WIDTH, 1)
                lay(scene, 0.8 * rippled(land, rng), calm, 0, 0)
            scene = np.vstack([land, scene])
        if rng.random() < 0.35:
            foot = int(rng.uniform(shoreline + 30, HEIGHT - 30))
            bank = self._ground(WIDTH, HEIGHT - foot)
            if rng.random() < 0.5:
                self._build_up(bank, len(bank))
            edge = np.abs(rng.uniform(1, 14) * self._lumps(1, rng.integers(2, 60), 1))
            lay(scene, bank, np.clip(np.arange(len(bank))[:, None] - edge, 0, 1), 0, foot)
            self._furnish(scene, foot + 10, HEIGHT)
        for x, y in rng.uniform((-60, shoreline + 2), (WIDTH, foot), (rng.choice([0, 0, 0, 1, 3]), 2)):
            self.pier(scene, x, y, log_uniform(rng, 70, 500), log_uniform(rng, 4, 22))
            self.pole(scene, rng.uniform(0, WIDTH), y, log_uniform(rng, 8, 50))
        return scene, shoreline, foot
