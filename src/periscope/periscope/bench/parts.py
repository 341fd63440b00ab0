"""The parts of the benchmark, what each needs, and their results together."""

import os
import platform
import tempfile
import uuid
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import cv2

from periscope.bench import commands, graphs, lookout, sonar
from periscope.bench.figures import Figure
from periscope.bench.inputs import Inputs
from periscope.errors import Refusal
from periscope.needs import EMBREE, GAZEBO, ROS, TRAINING, Need


class Part(NamedTuple):
    measure: Callable[[Inputs], Iterator[Figure]]
    needs: tuple[Need, ...] = ()


PARTS = {
    "start": Part(commands.start),
    "sim": Part(graphs.sim, (ROS, GAZEBO)),
    "lookout": Part(lookout.lookout, (ROS, GAZEBO, TRAINING)),
    "topics": Part(graphs.topics, (ROS, GAZEBO)),
    "process": Part(commands.process, (ROS, GAZEBO)),
    "detect": Part(commands.detect, (ROS, GAZEBO, TRAINING)),
    "dataset": Part(commands.dataset, (GAZEBO,)),
    "sonar": Part(sonar.sonar, (GAZEBO, EMBREE)),
    "wakes": Part(commands.wakes),
}


def measure(names: Sequence[str], seed: int) -> Iterator[tuple[str, Figure | Refusal]]:
    """A part that fails does not stop the rest."""
    # Apart from whatever the user is running.
    domain = int(os.environ.get("ROS_DOMAIN_ID") or 0) % 100 + 1
    os.environ.update(ROS_DOMAIN_ID=str(domain), GZ_IP="127.0.0.1", GZ_PARTITION=f"bench-{uuid.uuid4().hex[:8]}")
    with tempfile.TemporaryDirectory(prefix="periscope-") as folder:
        inputs = Inputs(Path(folder), seed)
        for name in names:
            try:
                yield from ((name, figure) for figure in PARTS[name].measure(inputs))
            except Refusal as refusal:
                yield name, refusal


def _rounded(value: float | None) -> float | None:
    return value and float(f"{value:.3g}")


def summary(figures: Sequence[tuple[str, Figure]], seed: int) -> dict[str, Any]:
    headlines: dict[str, float | None] = {"lookout_speedup": None, "sonar_speedup": None}
    for name in dict.fromkeys(one.headline for _, one in figures if one.headline):
        headlines[name] = _rounded(min(one.speedup or one.value for _, one in figures if one.headline == name))
    rows = [
        {"part": part, "work": one.work, "unit": one.unit}
        | {name: _rounded(getattr(one, name)) for name in ("value", "peer", "speedup")}
        for part, one in figures
    ]
    machine = {"system": platform.platform(), "processors": cv2.getNumberOfCPUs(), "seed": seed}
    return headlines | machine | {"figures": rows}
