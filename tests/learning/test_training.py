"""One step on an untrained network: enough to prove the way from a data set to a model that loads."""

import subprocess
import sys
from pathlib import Path

import torch

from periscope.detection.detector import Detector
from periscope.detection.settings import DetectorSettings
from periscope.paths import PACKAGE
from support import assert_refused, periscope

YOLO = PACKAGE / "learning/yolo-mobilenet.yaml"


def test_a_users_checkpoint_and_classes_train_past_damage_into_an_8_bit_model(photographs, tmp_path):
    start = tmp_path / "start.pt"
    code = f"import periscope.offline as o; o.keep_offline(); import ultralytics as u; u.YOLO('{YOLO}').save('{start}')"
    subprocess.run([sys.executable, "-c", code], check=True)
    for path in sorted(photographs.glob("images/*"))[5:]:
        path.unlink()
    (photographs / "images/0.png").write_text("cut short")
    (photographs / "data.yaml").write_text("train: images\nnames: [dredger, barge]")
    before = sorted(photographs.rglob("*"))
    options = ("--start", start, "--freeze", 2, "--epochs", 1, "--out", tmp_path / "run")
    result = periscope("train", photographs / "data.yaml", *options, timeout=400)
    assert result.returncode == 0, result.stderr
    assert "0.png" in result.stderr
    assert sorted(photographs.rglob("*")) == before
    model = Path(result.stdout.strip())
    assert "FakeQuantize" in model.read_text()
    assert Detector(DetectorSettings(model=str(model))).labels == ["dredger", "barge"]
    old, new = (torch.load(path, weights_only=False)["model"].model for path in (start, model.parents[1] / "best.pt"))
    assert torch.equal(old[0].m[1].conv[1].weight, new[0].m[1].conv[1].weight)


def test_refusals(photographs, tmp_path):
    (photographs / "data.yaml").write_text("train: images\nnames: [tug]")
    (tmp_path / "bad.pt").write_text("not a checkpoint")
    train = ("train", photographs / "data.yaml", "--out", tmp_path / "run")
    assert_refused(periscope("train", tmp_path / "absent.yaml", "--out", tmp_path / "run"), "absent.yaml")
    assert_refused(periscope(*train, "--start", tmp_path / "bad.pt"), "bad.pt")
    assert_refused(periscope(*train, "--device", "99"), "99")
    assert not (tmp_path / "run").exists()
