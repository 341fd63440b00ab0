"""Pretrained timm networks, fed with grey chips."""

from pathlib import Path
from typing import Any

import numpy as np
import timm
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.learning.precision import quick_precision
from periscope.sonar.classifier import LABELS

_BATCH = 16


class GreyNetwork(torch.nn.Module):
    """Takes one channel from 0 to 255, and gives the scores of `LABELS` and the features behind them."""

    def __init__(self, name: str, size: int, checkpoint: Path | None = None, **options: Any) -> None:
        """Without a checkpoint, the weights are fetched."""
        super().__init__()
        self.size = size
        if not timm.is_model(name):
            raise Refusal(f"timm has no network '{name}'; give a name such as densenet121.tv_in1k.")
        try:
            if timm.get_pretrained_cfg(name).fixed_input_size:
                options["img_size"] = size
            self.network = timm.create_model(name, checkpoint is None, num_classes=len(LABELS), **options)
        except (OSError, RuntimeError) as error:
            raise Refusal(f"Cannot fetch the weights of {name} from Hugging Face; go online once.") from error
        for statistic in ("mean", "std"):
            self.register_buffer(statistic, 255 * torch.tensor(self.network.pretrained_cfg[statistic])[:, None, None])
        if checkpoint:
            try:
                self.load_state_dict(load_file(checkpoint))
            except (SafetensorError, RuntimeError) as error:
                raise Refusal(f"{checkpoint} is not a checkpoint of {name}; give one from `sonar train`.") from error

    def freeze(self, stages: int) -> None:
        """Leaves the first stages, which cost most to train, as they are."""
        last = tuple(f"{stage['module']}." for stage in self.network.feature_info[:stages])
        weights = list(self.network.named_parameters())
        frozen = max((at for at, (name, _) in enumerate(weights, 1) if name.startswith(last)), default=0)
        for _, weight in weights[:frozen]:
            weight.requires_grad = False

    def save(self, path: Path) -> None:
        unfinished = path.with_suffix(".part")
        save_file({name: tensor.contiguous() for name, tensor in self.state_dict().items()}, unfinished)
        unfinished.replace(path)

    def forward(self, grey: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        maps = self.network.forward_features((grey - self.mean) / self.std)
        features = self.network.forward_head(maps, pre_logits=True)
        return self.network.forward_head(maps), features

    def _infer(self, chips: Array, output: int) -> Array:
        """For square chips of any one size."""
        batches = []
        self.eval().to(memory_format=torch.channels_last)
        for first in range(0, len(chips), _BATCH):
            batch = torch.from_numpy(chips[first : first + _BATCH, None]).to(self.mean)
            with torch.inference_mode(), quick_precision():
                batches.append(
                    self(torch.nn.functional.interpolate(batch, self.size, mode="bilinear"))[output].float().cpu()
                )
        return torch.cat(batches).numpy()

    def answers(self, chips: Array) -> Array:
        return self._infer(chips, 0).argmax(1)

    def features(self, chips: Array) -> Array:
        return self._infer(chips, 1)


class _Deployed(torch.nn.Module):
    def __init__(self, model: GreyNetwork) -> None:
        super().__init__()
        self.model = model

    def forward(self, chip: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        logits, features = self.model(chip.float())
        return logits.softmax(1), features


def export(model: GreyNetwork, path: Path) -> None:
    """As `Classifier` reads it. Call after `keep_offline`."""
    import openvino as ov

    chip = np.zeros((1, 1, model.size, model.size), np.uint8)
    converted = ov.convert_model(_Deployed(model).cpu().eval(), example_input=chip, input=list(chip.shape))
    for output, name in zip(converted.outputs, ("scores", "features"), strict=True):
        output.set_names({name})
    ov.save_model(converted, path)
