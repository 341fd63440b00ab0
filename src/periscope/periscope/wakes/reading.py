"""Thermal pictures at their full depth, from a video, a folder, a TIFF stack or a bag."""

import itertools
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
from PIL.TiffImagePlugin import TiffImageFile

from periscope.arrays import Array
from periscope.camera.codec import require_size
from periscope.errors import Refusal
from periscope.recordings.frames import Decoded, Frame, Recording, decoded, opening_of
from periscope.recordings.settings import RecordingSettings
from periscope.recordings.sources import open_recording, require_pictures
from periscope.settings import read_yaml
from periscope.wakes.overlook import Overlook

FRAMES, CAMERA, TRUTH, CONDITIONS = "frames", "camera.yaml", "truth.jsonl", "conditions.json"
"""In a sequence's folder."""
_MOST_NAMED = 3
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, TypeError)
warnings.filterwarnings("ignore", module="PIL.TiffImagePlugin")


class _Stack(Recording):
    """One TIFF file with a page for each frame."""

    def __init__(self, path: Path, settings: RecordingSettings, count: int) -> None:
        super().__init__(str(path), settings)
        self._path, self._fps, self.count = path, settings.fps, count

    def frames(self, from_s: float = 0.0) -> Iterator[Frame]:
        with TiffImageFile(self._path) as stack:
            for index in range(self.count or 0):
                try:
                    stack.seek(index)
                    require_size(*stack.size, self.name)
                    page = np.array(stack)
                except _DAMAGE:
                    self.losses.add(f"{self.name} is damaged at page {index + 1}; only those before it were read.")
                    return
                yield Frame(index / self._fps, f"{self.name}#{index}", partial(lambda page, deep: page, page))


def _pages(path: Path) -> int:
    """With the one at which it is cut, if it is."""
    count = 1
    with suppress(*_DAMAGE), TiffImageFile(path) as stack:
        for count in itertools.count(2):
            try:
                stack.seek(count - 1)
            except EOFError:
                return count - 1
    return count


def beside(path: Path, name: str) -> Path | None:
    """A file of the sequence whose folder, or whose frames, this is."""
    folder = path.resolve().parent if path.resolve().name == FRAMES else path
    return folder / name if (folder / name).is_file() else None


def read_camera(path: Path | None, given: dict[str, object]) -> Overlook:
    stated = read_yaml(path) if path else {}
    if not isinstance(stated, dict):
        raise Refusal(f"{path} does not describe a camera; write a line such as 'height_m: 35' for each setting.")
    return Overlook.read(stated | {name: value for name, value in given.items() if value is not None})


def open_sequence(path: Path, topic: str | None, fps: float | None) -> Recording:
    """Pictures with no times of their own are `fps` to the second, or as their camera.yaml says, or 25."""
    settings = RecordingSettings.read({"topic": topic, "fps": read_camera(beside(path, CAMERA), {"fps": fps}).fps})
    if path.suffix.lower() in (".tif", ".tiff") and (pages := _pages(path)) > 1:
        return _Stack(path, settings, pages)
    recording = open_recording(path / FRAMES if (path / FRAMES).is_dir() else path, settings)
    require_pictures(recording)
    return recording


def grey_of(samples: Array, name: str) -> Array:
    """One channel. Warm must be bright, as it is not in most false colours."""
    if samples.ndim == 3 and samples.shape[2] > 1:
        if np.ptp(samples[::16, ::16, :3].astype(float), axis=2).mean() > 0.05 * np.ptp(samples[::16, ::16, :3]) + 2:
            raise Refusal(f"{name} is in colour; export the camera's grey, white-hot pictures.")
        samples = samples[..., 1]
    if samples.dtype.kind == "f" and not np.isfinite(samples).all():
        raise Refusal(f"{name} has pixels that are not numbers; fill them in.")
    return samples.reshape(samples.shape[:2])


def pictures(recording: Recording) -> Iterator[Decoded]:
    """Each frame with its picture, or else why it has none, which is a loss too."""
    shape = None

    def grey(frame: Frame) -> Array:
        nonlocal shape
        picture = grey_of(frame.decode(deep=True), frame.name)
        if picture.shape != (shape := shape or picture.shape):
            raise Refusal(f"{frame.name} is not the size of the first picture; give a sequence from one camera.")
        return picture

    def read(frame: Frame) -> Decoded:
        one = decoded(frame, grey)
        if one.damage and len(recording.losses) < _MOST_NAMED:
            recording.losses.add(one.damage)
        return one

    coming = map(read, recording.frames())
    return itertools.chain(opening_of(recording, coming), coming)
