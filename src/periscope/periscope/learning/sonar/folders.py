"""Writes a data set of chips: one subfolder for each label, with masks and an index."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from periscope.camera.codec import write_png
from periscope.errors import Refusal
from periscope.learning.building import Job, Jobs
from periscope.learning.sheets import write_chip_sheet
from periscope.learning.sonar.chips import Chip, chip_of
from periscope.learning.sonar.sites import Bodies, Site
from periscope.learning.writing import Record
from periscope.sonar.classifier import LABELS

_JOB_CHIPS = 40
_LEAST_SHOWING = 0.004
"""Of a picture, for its wreck to count as seen."""
_TRIES = 100


def write_chip(root: Path, name: str, label: str, chip: Chip) -> Record:
    record: Record = {"image": name, "label": label, "box": None}
    write_png(root / name, chip.picture)
    if chip.highlight.any():
        x, y, width, height = cv2.boundingRect(chip.highlight.astype(np.uint8))
        record["box"] = [x, y, x + width, y + height]
    for kind, mask in (("highlight", chip.highlight), ("shadow", chip.shadow)):
        if mask is not None:
            record[kind] = f"masks/{name.removesuffix('.png')}-{kind}.png"
            write_png(root / record[kind], mask.astype(np.uint8) * 255)
    return record | {key: round(value, 3) if isinstance(value, float) else value for key, value in chip.details.items()}


def _render(root: Path, seed: int, bodies: Bodies, folder: str, label: str, numbers: range) -> list[Record]:
    records, whole = [], folder != label
    for number in numbers:
        rng = np.random.default_rng([seed, LABELS.index(label), whole, number])
        for _ in range(_TRIES):
            chip = chip_of(Site.draw(rng, label, bodies), rng, waterfall=whole)
            if label == "seafloor" or chip.highlight.mean() > _LEAST_SHOWING / (1 + 9 * whole):
                break
        else:
            raise Refusal(f"No {label} shows in {_TRIES} tries; give --models meshes in metres, at their true size.")
        records.append(write_chip(root, f"{folder}/{label}-{number:06}.png", label, chip))
    return records


def in_batches(name: str, count: int, size: int, job: Callable[[range], list[Record]]) -> Jobs:
    return {
        f"{name}-{first:06}": partial(job, range(first, min(first + size, count))) for first in range(0, count, size)
    }


def acoustic_jobs(root: Path, seed: int, counts: dict[str, int], waterfalls: int, bodies: Bodies) -> Jobs:
    jobs: dict[str, Job] = {}
    for index, (label, count) in enumerate(counts.items()):
        render, share = partial(_render, root, seed, bodies), len(range(index, waterfalls, len(counts)))
        jobs.update(in_batches(label, count, _JOB_CHIPS, partial(render, label, label)))
        jobs.update(in_batches(f"waterfalls-{label}", share, 4, partial(render, "waterfalls", label)))
    return jobs


def write_index(root: Path) -> Path:
    """All the records in one file, and a sheet of chips to look at."""
    index = root / "labels.jsonl"
    index.write_text("".join(path.read_text() for path in sorted((root / "details").glob("*.jsonl"))))
    write_chip_sheet(root, index.read_text().splitlines())
    return index
