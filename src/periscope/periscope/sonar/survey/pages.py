"""Draws a survey's waterfall, in pages."""

import math
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from periscope.arrays import Array
from periscope.camera.codec import read_picture, write_png
from periscope.captions import GREEN, WHITE, caption
from periscope.paths import require_unused
from periscope.sonar.survey.strips import Strip
from periscope.sonar.survey.tones import amber, grey
from periscope.sonar.survey.wrecks import Wreck

_WIDTH, _PAGE_ROWS, _TEXT = 1600, 4096, 0.6
_BLIND = (70, 30, 110)


class Pages:
    """The waterfall, with port on the left and later pings higher. A page ends when it is full or the range changes."""

    def __init__(self, path: Path, *, raw: bool) -> None:
        self._path, self._raw = path, raw
        self._held: list[Array] = []
        self.paths: list[Path] = []
        self._layouts: list[tuple[int, float, int]] = []
        """Of each page: its first ping, its range, and its rows for each ping."""

    def _rows(self, strip: Strip) -> Array:
        if self._raw:
            levels = np.hstack([strip.recorded[:, 0, ::-1], strip.recorded[:, 1]]) / (strip.recorded.mean() + 1e-30)
        else:
            levels = strip.ground
        rows = amber(grey(_page_wide(levels)))
        lost = np.isnan(strip.altitude_m)
        painted = 12 if self._raw else _WIDTH // 2
        rows[strip.blind[:, 0], :painted] = rows[strip.blind[:, 1], -painted:] = _BLIND
        if self._raw:
            for sign in (-1, 1):
                rows[~lost, (_WIDTH / 2 * (1 + sign * strip.altitude_m[~lost] / strip.range_m)).astype(int)] = GREEN
        return rows

    def add(self, strip: Strip) -> None:
        if self._held and (
            not math.isclose(strip.range_m, self._layouts[-1][1], rel_tol=0.01)
            or (strip.first + len(strip.times_s) - self._layouts[-1][0]) * self._layouts[-1][2] > _PAGE_ROWS
        ):
            self._turn()
        if not self._held:
            stretch = np.median(strip.track.step_m) * _WIDTH / 2 / strip.range_m
            self._layouts.append((strip.first, strip.range_m, int(np.clip(round(stretch), 1, 6))))
        self._held.append(self._rows(strip))

    def _turn(self) -> None:
        page, self._held = np.concatenate(self._held)[::-1], []
        (first, range_m, stretch), number = self._layouts[-1], len(self._layouts)
        page = cv2.resize(page, (_WIDTH, len(page) * stretch))
        caption(page, f"port {range_m:.0f} m, ping {first + len(page) // stretch - 1}", 0, 0, WHITE, _TEXT)
        caption(page, f"ping {first}", 0, len(page), WHITE, _TEXT)
        caption(page, f"starboard {range_m:.0f} m", _WIDTH, 0, WHITE, _TEXT)
        path = self._path if number == 1 else self._path.with_stem(f"{self._path.stem}-{number:04}")
        require_unused(path)
        self.paths.append(path)
        write_png(path, page)

    def close(self, wrecks: Sequence[Wreck]) -> None:
        self._turn()
        ends = [*(layout[0] for layout in self._layouts[1:]), math.inf]
        for path, (first, range_m, stretch), end in zip(self.paths, self._layouts, ends, strict=True):
            if shown := [wreck for wreck in wrecks if wreck.pings[1] >= first and wreck.pings[0] < end]:
                page = read_picture(path)
                for wreck in shown:
                    x0, x1 = _WIDTH / 2 * (1 + np.array(wreck.slant_m if self._raw else wreck.across_m) / range_m)
                    y1, y0 = len(page) - (np.array(wreck.pings) - first) * stretch
                    cv2.rectangle(page, (round(x0) - 8, int(y0) - 8), (round(x1) + 8, int(y1) + 8), GREEN, 2)
                    caption(page, wreck.caption, x0 - 6, y0 - 18, GREEN, _TEXT)
                write_png(path, page)


def _page_wide(levels: Array) -> Array:
    how = cv2.INTER_AREA if levels.shape[1] > _WIDTH else cv2.INTER_LINEAR
    return cv2.resize(levels, (_WIDTH, len(levels)), interpolation=how)
