import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from faster_coco_eval import COCO, COCOeval_faster

from periscope.detection.boxes import LABELS, Box
from periscope.learning.datasets import Sample
from periscope.learning.scoring import Scores
from support import assert_refused, periscope


def sample(number):
    return Sample(Path(f"{number}.jpg"), LABELS)


@pytest.mark.parametrize("iou", [0.3, 0.5])
def test_map_is_cocos(iou):
    rng, scores, labels, results = np.random.default_rng(1), Scores(iou, 0.35, 0), [], []
    for number in range(40):
        true = [Box.centred(rng.choice(LABELS[:3]), 1, *rng.uniform(20, 90, 4)) for _ in range(rng.integers(5))]
        found = [
            Box(box.label if rng.random() < 0.8 else LABELS[0], rng.random(), *rng.normal(box.edges, 4))
            for box in true * 2
            if rng.random() < 0.7
        ]
        scores.add(sample(number), found, true)
        for boxes, rows in ((true, labels), (found, results)):
            for box in boxes:
                place = {"bbox": [box.x0, box.y0, box.width, box.height], "area": box.area, "iscrowd": 0}
                names = {"id": len(rows) + 1, "image_id": number, "category_id": LABELS.index(box.label)}
                rows.append(place | names | {"score": box.score})
    ids = {"images": [{"id": number} for number in range(40)], "categories": [{"id": kind} for kind in range(3)]}
    truth = COCO(ids | {"annotations": labels})
    reference = COCOeval_faster(truth, truth.loadRes(results), "bbox")
    reference.params.iouThrs = np.array([iou])
    reference.evaluate()
    reference.accumulate()
    assert scores.summary()["map"] == pytest.approx(reference.eval["precision"][0, :, :, 0, -1].mean())


def test_a_worked_example():
    ferry, speck, buoy = (
        Box("ferry", 1, 0, 0, 90, 20),
        Box("frigate", 1, 200, 0, 220, 5),
        Box("buoy", 1, 300, 0, 310, 12),
    )
    found = [Box("frigate", 0.9, *ferry.edges), Box("buoy", 0.8, 500, 0, 510, 10), Box("buoy", 0.2, *buoy.edges)]
    scores = Scores(0.5, 0.35, 8)
    scores.add(sample(0), found, [ferry, speck, buoy])
    scores.add(sample(1), [], [])
    summary = scores.summary()
    assert [summary[name] for name in ("labels", "precision", "recall", "type_accuracy")] == [2, 0.5, 0.5, 0]
    assert summary["false_alarms_per_frame"] == 0.5
    assert summary["ap"] == pytest.approx((51 + 50 * 2 / 3) / 101)
    assert summary["ap_at_threshold"] == pytest.approx(51 / 101)
    assert summary["map"] == pytest.approx(0.25)
    assert summary["by_height_px"]["16-32"]["ap"] == 1
    assert summary["confusion"] == {"buoy": {"nothing": 1}, "ferry": {"frigate": 1}, "nothing": {"buoy": 1}}


def test_evaluate_writes_its_report_and_goes_on_past_damage(photographs, tmp_path):
    (photographs / "images/0.png").write_text("cut short")
    (photographs / "labels/1.txt").write_text("0 0.9 0.2 0.1 0.1\n")
    result = periscope("evaluate", photographs, "--out", tmp_path / "out", "--json")
    summary = json.loads(result.stdout)
    assert "0.png" in result.stderr
    assert (result.returncode, summary["frames"], summary["labels"], len(summary["damaged"])) == (0, 23, 23, 1)
    assert summary == json.loads((tmp_path / "out/scores.json").read_text())
    frames = [json.loads(line) for line in (tmp_path / "out/frames.jsonl").read_text().splitlines()]
    assert frames[0] | {"false_alarms": 0} == {
        "image": str(photographs / "images/1.png"), "labels": 1, "missed": 1, "false_alarms": 0,
    }  # fmt: skip
    assert cv2.imread(str(tmp_path / "out/plots.png")).std() > 10
    assert list(tmp_path.glob("out/worst/01_*.jpg"))
    assert_refused(periscope("evaluate", photographs, "--out", tmp_path / "out"), "already exists")


def test_evaluate_refuses_pictures_with_no_labels(photographs):
    (photographs / "labels").rename(photographs / "elsewhere")
    assert_refused(periscope("evaluate", photographs), "no label files")
    assert_refused(periscope("evaluate", photographs / "absent"), "absent")
