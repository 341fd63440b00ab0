"""Fine-tunes the detector with Ultralytics. Import it after `keep_offline`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import timm
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from ultralytics.data import utils as data_utils
from ultralytics.data.dataset import YOLODataset
from ultralytics.models.yolo.detect import DetectionTrainer
from ultralytics.nn.modules import TorchVision
from ultralytics.utils.torch_utils import strip_optimizer

from periscope.detection.model_files import load_checkpoint, torch_device
from periscope.errors import Refusal
from periscope.learning.datasets import Damage, Sample
from periscope.learning.precision import has_bfloat16, quicken
from periscope.learning.tiles import SIZE, Tiler
from periscope.learning.writing import Label, Shelf, start_data_set

BACKBONE = "timm/mobilenetv2_100.ra_in1k"
_BACKBONE_FILE = "model.safetensors"
_FROZEN = (*(f"0.m.{block}" for block in range(4)), "0.m.4.conv.0", "0.m.4.conv.1")
"""The layers that work at stride 4 and finer, which cost most to train."""
_BACKBONE_RATE = 0.2
"""Share of the learning rate. At the full rate the backbone forgets the houses and trees that ImageNet taught it."""
_ARCHITECTURE = Path(__file__).with_name("yolo-mobilenet.yaml")
_BATCH = 16
_MOST_VALIDATION_TILES = 640
# Reading a data set makes Ultralytics fetch a font for its plots, even when it is told to stay offline.
data_utils.check_font = lambda font="": None


@dataclass(frozen=True)
class Course:
    """What to learn from."""

    training: Sequence[Sample]
    validation: Sequence[Sample]
    names: Sequence[str]
    damage: Damage


class _Tiles(torch.utils.data.Dataset[dict[str, Any]]):
    """An epoch has as many tiles as the data has pictures."""

    collate_fn = staticmethod(YOLODataset.collate_fn)
    labels = ()

    def __init__(self, course: Course) -> None:
        self._course = course
        self._tiler: Tiler | None = None

    def __len__(self) -> int:
        return _BATCH * -(-len(self._course.training) // _BATCH)

    def __getitem__(self, _index: int) -> dict[str, Any]:
        # Made late, so that each of the loader's processes draws from its own seed.
        self._tiler = self._tiler or Tiler(self._course.training, self._course.damage, torch.initial_seed())
        tile, boxes = self._tiler.tile()
        return {
            "img": torch.from_numpy(cv2.cvtColor(tile, cv2.COLOR_BGR2RGB)).permute(2, 0, 1),
            "cls": torch.tensor([float(self._course.names.index(box.label)) for box in boxes]).view(-1, 1),
            "bboxes": torch.tensor([(*box.centre, box.width, box.height) for box in boxes]).view(-1, 4).float() / SIZE,
            "batch_idx": torch.zeros(len(boxes)),
        }


def _load_backbone(backbone: torch.nn.Module) -> None:
    """timm and torchvision name their tensors differently, but make them in the same order."""
    stored = load_file(hf_hub_download(BACKBONE, _BACKBONE_FILE))
    order = timm.create_model(BACKBONE.removeprefix("timm/")).state_dict()
    backbone.load_state_dict({ours: stored[theirs] for ours, theirs in zip(backbone.state_dict(), order, strict=False)})


class _Trainer(DetectionTrainer):
    course: Course
    frozen: int | None

    def build_dataset(self, img_path: str, mode: str = "train", batch: int | None = None) -> Any:
        return _Tiles(self.course) if mode == "train" else super().build_dataset(img_path, mode, batch)

    def get_model(self, cfg: Any = None, weights: Any = None, verbose: bool = True) -> Any:
        model = super().get_model(cfg, weights, verbose)
        first, self.args.freeze = model.model[0], self.frozen
        if isinstance(first, TorchVision):
            self.args.freeze = list(_FROZEN) if self.frozen is None else [f"0.m.{at}" for at in range(self.frozen)]
            for layer in first.modules():
                if isinstance(layer, torch.nn.BatchNorm2d):
                    layer.eps = 1e-5  # As it was trained; Ultralytics sets its own everywhere.
            if weights is None:
                _load_backbone(first.m)
        return model

    def build_optimizer(self, model: Any, *args: Any, **kwargs: Any) -> Any:
        optimizer = super().build_optimizer(model, *args, **kwargs)
        backbone = {weight for layer in model.model[: len(model.yaml["backbone"]) - 1] for weight in layer.parameters()}
        for group in list(optimizer.param_groups):
            slow = [weight for weight in group["params"] if weight in backbone]
            group["params"] = [weight for weight in group["params"] if weight not in backbone]
            optimizer.add_param_group(group | {"params": slow, "lr": group["lr"] * _BACKBONE_RATE})
        for group in optimizer.param_groups:
            group["fused"] = True
        return optimizer

    def final_eval(self) -> None:
        """Each epoch has been scored already, so this only drops the optimiser's state from the checkpoints."""
        for checkpoint in (self.last, self.best):
            strip_optimizer(checkpoint)

    def _setup_train(self) -> None:
        super()._setup_train()
        if self.device.type == "cpu":
            torch.set_num_threads(torch.get_num_interop_threads())
            if has_bfloat16():
                names = {f"model.{name}" for name in self.args.freeze} if isinstance(self.args.freeze, list) else ()
                quicken(self.model, [layer for name, layer in self.model.named_modules() if name in names])


def _write_validation(course: Course, root: Path) -> Path:
    """Fixed tiles, which choose the checkpoint and set the ranges of the 8-bit model."""
    start_data_set(root, course.names)
    tiler, shelf = Tiler(course.validation, course.damage, 0), Shelf(root, "val", "tiles", course.names)
    for index in range(min(4 * len(course.validation), _MOST_VALIDATION_TILES)):
        tile, boxes = tiler.tile()
        shelf.add(str(index), tile, [Label(box, "") for box in boxes])
    return root / "data.yaml"


def _check(device: str, start: Path | None) -> None:
    """Refuses before anything is written."""
    torch_device(device)
    if start is None:
        try:
            hf_hub_download(BACKBONE, _BACKBONE_FILE)
        except OSError as error:
            raise Refusal(f"Cannot fetch {BACKBONE} from Hugging Face; go online once, or give --start.") from error
    else:
        load_checkpoint(start)


def train(course: Course, out: Path, epochs: int, device: str, start: Path | None, frozen: int | None) -> Path:
    """From the backbone alone, or from the checkpoint `start`. Returns the 8-bit model of the best epoch."""
    _check(device, start)
    data = _write_validation(course, out / "validation")
    trainer = _Trainer(
        overrides={
            "model": str(start or _ARCHITECTURE), "data": str(data), "project": str(out.parent), "name": out.name,
            "exist_ok": True, "amp": False, "plots": False,
            "epochs": epochs, "device": str(torch_device(device)), "imgsz": SIZE, "batch": _BATCH, "nbs": _BATCH,
            "optimizer": "AdamW", "lr0": 0.002, "lrf": 0.01, "warmup_epochs": 0.4, "warmup_bias_lr": 0.0,
            "weight_decay": 0.02, "deterministic": False, "cls": 1.0, "close_mosaic": 0,
        }
    )  # fmt: skip
    trainer.course, trainer.frozen = course, frozen
    trainer.train()
    return export(Path(trainer.best), data)


def export(checkpoint: Path, data: Path) -> Path:
    """Writes an OpenVINO model for any picture size, in 8 bits whose ranges are set by the validation tiles."""
    folder = load_checkpoint(checkpoint).export(
        format="openvino", dynamic=True, quantize=8, data=str(data), split="val", imgsz=SIZE, batch=1
    )
    return Path(folder) / checkpoint.with_suffix(".xml").name
