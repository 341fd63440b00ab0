"""Where networks run, and in bfloat16 on the processors that have instructions for it."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import torch
from torch.fx.experimental.optimization import fuse


def has_bfloat16() -> bool:
    return bool(torch.cpu._is_avx512_bf16_supported())


def quick_precision() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16())


def _in_32_bits(forward: Any, values: torch.Tensor) -> torch.Tensor:
    with torch.autocast("cpu", enabled=False):
        return forward(values.float()).to(values.dtype)


def _widened(raw: Any) -> Any:
    if isinstance(raw, dict):
        return {name: _widened(value) for name, value in raw.items()}
    return raw.float() if torch.is_tensor(raw) else raw


def quicken(model: Any, frozen_blocks: Iterable[torch.nn.Module]) -> None:
    """Makes an Ultralytics model train in bfloat16, channels last. Its loss stays in 32 bits."""
    predict = model.to(memory_format=torch.channels_last).predict

    def predict_quickly(pictures: torch.Tensor, *args: Any, **kwargs: Any) -> Any:
        with quick_precision():
            return _widened(predict(pictures.contiguous(memory_format=torch.channels_last), *args, **kwargs))

    model.predict = predict_quickly
    for block in frozen_blocks:
        block.forward = fuse(block.eval()).requires_grad_(requires_grad=False).forward
    for layer in model.modules():
        # oneDNN's gradient of these is twenty times slower in bfloat16.
        if isinstance(layer, torch.nn.Conv2d) and layer.groups > 1 and layer.stride != (1, 1):
            layer.forward = partial(_in_32_bits, layer.forward)
