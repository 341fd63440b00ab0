"""Pictures as files and messages hold them."""

import contextlib
import io
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image
from PIL.BmpImagePlugin import BmpImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.PpmImagePlugin import PpmImageFile
from PIL.TiffImagePlugin import TiffImageFile
from PIL.WebPImagePlugin import WebPImageFile

from periscope.arrays import Array, Picture
from periscope.errors import Refusal, sentence
from periscope.paths import by_name

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp")
MOST_PIXELS = 16_384 * 8_192
_DEPTHS = (10, 12, 14, 16)
_HEADERS = (JpegImageFile, PngImageFile, BmpImageFile, TiffImageFile, WebPImageFile, PpmImageFile)
"""Not Image.open, which Ultralytics replaces with one that installs packages."""
Image.MAX_IMAGE_PIXELS = None  # `require_size` is the limit; from version 13, Pillow would raise at a JPEG's header.


def require_size(width: int, height: int, name: str) -> None:
    if width * height > MOST_PIXELS:
        raise Refusal(f"{name} is {width}x{height}, past the limit of {MOST_PIXELS:,} pixels; scale it down.")


def eight_bits(samples: Array) -> Array:
    """Cameras put 10, 12 or 14 bits into 16 without saying which, so the least that holds the picture is taken."""
    if samples.dtype == np.uint8:
        return samples
    most = int(samples.max())
    return (samples >> (next(depth for depth in _DEPTHS if most < 2**depth) - 8)).astype(np.uint8)


def encode_jpeg(picture: Picture, quality: int = 90) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def write_png(path: Path, picture: Picture) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(cv2.imencode(".png", picture)[1].tobytes())


def _unreadable(name: str) -> Refusal:
    return Refusal(f"{name} is not a picture, or is damaged; give a JPEG or PNG.")


def size_of(data: Any, name: str) -> tuple[int, int]:
    """From the header alone."""
    for header in _HEADERS:
        with contextlib.suppress(OSError, ValueError, SyntaxError):
            width, height = header(io.BytesIO(data)).size
            require_size(width, height, name)
            return width, height
    raise _unreadable(name)


def decode(data: Any, name: str, *, deep: bool = False) -> Picture:
    size_of(data, name)
    colour = cv2.IMREAD_ANYCOLOR if deep else cv2.IMREAD_COLOR
    try:
        picture = cv2.imdecode(np.frombuffer(data, np.uint8), colour | cv2.IMREAD_ANYDEPTH)
    except cv2.error:
        picture = None
    if picture is None or not (deep or picture.dtype in (np.uint8, np.uint16)):
        raise _unreadable(name)
    return picture if deep else eight_bits(picture)


def read_picture(path: Path, *, deep: bool = False) -> Picture:
    try:
        if path.stat().st_size > 8 * MOST_PIXELS:
            raise Refusal(f"{path} is larger than any picture of {MOST_PIXELS:,} pixels; give a JPEG or PNG.")
        return decode(path.read_bytes(), str(path), deep=deep)
    except OSError as error:
        raise Refusal(sentence(error)) from error


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES and not path.name.startswith(".")


def pictures_in(folder: Path, *, deep: bool = False) -> list[Path]:
    paths = [
        path for path in (folder.rglob("*") if deep else folder.iterdir()) if is_picture(path) and not path.is_dir()
    ]
    if not paths:
        raise Refusal(f"{folder} holds no pictures; give a folder of {', '.join(PICTURE_SUFFIXES)} files.")
    return by_name(paths)
