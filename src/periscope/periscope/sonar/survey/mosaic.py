"""Lays strips on a UTM grid, and writes it as a GeoTIFF."""

import math
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import rasterio
from pyproj import Proj
from rasterio.windows import Window

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.sonar.survey.strips import Strip
from periscope.sonar.survey.tiles import SIDE, Tiles
from periscope.sonar.survey.tones import grey

_RESOLUTIONS_M = (0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0)
_STEP_PX = 0.7
"""Points as close as this leave no pixel out."""
_MOST_HALF_PX, _MOST_TILES = 4096, 1 << 22
_CHUNK_PX = 300_000


class Mosaic:
    def __init__(self, scratch: Path, resolution_m: float | None = None) -> None:
        self._tiles, self.resolution_m = Tiles(scratch), resolution_m or 0.0
        self.crs, self._project = "", Proj("EPSG:4326")
        self._last: tuple[Array, Array] | None = None
        self._low, self._high = np.full(2, np.inf), np.full(2, -np.inf)
        """Rows and columns."""

    def _pixels(self, longitude_deg: Any, latitude_deg: Any) -> Array:
        """Rows and columns from the grid's own origin."""
        east, north = self._project(longitude_deg, latitude_deg)
        return np.stack([-np.asarray(north), east], -1) / self.resolution_m

    def _lines(self, strip: Strip) -> Array:
        """For each ping, the row and column of its middle, and of a metre's step to starboard."""
        longitude, latitude, heading = strip.track[:3]
        if not self.crs:
            at = np.flatnonzero(np.isfinite(latitude))[0]
            self.crs = f"EPSG:{(32601 if latitude[at] >= 0 else 32701) + int((longitude[at] + 180) % 360 // 6)}"
            self._project = Proj(self.crs)
            fitting = (size for size in _RESOLUTIONS_M if size >= strip.range_m / 400)
            self.resolution_m = self.resolution_m or next(fitting, 20.0)
        if strip.range_m / self.resolution_m > _MOST_HALF_PX:
            finest = strip.range_m / _MOST_HALF_PX
            raise Refusal(
                f"Pixels of {self.resolution_m:g} m are too fine for this range; give {finest:.2g} m or more."
            )
        factors = self._project.get_factors(longitude, latitude, errcheck=False)
        turn = heading - np.radians(factors.meridian_convergence)
        steps = np.c_[np.sin(turn), np.cos(turn)] * np.c_[factors.meridional_scale] / self.resolution_m
        return np.c_[self._pixels(longitude, latitude), steps]

    def add(self, strip: Strip) -> None:
        last, self._last = None if strip.starts_line else self._last, None
        if not np.isfinite(strip.track.latitude_deg).any():
            return
        with np.errstate(invalid="ignore"):
            lines = self._lines(strip)
        half = max(math.ceil(strip.range_m / self.resolution_m / _STEP_PX), 16)
        ground = cv2.resize(strip.ground, (2 * half, len(lines)), interpolation=cv2.INTER_AREA)
        if last and last[1].shape == ground[:1].shape:
            lines, ground = np.r_[last[0], lines], np.r_[last[1], ground]
        self._last = lines[-1:], ground[-1:]
        # Rows are added between the pings until their far ends are close enough too.
        moves = np.diff(lines, axis=0, append=lines[-1:])
        sweeps = np.hypot(*moves[:, :2].T) + np.hypot(*moves[:, 2:].T) * strip.range_m
        counts = np.where(sweeps < half / 4, np.ceil(np.nan_to_num(sweeps, posinf=0) / _STEP_PX + 1e-9), 0).astype(int)
        pings = np.repeat(np.arange(len(lines)), counts)
        shares = ((np.arange(len(pings)) - np.repeat(counts.cumsum() - counts, counts)) / counts[pings])[:, None]
        across = ((np.arange(2 * half) + 0.5 - half) * strip.range_m / half).astype("f4")
        # Where lines overlap, the middle of a swath has the say over its nadir and its far edge.
        reach = np.abs(across) / strip.range_m
        weights = (1e-4 + (reach * (1 - reach) ** 1.5 / 0.186) ** 6).astype("f4")
        changes = np.diff(ground, axis=0, append=ground[-1:])
        for part in np.array_split(np.arange(len(pings)), len(pings) * 2 * half // _CHUNK_PX + 1):
            for rows in np.split(part, np.flatnonzero(np.diff(pings[part]) > 1) + 1):
                at, share = pings[rows], shares[rows]
                self._lay(lines[at] + share * moves[at], across, ground[at] + share.astype("f4") * changes[at], weights)

    def _lay(self, lines: Array, across: Array, values: Array, weights: Array) -> None:
        seen = ~np.isnan(values)
        if not seen.any():
            return
        ends = np.concatenate([lines[:, :2] + lines[:, 2:] * end for end in across[[0, -1]]])
        corner = np.floor(ends.min(0)).astype(int) - 1
        height, width = np.ceil(ends.max(0)).astype(int) + 2 - corner
        starts, steps = (lines[:, :2] - corner).astype("f4"), lines[:, 2:].astype("f4")
        rows, columns = ((starts[:, axis, None] + steps[:, axis, None] * across).astype(np.int32) for axis in (0, 1))
        places, weights = (rows * width + columns)[seen], np.broadcast_to(weights, seen.shape)[seen]
        sums = np.zeros((2, height * width), np.float32)
        np.add.at(sums[0], places, values[seen] * weights)
        np.add.at(sums[1], places, weights)
        self._tiles.add(corner[0], corner[1], sums.reshape(2, height, width))
        self._low, self._high = np.minimum(self._low, corner), np.maximum(self._high, np.add(corner, (height, width)))

    @property
    def is_empty(self) -> bool:
        return not self._tiles.keys

    def write(self, path: Path) -> None:
        """Grey, with 0 for no data. Tiles that the survey missed take no room."""
        (top, left), (height, width) = self._low.astype(int), (self._high - self._low).astype(int)
        if height * width / SIDE**2 > _MOST_TILES:
            span = max(height, width) * self.resolution_m / 1000
            raise Refusal(f"The pings span {span:.0f} km, too far for one mosaic; give fewer files, or coarser pixels.")
        size = self.resolution_m
        profile = {"width": width, "height": height, "count": 1, "dtype": "uint8", "nodata": 0, "crs": self.crs}
        profile["transform"] = rasterio.Affine(size, 0, left * size, 0, -size, -top * size)
        packing = {"tiled": True, "compress": "deflate", "zlevel": 1, "sparse_ok": True, "bigtiff": "if_safer"}
        blocks = {
            (row, column)
            for tile_row, tile_column in self._tiles.keys
            for row in {(tile_row * SIDE - top + edge) // SIDE for edge in (0, SIDE - 1)}
            for column in {(tile_column * SIDE - left + edge) // SIDE for edge in (0, SIDE - 1)}
            if 0 <= row * SIDE < height and 0 <= column * SIDE < width
        }
        with rasterio.Env(GDAL_CACHEMAX=16), rasterio.open(path, "w", "GTiff", **profile, **packing) as file:
            for row, column in sorted(blocks):
                y, x = row * SIDE, column * SIDE
                block = grey(self._tiles.mean(top + y, left + x, min(SIDE, height - y), min(SIDE, width - x)))
                if block.any():
                    file.write(block, 1, window=Window(x, y, *block.shape[::-1]))
