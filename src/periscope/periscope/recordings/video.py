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
    stream.thread_type = "AUTO"

    def frames() -> Iterator[Frame]:
        start, index = None, 0
        with container:
            try:
                for frame in container.decode(stream):
                    time_s = index / float(stream.guessed_rate or 1) if frame.pts is None else frame.time
                    start = time_s if start is None else start
                    yield Frame(time_s - start, f"{path}#{index}", partial(frame.to_ndarray, format="bgr24"))
                    index += 1
            except av.FFmpegError as error:
                raise Refusal(
                    f"{path} is damaged after {index} frames ({error.strerror}); only those were read."
                ) from error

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
