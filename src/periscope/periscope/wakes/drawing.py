"""Thermal pictures for the eye."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from periscope.arrays import Array, Picture
from periscope.captions import AMBER, BLUE, RED, caption
from periscope.wakes.detection.detector import Wake

_TEXT = 0.45
_CAPTION = 185 + 20j
"""The room that the caption of a wake takes."""


def span_of(pictures: Array) -> tuple[float, float]:
    """Between which values a picture is shown. A boat or a dead pixel must not set it."""
    low, high = np.percentile(pictures[..., ::4, ::4], [0.2, 99.8]).tolist()
    return low, max(high, low + 1e-6)


def grey_levels(picture: Array, span: tuple[float, float]) -> Array:
    return np.asarray(np.clip((picture.astype(np.float32) - span[0]) * (255 / (span[1] - span[0])), 0, 255), np.uint8)


def _point(pixel: complex) -> tuple[int, int]:
    return round(pixel.real), round(pixel.imag)


def _in_grey(picture: Array) -> Picture:
    return cv2.cvtColor(grey_levels(picture, span_of(picture)), cv2.COLOR_GRAY2BGR)


def outlined(picture: Array, mask: Array) -> Picture:
    contours = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    return cv2.drawContours(_in_grey(picture), contours, -1, AMBER, 1, cv2.LINE_AA)


def annotated(picture: Array, wakes: Sequence[Wake], fronts_deg: float | None, blind: str) -> Picture:
    drawn = _in_grey(picture)
    for wake in wakes:
        box, head = wake.box, complex(wake.path[-1])
        cv2.rectangle(drawn, _point(complex(box.x0, box.y0)), _point(complex(box.x1 - 1, box.y1 - 1)), AMBER)
        for place in wake.path[::2]:
            cv2.circle(drawn, _point(place), 1, AMBER, -1, cv2.LINE_AA)
        ahead = head - 28j * np.exp(1j * math.radians(wake.heading_deg))
        cv2.arrowedLine(drawn, _point(head), _point(ahead), AMBER, 2, cv2.LINE_AA, tipLength=0.35)
    taken: list[complex] = []
    for wake in wakes:
        corner = complex(wake.box.x0, max(wake.box.y0, _CAPTION.imag))
        while any(
            abs((corner - one).real) < _CAPTION.real and abs((corner - one).imag) < _CAPTION.imag for one in taken
        ):
            corner += 1j * _CAPTION.imag
        taken.append(corner)
        text = f"wake {wake.box.score:.2f}, heading {round(wake.heading_deg) % 360:03d}"
        caption(drawn, text, corner.real + 3, corner.imag - 6, AMBER, _TEXT)
    if blind:
        caption(drawn, f"BLIND: {blind}", 9, 0, RED, _TEXT)
    elif fronts_deg is not None:
        middle, along = complex(30, len(drawn) - 46), 18j * np.exp(1j * math.radians(fronts_deg))
        cv2.line(drawn, _point(middle - along), _point(middle + along), BLUE, 2, cv2.LINE_AA)
        caption(drawn, "fronts", 9, len(drawn) - 8, BLUE, _TEXT)
    return drawn
