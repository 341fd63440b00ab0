"""Fine-tunes the detector with Ultralytics. Import it after `keep_offline`."""

from pathlib import Path
from typing import Any

import timm
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from ultralytics import YOLO
from ultralytics.data import utils as data_utils
from ultralytics.models.yolo.detect import DetectionTrainer

from periscope.learning.tiles import SIZE

BACKBONE = "timm/mobilenetv2_100.ra_in1k"
_FROZEN = [f"0.m.{block}" for block in range(4)]
"""The backbone down to stride 4, which costs most to train."""
_BACKBONE_RATE = 0.15
"""Share of the learning rate. At the full rate the backbone forgets the houses and trees that ImageNet taught it."""
_ARCHITECTURE = Path(__file__).with_name("yolo-mobilenet.yaml")
# Reading a data set makes Ultralytics fetch a font for its plots, even when it is told to stay offline.
data_utils.check_font = lambda font="": None


def _load_backbone(backbone: torch.nn.Module) -> None:
    """timm and torchvision name their tensors differently, but make them in the same order."""
    stored = load_file(hf_hub_download(BACKBONE, "model.safetensors"))
    order = timm.create_model(BACKBONE.removeprefix("timm/")).state_dict()
    backbone.load_state_dict({ours: stored[theirs] for ours, theirs in zip(backbone.state_dict(), order, strict=False)})


class _Trainer(DetectionTrainer):
    """On a CPU with bfloat16 instructions, runs the layers in it, channels last. The loss stays in 32 bits."""

    def get_model(self, cfg: Any = None, weights: Any = None, verbose: bool = True) -> Any:
        model = super().get_model(cfg, weights, verbose)
        if weights is None:
            _load_backbone(model.model[0].m)
        return model

    def build_optimizer(self, model: Any, *args: Any, **kwargs: Any) -> Any:
        optimizer = super().build_optimizer(model, *args, **kwargs)
        backbone = set(model.model[0].parameters())
        for group in list(optimizer.param_groups):
            slow = [weight for weight in group["params"] if weight in backbone]
            group["params"] = [weight for weight in group["params"] if weight not in backbone]
            optimizer.add_param_group(group | {"params": slow, "lr": group["lr"] * _BACKBONE_RATE})
        return optimizer

    def _setup_train(self) -> None:
        super()._setup_train()
        if self.device.type != "cpu" or not torch.cpu._is_avx512_bf16_supported():
            return
        torch.set_num_threads(torch.get_num_interop_threads())
        predict = self.model.to(memory_format=torch.channels_last).predict

        def predict_quickly(pictures: torch.Tensor, *args: Any, **kwargs: Any) -> Any:
            with torch.autocast("cpu", torch.bfloat16):
                raw = predict(pictures.contiguous(memory_format=torch.channels_last), *args, **kwargs)
            return {name: value.float() if torch.is_tensor(value) else value for name, value in raw.items()}

        self.model.predict = predict_quickly


def train(data: Path, out: Path, epochs: int, device: str, start: Path | None) -> Path:
    """From the backbone alone, or from the checkpoint `start`. Returns the one that did best in validation."""
    trainer = _Trainer(
        overrides={
            "model": str(start or _ARCHITECTURE), "data": str(data), "project": str(out.parent), "name": out.name,
            "exist_ok": True, "amp": False, "plots": False,
            "epochs": epochs, "device": device, "imgsz": SIZE, "batch": 16, "nbs": 16,
            "optimizer": "AdamW", "lr0": 0.002, "lrf": 0.02, "cos_lr": True, "warmup_epochs": 1, "warmup_bias_lr": 0.0,
            "weight_decay": 0.01, "cache": "ram", "deterministic": False, "cls": 0.8, "freeze": _FROZEN,
            "mosaic": 0.6, "close_mosaic": max(epochs // 8, 1), "scale": 0.3, "hsv_h": 0.03, "hsv_v": 0.5,
        }
    )  # fmt: skip
    trainer.train()
    return Path(trainer.best)


def export(checkpoint: Path, data: Path) -> Path:
    """Writes an OpenVINO model for any picture size, in 8 bits set by the validation pictures."""
    folder = YOLO(checkpoint).export(
        format="openvino", dynamic=True, quantize=8, data=str(data), split="val", imgsz=SIZE, batch=1
    )
    return Path(folder) / checkpoint.with_suffix(".xml").name
