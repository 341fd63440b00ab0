"""Pictures for people: the waterfall in pages, and a small chart of a mosaic."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path

import cv2
import numpy as np
import rasterio
from pyproj import Proj

from periscope.arrays import Array, Picture
from periscope.camera.codec import read_picture, write_png
from periscope.paths import require_unused
from periscope.sonar.survey.strips import Strip
from periscope.sonar.survey.tones import grey
from periscope.sonar.survey.wrecks import Wreck

_WIDTH, _PAGE_ROWS, _CHART_PX = 1600, 4096, 1600
_MARK, _INK, _BLIND = (90, 230, 90), (255, 255, 255), (70, 30, 110)
_AMBER = np.clip(
    np.arange(256)[:, None, None] ** np.array([1.9, 1.15, 0.9]) / 255 ** np.array([0.9, 0.15, -0.1]), 0, 255
)
_AMBER = _AMBER.astype(np.uint8)


def _write(picture: Picture, text: str, x: float, y: float, colour: tuple[int, int, int]) -> None:
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 0.6, 1)
    place = round(np.clip(x, 4, max(picture.shape[1] - width - 4, 4))), round(np.clip(y, height + 6, len(picture) - 8))
    picture[place[1] - height - 5 : place[1] + 7, place[0] - 3 : place[0] + width + 3] //= 4
    cv2.putText(picture, text, place, cv2.FONT_HERSHEY_SIMPLEX, 0.6, colour, 1, cv2.LINE_AA)


def _caption(wreck: Wreck) -> str:
    return f"{wreck.label} {wreck.score:.2f}"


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
        rows = cv2.LUT(cv2.cvtColor(grey(_page_wide(levels)), cv2.COLOR_GRAY2BGR), _AMBER)
        lost = np.isnan(strip.altitude_m)
        painted = 12 if self._raw else _WIDTH // 2
        rows[strip.blind[:, 0], :painted] = rows[strip.blind[:, 1], -painted:] = _BLIND
        if self._raw:
            for sign in (-1, 1):
                rows[~lost, (_WIDTH / 2 * (1 + sign * strip.altitude_m[~lost] / strip.range_m)).astype(int)] = _MARK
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
        _write(page, f"port {range_m:.0f} m, ping {first + len(page) // stretch - 1}", 0, 0, _INK)
        _write(page, f"ping {first}", 0, len(page), _INK)
        _write(page, f"starboard {range_m:.0f} m", _WIDTH, 0, _INK)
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
                    cv2.rectangle(page, (round(x0) - 8, int(y0) - 8), (round(x1) + 8, int(y1) + 8), _MARK, 2)
                    _write(page, _caption(wreck), x0 - 6, y0 - 18, _MARK)
                write_png(path, page)


def _page_wide(levels: Array) -> Array:
    how = cv2.INTER_AREA if levels.shape[1] > _WIDTH else cv2.INTER_LINEAR
    return cv2.resize(levels, (_WIDTH, len(levels)), interpolation=how)


def chart(mosaic: Path, wrecks: Iterable[Wreck]) -> Picture:
    """North is up."""
    with rasterio.Env(GDAL_CACHEMAX=16), rasterio.open(mosaic) as file:
        scale = min(_CHART_PX / max(file.shape), 2)
        shape = tuple(max(round(side * scale), 1) for side in file.shape)
        how = rasterio.enums.Resampling.average if scale > 0.1 else rasterio.enums.Resampling.nearest
        picture = cv2.LUT(cv2.cvtColor(file.read(1, out_shape=shape, resampling=how), cv2.COLOR_GRAY2BGR), _AMBER)
        picture = cv2.copyMakeBorder(picture, 0, 48, 0, max(320 - shape[1], 0), cv2.BORDER_CONSTANT)
        project, per_m = Proj(file.crs.to_string()), scale / file.res[0]
        for wreck in (wreck for wreck in wrecks if math.isfinite(wreck.latitude_deg)):
            east, north = project(wreck.longitude_deg, wreck.latitude_deg)
            x, y = (east - file.bounds.left) * per_m, (file.bounds.top - north) * per_m
            radius = max(0.6 * wreck.length_m * per_m, 10)
            cv2.circle(picture, (round(x), round(y)), round(radius), _MARK, 2, cv2.LINE_AA)
            _write(picture, _caption(wreck), x - 45, y - radius - 10, _MARK)
    bar_m = 10 ** math.floor(math.log10(shape[1] / per_m / 2.5))
    cv2.line(picture, (12, len(picture) - 8), (12 + round(bar_m * per_m), len(picture) - 8), _INK, 3)
    _write(picture, f"{bar_m:g} m; grid north is up", 12, len(picture) - 20, _INK)
    return picture
