"""A small picture of a mosaic, with its wrecks ringed."""

import math
from collections.abc import Iterable
from pathlib import Path

import cv2
import rasterio
from pyproj import Proj

from periscope.arrays import Picture
from periscope.captions import GREEN, WHITE, caption
from periscope.sonar.survey.tones import amber
from periscope.sonar.survey.wrecks import Wreck

_CHART_PX, _TEXT = 1600, 0.6


def chart(mosaic: Path, wrecks: Iterable[Wreck]) -> Picture:
    """North is up."""
    with rasterio.Env(GDAL_CACHEMAX=16), rasterio.open(mosaic) as file:
        scale = min(_CHART_PX / max(file.shape), 2)
        shape = tuple(max(round(side * scale), 1) for side in file.shape)
        how = rasterio.enums.Resampling.average if scale > 0.1 else rasterio.enums.Resampling.nearest
        picture = amber(file.read(1, out_shape=shape, resampling=how))
        picture = cv2.copyMakeBorder(picture, 0, 48, 0, max(320 - shape[1], 0), cv2.BORDER_CONSTANT)
        project, per_m = Proj(file.crs.to_string()), scale / file.res[0]
        for wreck in (wreck for wreck in wrecks if math.isfinite(wreck.latitude_deg)):
            east, north = project(wreck.longitude_deg, wreck.latitude_deg)
            x, y = (east - file.bounds.left) * per_m, (file.bounds.top - north) * per_m
            radius = max(0.6 * wreck.length_m * per_m, 10)
            cv2.circle(picture, (round(x), round(y)), round(radius), GREEN, 2, cv2.LINE_AA)
            caption(picture, wreck.caption, x - 45, y - radius - 10, GREEN, _TEXT)
    bar_m = 10 ** math.floor(math.log10(shape[1] / per_m / 2.5))
    cv2.line(picture, (12, len(picture) - 8), (12 + round(bar_m * per_m), len(picture) - 8), WHITE, 3)
    caption(picture, f"{bar_m:g} m; grid north is up", 12, len(picture) - 20, WHITE, _TEXT)
    return picture
