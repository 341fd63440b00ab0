"""Pieces of photographs to compose new pictures from: vessels, water, sky, shore and things ashore."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from periscope.arrays import Picture
from periscope.camera.quality import lit_window
from periscope.detection.boxes import LABELS
from periscope.learning import portraits
from periscope.learning.datasets import Damage, Labelled, Sample, samples_in
from periscope.learning.writing import Record, Shelf

_LONGEST_SIDE = 1280
_LEAST_SIDE = 32


def _edges(picture: Picture) -> tuple[float, float]:
    """How strong the upright and the level edges are. Water has mostly level ones, land both, and sky neither."""
    grey = cv2.blur(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), (3, 3)).astype(np.float32)
    return float(np.abs(np.diff(grey, axis=1)).mean()), float(np.abs(np.diff(grey, axis=0)).mean())


def _read_all(folder: Path) -> list[Picture]:
    pictures = (cv2.imread(str(path), cv2.IMREAD_UNCHANGED) for path in sorted(folder.glob("*")))
    return [picture for picture in pictures if picture is not None]


def write_backgrounds(root: Path, samples: Sequence[Sample], damage: Damage) -> list[Record]:
    """Keeps copies among the cut-outs. One with transparency is a thing to stand ashore; others are learnt too."""
    records = []
    for index, (sample, (picture, _)) in enumerate(damage.intact(samples)):
        whole: Any = cv2.imdecode(np.fromfile(sample.picture, np.uint8), cv2.IMREAD_UNCHANGED)
        prop = whole is not None and whole.shape[2:] == (4,) and whole.dtype == np.uint8 and whole[..., 3].min() == 0
        scale = min((160 if prop else _LONGEST_SIDE) / max(picture.shape), 1)
        if scale * min(picture.shape[:2]) >= (8 if prop else _LEAST_SIDE):
            split = portraits.split_of(sample.picture)
            folder = root / "cutouts" / split / ("prop" if prop else "ground")
            folder.mkdir(parents=True, exist_ok=True)
            small = cv2.resize(whole if prop else picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            cv2.imwrite(str(folder / f"{index}.{'png' if prop else 'jpg'}"), small)
            records += [] if prop else [Shelf(root, split, "backgrounds").add(str(index), small, [])]
    return records


class Stock:
    """Of one split alone, so that nothing of a validation photograph reaches a training picture."""

    def __init__(self, root: Path, split: str) -> None:
        cutouts = root / "cutouts" / split
        self.vessels = {label: found for label in LABELS if (found := _read_all(cutouts / label))}
        self.props, self.grounds = _read_all(cutouts / "prop"), _read_all(cutouts / "ground")
        self.skies: list[Picture] = []
        self.waters: list[Picture] = []
        self.shores: list[Picture] = []
        """Each ends at about the waterline."""
        self.afloat: list[Labelled] = []
        """Portraits with open water before their subject."""
        folder = root / "images" / split / portraits.SOURCE
        for sample in samples_in(folder, split) if folder.is_dir() else []:
            picture, boxes = sample.read()
            rows, columns = lit_window(picture)
            if boxes:
                self._take_apart((picture[rows, columns], [box.moved(-columns.start, -rows.start) for box in boxes]))

    def _take_apart(self, portrait: Labelled) -> None:
        picture, boxes = portrait
        x0, y0, _, _ = (max(int(edge) - 3, 0) for edge in np.min([box.edges for box in boxes], 0))
        _, _, x1, y1 = (int(edge) + 4 for edge in np.max([box.edges for box in boxes], 0))
        waterline = round(y1 - 0.15 * (y1 - y0))
        for piece in (picture[:waterline, :x0], picture[:waterline, x1:], picture[:y0]):
            if min(piece.shape[:2]) >= _LEAST_SIDE:
                upright, level = _edges(piece[-_LEAST_SIDE * 2 :])
                if upright > 1.6 and upright > 0.5 * level:
                    self.shores.append(piece)
                elif upright < 0.6 and piece.shape[1] == picture.shape[1]:
                    self.skies.append(piece)
        # Photographers sign along the foot.
        if len(water := picture[y1 + 4 : -14]) >= 24:
            upright, level = _edges(water)
            if upright < 0.55 * level and water.mean((0, 2)).std() < 12:
                self.waters.append(water)
                self.afloat.append(portrait)

    @property
    def enough(self) -> bool:
        return all((self.vessels, self.skies, self.waters, self.shores))
