"""The paper preset: Table 1 of the periscope paper, and its augmentations."""

import math
from functools import partial
from pathlib import Path

import numpy as np

from periscope.detection.boxes import Box
from periscope.geometry.frames import toward
from periscope.geometry.poses import Pose
from periscope.geometry.projections import Pinhole
from periscope.learning.augment import as_in_the_paper
from periscope.learning.building import Jobs
from periscope.learning.renders import SCENES_PER_SEED, label_of
from periscope.learning.writing import Record, Shelf
from periscope.simulation.meshes.terrain import coast
from periscope.simulation.models import VESSELS
from periscope.simulation.motion import PROBE, afloat, hull_length
from periscope.simulation.scenes import PICTURE, SHORE_NORTH_M
from periscope.simulation.staging import resized
from periscope.simulation.studio import Scene, open_studio
from periscope.simulation.weather import Weather

_DISTANCES_KM = {
    "container_ship": ((1, 2, 4, 6, 8), (1, 2, 4, 6, 8, 10)),
    "ferry": ((0.5, 1, 2, 3), (0.5, 1, 2, 3, 4, 6, 8)),
    "frigate": ((0.5, 1, 2, 3), (0.5, 1, 2, 3, 4, 6, 8)),
    "passenger_ship": ((1, 2, 4, 6), (1, 2, 4, 6, 7, 8, 10)),
    "yard_ship": ((0.5, 1, 2, 3), (0.5, 1, 2, 3, 4, 5, 6)),
}
"""With land behind, and without."""
GRID = [
    (label, land, round(1000 * distance))
    for label, rows in _DISTANCES_KM.items()
    for land, distances in zip((True, False), rows, strict=True)
    for distance in distances
]
AUGMENTATIONS = 4
_LENS = Pinhole(*PICTURE, math.radians(30))
_HULLS = 4
_STEADY_M = 200.0
"""The paper's camera does not tilt, so it rides the waves as a hull of this length would."""


def _write_cell(root: Path, index: int, seed: int, step_deg: int) -> list[Record]:
    """One class at one distance, in a scene of its own. Every fifth is kept for validation, whole."""
    label, land, distance = GRID[index]
    rng = np.random.default_rng(seed)
    weather = Weather(seed, int(rng.integers(1, 3)))
    hulls = {f"hull_{number}": (label, resized(VESSELS[label](rng), rng)) for number in range(_HULLS)}
    waves, scene = weather.waves, Scene(weather, hulls, [coast(rng)] if land else [], _LENS)

    def arrange(bow_angle_deg: int, time_s: float) -> dict[str, Pose]:
        place = rng.uniform((-2500, SHORE_NORTH_M - 800), (2500, SHORE_NORTH_M - 200))
        bearing = rng.uniform(-0.3, 0.3) if land else rng.uniform(0, math.tau)
        ahead, aim = toward(bearing + math.pi - math.radians(bow_angle_deg)), toward(bearing + rng.uniform(-0.08, 0.08))
        return {
            PROBE: afloat(place - distance * toward(bearing), aim, waves, time_s, _STEADY_M),
            f"hull_{rng.integers(_HULLS)}": afloat(place, ahead, waves, time_s, hull_length(label)),
        }

    split, angles, records = "val" if index % 5 == 2 else "train", range(0, 360, step_deg), []
    with open_studio(scene) as studio:
        for angle, shot in zip(angles, studio.pictures([partial(arrange, angle) for angle in angles]), strict=True):
            (ship,), name = shot.sightings, f"{label}_{'land' if land else 'sea'}_{distance}m_{angle:03d}"
            records.append(Shelf(root, split, "renders").add(name, shot.picture, [label_of(ship, ship.box)]))
            for copy in range(AUGMENTATIONS):
                picture, (outline,) = as_in_the_paper(shot.picture, [ship.outline], rng)
                labels = [label_of(ship, Box.around(label, outline))]
                records.append(Shelf(root, split, "augmented").add(f"{name}_{copy}", picture, labels, quality=90))
    return records


def paper_jobs(root: Path, seed: int, step_deg: int) -> Jobs:
    """Its scenes take the last seeds of a block, and the wide preset's the first, so the two share none."""
    last = (seed + 2) * SCENES_PER_SEED - 1
    return {
        f"cell_{index:02d}": partial(_write_cell, root, index, last - index, step_deg) for index in range(len(GRID))
    }
