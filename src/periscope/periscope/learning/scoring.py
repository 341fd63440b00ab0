"""Scores boxes against labels. docs/training.md defines each figure."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from periscope.arrays import Array
from periscope.detection.boxes import Box
from periscope.learning.datasets import UNTYPED, Sample

HEIGHTS_PX = (0, 8, 16, 32, 96, math.inf)
NOTHING = "nothing"


@dataclass(frozen=True)
class Pair:
    """A box with its label, a false box, or a label that was missed."""

    found: Box | None
    true: Box | None

    @property
    def height(self) -> float:
        return next(box.height for box in (self.true, self.found) if box)

    def at(self, threshold: float) -> "Pair":
        return self if self.found and self.found.score >= threshold else Pair(None, self.true)


def pair_up(found: Iterable[Box], true: Iterable[Box], least_iou: float) -> list[Pair]:
    """Surest first, each box takes the free label that it overlaps most, as in COCO's scoring."""
    free, pairs = list(true), []
    for box in sorted(found, key=lambda box: -box.score):
        best = max(free, key=box.iou, default=None)
        if best and box.iou(best) >= least_iou:
            free.remove(best)
            pairs.append(Pair(box, best))
        else:
            pairs.append(Pair(box, None))
    return pairs + [Pair(None, box) for box in free]


def curve(pairs: Sequence[Pair]) -> tuple[Array, Array, Array]:
    """Score, recall and precision after each box, surest first."""
    ranked = sorted(((pair.found.score, bool(pair.true)) for pair in pairs if pair.found), key=lambda one: -one[0])
    scores, right = np.array(ranked, float).reshape(-1, 2).T
    hits = np.cumsum(right)
    return scores, hits / max(sum(bool(pair.true) for pair in pairs), 1), hits / np.arange(1, len(hits) + 1)


def average_precision(pairs: Sequence[Pair]) -> float | None:
    """Over COCO's 101 levels of recall. None where there is nothing to find."""
    if not any(pair.true for pair in pairs):
        return None
    _, recall, precision = curve(pairs)
    best_beyond = np.r_[np.maximum.accumulate(precision[::-1])[::-1], 0]
    return float(best_beyond[np.searchsorted(recall, np.linspace(0, 1, 101))].mean())


def _share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


class Scores:
    """Labels under `least_height` count neither way, nor do the boxes on them, nor false boxes as small."""

    def __init__(self, least_iou: float, threshold: float, least_height: float) -> None:
        self.least_iou, self.threshold, self._least_height = least_iou, threshold, least_height
        self.frames: dict[Sample, list[Pair]] = {}
        """Paired whatever their classes."""
        self.classes: dict[str, list[Pair]] = {}

    def _pairs(self, found: Iterable[Box], true: Iterable[Box]) -> list[Pair]:
        return [pair for pair in pair_up(found, true, self.least_iou) if pair.height >= self._least_height]

    def add(self, sample: Sample, found: Sequence[Box], true: Sequence[Box]) -> None:
        self.frames[sample] = self._pairs(found, true)
        for label in {box.label for box in [*found, *true]} - {UNTYPED} if sample.names else ():
            ours, theirs = ([box for box in boxes if box.label == label] for boxes in (found, true))
            self.classes.setdefault(label, []).extend(self._pairs(ours, theirs))

    @property
    def pairs(self) -> list[Pair]:
        return [pair for pairs in self.frames.values() for pair in pairs]

    def kept(self, pairs: Iterable[Pair]) -> list[Pair]:
        """As they stand with only the boxes that reach the threshold."""
        return [pair for pair in (pair.at(self.threshold) for pair in pairs) if pair.found or pair.true]

    def _figures(self, pairs: Sequence[Pair]) -> dict[str, Any]:
        kept = self.kept(pairs)
        hits, labels = sum(bool(pair.found and pair.true) for pair in kept), sum(bool(pair.true) for pair in kept)
        return {
            "labels": labels,
            "ap": average_precision(pairs),
            "ap_at_threshold": average_precision(kept),
            "precision": _share(hits, sum(bool(pair.found) for pair in kept)),
            "recall": _share(hits, labels),
        }

    def _mean_ap(self, low: float = 0, high: float = math.inf, *, kept: bool = False) -> float | None:
        within = ([pair for pair in pairs if low <= pair.height < high] for pairs in self.classes.values())
        found = [ap for pairs in within if (ap := average_precision(self.kept(pairs) if kept else pairs)) is not None]
        return _share(sum(found), len(found))

    def summary(self) -> dict[str, Any]:
        pairs, kept = self.pairs, self.kept(self.pairs)
        confusion = Counter(tuple(box.label if box else NOTHING for box in (pair.true, pair.found)) for pair in kept)
        typed = [
            one.true.label == one.found.label for one in kept if one.found and one.true and one.true.label != UNTYPED
        ]
        return {
            "frames": len(self.frames),
            "iou": self.least_iou,
            "threshold": self.threshold,
            **self._figures(pairs),
            "map": self._mean_ap(),
            "map_at_threshold": self._mean_ap(kept=True),
            "type_accuracy": _share(sum(typed), len(typed)),
            "false_alarms_per_frame": _share(sum(not pair.true for pair in kept), len(self.frames)),
            "by_class": {label: self._figures(self.classes[label]) for label in sorted(self.classes)},
            "by_height_px": {
                f"{low}-{high}".replace("-inf", "+"): self._figures([one for one in pairs if low <= one.height < high])
                | {"map": self._mean_ap(low, high)}
                for low, high in itertools.pairwise(HEIGHTS_PX)
            },
            "confusion": {
                true: {found: count for (row, found), count in sorted(confusion.items()) if row == true}
                for true in sorted({row for row, _ in confusion})
            },
        }
