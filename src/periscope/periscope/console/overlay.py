"""Draws contacts on a picture."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.camera.levelling import level
from periscope.contacts.table import CONFIRMED, Contact
from periscope.detection.boxes import Box
from periscope.geometry.projections import Equirectangular, Pinhole, Projection

_COLOURS = {"tracking": (90, 235, 255), "coasting": (190, 190, 190), "alarm": (90, 90, 255)}
_INK, _ALARM = (30, 22, 14), (40, 40, 210)
_FONT = cv2.FONT_HERSHEY_SIMPLEX
_ABOVE, _BELOW = math.radians(17), math.radians(7)


def caption(contact: Contact, reference: str) -> str:
    range_m = contact.range_m
    distance = (
        ""
        if math.isnan(range_m)
        else f" {range_m / 1000:.1f} km"
        if range_m >= 995
        else f" {float(f'{range_m:.2g}'):g} m"
    )
    bearing = f"{round(contact.bearing_deg) % 360:03d}{reference[0].upper()}"
    alarm = f" {contact.alarms.partition('+')[0].upper()}" if contact.alarms else ""
    return f"{contact.id} {contact.name or contact.label} {bearing}{distance}{alarm}".replace("_", " ")


def _draw(picture: Picture, marks: Sequence[tuple[Box, str]]) -> None:
    """Each box carries its caption as its label. Captions stack upward until they are clear of each other."""
    width = picture.shape[1]
    scale = max(0.36, min(width / 3600, 1.2))
    placed: list[tuple[Box, str]] = []
    for box, status in sorted(marks, key=lambda mark: -mark[0].area):
        if box.x1 < 0 or box.x0 > width:
            continue
        colour = _COLOURS[status]
        cv2.rectangle(picture, (round(box.x0) - 2, round(box.y0) - 2), (round(box.x1) + 1, round(box.y1) + 1), colour)
        (wide, tall), _ = cv2.getTextSize(box.label, _FONT, scale, 1)
        left, top = min(max(box.centre[0] - wide / 2, 0), width - wide - 6), max(box.y0 - tall - 14, 0)
        tag = Box(box.label, 0, left, top, left + wide + 6, top + tall + 7)
        while any(tag.overlap(other) for other, _ in placed) and tag.y0 > tag.height:
            tag = tag.moved(0, -tag.height - 1)
        placed.append((tag, status))
        cv2.line(picture, (round(box.centre[0]), round(box.y0) - 2), (round(box.centre[0]), round(tag.y1)), colour)
    for tag, status in placed:
        cv2.rectangle(picture, (round(tag.x0), round(tag.y0)), (round(tag.x1), round(tag.y1)), _INK, -1)
        cv2.putText(
            picture, tag.label, (round(tag.x0) + 3, round(tag.y1) - 4), _FONT, scale, _COLOURS[status], 1, cv2.LINE_AA
        )


def annotated_size(projection: Projection) -> tuple[int, int]:
    if isinstance(projection, Pinhole):
        return projection.width, projection.height
    return math.ceil(projection.width / 2), 2 * math.ceil((_ABOVE + _BELOW) * projection.pixels_per_radian)


def annotate(
    picture: Picture,
    projection: Projection,
    tilt: Rotation,
    camera_heading: float,
    contacts: Sequence[Contact],
    reference: str,
) -> Picture:
    """A panorama comes out levelled and folded in two: the forward half above the after half."""
    marks = [
        (
            one.outline.box(caption(one, reference), one.score, projection, camera_heading, tilt),
            "alarm" if one.alarms else one.status,
        )
        for one in contacts
        if one.status in CONFIRMED
    ]
    if isinstance(projection, Pinhole):
        drawn = picture.copy()
        _draw(drawn, marks)
        return drawn
    return np.vstack(
        [_half(picture, projection, tilt, left, marks) for left in (projection.width / 4, projection.width * 3 / 4)]
    )


def _half(
    picture: Picture, panorama: Equirectangular, tilt: Rotation, left: float, marks: Sequence[tuple[Box, str]]
) -> Picture:
    top = panorama.height / 2 - round(_ABOVE * panorama.pixels_per_radian)
    width, height = annotated_size(panorama)
    half = level(picture, tilt, left, top, width, height // 2)
    _draw(half, [(box.moved(lap * panorama.width - left, -top), status) for box, status in marks for lap in (-1, 0, 1)])
    return half


def blind_notice(reason: str, width: int = 1920, height: int = 512) -> Picture:
    notice = np.full((height, width, 3), _ALARM, np.uint8)
    cv2.putText(
        notice,
        f"BLIND: {reason}",
        (width // 30, height // 2),
        _FONT,
        width / 1400,
        (255, 255, 255),
        1 + width // 900,
        cv2.LINE_AA,
    )
    return notice
