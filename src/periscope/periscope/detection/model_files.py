"""Opens a detector's file, and works out which label each of its classes stands for."""

import ast
import contextlib
import io
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from periscope.detection.boxes import LABELS
from periscope.errors import Refusal
from periscope.network_files import read_network

_AFLOAT = {*LABELS, "boat", "ship", "vessel"}


def torch_device(name: str) -> Any:
    """cpu, or a CUDA device as cuda, cuda:1 or 1."""
    try:
        import torch
    except ImportError as error:
        raise Refusal("CUDA needs PyTorch and Ultralytics, which are not installed; add periscope[train].") from error
    devices = ["cpu", *(f"cuda:{number}" for number in range(torch.cuda.device_count()))]
    if (
        meant := "cuda:0" if name.lower() == "cuda" else f"cuda:{name}" if name.isdecimal() else name.lower()
    ) in devices:
        return torch.device(meant)
    build = "" if torch.version.cuda else ", as this PyTorch is built without CUDA"
    raise Refusal(f"There is no device '{name}' here{build}; choose from {', '.join(devices)}.")


def load_checkpoint(path: Path) -> Any:
    """Call after `keep_offline`."""
    try:
        import torch
        from torchvision.models.mobilenetv2 import Conv2dNormActivation, InvertedResidual
        from ultralytics import YOLO
    except ImportError as error:
        raise Refusal(f"{path} needs Ultralytics, which is not installed; give an .onnx or .xml export.") from error
    # A checkpoint may name only known layers, and Ultralytics does not know those of our backbone.
    torch.serialization.add_safe_globals([Conv2dNormActivation, InvertedResidual])
    try:
        checkpoint = YOLO(path.resolve())
        task = checkpoint.model.task
    except Exception as error:  # The loader's failures share no narrower base.
        raise Refusal(f"{path} is not a checkpoint that can be read safely; give a .pt from Ultralytics.") from error
    if task != "detect":
        raise Refusal(f"{path} is a model for the task '{task}'; give one that detects boxes.")
    return checkpoint


def _convert(path: Path) -> Any:
    with tempfile.TemporaryDirectory(prefix="periscope-") as folder, contextlib.redirect_stdout(io.StringIO()):
        checkpoint = load_checkpoint(path)
        # Ultralytics writes an export beside the file that it takes the checkpoint to be.
        checkpoint.model.pt_path = Path(folder, "model.pt")
        exported = checkpoint.export(format="openvino", dynamic=True, imgsz=256, device="cpu")
        return read_network(Path(exported, "model.xml"), "ir")


def open_model(path: Path) -> tuple[Any, list[str]]:
    """An OpenVINO model, and the names of its classes where the file has them. Call after `keep_offline`."""
    suffix = path.suffix.lower()
    try:
        model = _convert(path) if suffix == ".pt" else read_network(path, "onnx" if suffix == ".onnx" else "ir")
        if model.has_rt_info(["model_info", "labels"]):
            return model, model.get_rt_info(["model_info", "labels"]).astype(str).split()
        if model.has_rt_info(["framework", "names"]):
            names = ast.literal_eval(model.get_rt_info(["framework", "names"]).astype(str))
            return model, [str(names[index]).replace(" ", "_") for index in range(len(names))]
    except Refusal:
        raise
    except Exception as error:  # The loaders' failures share no narrower base.
        raise Refusal(f"{path} is not a detector; give a YOLO model as .pt, .onnx or OpenVINO's .xml.") from error
    return model, []


def map_classes(names: Sequence[str], count: int, class_map: str, path: Path) -> dict[int, str]:
    """The label of each class that is kept, by its number."""
    if not class_map.strip():
        if not names:
            raise Refusal(f"{path} does not name its classes; give a class map, such as 0=small_boat,1=cargo_ship.")
        # A model of everyday things would fill the lookout with people and kites.
        kept = {index: name for index, name in enumerate(names) if "person" not in names or name in _AFLOAT}
        if not kept:
            raise Refusal(f"{path} has no class that is known to be a vessel; give a class map.")
        return kept
    numbers = {str(index): index for index in range(count)} | {name.lower(): index for index, name in enumerate(names)}
    mapped = {}
    for entry in class_map.strip(", ").split(","):
        theirs, _, ours = ("_".join(part.split()) for part in entry.partition("="))
        if not ours.isidentifier():
            raise Refusal(
                f"The class map's '{entry.strip()}' is not class=label; write it as boat=small_boat,buoy=buoy."
            )
        if theirs.lower() not in numbers:
            raise Refusal(f"{path} has no class '{theirs}'; choose from {', '.join(names) or f'0 to {count - 1}'}.")
        mapped[numbers[theirs.lower()]] = ours.lower() if ours.lower() in LABELS else ours
    return mapped
