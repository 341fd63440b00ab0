"""What a user would run in our place."""

import contextlib
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from periscope import processes
from periscope.errors import Refusal
from periscope.offline import keep_offline
from periscope.simulation.gazebo import binding

RAYS_TOPIC = "/rays"
_VIEW = (352, 640)
_SCANNING_S, _PATIENCE_S = 5, 120
_PREDICT = """
import sys, periscope.offline
periscope.offline.keep_offline()
from ultralytics import YOLO
for _ in YOLO(sys.argv[1], task="detect").predict(sys.argv[2], imgsz={size}, stream=True, verbose=False): pass
"""


class Yolo:
    """Ultralytics' own OpenVINO export of YOLO26n. It is untrained, so it finds nothing, which only helps it."""

    def __init__(self, folder: Path) -> None:
        keep_offline()
        with contextlib.chdir(folder), contextlib.redirect_stdout(sys.stderr):
            from ultralytics import YOLO
            from ultralytics.utils import LOGGER

            LOGGER.setLevel("ERROR")
            self._export = folder / "yolo26n_openvino_model"
            if not self._export.exists():
                YOLO("yolo26n.yaml").export(format="openvino", imgsz=_VIEW)
            self._model = YOLO(self._export, task="detect")

    def ring_s(self, jpegs: Sequence[bytes]) -> float:
        """For each panorama: decoding it, and the horizon as six views."""
        started = time.perf_counter()
        for jpeg in jpegs:
            picture = np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR))
            ring = picture[(len(picture) - _VIEW[0]) // 2 :][: _VIEW[0]]
            for view in np.hsplit(ring, 6):
                self._model.predict(view, imgsz=_VIEW, verbose=False)
        return (time.perf_counter() - started) / len(jpegs)

    def command(self, source: Path) -> list[object]:
        """It looks once at each picture, shrunk to 640 px."""
        return [sys.executable, "-P", "-c", _PREDICT.format(size=_VIEW), self._export, source]


def gazebo_scans_a_second(world: Path) -> float:
    """Of the world's GPU-ray sensor, as fast as Gazebo can step."""
    scans, node = threading.Semaphore(0), binding("transport").Node()
    node.subscribe(binding("msgs", "laserscan_pb2").LaserScan, RAYS_TOPIC, lambda _: scans.release())
    quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    server = processes.start(["gz", "sim", "-s", "-r", "--headless-rendering", str(world)], **quiet)
    try:
        if not all(scans.acquire(timeout=_PATIENCE_S) for _ in range(3)):
            raise Refusal("Gazebo's ray sensor gave no scan; install Mesa or a graphics driver.")
        started, count = time.perf_counter(), 0
        while time.perf_counter() - started < _SCANNING_S:
            count += scans.acquire(timeout=_PATIENCE_S)
        return count / (time.perf_counter() - started)
    finally:
        node.unsubscribe(RAYS_TOPIC)
        processes.stop([server], 3)
