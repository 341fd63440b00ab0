"""What happens to a chip between a sonar and a report: crops, stretches, grey scales, blur and annotation."""

import math

import torch
from torch import Tensor
from torch.nn import functional


def _draw(like: Tensor, low: float, high: float, chance: float = 1.0, otherwise: float = 0.0) -> Tensor:
    """One number for each picture."""
    value, used = torch.rand(2, len(like), 1, 1, 1, device=like.device)
    return torch.where(used < chance, low + (high - low) * value, otherwise)


def _field(like: Tensor, cells: int) -> Tensor:
    coarse = torch.randn(len(like), 1, cells, cells, device=like.device)
    return functional.interpolate(coarse, like.shape[2:], mode="bicubic")


def _warped(x: Tensor) -> Tensor:
    turn = _draw(x, 0, 4, 0.45).floor() * math.pi / 2 + _draw(x, -0.8, 0.8, 0.2)
    zoom = _draw(x, 0.75, 1.08)
    wide, tall = (zoom * _draw(x, 0.88, 1.1) * _draw(x, -1, 1).sign() for _ in range(2))
    right, down = (_draw(x, -0.14, 0.14) for _ in range(2))
    rows = [wide * turn.cos(), -wide * turn.sin(), right, tall * turn.sin(), tall * turn.cos(), down]
    grid = functional.affine_grid(torch.cat(rows, 1).view(-1, 2, 3), list(x.shape), align_corners=False)
    ripple = torch.cat([_field(x, 6), _field(x, 6)], 1).permute(0, 2, 3, 1) * _draw(x, 0, 0.035, 0.4)
    return functional.grid_sample(x, grid + ripple, padding_mode="reflection", align_corners=False)


def _coarsened(x: Tensor) -> Tensor:
    """A few pictures at a time share a resolution."""
    groups = []
    for group in x.chunk(8):
        share = float(torch.empty(()).uniform_(0.25, 1.3).clamp(max=1))
        small = functional.interpolate(group, scale_factor=share, mode="bilinear", antialias=True)
        small = small * (1 + torch.randn_like(small) * _draw(small, 0, 0.3, 0.3))
        groups.append(functional.interpolate(small, x.shape[2:], mode="bilinear"))
    x = torch.cat(groups)
    return x + (x - functional.avg_pool2d(x, 5, 1, 2, count_include_pad=False)) * _draw(x, -0.8, 1.5, 0.4)


def _toned(x: Tensor) -> Tensor:
    x = x * (_field(x, 3) * _draw(x, 0, 0.45, 0.5) + _field(x, 9) * _draw(x, 0, 0.25, 0.25)).exp()
    x = x.clamp(1e-3, 1) ** _draw(x, -0.55, 0.55).exp()
    mean = x.mean((2, 3), keepdim=True)
    x = ((x - mean) * _draw(x, -0.7, 0.6).exp() + mean + _draw(x, -0.15, 0.2)).clamp(0, 1)
    # A false-colour scale, turned grey, need not rise steadily. Some programs draw shadows white.
    x = x + (x * _draw(x, 4, 12) + _draw(x, 0, 6.3)).sin() * _draw(x, 0, 0.14, 0.2)
    return (_draw(x, 1, 1, 0.1) - x).abs()


def _annotated(x: Tensor) -> Tensor:
    axis = torch.linspace(-1, 1, x.shape[-1], device=x.device)
    across, down = axis[None], axis[:, None]
    for _ in range(3):
        turn = _draw(x, 0, 2).floor() * math.pi / 2 + _draw(x, 0, math.pi, 0.2)
        line = (across * turn.cos() + down * turn.sin() - _draw(x, -1, 1)).abs() < _draw(x, 0.003, 0.018, 0.1)
        x = torch.where(line, _draw(x, -0.3, 1.5), x)
    label = ((across - _draw(x, -1, 1)).abs() < _draw(x, 0.1, 0.4, 0.12)) & (
        (down.abs() - _draw(x, 0.7, 1)).abs() < _draw(x, 0.02, 0.08)
    )
    x = torch.where(label, (_field(x, 70) > _draw(x, -1, 1)).float(), x)
    border = (across.abs() > 1 - _draw(x, 0, 0.15, 0.06)) | (down.abs() > 1 - _draw(x, 0, 0.15, 0.06))
    return torch.where(border, _draw(x, -1, 2), x)


def augmented(chips: Tensor, seafloors: Tensor) -> Tensor:
    """Batches of one channel, from 0 to 1. The seafloors lend their clutter."""
    clutter = (seafloors + 0.1) / (seafloors.mean((2, 3), keepdim=True) + 0.1)
    return _annotated(_toned(_coarsened(_warped(chips) * clutter ** _draw(chips, 0, 0.7, 0.25)))).clamp(0, 1)
