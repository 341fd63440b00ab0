import json
import subprocess
import sys
import zlib

import cv2
import numpy as np

from periscope.detection.boxes import LABELS, Box
from support import assert_refused, periscope, sea_and_sky


def test_finds_the_vessel_in_photographs_that_it_did_not_learn_from(data):
    held_out = [
        path for path in sorted(data.glob("vessels/portraits/images/*")) if zlib.crc32(path.stem.encode()) % 10 == 0
    ]
    held_out = [path for path in held_out if (path.parents[1] / "labels" / f"{path.stem}.txt").read_text().strip()]
    lines = [json.loads(line) for line in periscope("detect", "--json", *held_out).stdout.splitlines()]
    assert [line["image"] for line in lines] == list(map(str, held_out))
    found = []
    for path, line in zip(held_out, lines, strict=True):
        labels = np.loadtxt(path.parents[1] / "labels" / f"{path.stem}.txt", ndmin=2)
        x, y, w, h = max(labels[:, 1:], key=lambda row: row[2] * row[3]) * ([line["width"], line["height"]] * 2)
        true = Box("", 1, x - w / 2, y - h / 2, x + w / 2, y + h / 2)
        boxes = [Box(box["label"], box["score"], *box["xyxy"]) for box in line["boxes"]]
        assert all(box.label in LABELS for box in boxes)
        found.append(any(true.iou(box) > 0.5 for box in boxes))
    assert np.mean(found) > 0.8


def test_a_damaged_picture_is_named_and_the_rest_are_read(tmp_path):
    (tmp_path / "a.jpg").write_text("cut short")
    cv2.imwrite(str(tmp_path / "b.png"), sea_and_sky(640))
    cv2.imwrite(str(tmp_path / "c.png"), np.zeros((1, 1), np.uint8))
    result = periscope("detect", "--json", tmp_path)
    assert_refused(result, "a.jpg")
    empty_sea, dark = map(json.loads, result.stdout.splitlines())
    assert empty_sea == {"image": str(tmp_path / "b.png"), "width": 640, "height": 320, "boxes": []}
    assert dark["blind"] == "the picture is dark"


def test_refusals(tmp_path):
    assert_refused(periscope("detect", tmp_path / "missing.jpg"), "missing.jpg")
    assert_refused(periscope("detect", tmp_path), "no pictures")
    (tmp_path / "model.xml").write_text("<net/>")
    cv2.imwrite(str(tmp_path / "a.png"), sea_and_sky(64))
    assert_refused(periscope("detect", tmp_path, "--model", tmp_path / "model.xml"), "model.xml")
    assert_refused(periscope("detect", tmp_path, "--model", "absent.xml"), "absent.xml")
    assert_refused(periscope("detect", tmp_path, "--min-score", 2), "--min-score")


def test_detecting_loads_neither_torch_nor_ros_nor_telemetry():
    code = (
        "import sys; from periscope.detection.detector import Detector, DetectorSettings; Detector(DetectorSettings());"
        "print([name for name in ('torch', 'rclpy', 'gz', 'openvino_telemetry') if sys.modules.get(name)])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
