"""Fine-tunes a pretrained network on chips."""

from collections.abc import Iterator

import torch
from timm.optim import param_groups_layer_decay

from periscope.arrays import Array
from periscope.learning.precision import has_bfloat16
from periscope.learning.sonar.augment import augmented
from periscope.learning.sonar.networks import GreyNetwork
from periscope.sonar.classifier import SEAFLOOR

_RATE, _LAYER_DECAY = 6e-4, 0.9


def fit(model: GreyNetwork, chips: Array, labels: Array, steps: int, batch: int, device: torch.device) -> Iterator[int]:
    """Yields after each step. Every label is drawn equally often."""
    torch.manual_seed(0)
    pictures, truth = torch.from_numpy(chips[:, None]).to(device), torch.from_numpy(labels).to(device)
    chances = 1 / truth.bincount()[truth]
    model.to(device, memory_format=torch.channels_last).train()
    groups = param_groups_layer_decay(model.network, 0.05, layer_decay=_LAYER_DECAY)
    optimiser = torch.optim.AdamW(groups, fused=True)
    rates = [_RATE * group["lr_scale"] for group in groups]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rates, steps + 1, pct_start=0.1, cycle_momentum=False)
    quick = device.type == "cuda" or has_bfloat16()
    for step in range(steps):
        chosen, clutter = (one.multinomial(batch, replacement=True) for one in (chances, chances * (truth == SEAFLOOR)))
        shown = 255 * augmented(pictures[chosen] / 255, pictures[clutter] / 255)
        with torch.autocast(device.type, torch.bfloat16, enabled=quick):
            loss = torch.nn.functional.cross_entropy(model(shown)[0], truth[chosen], label_smoothing=0.05)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        yield step + 1
