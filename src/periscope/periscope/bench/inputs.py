"""The inputs, made afresh from a seed, each when it is first needed."""

import itertools
import math
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import av
import cv2
import numpy as np

from periscope.arrays import Picture
from periscope.bench.figures import PERISCOPE, timed
from periscope.camera.codec import encode_jpeg
from periscope.recordings.settings import RecordingSettings
from periscope.recordings.sources import open_recording
from periscope.simulation.elements import element, numbers
from periscope.simulation.models import VESSELS
from periscope.simulation.motion import OWN_SHIP
from periscope.simulation.sdf import find_world

SHIPS = {"empty": 0, "busy": 30}
VIDEO_FRAMES, PICTURES = 60, 40
_RECORDED_S = 10
_VIDEO: dict[str, Any] = {"width": 5120, "height": 2560, "bit_rate": 60_000_000}
"""As a GoPro Fusion's 5.2K is once stitched."""


def write_world(path: Path, ships: int, rng: np.random.Generator) -> Path:
    """The open sea and the tow, with these ships stopped round it."""
    tree = ET.parse(find_world("open_sea"))
    for parent in (world := tree.getroot()[0], *world.iterfind("plugin")):
        parent[:] = [
            child
            for child in parent
            if child.get("model", OWN_SHIP) == OWN_SHIP and child.findtext("uri", "").rpartition("/")[2] not in VESSELS
        ]
    for index, kind in zip(range(ships), itertools.cycle(VESSELS), strict=False):
        reach_m = rng.uniform(60, 120) if kind in ("buoy", "small_boat") else rng.uniform(500, 1800)
        angle, ship = math.tau * (index + rng.random()) / ships, element(world, "include")
        element(ship, "uri", f"model://{kind}")
        element(ship, "name", f"ship_{index}")
        element(ship, "pose", numbers([reach_m * math.cos(angle), reach_m * math.sin(angle), 0, 0, 0, rng.normal()]))
    tree.write(path)
    return path


class Inputs:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.seed = folder, seed

    def bag(self, scene: str) -> Path:
        """Panoramas of 3840x1920 as JPEG, with the instruments."""
        if not (bag := self.folder / scene).exists():
            world = write_world(bag.with_suffix(".sdf"), SHIPS[scene], np.random.default_rng(self.seed))
            camera = ("--part", "camera", "--no-sonar", "--no-rviz", "--no-antialiasing", "--duration", _RECORDED_S)
            timed(*PERISCOPE, "sim", "--world", world, "--seed", self.seed, *camera, "--record", bag)
        return bag

    def _panoramas(self, count: int) -> Iterator[Picture]:
        frames = itertools.cycle(open_recording(self.bag("busy"), RecordingSettings()).frames())
        return itertools.islice((frame.decode() for frame in frames), count)

    @cached_property
    def video(self) -> Path:
        with av.open(str(path := self.folder / "5.2k.mp4"), "w") as video:
            stream = video.add_stream("libx264", 30, {"preset": "superfast"}, **_VIDEO)
            for picture in self._panoramas(VIDEO_FRAMES):
                planes: Picture = cv2.cvtColor(
                    cv2.resize(picture, (stream.width, stream.height)), cv2.COLOR_BGR2YUV_I420
                )
                video.mux(stream.encode(av.VideoFrame.from_ndarray(planes, "yuv420p")))
            video.mux(stream.encode(None))
        return path

    @cached_property
    def pictures(self) -> tuple[Path, Path]:
        """One of 640x480, and a folder of 1280x720."""
        (folder := self.folder / "pictures").mkdir()
        for index, picture in enumerate(self._panoramas(PICTURES)):
            (folder / f"{index}.jpg").write_bytes(encode_jpeg(picture[600:1320, 64 * index :][:, :1280]))
        (one := self.folder / "one.jpg").write_bytes(encode_jpeg(picture[720:1200, :640]))
        return one, folder
