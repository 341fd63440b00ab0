"""Scores range from single real boxes against GNSS, calibrated on the other videos each time. Prints a table.

./run exec python benchmarks/box_range.py box_range.csv, with video, x1, y1, x2, y2, range_m and true_bearing_deg
"""

import math
import sys
from pathlib import Path

import numpy as np

from periscope.calibration.targets import Targets, fit
from periscope.contacts.estimator import Estimator, Order
from periscope.contacts.navigation import Navigation
from periscope.contacts.settings import EstimatorSettings
from periscope.contacts.stadimeter import focal_from_target, plain_range
from periscope.detection.boxes import Box
from periscope.geometry.projections import Pinhole
from periscope.tables import Table

_SIZE = (1280, 720)
_COLUMNS = ("video", "x1", "y1", "x2", "y2", "range_m", "true_bearing_deg")


def main(path: str) -> None:
    table = np.array([[row.number(name) for name in _COLUMNS] for row in Table(Path(path), _COLUMNS)])
    videos, edges, ranges, bearings = table[:, 0], table[:, 1:5], table[:, 5], np.radians(table[:, 6])
    pixels, results = edges[:, 3] - edges[:, 1], []
    for video in np.unique(videos):
        others = videos != video
        targets = Targets(edges[others], ranges[others], np.full(others.sum(), math.nan), bearings[others])
        found = {name: one.value for name, one in fit(targets, _SIZE, all_round=False).items()}
        rig = {name: value for name, value in found.items() if name in EstimatorSettings.model_fields}
        settings, height_m = EstimatorSettings.read(rig | {"fixed_mount": True}), found["height_m"]
        lens, view = Pinhole.of_focal_length(*_SIZE, found["focal_px"]), Navigation(settings).at(0.0)
        focal = np.median(focal_from_target(pixels[others], ranges[others], height_m))
        for index in np.flatnonzero(~others):
            estimator = Estimator(settings)
            estimator.foretell(1, Order(height_m=height_m))
            (ours,) = estimator.look(0.0, [Box("small_boat", 1.0, *edges[index])], lens, view).contacts
            estimates = np.array([plain_range(focal, height_m, pixels[index]), ours.range_m])
            results.append(
                (*np.abs(estimates / ranges[index] - 1), ours.range_low_m <= ranges[index] <= ours.range_high_m)
            )
    plain, fused, inside = np.array(results).T
    print(f"{len(results)} boxes; median error, 90th percentile")
    for name, errors in (("D = fH/P", plain), ("Periscope", fused)):
        print(name, *(f"{share:.1%}" for share in np.percentile(errors, [50, 90])), sep=", ")
    print(f"Inside the interval: {inside.mean():.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
