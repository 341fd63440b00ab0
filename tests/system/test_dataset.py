"""`periscope dataset`, in Gazebo."""

import json
import math
import time

import cv2
import numpy as np
import pytest

from clusters import Dask
from periscope.learning import paper
from periscope.learning.datasets import samples_in
from periscope.processes import in_fresh_processes
from support import PERISCOPE, assert_refused, periscope

pytestmark = pytest.mark.system


def test_the_papers_grid_has_its_99000_pictures():
    assert len(paper.GRID) * 360 == 19_800
    assert len(paper.GRID) * 360 * (1 + paper.AUGMENTATIONS) == 99_000
    assert [label for label, *_ in paper.GRID].count("ferry") * 360 == 3960


def test_a_cell_of_the_papers_grid_has_exact_labels(tmp_path):
    job = list(paper.paper_jobs(tmp_path, 0, 45).values())[paper.GRID.index(("container_ship", False, 2000))]
    (records,) = in_fresh_processes([job])
    assert len(records) == 8 * 5
    widths = []
    for angle, record in zip(range(0, 360, 45), records[::5], strict=True):
        (label,), picture = record["boxes"], cv2.imread(str(tmp_path / record["image"])).astype(int)
        assert picture.shape == (352, 640, 3)
        assert label["range_m"] == pytest.approx(2000, abs=1)
        assert (label["bow_angle_deg"] - angle + 1) % 360 == pytest.approx(1, abs=0.2)
        x0, y0, x1, y1 = label["xyxy"]
        # Just above the sea, whatever differs from the sky at the picture's edge is ship.
        row = picture[round(y1) - 4]
        ship = np.flatnonzero(np.abs(row - np.median(row, 0)).sum(1) > 60)
        assert (ship[0], ship[-1] + 1) == pytest.approx((x0, x1), abs=5)
        assert y1 - y0 == pytest.approx(48 / 2000 * 320 / math.tan(math.radians(15)), rel=0.25)
        widths.append(x1 - x0)
    assert widths[2] > 4 * widths[0]


def test_a_run_goes_on_where_it_stopped_and_gives_the_same_files_on_a_cluster(tmp_path):
    command = ("dataset", "--out", tmp_path / "d", "--scenes", 2, "--frames", 1)
    assert periscope(*command, timeout=300).stdout.strip() == str(tmp_path / "d/data.yaml")
    training, held_out = (samples_in(tmp_path / "d/data.yaml", split) for split in ("train", "val"))
    assert len(training) == len(held_out) == 13
    assert not {one.picture.stem[:7] for one in training} & {one.picture.stem[:7] for one in held_out}
    assert cv2.imread(str(tmp_path / "d/contact-sheet.jpg")).std() > 20
    details = tmp_path / "d/details/scene_0001.jsonl"
    records = details.read_text()
    boxes = [box for line in records.splitlines() for box in json.loads(line)["boxes"]]
    assert len(boxes) == sum(len(one.read()[1]) for one in training) > 5
    assert all(box["range_m"] > 0 and 0 <= box["bow_angle_deg"] <= 360 for box in boxes)

    def files():
        return {path: path.read_bytes() for path in (tmp_path / "d").rglob("*") if path.is_file()}

    local, kept = files(), held_out[0].picture.stat().st_mtime_ns
    details.unlink()
    for one in training:
        one.picture.write_bytes(b"cut short")
    with Dask(tmp_path) as dask:
        dask.worker("--nthreads", "1")
        result = periscope(*command, "--cluster", dask.address, timeout=300)
    assert result.returncode == 0, result.stderr
    assert files() == local
    assert held_out[0].picture.stat().st_mtime_ns == kept
    assert_refused(periscope(*command, "--seed", 1), "other options")
    assert_refused(periscope("dataset", "--out", tmp_path), "already exists")


def test_ctrl_c_ends_the_workers_at_once_and_leaves_no_scratch(start, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    run = start(*PERISCOPE, "dataset", "--out", tmp_path / "d", "--preset", "paper")
    while not list(tmp_path.glob("d/images/train/renders/*")) and run.process.poll() is None:
        time.sleep(0.2)
    run.press_ctrl_c()
    assert run.finish(20) == 130
    assert "Traceback" not in run.output
    assert not list(scratch.glob("periscope-*"))
