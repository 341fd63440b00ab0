"""Three ordinary detectors, of the kinds that the paper finds to fail. Each gives boxes for the newest picture."""

from collections import deque

import cv2
import numpy as np

from periscope.arrays import Array
from periscope.detection.boxes import Box
from periscope.wakes.analysis.low_rank import decompose
from periscope.wakes.analysis.signals import FRAMES_APART
from periscope.wakes.detection.cells import VORTEX, blurred

_WIDTH = 160
_KEPT, _STRIDE = 101, 5
_LEAST_SIGMAS, _MOST_BOXES = 2.0, 100
_JOINING = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))


def _boxes(response: Array, scale: float) -> list[Box]:
    """Whatever stands out, with near parts joined, so that a row of vortices has its chance to be one box."""
    sigmas = (response - np.median(response)) / (
        1.48 * np.median(np.abs(response - np.median(response))) + response.std() / 10 + 1e-12
    )
    marked = cv2.morphologyEx((sigmas > _LEAST_SIGMAS).astype(np.uint8), cv2.MORPH_CLOSE, _JOINING)
    count, parts, stats, _ = cv2.connectedComponentsWithStats(marked)
    sums = np.bincount(parts.astype(np.intp).ravel(), np.maximum(sigmas, 0).ravel(), count)
    found = [
        Box("wake", float(total), x, y, x + w, y + h).moved(scale=scale)
        for total, (x, y, w, h, _) in zip(sums[1:], stats[1:].tolist(), strict=True)
    ]
    return sorted(found, key=lambda box: -box.score)[:_MOST_BOXES]


class Baselines:
    def __init__(self) -> None:
        self._recent: deque[Array] = deque(maxlen=_KEPT)
        self._scale = 1.0

    def add(self, picture: Array) -> None:
        self._scale = picture.shape[1] / _WIDTH
        small = cv2.resize(
            picture.astype(np.float32),
            (_WIDTH, max(round(len(picture) / self._scale), 1)),
            interpolation=cv2.INTER_AREA,
        )
        if self._recent and self._recent[-1].shape != small.shape:
            self._recent.clear()
        self._recent.append(small - small.mean())

    def boxes(self) -> dict[str, list[Box]]:
        newest, before = self._recent[-1], self._recent[max(len(self._recent) - 1 - FRAMES_APART, 0)]
        responses = {
            "local_contrast": np.max(
                [blurred(newest, size) - blurred(newest, 4 * size) for size in VORTEX * np.array([0.5, 1, 2])], 0
            ),
            "frame_difference": blurred(newest - before, VORTEX),
            "low_rank": blurred(decompose(np.array(self._recent)[::-_STRIDE])[1][0], VORTEX),
        }
        return {name: _boxes(response, self._scale) for name, response in responses.items()}
