"""The wide preset: random scenes, through the panoramic camera and through an ordinary one."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from periscope.arrays import Picture
from periscope.camera.codec import decode, encode_jpeg
from periscope.camera.ring import PANORAMA
from periscope.detection.band import strips
from periscope.detection.boxes import Box
from periscope.learning import augment
from periscope.learning.building import Jobs
from periscope.learning.writing import Label, Record, Shelf, is_label
from periscope.simulation.scenes import RandomScene
from periscope.simulation.studio import Shot, open_studio
from periscope.simulation.truth import Sighting

SCENES_PER_SEED = 1_000_000
"""Scenes take their seeds from here up, so the small ones that people give `sim` stay unseen."""
_PICTURES_PER_PANORAMA = 10
_MOSTLY_HIDDEN = 0.75


def label_of(sighting: Sighting, box: Box) -> Label:
    return Label(box, "geometry", sighting.range_m, math.degrees(sighting.bow_angle))


def _finish(picture: Picture, labels: Sequence[Label], rng: np.random.Generator) -> tuple[Picture, list[Label]]:
    picture, drops = augment.wetted(picture, rng) if rng.random() < 0.1 else (picture, [])
    return picture, [
        label for label in labels if is_label(label.box) and sum(map(label.box.overlap, drops)) < 0.6 * label.box.area
    ]


def _showing(shot: Shot) -> list[Sighting]:
    return [sighting for sighting in shot.sightings if sighting.hidden < _MOSTLY_HIDDEN]


def _write_strips(shelf: Shelf, name: str, shot: Shot, rng: np.random.Generator) -> list[Record]:
    """A panorama as the detector is shown it."""
    records = []
    band = strips(decode(encode_jpeg(shot.picture, int(rng.integers(75, 95))), "A render"), shot.tilt)
    for level, strip in enumerate(band):
        labels = []
        for sighting in _showing(shot):
            for lap in (-1, 0, 1):
                box = strip.from_panorama(sighting.box.moved(lap * PANORAMA.width))
                # A vessel that is mostly outside this strip is left to a coarser one.
                if (cut := box.clipped(*strip.picture.shape[1::-1])).area > 0.35 * box.area:
                    labels.append(label_of(sighting, cut))
        records.append(shelf.add(f"{name}_{level}", *_finish(strip.picture, labels, rng)))
    return records


def _write_picture(shelf: Shelf, name: str, shot: Shot, rng: np.random.Generator) -> Record:
    picture, sightings = shot.picture, _showing(shot)
    outlines = [sighting.outline for sighting in sightings]
    if rng.random() < 0.3:
        picture, outlines = augment.as_in_the_paper(picture, outlines, rng)
    labels = [
        label_of(one, Box.around(one.box.label, outline))
        for one, outline in zip(sightings, outlines, strict=True)
        if one.box.area
    ]
    return shelf.add(name, *_finish(picture, labels, rng), quality=int(rng.integers(80, 96)))


def _write_scene(root: Path, split: str, seed: int, frames: int) -> list[Record]:
    rng, drawn, records = np.random.default_rng(seed), RandomScene(seed), []
    with open_studio(drawn.scene) as studio:
        for frame, shot in enumerate(studio.pictures([drawn.ahead] * frames * _PICTURES_PER_PANORAMA)):
            records.append(_write_picture(Shelf(root, split, "renders"), f"{seed}_{frame}", shot, rng))
        for frame, shot in enumerate(studio.panoramas([drawn.all_round] * frames)):
            records += _write_strips(Shelf(root, split, "strips"), f"{seed}_{frame}", shot, rng)
    return records


def wide_jobs(root: Path, seed: int, scenes: int, frames: int) -> Jobs:
    """Every tenth scene is kept for validation, whole."""
    first = (seed + 1) * SCENES_PER_SEED
    return {
        f"scene_{index:04d}": partial(_write_scene, root, "train" if index % 10 else "val", first + index, frames)
        for index in range(scenes)
    }
