"""What surfaces are made of, and the relief that is too fine for a mesh."""

import functools
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from periscope.arrays import Array
from periscope.noise import fractal

TILE = 512


@dataclass(frozen=True)
class Material:
    strength_db: float
    """10 log of Lambert's mu."""
    glint_db: float = -10.0
    """The added backscatter at normal incidence."""
    pattern: str = "grain"
    relief_m: float = 0.0
    """The deviation of the pattern's height."""
    mottle_db: float = 0.0
    """The deviation of the strength over a few cells."""
    patches_db: float = 0.0
    """The same over hundreds of cells."""
    cell_m: float = 0.08
    turn: float = 0.6
    """Of the pattern, about the vertical."""
    variant: int = 0


SEABEDS = {
    "mud": Material(-25, -12, "grain", 0.002, 2.0, 1.2),
    "sand": Material(-20, -10, "grain", 0.004, 2.95, 0.8, cell_m=0.18),
    "ripples": Material(-20, -10, "ripples", 0.025, 2.0, 0.8),
    "gravel": Material(-12, -14, "cobbles", 0.02, 3.0, 1.0, cell_m=0.05),
    "rock": Material(-6, -12, "ledges", 0.22, 3.0, 1.5, cell_m=0.16),
    "weed": Material(-16, -25, "tufts", 0.1, 4.0, 2.0),
}
MATERIALS = SEABEDS | {
    "steel": Material(-10, 0, mottle_db=2.5),
    "aluminium": Material(-13, 3, mottle_db=1.5),
    "wood": Material(-14, -8, mottle_db=3.0),
    "concrete": Material(-8, -3, mottle_db=1.5),
}
SEA_SURFACE = Material(-32, 0)
_OTHER_NAMES = {"coast": "rock", "rocks": "rock", "aircraft": "aluminium", "aluminum": "aluminium"}
_GROUND = ("seabed", "seafloor", "bed", "floor", "ground", "terrain", "heightmap")


def material_named(names: Iterable[str], otherwise: str, seabed: str) -> Material:
    """By the first of the names that has a material among its words."""
    implied = _OTHER_NAMES | dict.fromkeys(_GROUND, seabed)
    words = [word.lower() for name in names for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", name)]
    named = [word for word in words if word in MATERIALS] or [implied[w] for w in words if w in implied]
    return MATERIALS[named[0] if named else otherwise]


def _blurred(field: Array, cells: float) -> Array:
    reach = int(4 * cells) + 1
    blurred = cv2.GaussianBlur(np.pad(field, reach, "wrap").astype(np.float32), (0, 0), cells)
    return blurred[reach:-reach, reach:-reach]


def _standard(field: Array) -> Array:
    return (field - field.mean()) / field.std()


def _grain(rng: np.random.Generator) -> Array:
    return _blurred(fractal(rng, TILE, rng.uniform(0.7, 1.2), 0.1), 0.8)


def _ripples(rng: np.random.Generator) -> Array:
    """A narrow band of wavenumbers gives crests that wander and fork."""
    east, north = np.meshgrid(*[np.fft.fftfreq(TILE)] * 2)
    spread = rng.uniform(0.008, 0.02, 2)
    band = np.exp(-np.square((east - 0.09) / spread[0]) - np.square(north / spread[1]))
    wave = np.fft.ifft2(np.fft.fft2(rng.normal(size=(TILE, TILE))) * band)
    return np.asarray(wave.real / np.sqrt(np.abs(wave)))


def _cobbles(rng: np.random.Generator) -> Array:
    share = rng.uniform(0.004, 0.03)
    return sum(
        (_blurred(rng.random((TILE, TILE)) < share / size**3, size) * size**3 for size in (1.2, 2.0, 3.5)),
        np.zeros((TILE, TILE)),
    )


def _ledges(rng: np.random.Generator) -> Array:
    steps = np.floor(fractal(rng, TILE, 1.8, 0.15) * rng.uniform(1, 2))
    return _standard(_blurred(steps, 1.0)) - 0.7 * np.abs(fractal(rng, TILE, 1.6, 0.06))


def _tufts(rng: np.random.Generator) -> Array:
    meadow = np.clip(2 * fractal(rng, TILE, 1.5, 0.15) + rng.uniform(0, 2), 0, 1)
    return meadow * (2.5 + _standard(_blurred(rng.normal(size=(TILE, TILE)), 1.5)))


PATTERNS: dict[str, Callable[[np.random.Generator], Array]] = {
    make.__name__[1:]: make for make in (_grain, _ripples, _cobbles, _ledges, _tufts)
}


@functools.lru_cache(64)
def tile(pattern: str, variant: int) -> Array:
    """Height, mottle and patches, each of unit deviation. The first row and column are repeated at the end."""
    rng = np.random.default_rng([variant, list(PATTERNS).index(pattern)])
    layers = (PATTERNS[pattern](rng), _blurred(fractal(rng, TILE, 0.75, 0.1), 0.9), fractal(rng, TILE, 1.6, 0.3))
    return np.pad(np.dstack([_standard(layer) for layer in layers]), ((0, 1), (0, 1), (0, 0)), "wrap").astype("f4")
