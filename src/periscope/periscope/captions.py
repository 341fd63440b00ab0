"""Words on a picture."""

import cv2
import numpy as np

from periscope.arrays import Picture

Colour = tuple[int, int, int]
"""Blue, green and red."""
WHITE, GREEN, RED = (255, 255, 255), (90, 230, 90), (70, 70, 255)
AMBER, BLUE = (40, 200, 255), (255, 200, 90)
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def caption(picture: Picture, text: str, x: float, y: float, colour: Colour, size: float) -> None:
    """On a darkened ground, with its baseline starting as near to x and y as keeps it in the picture."""
    (width, height), descent = cv2.getTextSize(text, _FONT, size, 1)
    margin = round(6 * size)
    left = round(np.clip(x, margin, max(picture.shape[1] - width - margin, margin)))
    foot = round(np.clip(y, height + margin, len(picture) - descent - 1))
    picture[foot - height - margin : foot + descent + 1, left - margin : left + width + margin] //= 4
    cv2.putText(picture, text, (left, foot), _FONT, size, colour, 1, cv2.LINE_AA)
