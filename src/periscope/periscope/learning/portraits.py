"""Takes close photographs of vessels into a data set."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from periscope.arrays import Picture
from periscope.camera.codec import write_png
from periscope.camera.quality import lit_window
from periscope.detection.boxes import LABELS, Box
from periscope.errors import Refusal
from periscope.learning.building import Jobs
from periscope.learning.datasets import Damage, Sample, as_labels, samples_in
from periscope.learning.writing import Label, Record, Shelf, is_label

SOURCE = "portraits"
_PLENTIFUL = ("cargo_ship", "passenger_ship", "frigate")
_SURE = 0.75
_JOBS = 32


def split_of(path: Path) -> str:
    """A tenth is set aside, by name."""
    return "train" if zlib.crc32(path.stem.encode(errors="surrogateescape")) % 10 else "val"


def find_portraits(source: Path) -> list[Sample]:
    samples = as_labels(samples_in(source, "train"), LABELS)
    if not samples or not samples[0].names:
        raise Refusal(f"{source} holds no labelled photographs; give a folder with images/, labels/ and classes.txt.")
    if unknown := set(samples[0].names) - set(LABELS):
        raise Refusal(f"{source} has unknown classes {sorted(unknown)}; use {', '.join(LABELS)}.")
    return samples


def portrait_jobs(root: Path, samples: Sequence[Sample], damage: Damage, *, taught: bool) -> Jobs:
    """A photograph's name decides its job, so that taking one away between runs moves no other."""
    shares = defaultdict[int, list[Sample]](list)
    for sample in samples:
        shares[zlib.crc32(sample.picture.name.encode(errors="surrogateescape")) % _JOBS].append(sample)
    return {
        f"portraits_{job:02d}": partial(write_portraits, root, share, damage, taught=taught)
        for job, share in sorted(shares.items())
    }


def _unlabelled(found: Sequence[Box], labelled: Sequence[Box]) -> list[Box]:
    """The boats that the publisher left out. One that rivals the subject is taken to be of its class."""
    subject, extra = max(labelled, key=lambda box: box.area), list[Box]()
    for box in sorted(filter(is_label, found), key=lambda box: -box.score):
        if all(box.overlap(other) < 0.4 * min(box.area, other.area) for other in [*labelled, *extra]):
            small = "sailing_boat" if box.height > 1.5 * box.width else "small_boat"
            extra.append(replace(box, label=subject.label if box.width > 0.35 * subject.width else small))
    return extra


def _worth_cutting(picture: Picture, box: Box, boxes: Sequence[Box]) -> bool:
    height, width = picture.shape[:2]
    whole = min(box.x0, width - box.x1, height - box.y1) >= 2
    alone = sum(map(box.overlap, boxes)) < 1.15 * box.area
    return whole and alone and min(box.width, box.height) >= 12 and box.area >= 500


def _is_clean(vessel: Picture) -> bool:
    """A good mask is sure of itself, and fills part of its box."""
    alpha = vessel[..., 3]
    return bool(0.12 < np.mean(alpha > 128) < 0.92 and np.mean((alpha > 30) & (alpha < 225)) < 0.22)


def write_portraits(root: Path, samples: Sequence[Sample], damage: Damage, *, taught: bool) -> list[Record]:
    """Validation photographs are copied as they are. With `taught`, the teachers add boats and cut vessels out."""
    if taught:
        from periscope.learning import teachers
    records, to_cut = [], {}
    for sample, (whole, given) in damage.intact(samples):
        shelf = Shelf(root, split_of(sample.picture), SOURCE)
        # Two folders, or two formats, may hold the same name.
        name = f"{sample.picture.stem}_{zlib.crc32(whole.tobytes()):08x}"
        # Black bars would teach the network that a vessel lies between two of them.
        rows, columns = lit_window(whole)
        picture = whole[rows, columns]
        moved = (box.moved(-columns.start, -rows.start).clipped(*picture.shape[1::-1]) for box in given)
        boxes = list(filter(is_label, moved))
        if shelf.split == "val":
            size, labels = (whole.shape[1], whole.shape[0]), [Label(box, "publisher") for box in given]
            records.append(shelf.add_file(name + sample.picture.suffix, sample.picture.read_bytes(), size, labels))
        else:
            extra = _unlabelled(teachers.find_boats(picture, _SURE), boxes) if taught and boxes else []
            labels = [Label(box, "publisher") for box in boxes] + [Label(box, "model") for box in extra]
            records.append(shelf.add(name, picture, labels))
        for index, box in enumerate(boxes if taught else []):
            if _worth_cutting(picture, box, boxes) and (box.label not in _PLENTIFUL or name[-1] in "012345"):
                to_cut[root / "cutouts" / shelf.split / box.label / f"{name}_{index}.png"] = (picture, box)
    if to_cut:
        for path, vessel in zip(to_cut, teachers.cut_out(list(to_cut.values())), strict=True):
            if _is_clean(vessel):
                path.parent.mkdir(parents=True, exist_ok=True)
                write_png(path, vessel)
    return records
