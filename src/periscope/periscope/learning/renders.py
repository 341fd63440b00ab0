"""Training tiles from Gazebo: pieces of the horizon band, stacked into squares."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from periscope.arrays import Picture
from periscope.camera.codec import decode, encode_jpeg
from periscope.camera.ring import PANORAMA
from periscope.detection.band import ROWS, Strip, strips
from periscope.detection.boxes import Box
from periscope.learning.tiles import SIZE, crop_boxes, write_tile
from periscope.simulation.studio import render_scene

FIRST_SEED = 1_000_000
"""Training scenes take seeds from here up, so the small ones that people type stay unseen."""
_PIECES = ((0, ROWS), (0, ROWS), (16, SIZE - 2 * ROWS))
"""First row and number of rows of each piece in a tile."""
_TILES_PER_FRAME = 4


def _tile(band: Sequence[Strip], boxes: Sequence[Box], rng: np.random.Generator) -> tuple[Picture, list[Box]]:
    pieces: list[Picture] = []
    labels: list[Box] = []
    for index in rng.permutation(len(_PIECES)):
        top, rows = _PIECES[index]
        strip = band[rng.choice(len(band), p=[0.78, 0.17, 0.05])]
        left = int(rng.integers(strip.picture.shape[1] - SIZE + 1))
        around = (strip.from_panorama(box.moved(lap * PANORAMA.width)) for box in boxes for lap in (-1, 0, 1))
        labels += [box.moved(0, sum(map(len, pieces))) for box in crop_boxes(around, left, top, SIZE, rows)]
        pieces.append(strip.picture[top : top + rows, left : left + SIZE])
    return np.vstack(pieces), labels


def write_scene(folder: Path, scene: int, frames: int) -> None:
    """Needs a process of its own. Every tenth scene is kept for validation, whole."""
    os.environ.update(GZ_IP="127.0.0.1", GZ_PARTITION=f"periscope-{os.getpid()}")
    rng = np.random.default_rng(scene)
    for frame, (panorama, tilt, sightings) in enumerate(render_scene(FIRST_SEED + scene, frames)):
        band = strips(decode(encode_jpeg(panorama, int(rng.integers(75, 95))), "A render"), tilt)
        boxes = [sighting.box for sighting in sightings if sighting.hidden < 0.75]
        for index in range(_TILES_PER_FRAME):
            name = f"render_{scene}_{frame}_{index}"
            write_tile(folder, "train" if scene % 10 else "val", name, *_tile(band, boxes, rng))
