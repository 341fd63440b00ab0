"""Reads folders that have a subfolder for each label."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from periscope.arrays import Array
from periscope.camera.codec import pictures_in, read_picture
from periscope.errors import Refusal
from periscope.sonar.classifier import LABELS, squared


def label_folders(root: Path) -> list[tuple[Path, str]]:
    """Their names may be in any case, and in the plural."""
    folders = [(path, path.name.lower().removesuffix("s")) for path in sorted(root.iterdir()) if path.is_dir()]
    return [(path, label) for path, label in folders if label in LABELS]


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
