"""The survey tools against simulated truth, the speckle against a real file's, and memory over a ten-hour file.

./run exec python benchmarks/sonar_survey.py heights|wrecks|speckle FILE.xtf|memory
"""

import math
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np
import trimesh
from scipy.spatial.transform import Rotation

from periscope.geometry.geodesy import Anchor
from periscope.learning.sonar.sites import any_wreck
from periscope.memory import tune_memory
from periscope.sonar.classifier import Classifier
from periscope.sonar.materials import SEABEDS
from periscope.sonar.survey.finder import Finder
from periscope.sonar.survey.shadows import shadow_at
from periscope.sonar.survey.strips import Corrector
from periscope.sonar.xtf_reader import XtfReader

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from seabed import BED, ORIGIN, box, flown, model, speckle, write_world, write_xtf


def heights(folder):
    rng = np.random.default_rng(0)
    for name, widths in (("walls", (0.02, 0.1)), ("0.1 to 2 m wide", (0.1, 2)), ("2 to 8 m wide", (2, 8))):
        errors = []
        for _ in range(40):
            across, height, width = rng.uniform(18, 40), rng.uniform(1, 4), rng.uniform(*widths)
            body = box("block", (6, width, height), (0, -across - width / 2, height / 2 - 100))
            (strip,) = Corrector().strips(flown(write_world(folder, BED, body), (-10, 0, 10, 0), unsteadiness=1))
            levels, altitude = strip.slant[46:55, 1].mean(0), strip.altitude_m[50]
            errors.append(abs(shadow_at(levels, strip.sample_m, altitude, across + width).height_m / height - 1))
        print(
            f"{name}: median {np.median(errors):.1%}, worst {max(errors):.1%}, "
            f"{np.less(errors, 0.03).sum()} of 40 within 3%"
        )


def wrecks(folder):
    rng, classifier = np.random.default_rng(1234), Classifier()
    for seabed in SEABEDS:
        misses, right, false = [], 0, 0
        for label in ("ship", "plane") * 5:
            body = any_wreck(rng, label, {})
            body = body * min(1, 60 / np.ptp(body)) @ Rotation.from_rotvec([0, 0, rng.uniform(0, 7)]).as_matrix().T
            trimesh.Trimesh(**trimesh.triangles.to_kwargs(body)).export(folder / "wreck.stl")
            place, reach = (0, rng.choice([-1, 1]) * rng.uniform(20, 55)), np.ptp(body, axis=(0, 1)).max()
            wreck = model("wreck", "<mesh><uri>wreck.stl</uri></mesh>", f"0 {place[1]} -100 0 0 0")
            pings = flown(
                write_world(folder, BED, wreck), (-100, 0, 100, 0), 12, 1, seabed=seabed, seed=rng.integers(999)
            )
            finder = Finder(classifier)
            found = [one for strip in Corrector().strips(pings) for one in finder.add(strip)] + list(finder.flush())
            off = [
                (math.dist(Anchor(*ORIGIN).place(one.latitude_deg, one.longitude_deg), place), one.label)
                for one in found
            ]
            hits = sorted(one for one in off if one[0] < reach)[:1]
            misses, right = misses + [one[0] for one in hits], right + sum(one[1] == label for one in hits)
            false += len(off) - len(hits)
        print(
            f"{seabed}: {len(misses)} of 10 found, {right} named, {false} other marks, "
            f"median {np.median(misses):.1f} m off"
        )


def speckles(folder, path):
    def figures(amplitudes, pings, samples):
        patches = [amplitudes[row : row + 60, 0, column : column + 60] for row in pings for column in samples]
        return np.quantile([speckle(patch) for patch in patches], (0.1, 0.5, 0.9), 0).T.round(2).tolist()

    real = np.array([ping.amplitudes for ping in XtfReader(Path(path))])
    print("real, port side", figures(real, range(10, 400, 60), range(500, 960, 60)))
    for settings, every in (({"preset": "600khz", "range_m": 30}, 0.12), ({}, 0.206)):
        range_m = settings.get("range_m", 75)
        speed = every * 750 / range_m
        pings = flown(write_world(folder, BED), (0, 0, 400 * every, 0), 0.15 * range_m, 1, speed, **settings)
        print(
            settings or "defaults",
            figures(np.array([ping.amplitudes for ping in pings]), range(10, 340, 60), range(500, 960, 60)),
        )


def memory(folder):
    pings = flown(write_world(folder, BED), (0, 0, 400, 0), unsteadiness=1)
    for hours in (0.25, 10):
        runs = np.arange(round(hours * 36_000))
        line, along = divmod(runs, 10_000)
        east = 0.2 * np.where(line % 2, 10_000 - along, along)
        places = zip(*Anchor(*ORIGIN).locate(east, 100.0 * line), strict=True)
        write_xtf(
            xtf := folder / "long.xtf",
            (
                pings[run % len(pings)]._replace(
                    time_s=run / 10 + 60 * number, longitude_deg=x, latitude_deg=y, heading=math.pi * (0.5 + number % 2)
                )
                for run, number, (x, y) in zip(runs.tolist(), line.tolist(), places, strict=True)
            ),
        )
        start = time.perf_counter()
        child = subprocess.Popen(
            [sys.executable, "-m", "periscope", "sonar", "mosaic", xtf, "--out", folder / f"{hours}.tif"]
        )
        usage, seconds = os.wait4(child.pid, 0)[2], time.perf_counter() - start
        print(f"{hours} h, {xtf.stat().st_size / 1e6:.0f} MB: {seconds:.0f} s, {usage.ru_maxrss / 1024:.0f} MB at most")


tune_memory()
cv2.setNumThreads(1)
with tempfile.TemporaryDirectory(prefix="periscope-") as scratch:
    {"heights": heights, "wrecks": wrecks, "speckle": speckles, "memory": memory}[sys.argv[1]](
        Path(scratch), *sys.argv[2:]
    )
