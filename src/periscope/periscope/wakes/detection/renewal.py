"""Where warm water has just come up: each picture, less what the one before it foretells."""

import cv2
import numpy as np

from periscope.arrays import Array
from periscope.wakes.detection.cells import VORTEX, blurred, is_plain, normal_scores, shifted

_LOCAL = 10.0
"""Eddies and gusts are taken to be even over this."""
_STILL_RISING = 0.55
"""The share of one step's renewal that the same vortices repeat in the next."""
_SURROUND = 0.45
_BORDER = 3


def _slopes(picture: Array) -> list[Array]:
    return list(np.gradient(picture)[::-1])


def _locally(picture: Array) -> Array:
    small = cv2.resize(picture, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    return blurred(small, _LOCAL / 4)


class Renewal:
    def __init__(self, first: Array) -> None:
        self.drift = 0j
        """Of the water through the picture, in the last step."""
        self.is_plain = self.is_lost = False
        """The last picture was only noise; or it had a pattern, which was not that of the one before."""
        self._before, self._left = self._prepared(first), np.zeros_like(first)

    @staticmethod
    def _prepared(picture: Array) -> Array:
        return blurred(picture - picture.mean(), 0.8)

    def _carried(self, picture: Array) -> tuple[Array, Array]:
        """The picture before, moved by the drift, and what is left once its decay and spreading are fitted."""
        for _ in range(3):
            before = shifted(self._before, self.drift)
            terms = np.stack([*_slopes(before), before, cv2.Laplacian(before, -1), np.ones_like(before)], -1)
            weights = np.zeros_like(before)
            weights[_BORDER:-_BORDER, _BORDER:-_BORDER] = 1
            left = picture - before
            # What has newly come up must not pass for drift.
            for _ in range(2):
                heeded = (terms * (weights / (1 + (left / (left.std() + 1e-9)) ** 2))[..., None]).reshape(-1, 5).T
                fit = np.linalg.lstsq(heeded @ terms.reshape(-1, 5), heeded @ picture.ravel(), rcond=None)[0]
                left = picture - terms @ fit
            self.drift -= complex(*np.clip(fit[:2] / max(fit[2], 0.3), -2, 2))
        return before, left

    def step(self, picture: Array) -> Array:
        """Normal scores."""
        before, left = self._carried(picture := self._prepared(picture))
        terms = [*_slopes(before), before - blurred(before, _LOCAL)]
        products = np.stack([np.stack([_locally(one * other) for other in (*terms, left)], -1) for one in terms], -2)
        ridge = 0.2 * products.mean((0, 1)).diagonal() * np.eye(3) + 1e-12 * np.eye(3)
        fits = np.linalg.solve(products[..., :3] + ridge, products[..., 3:])[..., 0].astype(np.float32)
        left = left - (np.stack(terms, -1) * cv2.resize(fits, picture.shape[::-1])).sum(-1)
        fresh = left - _STILL_RISING * shifted(self._left, self.drift)
        self.is_plain = is_plain(picture)
        self.is_lost = not self.is_plain and bool(blurred(left, VORTEX).var() > blurred(picture, VORTEX).var() / 2)
        self._before, self._left = picture, left
        fresh = blurred(fresh, 1.1 * VORTEX) - _SURROUND * blurred(fresh, 3 * VORTEX)
        # Ripples move the picture to and fro, which shows most where it is steep.
        steep = blurred(terms[0] ** 2 + terms[1] ** 2, VORTEX)
        scores = normal_scores(fresh / np.sqrt(1 + steep / (steep.mean() + 1e-12)))
        # Water that has only just drifted into view cannot be foretold.
        return np.pad(scores[_BORDER:-_BORDER, _BORDER:-_BORDER], _BORDER, constant_values=0.3)
