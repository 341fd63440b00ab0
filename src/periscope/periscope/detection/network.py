"""From a picture, through a YOLO network, to boxes."""

import itertools
from pathlib import Path

import cv2
import numpy as np

from periscope.arrays import Array, Picture
from periscope.detection.boxes import Box
from periscope.detection.model_files import map_classes
from periscope.detection.runners import open_runner
from periscope.errors import Refusal
from periscope.offline import keep_offline

_STRIDE = 32
_MOST_CANDIDATES = 3000
_MOST_BOXES = 300
_PADDING = (114, 114, 114)
_OVERLAP = 256
"""Of the windows that a model of fixed size is shown: more than the largest box taken from any one look."""


def _starts(length: int, window: int) -> range:
    step = max(window - _OVERLAP, window // 2)
    return range(0, max(length - window, 0) + step, step)


class Network:
    def __init__(self, path: Path, device: str, class_map: str, lanes: int = 1) -> None:
        keep_offline()
        unfit = Refusal(f"{path} does not give YOLO's boxes for a colour picture; export a model that detects.")
        try:
            self._runner = runner = open_runner(path, device, lanes)
            self._window, names = runner.window, runner.names
            _, rows, columns = self._infer(np.zeros((*(self._window or (160, 160)), 3), np.uint8)).shape
        except (RuntimeError, ValueError) as error:
            raise unfit from error
        self._chooses = columns == 6 and rows != len(names) + 4
        """Whether it gives finished boxes, as YOLO26 may, and not the scores of every class at every place."""
        if not self._chooses and (rows > columns or rows != 4 + (len(names) or rows - 4) or runner.outputs > 1):
            raise unfit
        kept = map_classes(names, len(names) or (1000 if self._chooses else rows - 4), class_map, path)
        self.labels, self._classes = list(dict.fromkeys(kept.values())), np.array(list(kept))
        self._pooling = np.array([[ours == label for label in self.labels] for ours in kept.values()], np.float32)
        """From the scores of the classes that are kept to those of their labels."""

    def _infer(self, picture: Picture, *, steady: bool = False) -> Array:
        return self._runner(cv2.cvtColor(picture, cv2.COLOR_BGR2RGB), steady=steady)

    def _candidates(self, picture: Picture, threshold: float, *, steady: bool = False) -> tuple[Array, Array]:
        """Rows of corners, and rows of scores for the classes that are kept."""
        height, width = picture.shape[:2]
        rows, columns = self._window or (height + -height % _STRIDE, width + -width % _STRIDE)
        padded = cv2.copyMakeBorder(picture, 0, rows - height, 0, columns - width, cv2.BORDER_CONSTANT, value=_PADDING)
        output, classes = self._infer(padded, steady=steady)[0], self._classes
        scores = (output[:, 5] == classes[:, None]) * output[:, 4] if self._chooses else output[4 + classes]
        best = np.flatnonzero(scores.sum(0) >= max(threshold, 1e-3))
        if self._chooses:
            return output[best, :4], scores[:, best].T
        centres, sizes = output[:2, best].T, output[2:4, best].T
        return np.c_[centres - sizes / 2, centres + sizes / 2], scores[:, best].T

    def _in_windows(self, picture: Picture, threshold: float, rows: int, columns: int) -> tuple[Array, Array]:
        """A box that the side of a window cuts is whole in the next."""
        found, (height, width) = [], picture.shape[:2]
        for y, x in itertools.product(_starts(height, rows), _starts(width, columns)):
            corners, scores = self._candidates(picture[y : y + rows, x : x + columns], threshold)
            inner = np.array([x > 0, y > 0, x + columns < width, y + rows < height])
            whole = ~(inner & (corners * (1, 1, -1, -1) + (0, 0, columns, rows) < 2)).any(1)
            found.append((corners[whole] + (x, y, x, y), scores[whole]))
        return np.concatenate([corners for corners, _ in found]), np.concatenate([scores for _, scores in found])

    def __call__(self, picture: Picture, threshold: float, *, steady: bool = False) -> list[Box]:
        """A box's score is the sum over classes: a speck that may be any of three ships is still surely a ship.

        `steady` says that pictures of this size will keep coming. Compiling for one size saves a third of the time.
        """
        corners, scores = (
            self._in_windows(picture, threshold, *self._window)
            if self._window
            else self._candidates(picture, threshold, steady=steady)
        )
        best = np.argsort(-scores.sum(1))[:_MOST_CANDIDATES]
        corners, scores = corners[best], scores[best] @ self._pooling
        sums, boxes = scores.sum(1).tolist(), []
        keep = cv2.dnn.NMSBoxes(np.c_[corners[:, :2], corners[:, 2:] - corners[:, :2]].tolist(), sums, 0.0, 0.6)
        for index in keep[:_MOST_BOXES]:
            votes = dict(zip(self.labels, (scores[index] / sums[index]).tolist(), strict=True))
            x0, y0, x1, y1 = corners[index].tolist()
            boxes.append(Box(self.labels[scores[index].argmax()], min(sums[index], 1.0), x0, y0, x1, y1, votes))
        return boxes
