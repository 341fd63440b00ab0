"""What runs a network: OpenVINO on the processor or an Intel GPU, or PyTorch on a CUDA device."""

import functools
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from periscope.arrays import Array
from periscope.detection.model_files import load_checkpoint, open_model, torch_device
from periscope.errors import Refusal

_MOST_THREADS = 8


class Runner(Protocol):
    """Several threads may call one at once."""

    names: list[str]
    """Of the classes, where the file has them."""
    window: tuple[int, int] | None
    """The rows and columns of a model of fixed size."""
    outputs: int

    def __call__(self, rgb: Array, *, steady: bool) -> Array:
        """The first output for one picture."""


class OpenVinoRunner:
    def __init__(self, path: Path, device: str, lanes: int) -> None:
        import openvino as ov

        self._model, self.names = open_model(path)
        _, _, height, width = self._model.input().partial_shape
        self.window = (height.get_length(), width.get_length()) if height.is_static else None
        self.outputs, self._core, self._device = len(self._model.outputs), ov.Core(), device.upper()
        # In bfloat16, OpenVINO's choice where it can, box edges 4,000 px along a strip move in steps of 16 px.
        self._hints: dict[str, Any] = {"INFERENCE_PRECISION_HINT": "f32", "PERFORMANCE_HINT": "LATENCY"}
        if self._device == "CPU":
            # A pinned thread cannot leave a core that another node is busy on.
            self._hints |= {"NUM_STREAMS": str(lanes), "ENABLE_CPU_PINNING": False}
        self._requests, self._compiling = functools.lru_cache(1)(self._requests_for), threading.Lock()

    def _requests_for(self, size: tuple[int, ...]) -> Callable[[int], Any]:
        """One for each thread."""
        compiled = self._compile(size)
        return functools.lru_cache(_MOST_THREADS)(lambda _thread: compiled.create_infer_request())

    def _compile(self, size: tuple[int, ...]) -> Any:
        import openvino as ov

        model = self._model.clone()
        if size:
            model.reshape([1, 3, *size])
        steps = ov.preprocess.PrePostProcessor(model)
        steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
        steps.input().model().set_layout(ov.Layout("NCHW"))
        steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255.0)
        steps.output(0).tensor().set_element_type(ov.Type.f32)
        prepared = steps.build()
        try:
            return self._core.compile_model(prepared, self._device, self._hints)
        except RuntimeError as error:
            devices = ", ".join(self._core.available_devices).lower()
            raise Refusal(
                f"There is no device '{self._device.lower()}' here that can run the detector; choose from {devices}."
            ) from error

    def __call__(self, rgb: Array, *, steady: bool) -> Array:
        with self._compiling:
            request = self._requests(rgb.shape[:2] if steady else ())(threading.get_ident())
        return np.asarray(request.infer(rgb[None], share_inputs=True)[0])


class TorchRunner:
    window: tuple[int, int] | None = None
    outputs = 1

    def __init__(self, path: Path, device: str) -> None:
        """A model in another format is run from the checkpoint beside it, as `train` leaves them."""
        self._device, checkpoint = torch_device(device), path.with_suffix(".pt")
        if not checkpoint.is_file():
            raise Refusal(f"CUDA runs a checkpoint, and there is no {checkpoint}; give a .pt file as the model.")
        self._model = load_checkpoint(checkpoint).model.float().fuse(verbose=False).eval().to(self._device)
        self.names = [str(name).replace(" ", "_") for name in self._model.names.values()]
        # Ultralytics' head keeps the anchors of the last size that it saw.
        self._turn = threading.Lock()

    def __call__(self, rgb: Array, *, steady: bool) -> Array:
        import torch

        with self._turn, torch.inference_mode():
            pictures = torch.from_numpy(rgb[None]).to(self._device).permute(0, 3, 1, 2) / 255
            return np.asarray(self._model(pictures)[0].cpu())


def open_runner(path: Path, device: str, lanes: int) -> Runner:
    """Call after `keep_offline`."""
    return TorchRunner(path, device) if device.lower().startswith("cuda") else OpenVinoRunner(path, device, lanes)
