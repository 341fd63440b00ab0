"""Finds highlights and shadows on the seabed, and keeps those that the classifier takes for wrecks."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from periscope.arrays import Array
from periscope.geometry.frames import toward
from periscope.geometry.geodesy import Anchor
from periscope.sonar.classifier import LABELS, SEAFLOOR, Classifier
from periscope.sonar.pings import SIDES
from periscope.sonar.survey.blobs import Blob, blobs_in
from periscope.sonar.survey.shadows import height_from
from periscope.sonar.survey.strips import Strip
from periscope.sonar.survey.tones import grey
from periscope.sonar.survey.wrecks import Wreck

_HALF = 400
"""Square pixels to each side."""
_MOST_ROWS, _CLEAR_ROWS = 2400, 40
_MARGINS = (0.12, 0.35)
_FIELDS = ("ping", "time_s", "altitude_m", "longitude_deg", "latitude_deg", "heading")
"""What is kept beside each row of the picture."""


class Finder:
    def __init__(self, classifier: Classifier, min_score: float = 0.7) -> None:
        self._classifier, self._min_score = classifier, min_score
        self._start_line(1.0)

    def _start_line(self, pixel_m: float) -> None:
        self._pixel_m, self._run_px = pixel_m, 0.0
        self._picture, self._rows = np.empty((0, 2 * _HALF), np.float32), np.empty((0, len(_FIELDS)))
        self._judged = 0
        """Whatever ends before this row has been judged."""

    def add(self, strip: Strip) -> Iterator[Wreck]:
        """A wreck is given once the towfish has passed her."""
        if strip.starts_line:
            yield from self.flush()
            self._start_line(strip.range_m / _HALF)
        runs = self._run_px + np.cumsum(np.minimum(strip.track.step_m / self._pixel_m, 16))
        rows, self._run_px = np.arange(math.ceil(self._run_px), math.ceil(runs[-1])), float(runs[-1])
        if not len(rows):
            return
        pings = np.interp(rows, runs, np.arange(len(runs))).astype("f4")
        narrow = cv2.resize(strip.ground, (2 * _HALF, len(runs)), interpolation=cv2.INTER_AREA)
        # Adding 0 times the unblurred rows puts their NaNs back.
        narrow = cv2.blur(np.nan_to_num(narrow, nan=1), (1, max(len(runs) // len(rows), 1))) + 0 * narrow
        low = pings.astype(int)
        picture = narrow[low] + (pings - low)[:, None].astype("f4") * (
            narrow[np.minimum(low + 1, len(runs) - 1)] - narrow[low]
        )
        fields = np.c_[strip.first + np.arange(len(runs)), strip.times_s, strip.altitude_m, *strip.track[:3]]
        self._picture = np.concatenate([self._picture, picture])
        self._rows = np.concatenate([self._rows, fields[pings.round().astype(int)]])
        yield from self._search(len(self._rows) - _CLEAR_ROWS)

    def flush(self) -> Iterator[Wreck]:
        """Ends the line."""
        yield from self._search(len(self._rows) + 1)
        self._start_line(self._pixel_m)

    def _search(self, until: int) -> Iterator[Wreck]:
        if until <= self._judged or len(self._rows) < _CLEAR_ROWS / 2:
            return
        needed = until
        for blob in blobs_in(self._picture, self._pixel_m):
            if (end := blob.y + len(blob.dark)) >= until and len(blob.dark) < _MOST_ROWS - 2 * _HALF:
                needed = min(needed, blob.y)
            elif end >= self._judged and blob.is_large and (scores := self._scores(blob)) is not None:
                yield self._measured(scores, blob)
        dropped = max(needed - _HALF // 2, len(self._rows) - _MOST_ROWS, 0)
        self._picture, self._rows, self._judged = self._picture[dropped:], self._rows[dropped:], until - dropped

    def _scores(self, blob: Blob) -> Array | None:
        """None unless it is a wreck."""
        x, y, (height, width) = blob.x, blob.y, blob.dark.shape
        looks, size = [], max(width, height)
        for margin in _MARGINS:
            across, along = (round(margin * size + max(0.55 * size - side, 0) / 2) for side in (width, height))
            chip = self._picture[max(y - along, 0) : y + height + along, max(x - across, 0) : x + width + across]
            looks.append(self._classifier.scores([grey(np.nan_to_num(chip, nan=1))], views=1)[0])
            if 1 - looks[-1][SEAFLOOR] < self._min_score:
                return None
        return np.asarray(np.mean(looks, 0))

    def _measured(self, scores: Array, blob: Blob) -> Wreck:
        x, y, body, dark, _ = blob
        across = (x + np.arange(body.shape[1]) + 0.5 - _HALF) * self._pixel_m
        rows, columns = np.nonzero(body)
        (column, row), sizes = _outline(np.c_[columns, rows])
        _, time_s, _, longitude, latitude, heading = self._rows[y + round(np.clip(row, rows[0], rows[-1]))]
        altitudes = self._rows[y : y + len(body), 2]
        altitude, middle = float(np.nanmedian(altitudes)), (x + column + 0.5 - _HALF) * self._pixel_m
        height = _height(dark & (across * middle > 0), np.hypot(across, altitudes[:, None]), altitudes)
        # What stands above the seabed echoes early, and so is drawn too near the track.
        lift = 0.5 * np.nan_to_num(height) if across[columns.min()] * across[columns.max()] > 0 else 0
        middle = math.copysign(math.sqrt(middle**2 + lift * (2 * altitude - lift)), middle)
        if math.isfinite(latitude + heading):
            longitude, latitude = Anchor(latitude, longitude).locate(*middle * toward(heading + math.pi / 2))
        else:
            sizes = [math.nan]
        return Wreck(
            LABELS[int(scores[:SEAFLOOR].argmax())],
            float(1 - scores[SEAFLOOR]),
            float(time_s),
            float(latitude),
            float(longitude),
            max(sizes) * self._pixel_m,
            min(sizes) * self._pixel_m,
            height,
            SIDES[middle > 0],
            (int(self._rows[y + rows[0], 0]), int(self._rows[y + rows[-1], 0])),
            (float(across[columns.min()]), float(across[columns.max()])),
            altitude,
        )


def _outline(points: Array) -> tuple[Array, list[float]]:
    """The middle and the sides of a rectangle about nearly all of them, so that debris does not stretch it."""
    axes = np.linalg.eigh(np.cov(points.T)).eigenvectors
    low, high = np.c_[np.quantile(points @ axes[:, 0], (0.04, 0.96)), np.quantile(points @ axes[:, 1], (0.005, 0.995))]
    return axes @ (low + high) / 2, (high - low).tolist()


def _height(dark: Array, ranges: Array, altitudes: Array) -> float:
    """Near the greatest, from the length of shadow in each row."""
    if not (rows := dark.any(1) & np.isfinite(altitudes)).any():
        return math.nan
    lengths = np.where(dark, np.abs(np.gradient(ranges, axis=1)), 0).sum(1)[rows]
    ends = np.where(dark, ranges, 0).max(1)[rows]
    return float(np.quantile(height_from(altitudes[rows], ends - lengths, ends), 0.9))
