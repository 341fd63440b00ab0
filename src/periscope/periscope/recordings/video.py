"""Video files, through PyAV."""

import contextlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import av
import numpy as np

from periscope.arrays import Picture
from periscope.camera.codec import MOST_PIXELS, require_size
from periscope.camera.lenses import Lens
from periscope.errors import Refusal
from periscope.recordings.frames import Frame, Recording

DECODING = {"max_pixels": str(MOST_PIXELS)}
"""FFmpeg then refuses a larger frame from its header."""
_SEEKING_S = 2.0
"""Containers without an index may land a little after where they are asked to."""


def picture_of(frame: Any, name: str, *, deep: bool = False) -> Picture:
    if frame.is_corrupt:
        raise Refusal(f"{name} is damaged.")
    grey = deep and (frame.format.name.startswith("gray") or frame.format.components[0].bits > 8)
    picture = frame.to_ndarray(
        format=("gray16le" if frame.format.components[0].bits > 8 else "gray") if grey else "bgr24"
    )
    return np.ascontiguousarray(np.rot90(picture, round(frame.rotation / 90)))


def _stated_length_s(container: Any, stream: Any) -> float:
    """What the header promises, or 0. FFmpeg shortens an AVI's duration to fit the file, but not its frame count."""
    if container.format.name == "avi" and stream.average_rate:
        return float(stream.frames / stream.average_rate)
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return (container.duration or 0) / av.time_base if len(container.streams) == 1 else 0.0


def _open(path: Path) -> Any:
    try:
        # A playlist could otherwise make FFmpeg fetch addresses.
        container = av.open(str(path.absolute()), options={"protocol_whitelist": "file", **DECODING})
    except FileNotFoundError:
        raise Refusal(f"There is no file at {path}; check the name.") from None
    except av.FFmpegError as error:
        with path.open("rb") as file:
            if file.read(8)[4:] == b"ftyp":
                raise Refusal(
                    f"{path} was cut short before its index was written; let the camera, or untrunc, repair a copy."
                ) from error
        raise Refusal(f"{path} is not a video that can be read; give an MP4, MOV, MKV or AVI file.") from error
    if container.format.name == "tty" or not container.streams.video or not container.streams.video[0].codec_context:
        raise Refusal(f"{path} is not a video that can be read; give an MP4, MOV, MKV or AVI file.")
    return container


class Video(Recording):
    """Times run from the first frame."""

    def __init__(self, path: Path, lens: Lens, track: int = 0) -> None:
        super().__init__(str(path), lens)
        self._path, self._track = path, track
        with _open(path) as container:
            sizes = [(codec.width, codec.height) for one in container.streams.video if (codec := one.codec_context)]
            stream, self.size = container.streams.video[track], sizes[track]
            require_size(*self.size, self.name)
            self.tracks = sizes.count(self.size)
            """Of this size. A camera may give each lens its own."""
            self.codec, self.created = stream.codec_context.name, container.metadata.get("creation_time", "")
            self.step_s, self._stated_s = 1 / float(stream.guessed_rate or 1), _stated_length_s(container, stream)
            self.count, self.duration_s = stream.frames or None, self._stated_s or self.duration_s

    def _decoded(self, container: Any) -> Iterator[Any]:
        """None in place of a packet that is damaged."""
        stream = container.streams.video[self._track]
        with contextlib.suppress(av.FFmpegError):
            for packet in container.demux(stream):
                try:
                    yield from packet.decode()
                except av.FFmpegError:
                    yield None

    def _is_cut_at(self, read_s: float) -> bool:
        if cut := read_s < self._stated_s - max(3 * self.step_s, 0.25):
            self.losses.add(
                f"{self._path} is cut short at {read_s:.1f} s of {self._stated_s:.1f} s; only that much was read."
            )
        return cut

    def check_end(self) -> None:
        """Notes the loss of a file that is cut short, without decoding it."""
        with _open(self._path) as container, contextlib.suppress(av.FFmpegError):
            stream = container.streams.video[self._track]
            zero = stream.start_time or 0
            for from_s in (max(self._stated_s - _SEEKING_S, 0), 0) if self._stated_s else ():
                container.seek(zero + int(from_s / stream.time_base), stream=stream)
                ends = [one.pts + (one.duration or 0) for one in container.demux(stream) if one.pts is not None]
                if ends:
                    self._is_cut_at(float((max(ends) - zero) * stream.time_base))
                    return

    def frames(self, from_s: float = 0.0) -> Iterator[Frame]:
        with _open(self._path) as container:
            stream = container.streams.video[self._track]
            stream.codec_context.thread_type, stream.codec_context.options = "AUTO", dict(DECODING)
            zero_s, index, time_s, read_s, bad = None, 0, -self.step_s, 0.0, 0
            if from_s > _SEEKING_S and stream.start_time is not None and self._stated_s:
                zero_s = next((one.time for one in self._decoded(container) if one), 0.0)
                container.seek(int((zero_s + from_s - _SEEKING_S) / stream.time_base), stream=stream)
                index = -1
            for frame in self._decoded(container):
                if frame is None:
                    bad += 1
                    continue
                if frame.pts is None:
                    time_s += self.step_s
                else:
                    zero_s = frame.time if zero_s is None else zero_s
                    time_s = frame.time - zero_s
                index = round(time_s / self.step_s) if index < 0 else index
                name = f"{self._path}#{index}"
                if time_s >= from_s - 1e-6:
                    yield Frame(time_s, name, partial(picture_of, frame, name), time_s)
                index += 1
                read_s = time_s + max(float((frame.duration or 0) * (frame.time_base or 0)), self.step_s)
        if not self._is_cut_at(read_s) and bad:
            self.losses.add(
                f"{self._path} has {bad} frames that are damaged or past the limit of size; only the rest were read."
            )
