"""Times one scan of the estimator, from boxes or plots to the contact table with its alarms. Prints a table.

./run exec python benchmarks/tracker_speed.py
"""

import math
import statistics
import time

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.camera.ring import PANORAMA
from periscope.contacts.estimator import Estimator
from periscope.contacts.navigation import Viewpoint
from periscope.contacts.observations import Observation
from periscope.contacts.readings import OwnShip
from periscope.contacts.settings import EstimatorSettings
from periscope.contacts.table import CONFIRMED
from periscope.detection.boxes import Box
from periscope.memory import tune_memory


def time_scans(count: int, *, boxes: bool) -> tuple[float, int]:
    """The median in ms, and how many contacts there were at the end."""
    rng, estimator, seconds = np.random.default_rng(count), Estimator(EstimatorSettings()), []
    starts = rng.uniform(1000, 2500, count) * np.exp(1j * math.tau * (np.arange(count) + 0.5) / count)
    velocities = rng.normal(0, 2, count) + 1j * rng.normal(0, 2, count)
    for time_s in np.arange(0, 30, 0.25).tolist():
        own = OwnShip(np.array([0, 2.5 * time_s]), np.array([0, 2.5]), 0.0)
        view = Viewpoint(Rotation.from_euler("z", math.pi / 2), own, 0.0, 0.002)
        places = starts + (velocities - 2.5) * time_s
        bearings = (np.angle(places) + rng.normal(0, 0.001, count)).tolist()
        seen = list(zip(bearings, (np.abs(places) * rng.normal(1, 0.01, count)).tolist(), strict=True))
        scale = PANORAMA.pixels_per_radian
        found = [
            Box.centred("ferry", 0.8, 1920 + at * scale, 960 - 15 * scale / far, 12, 30 * scale / far)
            for at, far in seen
        ]
        plots = [Observation(at, 0.001, far, 0.01 * far) for at, far in seen]
        start = time.perf_counter()
        scan = estimator.look(time_s, found, PANORAMA, view) if boxes else estimator.update(time_s, plots, view)
        seconds.append(time.perf_counter() - start)
    return 1000 * statistics.median(seconds), sum(one.status in CONFIRMED for one in scan.contacts)


def main() -> None:
    tune_memory()
    print("Vessels, ms from boxes, contacts, ms from plots, contacts")
    for count in (5, 50, 200, 1000):
        print(count, *(f"{one:.4g}" for boxes in (True, False) for one in time_scans(count, boxes=boxes)), sep=", ")


if __name__ == "__main__":
    main()
