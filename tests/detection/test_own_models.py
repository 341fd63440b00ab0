"""Users' own models. The ONNX ones here are made by hand: they report a box of class 1 on each red cell of 32 px."""

import pickle
import subprocess
import sys

import numpy as np
import onnx
import pytest
import torch
from scipy.spatial.transform import Rotation

from field import SHIPS
from periscope.detection import runners
from periscope.detection.detector import Detector
from periscope.detection.network import Network
from periscope.detection.settings import DetectorSettings
from periscope.errors import Refusal

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")
SIDE = 640


class RedCells(torch.nn.Module):
    def __init__(self, chooses):
        super().__init__()
        self.chooses = chooses
        cells = torch.arange(SIDE // 32) * 32.0 + 16
        self.x, self.y = (grid.flatten() for grid in torch.meshgrid(cells, cells, indexing="xy"))

    def forward(self, pictures):
        red = torch.nn.functional.avg_pool2d(pictures[:, :1] - pictures[:, 2:], 32).flatten().clamp(0, 1)
        x, y, one = self.x, self.y, torch.ones_like(red)
        if self.chooses:
            return torch.stack([x - 12, y - 8, x + 12, y + 8, red, one], 1)[None]
        return torch.stack([x, y, 24 * one, 16 * one, 0 * one, red, 0 * one])[None]


def write_onnx(path, names=None, chooses=False):
    torch.onnx.export(RedCells(chooses), torch.zeros(1, 3, SIDE, SIDE), path, dynamo=False)
    if names:
        model = onnx.load(path)
        onnx.helper.set_model_props(model, {"names": str(dict(enumerate(names)))})
        onnx.save(model, path)
    return path


@pytest.fixture
def picture():
    picture = np.zeros((96, 2000, 3), np.uint8)
    picture[32:64, 1600:1632, 2] = 255
    return picture


@pytest.mark.parametrize("chooses", [False, True])
def test_a_model_of_fixed_size_is_shown_a_long_strip_in_windows(tmp_path, picture, chooses):
    path = write_onnx(tmp_path / "m.onnx", ["person", "Motor Boat", "kite"], chooses)
    (box,) = Network(path, "CPU", " motor boat = Small_Boat ,")(picture, 0.5)
    assert (box.label, box.edges) == ("small_boat", pytest.approx((1604, 40, 1628, 56)))
    assert Network(path, "CPU", "2=buoy")(picture, 0.5) == []


def test_without_a_map_a_model_of_everyday_things_keeps_only_what_floats(tmp_path):
    assert Network(write_onnx(tmp_path / "a.onnx", ["person", "boat", "kite"]), "CPU", "").labels == ["boat"]
    assert Network(write_onnx(tmp_path / "b.onnx", ["tug", "barge", "dhow"]), "CPU", "").labels == [
        "tug",
        "barge",
        "dhow",
    ]


@pytest.mark.parametrize(
    ("names", "class_map", "cause"),
    [
        (None, "", "does not name"),
        (None, "3=buoy", "0 to 2"),
        (["a", "b", "c"], "boat=buoy", "a, b, c"),
        (["a", "b", "c"], "a:buoy", "class=label"),
        (["a", "b", "c"], ",", "class=label"),
        (["a", "b"], "", "YOLO's boxes"),
    ],
)
def test_refusals(tmp_path, names, class_map, cause):
    with pytest.raises(Refusal, match=cause):
        Network(write_onnx(tmp_path / "m.onnx", names), "CPU", class_map)


def test_a_checkpoint_and_ultralytics_own_onnx_give_the_same_boxes_and_leave_nothing_behind(tmp_path):
    code = (
        "import periscope.offline as o; o.keep_offline(); import torch, ultralytics as u; m = u.YOLO('yolo11n.yaml')\n"
        "m.model.names = {i: f'c{i}' for i in range(80)}; m.model.model[-1].cv3[2][-1].bias.data[8] = 1.0\n"
        "m.save('m.pt'); u.YOLO('m.pt').export(format='onnx', dynamic=True, simplify=False)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=tmp_path)
    picture = np.random.default_rng(0).integers(0, 255, (32, 32, 3), np.uint8)
    (ours,), (theirs,) = (Network(tmp_path / name, "CPU", "c8=ferry")(picture, 0.5) for name in ("m.pt", "m.onnx"))
    assert (ours.label, ours.score) == ("ferry", pytest.approx(0.731, abs=0.01))
    assert ours.edges == pytest.approx(theirs.edges, abs=0.1)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["m.onnx", "m.pt"]


def test_a_checkpoint_cannot_run_code(tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "ran"), "w")

    (tmp_path / "m.pt").write_bytes(pickle.dumps(Trap(), 2))
    with pytest.raises(Refusal, match=r"m\.pt"):
        Detector(DetectorSettings(model=str(tmp_path / "m.pt")))
    assert not (tmp_path / "ran").exists()


def test_pytorch_finds_what_openvino_does_with_the_shipped_weights(monkeypatch):
    """The way that CUDA takes, on the processor."""
    ours = Detector(DetectorSettings()).in_panorama(SHIPS, Rotation.identity())
    monkeypatch.setattr(runners, "torch_device", lambda _: torch.device("cpu"))
    theirs = Detector(DetectorSettings(device="cuda")).in_panorama(SHIPS, Rotation.identity())
    assert len(theirs) == len(ours) >= 5
    assert all(max(box.iou(other) for other in theirs) > 0.8 for box in ours)


@pytest.mark.parametrize("device", ["cuda:99", "abacus"])
def test_a_device_that_is_not_there_is_refused_with_those_that_are(device):
    with pytest.raises(Refusal, match=f"no device '{device}'.*choose from cpu"):
        Detector(DetectorSettings(device=device))
