"""Large pretrained models that label photographs for the small detector. Both are fetched from Hugging Face."""

import functools
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
import torch
import transformers

from periscope.arrays import Array, Picture
from periscope.detection.boxes import Box
from periscope.errors import Refusal
from periscope.learning.precision import quick_precision

FINDER = "facebook/detr-resnet-50"
CUTTER = "facebook/sam2.1-hiera-tiny"
_FINDER_WIDTH = 672
_SHEET = 1024
_CELL = (512, 256)
"""The cutter's cost is the same for any picture, so it is shown eight vessels at once, each stretched to a cell."""
_MARGIN = 0.1


@functools.cache
def _load(kind: Any, name: str) -> Any:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return kind.from_pretrained(name, use_kernels=False).eval()
    except OSError as error:
        raise Refusal(f"Cannot fetch {name} from Hugging Face; go online once.") from error


def _normalised(picture: Picture) -> torch.Tensor:
    rgb = (picture[..., ::-1] / np.float32(255) - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)
    return torch.from_numpy(rgb).float()[None].permute(0, 3, 1, 2)


def find_boats(picture: Picture, threshold: float) -> list[Box]:
    model = _load(transformers.DetrForObjectDetection, FINDER)
    height, width = picture.shape[:2]
    scale = _FINDER_WIDTH / max(height, width)
    # Few distinct sizes, because each new one makes torch prepare its convolutions again.
    size = [64 * max(round(side * scale / 64), 1) for side in (width, height)]
    with torch.inference_mode(), quick_precision():
        found = model(pixel_values=_normalised(cv2.resize(picture, size, interpolation=cv2.INTER_CUBIC)))
    scores = found.logits[0].float().softmax(-1)[:, model.config.label2id["boat"]].tolist()
    return [
        Box.centred("boat", score, *place).stretched(width, height).clipped(width, height)
        for score, place in zip(scores, found.pred_boxes[0].float().tolist(), strict=True)
        if score >= threshold
    ]


def cut_at(picture: Picture, points: Sequence[Sequence[float]], box: Sequence[float] | None) -> Array:
    """The mask of the one object that holds the points, or fills the box."""
    model, size = _load(transformers.Sam2Model, CUTTER), picture.shape[1::-1]
    scale, prompts = torch.tensor([_SHEET / side for side in size]), {}
    if points:
        prompts["input_points"] = torch.tensor([[points]]) * scale
        prompts["input_labels"] = torch.ones((1, 1, len(points)), dtype=torch.int64)
    if box:
        prompts["input_boxes"] = torch.tensor([[box]]) * scale.repeat(2)
    with torch.inference_mode():
        found = model(pixel_values=_normalised(cv2.resize(picture, (_SHEET, _SHEET))), **prompts, multimask_output=True)
    masks, scores = found.pred_masks[0, 0].numpy(), found.iou_scores[0, 0].numpy()
    # A point may mean a wing as well as the aircraft, so the largest good mask is taken.
    areas = (masks > 0).mean((1, 2))
    best = np.argmax((scores > 0.85 * scores.max()) * (areas < 0.8) * areas + 1e-6 * scores)
    return cv2.resize(masks[best], size, interpolation=cv2.INTER_CUBIC) > 0


def cut_out(vessels: Sequence[tuple[Picture, Box]]) -> list[Picture]:
    """Each vessel's box, with an alpha channel."""
    model = _load(transformers.Sam2Model, CUTTER)
    corners = [(x, y) for y in range(0, _SHEET, _CELL[1]) for x in range(0, _SHEET, _CELL[0])]
    cut = []
    for first in range(0, len(vessels), len(corners)):
        group = vessels[first : first + len(corners)]
        sheet, prompts = np.zeros((_SHEET, _SHEET, 3), np.uint8), []
        for (x, y), (picture, box) in zip(corners, group, strict=False):
            around = box.grown(_MARGIN).clipped(picture.shape[1], picture.shape[0]).rounded()
            sheet[y : y + _CELL[1], x : x + _CELL[0]] = cv2.resize(picture[around.window], _CELL)
            inside = box.moved(-around.x0, -around.y0).stretched(_CELL[0] / around.width, _CELL[1] / around.height)
            prompts.append(inside.moved(x, y))
        with torch.inference_mode(), quick_precision():
            masks = model(
                pixel_values=_normalised(sheet),
                input_boxes=torch.tensor([[prompt.edges for prompt in prompts]]),
                multimask_output=False,
            ).pred_masks[0, :, 0]
        for (picture, box), prompt, mask in zip(group, prompts, masks.float().numpy(), strict=True):
            vessel = picture[box.window]
            odds = cv2.resize(cv2.resize(mask, (_SHEET, _SHEET))[prompt.window], vessel.shape[1::-1])
            cut.append(np.dstack([vessel, np.clip(128 + 100 * odds, 0, 255).astype(np.uint8)]))
    return cut
