"""Pictures as files and messages hold them."""

import re
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from periscope.arrays import Picture
from periscope.errors import Refusal, sentence

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp")
_RAW = {
    "bgr8": (3, None), "rgb8": (3, cv2.COLOR_RGB2BGR), "bgra8": (4, cv2.COLOR_BGRA2BGR),
    "rgba8": (4, cv2.COLOR_RGBA2BGR), "mono8": (1, cv2.COLOR_GRAY2BGR),
}  # fmt: skip


def encode_jpeg(picture: Picture, quality: int = 90) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def write_png(path: Path, picture: Picture) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(cv2.imencode(".png", picture)[1].tobytes())


def decode(data: Any, name: str) -> Picture:
    try:
        picture = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)
    except cv2.error:
        picture = None
    if picture is None:
        raise Refusal(f"{name} is not a picture, or is damaged; give a JPEG or PNG.")
    return picture


def read_picture(path: Path) -> Picture:
    try:
        return decode(path.read_bytes(), str(path))
    except OSError as error:
        raise Refusal(sentence(error)) from error


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES and not path.name.startswith(".")


def pictures_in(folder: Path, *, deep: bool = False) -> list[Path]:
    """By name, with 2 before 10."""
    paths = [
        path for path in (folder.rglob("*") if deep else folder.iterdir()) if is_picture(path) and not path.is_dir()
    ]
    if not paths:
        raise Refusal(f"{folder} holds no pictures; give a folder of {', '.join(PICTURE_SUFFIXES)} files.")
    return sorted(paths, key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(path)))


def decode_raw(image: Any, name: str) -> Picture:
    """A sensor_msgs/Image, whose rows may be padded."""
    if image.encoding not in _RAW:
        raise Refusal(f"{name} has the encoding '{image.encoding}'; give JPEG, PNG or one of {', '.join(_RAW)}.")
    channels, conversion = _RAW[image.encoding]
    data = np.frombuffer(image.data, np.uint8)
    if not data.size or data.size != image.height * image.step or image.step < image.width * channels:
        raise Refusal(f"{name} holds a picture whose data does not fit its size; check the camera's driver.")
    picture = data.reshape(image.height, image.step)[:, : image.width * channels].reshape(
        image.height, image.width, channels
    )
    return picture if conversion is None else cv2.cvtColor(picture, conversion)
