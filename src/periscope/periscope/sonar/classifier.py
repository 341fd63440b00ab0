"""Tells ships, planes and seafloor apart in side-scan chips."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.network_files import read_network
from periscope.offline import keep_offline

LABELS = ("ship", "plane", "seafloor")
SEAFLOOR = LABELS.index("seafloor")
SHIPPED = Path(__file__).with_name("weights") / "classifier.xml"


def squared(picture: Array, size: int) -> Array:
    """Grey, and stretched to a square."""
    grey = picture if picture.ndim == 2 else cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    for axis in (1, 0):
        shape = (size, len(grey)) if axis else (size, size)
        grey = cv2.resize(grey, shape, interpolation=cv2.INTER_AREA if grey.shape[axis] > size else cv2.INTER_LINEAR)
    return grey


class Classifier:
    def __init__(self, model: Path | None = None, *, threads: int = 0) -> None:
        """With no number of threads, it takes every processor."""
        keep_offline()
        import openvino as ov

        path = model or SHIPPED
        try:
            network = read_network(path, "ir")
            self._size = network.input().shape[3]
            network.output("scores"), network.output("features")
        except Exception as error:  # The loader's failures share no narrower base.
            raise Refusal(f"{path} is not a chip classifier; give the .xml that `sonar train` wrote.") from error
        hints = {"PERFORMANCE_HINT": "LATENCY", "INFERENCE_NUM_THREADS": threads}
        self._request = ov.Core().compile_model(network, "CPU", hints).create_infer_request()

    def _infer(self, chip: Array, output: str, views: int) -> Array:
        """For the chip as it is, and then mirrored in three ways."""
        square = squared(chip, self._size)
        turned = (square, square[:, ::-1], square.T, square.T[::-1, ::-1])[:views]
        return np.array([self._request.infer(view.copy()[None, None])[output][0] for view in turned])

    def scores(self, chips: Sequence[Array] | Array, views: int = 4) -> Array:
        """A row for each chip, which sums to 1 over `LABELS`."""
        odds = np.exp([np.log(self._infer(chip, "scores", views) + 1e-9).mean(0) for chip in chips])
        return np.asarray(odds / odds.sum(1, keepdims=True))

    def features(self, chips: Sequence[Array] | Array, views: int = 4) -> Array:
        return np.array([self._infer(chip, "features", views).mean(0) for chip in chips])
