"""Folders of chips: one subfolder for each label."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from periscope.arrays import Array
from periscope.camera.codec import encode_jpeg, pictures_in, read_picture, write_png
from periscope.detection.boxes import Box
from periscope.errors import Refusal
from periscope.learning.building import Job, Jobs
from periscope.learning.sheets import GREEN, marked
from periscope.learning.sonar.chips import Chip, chip_of
from periscope.learning.sonar.sites import Bodies, Site, label_folders
from periscope.learning.writing import Record
from periscope.sonar.classifier import LABELS, squared

_JOB_CHIPS = 40
_SHEET, _CELL_PX = (8, 6), 228
_LEAST_SHOWING = 0.004
"""Of a picture, for its wreck to count as seen."""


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
        while True:
            chip = chip_of(Site.draw(rng, label, bodies), rng, waterfall=whole)
            if label == "seafloor" or chip.highlight.mean() > _LEAST_SHOWING / (1 + 9 * whole):
                break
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
    records, cells = index.read_text().splitlines(), []
    for number in np.linspace(0, len(records) - 1, _SHEET[0] * _SHEET[1]).round().astype(int):
        record = json.loads(records[number])
        picture = read_picture(root / record["image"])
        scale = (_CELL_PX - 4) / max(picture.shape)
        picture = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        boxes = [Box(record["label"], 1.0, *record["box"]).stretched(scale, scale)] if record["box"] else []
        cells.append(np.full((_CELL_PX, _CELL_PX, 3), 24, np.uint8))
        cells[-1][: len(picture), : picture.shape[1]] = marked(picture, ((box, box.label, GREEN) for box in boxes))
    rows = [np.hstack(cells[first : first + _SHEET[0]]) for first in range(0, len(cells), _SHEET[0])]
    (root / "contact-sheet.jpg").write_bytes(encode_jpeg(np.vstack(rows)))
    return index


def labelled_in(root: Path) -> list[tuple[Path, int]]:
    """Each picture with the number of its label."""
    found = [(path, LABELS.index(label)) for folder, label in label_folders(root) for path in pictures_in(folder)]
    if not {LABELS.index("ship"), LABELS.index("plane")} <= {label for _, label in found}:
        raise Refusal(f"{root} lacks chips of ships or of planes; put them in folders named {', '.join(LABELS)}.")
    return found


def read_chips(labelled: Iterable[tuple[Path, int]], size: int) -> tuple[Array, Array]:
    """Square grey pictures, and their labels."""
    pictures, labels = zip(*((squared(read_picture(path), size), label) for path, label in labelled), strict=True)
    return np.stack(pictures), np.array(labels)
