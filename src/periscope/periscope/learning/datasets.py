"""Reading data sets in YOLO's format."""

import functools
import math
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from periscope.arrays import Picture
from periscope.camera.codec import is_picture, read_picture
from periscope.detection.boxes import Box
from periscope.errors import Refusal, sentence
from periscope.settings import read_yaml

Labelled = tuple[Picture, list[Box]]
SPLITS = ("train", "val", "test")
UNTYPED = "vessel"
"""The label of every box in a data set that names no classes."""
_SYNONYMS = {
    "container": "container_ship", "cruise": "passenger_ship", "warship": "frigate",
    "patrol": "yard_ship", "tug": "yard_ship", "supply": "yard_ship",
    "tanker": "cargo_ship", "bulk_carrier": "cargo_ship", "car_carrier": "cargo_ship", "cargo": "cargo_ship",
    "sailing": "sailing_boat", "yacht": "small_boat", "kayak": "small_boat",
}  # fmt: skip
"""The classes of the public photographs, as the shipped labels."""
_SLACK = 0.01


@dataclass(frozen=True)
class Sample:
    picture: Path
    names: tuple[str, ...]
    labelled: bool = True

    @property
    def labels(self) -> Path:
        """Beside the picture, but for the last folder called images, which becomes labels."""
        before, images, after = str(self.picture.absolute()).rpartition("/images/")
        return Path(f"{before}/labels/{after}" if images else after).with_suffix(".txt")

    def _box(self, line: str, number: int) -> Box:
        try:
            kind, *values = map(float, line.split())
        except ValueError:
            kind, values = 0.0, []
        if len(values) > 5 and len(values) % 2 == 0:  # An outline.
            box = Box("", 1.0, min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2]))
        elif len(values) in (4, 5):  # The fifth is a score.
            box = Box.centred("", 1.0, *values[:4])
        else:
            raise Refusal(f"Line {number} of {self.labels} is not 'class x y width height', with spaces and points.")
        if not all(-_SLACK <= value <= 1 + _SLACK for value in values) or min(box.width, box.height) <= 0:
            raise Refusal(f"Line {number} of {self.labels} has no box; give shares of the picture, from 0 to 1.")
        if not (kind.is_integer() and 0 <= kind < (len(self.names) or math.inf)):
            raise Refusal(f"Line {number} of {self.labels} has the class {kind:g}, which the data set does not name.")
        return replace(box, label=self.names[int(kind)] if self.names else UNTYPED)

    def read(self) -> Labelled:
        """A picture with no label file shows no vessel."""
        picture = read_picture(self.picture)
        height, width = picture.shape[:2]
        lines = _read_text(self.labels).splitlines() if self.labelled and os.path.lexists(self.labels) else []
        boxes = (self._box(line, number) for number, line in enumerate(lines, 1) if line.strip())
        return picture, [box.stretched(width, height).clipped(width, height) for box in boxes]


def _read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise Refusal(sentence(error)) from error
    except UnicodeError as error:
        raise Refusal(f"{path} is not UTF-8 text; save it as that.") from error


def _pictures(place: Path) -> list[Path]:
    """Under a folder, or listed in a text file."""
    if place.is_dir():
        found = (Path(folder, name) for folder, _, names in os.walk(place, followlinks=True) for name in names)
        return sorted(filter(is_picture, found))
    return [place.parent / line.strip() for line in _read_text(place).splitlines() if line.strip()]


def _describe(path: Path) -> tuple[tuple[str, ...], dict[str, list[Path]]]:
    """The class names of a data.yaml, and the places of each split."""
    try:
        description = read_yaml(path)
        listed = description["names"]
        names = tuple(str(listed[index]) for index in range(len(listed)))
        root, places = path.parent / (description.get("path") or ""), {}
        for split in SPLITS:
            entries = description.get(split) or []
            # Roboflow writes ../train/images for a folder that lies beside the file.
            places[split] = [
                root / (entry if (root / entry).exists() else entry.removeprefix("../"))
                for entry in ([entries] if isinstance(entries, str) else entries)
            ]
    except (LookupError, TypeError, AttributeError) as error:
        raise Refusal(f"{path} is not a data.yaml; it needs train, val and names, numbered from 0.") from error
    return names, places


def _names_near(folder: Path) -> tuple[str, ...]:
    """From the folder itself, or the one that holds its images/."""
    root = Path(f"{folder.absolute()}/".rpartition("/images/")[0] or folder)
    for place in (folder, root):
        if (place / "data.yaml").is_file():
            return _describe(place / "data.yaml")[0]
        for path in (place / "classes.txt", place / "labels" / "classes.txt"):
            if path.is_file():
                return tuple(line.strip() for line in _read_text(path).splitlines() if line.strip())
    return ()


def samples_in(source: Path, split: str) -> list[Sample]:
    """One split of a data.yaml or of the folder that holds it, or everything in any other folder."""
    source = source / "data.yaml" if (source / "data.yaml").is_file() else source
    if source.is_dir():
        names, places = _names_near(source), [source / "images" if (source / "images").is_dir() else source]
    elif source.is_file():
        names, splits = _describe(source)
        places = splits[split]
    else:
        raise Refusal(f"There is no data set at {source}; give a data.yaml, or a folder with images/ and labels/.")
    # A model's file cannot hold a name with a space.
    names = tuple(name.replace(" ", "_") for name in names)
    samples = [Sample(path, names) for place in places for path in _pictures(place)]
    if samples and not any(sample.labels.exists() for sample in samples):
        raise Refusal(f"{source} has no label files, such as {samples[0].labels}; add them, empty for an empty sea.")
    return samples


def as_labels(samples: Sequence[Sample], labels: Collection[str]) -> list[Sample]:
    """With their classes renamed to a model's labels, where they have other names for the same."""

    @functools.cache
    def renamed(names: tuple[str, ...]) -> tuple[str, ...]:
        known = {theirs: ours for theirs, ours in _SYNONYMS.items() if ours in labels}
        known |= {label.lower(): label for label in labels}
        return tuple(known.get(name.lower(), name) for name in names)

    return [replace(sample, names=renamed(sample.names)) for sample in samples]


def unlabelled_in(folder: Path) -> list[Sample]:
    if not (pictures := _pictures(folder) if folder.is_dir() else []):
        raise Refusal(f"There are no pictures in {folder}; give a folder of them.")
    return [Sample(path, (), labelled=False) for path in pictures]


class Damage:
    """Names each damaged sample once, and counts them."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self.samples: set[Sample] = set()

    def read(self, sample: Sample) -> Labelled | None:
        if sample not in self.samples:
            try:
                return sample.read()
            except Refusal as damage:
                self.samples.add(sample)
                self._say(f"Skipped: {damage}")
        return None

    def intact(self, samples: Iterable[Sample]) -> Iterator[tuple[Sample, Labelled]]:
        return ((sample, labelled) for sample in samples if (labelled := self.read(sample)))

    def sum_up(self) -> None:
        if self.samples:
            self._say(f"Damaged pictures or label files skipped: {len(self.samples)}.")
