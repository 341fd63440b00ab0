"""How large and how fast each class of vessel is."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.geometry.frames import KNOT
from periscope.tables import Table, key

SHIPPED = Path(__file__).with_suffix(".csv")
TALLEST_M = 400.0
_LIMITS = {
    "height_m": (0.05, TALLEST_M), "height_spread_pct": (0, 200), "length_m": (0.05, 1000),
    "length_spread_pct": (0, 200), "beam_m": (0.05, 200), "mast_aft_pct": (-50, 50), "top_speed_kn": (0, 100),
}  # fmt: skip
_MOST_CLASSES = 200


def _read(path: Path, known: dict[str, dict[str, float]]) -> dict[str, dict[str, float]]:
    classes: dict[str, dict[str, float]] = {}
    for row in Table(path, ("label", "height_m"), list(_LIMITS)):
        label = key(row.text("label"))
        if label in ("", "total"):
            raise row.refusal("has no class of vessel as its label", "name one, or remove the line")
        if label in classes or len(classes) == _MOST_CLASSES:
            raise row.refusal(f"is one too many for {label}", f"give each of up to {_MOST_CLASSES} classes one line")
        classes[label] = {
            name: row.number(name, *limits, known.get(label, {"mast_aft_pct": 0.0}).get(name))
            for name, limits in _LIMITS.items()
        }
    return classes


@dataclass(frozen=True)
class Catalogue:
    """Each array has an entry for each label, and a last one for whatever is not listed."""

    labels: tuple[str, ...]
    log_height: Array
    """From waterline to masthead."""
    height_spread: Array
    """Standard deviation of the logarithm: 0.2 is about 20%."""
    length_m: Array
    length_spread: Array
    beam_m: Array
    mast_aft: Array
    """How far abaft amidships her highest point stands, as a share of her length."""
    top_speed: Array

    @classmethod
    def read(cls, own: str = "") -> "Catalogue":
        """The file `own` changes and adds classes. What it leaves empty stays as shipped."""
        classes = _read(SHIPPED, {})
        classes |= _read(Path(own).expanduser(), classes) if own else {}
        rows = np.array([list(one.values()) for one in classes.values()])
        unlisted = (10, math.inf, 30, math.inf, 8, 0, rows[:, -1].max())
        height, height_pct, length, length_pct, beam, aft_pct, knots = np.vstack([rows, unlisted]).T
        spreads = np.minimum([height_pct, length_pct], 1000) / 100
        return cls(tuple(classes), np.log(height), spreads[0], length, spreads[1], beam, aft_pct / 100, knots * KNOT)

    def find(self, name: str) -> int:
        """The class that an operator names."""
        if key(name) not in self.labels:
            raise Refusal(f"There is no class '{name}'; choose from {', '.join(self.labels)}.")
        return self.labels.index(key(name))

    def index(self, label: str) -> int:
        if label and label not in self.labels:
            label = key(label)
        return self.labels.index(label) if label in self.labels else len(self.labels)
