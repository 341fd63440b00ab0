"""Publishes the picture of Gazebo's ring of cameras, of a live camera, or of a video file."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from periscope.arrays import Picture
from periscope.camera.lenses import Lens
from periscope.camera.ring import Stitcher
from periscope.node_settings import CameraSettings
from periscope.nodes.base import PeriscopeNode
from periscope.nodes.feeding import FramePublisher
from periscope.recordings import streams
from periscope.recordings.frames import Frame
from periscope.recordings.settings import RecordingSettings
from periscope.recordings.sources import open_recording
from periscope.simulation.gazebo import WARM_UP_FRAMES, Listener


class ProbeCamera(PeriscopeNode):
    waiting_for = "the camera"

    def __init__(self, name: str) -> None:
        super().__init__(name)
        settings = self.declare(CameraSettings)
        self._stopping, self._listener, self._stream = threading.Event(), None, None
        lens: Lens
        if streams.is_stream(settings.video):
            self._stream = streams.Stream(settings.video, settings.video_options, self._stopping, self._tell)
            lens, frames = settings, self._stream.frames()
        elif settings.video:
            recording = open_recording(Path(settings.video).expanduser(), RecordingSettings.over(settings.model_dump()))
            lens, frames = recording.lens, streams.looped(recording, self._stopping)
        else:
            lens = Lens(projection="equirectangular")
        self._publishing = self.newest(FramePublisher(self, lens, settings.jpeg_quality).publish)
        if settings.video:
            self.newest(self._read).put(frames)
        else:
            self._stitcher, self._rendered, self._time_s, self._listener = Stitcher(), 0, 0.0, Listener()
            self._listener.on_views(self._on_views)

    def _tell(self, trouble: str) -> None:
        if trouble and trouble != self.fault:
            self.warn(trouble)
        self.fault = trouble

    def _read(self, frames: Iterator[Frame]) -> None:
        for frame in frames:
            self.counts = {"skipped": self._stream.skipped} if self._stream else {}
            self._publishing.put(replace(frame, time_s=self.now_s + frame.time_s))

    def _on_views(self, time_s: float, views: Sequence[Picture]) -> None:
        self._rendered, self._time_s = 1 + self._rendered * (time_s >= self._time_s), time_s
        if self._rendered > WARM_UP_FRAMES:
            self._publishing.put(Frame(time_s, "Gazebo's picture", partial(self._stitcher.stitch, views)))

    def close(self) -> None:
        self._stopping.set()
        if self._listener:
            self._listener.close()
        super().close()
