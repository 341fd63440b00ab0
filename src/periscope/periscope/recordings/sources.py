"""Opens a bag, a video or pictures, whichever a path is."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from periscope.camera.codec import PICTURE_SUFFIXES, pictures_in, read_picture
from periscope.contacts.navigation import Navigation
from periscope.errors import Refusal
from periscope.recordings.bags import is_bag, open_bag
from periscope.recordings.frames import Frame, Recording
from periscope.recordings.video import open_video


def open_recording(path: Path, topic: str | None, fps: float, navigation: Navigation) -> Recording:
    """`fps` times the pictures of a folder."""
    if not path.exists():
        raise Refusal(f"There is no file or folder at {path}; check the name.")
    if is_bag(path):
        return open_bag(path, topic, navigation)
    if topic:
        raise Refusal(f"{path} is not a bag, so it has no topics; leave out --topic.")
    if path.is_dir() or path.suffix.lower() in PICTURE_SUFFIXES:
        paths = pictures_in(path) if path.is_dir() else [path]
        pictures = (Frame(index / fps, str(one), partial(read_picture, one)) for index, one in enumerate(paths))
        recording = Recording(pictures, len(paths))
    else:
        recording = open_video(path)
    frames = (replace(frame, viewpoint=navigation.at(frame.time_s)) for frame in recording.frames)
    return Recording(frames, recording.count)
