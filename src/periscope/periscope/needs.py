"""What some commands need beyond a plain `pip install`, and how to say that it is missing."""

import importlib.util
from dataclasses import dataclass

from periscope.errors import Refusal


@dataclass(frozen=True)
class Need:
    name: str
    modules: tuple[str, ...]
    remedy: str

    @property
    def met(self) -> bool:
        """Nothing is imported to find out."""
        return all(map(importlib.util.find_spec, self.modules))

    def refusal(self) -> Refusal:
        return Refusal(f"This command needs {self.name}, which this install lacks; {self.remedy}.")

    def require(self) -> None:
        if not self.met:
            raise self.refusal()


_WHOLE = "use ./run on Linux x86-64, a colcon build, or the image in docker/"
ROS = Need("ROS 2 and Periscope's messages", ("rclpy", "periscope_msgs"), _WHOLE)
GAZEBO = Need("Gazebo with its Python bindings", ("gz",), "use ./run on Linux x86-64, or the image in docker/")
TRAINING = Need(
    "the training libraries",
    (
        "huggingface_hub",
        "nncf",
        "safetensors",
        "sklearn",
        "timm",
        "torch",
        "torchvision",
        "transformers",
        "ultralytics",
    ),
    "run pip install '.[train]' in the checkout",
)
CLUSTER = Need("Dask", ("dask", "distributed"), "run pip install '.[cluster]' in the checkout")
EMBREE = Need("Embree", ("embreex",), "use Linux x86-64 or macOS, for which pip has embreex")


def refusal_for(missing: ModuleNotFoundError) -> Refusal:
    module = (missing.name or "a module").partition(".")[0]
    known = (need for need in (ROS, GAZEBO, TRAINING, CLUSTER, EMBREE) if module in need.modules)
    return next(known, Need(module, (), "see docs/install.md")).refusal()
