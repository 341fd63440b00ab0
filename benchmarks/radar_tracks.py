"""Scores the tracker on radar plots with GNSS truth. Prints a table.

./run exec python benchmarks/radar_tracks.py FOLDER…, each with observations.csv and truth.csv
"""

import math
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from periscope.contacts.assignment import assign
from periscope.contacts.estimator import Estimator
from periscope.contacts.settings import EstimatorSettings
from periscope.contacts.table import CONFIRMED
from periscope.recordings.scans import ObservationFile
from periscope.tables import Table

_NEAR_M = 20.0


def score(folder: Path) -> tuple[int, int, int, int]:
    """Positions of the boats, those with a confirmed contact of their own, changes of number, and contacts."""
    truth = defaultdict(dict)
    for row in Table(folder / "truth.csv", ("time_s", "id", "east_m", "north_m")):
        truth[row.number("time_s")][row.text("id")] = row.number("east_m"), row.number("north_m")
    estimator, numbers, contacts, held, changes = Estimator(EstimatorSettings()), {}, set(), 0, 0
    for listed in ObservationFile(folder / "observations.csv"):
        scan = estimator.update(listed.time_s, *listed.seen_from(None))
        confirmed, boats = [one for one in scan.contacts if one.status in CONFIRMED], truth[listed.time_s]
        contacts |= {one.id for one in confirmed}
        apart = np.array([[math.dist(at, (one.east_m, one.north_m)) for one in confirmed] for at in boats.values()])
        for row, column in zip(
            *assign(np.where(apart <= _NEAR_M, 1000 - apart, 0).reshape(len(boats), -1)), strict=True
        ):
            boat, number = list(boats)[row], confirmed[column].id
            held, changes, numbers[boat] = held + 1, changes + (numbers.get(boat, number) != number), number
    return sum(map(len, truth.values())), held, changes, len(contacts)


def main(*folders: str) -> None:
    scores = {Path(folder).name: score(Path(folder)) for folder in folders}
    print("Scenario, share of the time held, changes of number, contacts")
    for name, (count, held, changes, contacts) in (*scores.items(), ("all", np.sum([*scores.values()], 0))):
        print(name, f"{held / count:.1%}", changes, contacts, sep=", ")


if __name__ == "__main__":
    main(*sys.argv[1:])
