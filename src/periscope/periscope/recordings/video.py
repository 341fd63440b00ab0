"""Video files, through PyAV."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from pathlib import Path

import av

from periscope.arrays import Picture
from periscope.errors import Refusal
from periscope.recordings.frames import Frame, Recording

_TICK = Fraction(1, 1000)


def _stated_length_s(container: av.container.InputContainer) -> float:
    """What the header promises, or 0. FFmpeg shortens an AVI's duration to fit the file, but not its frame count."""
    stream = container.streams.video[0]
    if container.format.name == "avi" and stream.average_rate:
        return float(stream.frames / stream.average_rate)
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return (container.duration or 0) / av.time_base if len(container.streams) == 1 else 0.0


def open_video(path: Path) -> Recording:
    """Times run from the first frame."""
    try:
        # A playlist could otherwise make FFmpeg fetch addresses.
        container = av.open(str(path.absolute()), options={"protocol_whitelist": "file"})
        stream = container.streams.video[0]
    except FileNotFoundError:
        raise Refusal(f"There is no file at {path}; check the name.") from None
    except (av.FFmpegError, IndexError) as error:
        raise Refusal(f"{path} is not a video that can be read; give an MP4, MOV, MKV or AVI file.") from error
    if container.format.name == "tty":
        raise Refusal(f"{path} is text, not a video; give an MP4, MOV, MKV or AVI file.")
    stream.thread_type = "AUTO"
    step_s, stated_s = 1 / float(stream.guessed_rate or 1), _stated_length_s(container)

    def frames() -> Iterator[Frame]:
        start, index, read_s = None, 0, 0.0
        with container:
            try:
                for frame in container.decode(stream):
                    time_s = index * step_s if frame.pts is None else frame.time
                    start = time_s if start is None else start
                    yield Frame(time_s - start, f"{path}#{index}", partial(frame.to_ndarray, format="bgr24"))
                    index, read_s = (
                        index + 1,
                        time_s - start + max(float((frame.duration or 0) * (frame.time_base or 0)), step_s),
                    )
            except av.FFmpegError as error:
                raise Refusal(
                    f"{path} is damaged after {index} frames ({error.strerror}); only those were read."
                ) from error
        if read_s < stated_s - max(3 * step_s, 0.25):
            raise Refusal(f"{path} is cut short at {read_s:.1f} s of {stated_s:.1f} s; only that much was read.")

    return Recording(frames(), stream.frames or None)


class VideoWriter:
    """H.264 at the frames' own times. Every frame is scaled to the size of the first."""

    def __init__(self, path: Path) -> None:
        self._container = av.open(str(path.absolute()), "w")
        self._stream = self._container.add_stream("libx264", options={"preset": "superfast", "crf": "23", "bf": "0"})
        self._stream.codec_context.time_base = self._stream.time_base = _TICK
        self.size: tuple[int, int] | None = None
        self._start = 0.0
        self._tick = -1

    def add(self, time_s: float, picture: Picture) -> None:
        if self.size is None:
            self._start, self.size = time_s, (picture.shape[1], picture.shape[0])
            self._stream.width, self._stream.height = (side + side % 2 for side in self.size)
        frame = av.VideoFrame.from_ndarray(picture, format="bgr24")
        frame.pts = self._tick = max(round((time_s - self._start) / _TICK), self._tick + 1)
        frame.time_base = _TICK
        self._container.mux(self._stream.encode(frame))

    def close(self) -> None:
        if self.size:
            self._container.mux(self._stream.encode())
        self._container.close()
