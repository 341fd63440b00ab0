"""Steps Gazebo inside this process, posing models for each picture."""

import contextlib
import os
import queue
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.camera.ring import View
from periscope.errors import Refusal
from periscope.geometry.poses import Pose
from periscope.simulation.gazebo import WARM_UP_FRAMES, Listener, binding, to_gazebo

Arrangement = Callable[[float], Mapping[str, Pose]]
"""From the time to the poses of the camera's model and of those that are to show."""
_OUT_OF_SIGHT = Pose(np.array([0.0, 0.0, -50_000.0]), Rotation.identity())
_WARM_UP_STEPS = 120
_PATIENCE_S = 60.0
_NO_PICTURES = "Gazebo rendered nothing; check that Mesa or a graphics driver is installed."


class Stepper:
    """Gazebo can render only one scene in a process. A camera renders only while someone listens to it."""

    def __init__(self, world: Path, posed: Sequence[str], step_s: float) -> None:
        os.environ.update(GZ_IP="127.0.0.1", GZ_PARTITION=f"periscope-{os.getpid()}")
        self._posed, self._step_s = posed, step_s
        self._poses: Mapping[str, Pose] = {}
        self._steps = 0
        self._sim = binding("sim")
        binding("math")  # Registers the pose type with the sim binding.
        binding("common").set_verbosity(1)
        self._fixture = self._sim.TestFixture(str(world))
        self._fixture.on_pre_update(self._pose)
        self._fixture.finalize()

    def _pose(self, _info: Any, ecm: Any) -> None:
        world = self._sim.World(self._sim.world_entity(ecm))
        for name in self._posed:
            pose = to_gazebo(self._poses.get(name, _OUT_OF_SIGHT))
            self._sim.Model(world.model_by_name(ecm, name)).set_world_pose_cmd(ecm, pose)

    def _step(self, count: int = 1) -> None:
        self._steps += count
        self._fixture.server().run(True, count, False)

    def _warm_up(self, views: Sequence[View]) -> None:
        """It always takes the same number of steps, so that a slow start does not move the waves."""
        end, frames = self._steps + _WARM_UP_STEPS, threading.Semaphore(0)
        with contextlib.closing(Listener()) as listener:
            listener.on_views(lambda *_: frames.release(), views)
            for _ in range(WARM_UP_FRAMES):
                self._step()
                while not frames.acquire(timeout=_PATIENCE_S / _WARM_UP_STEPS):
                    if self._steps + WARM_UP_FRAMES >= end:
                        raise Refusal(_NO_PICTURES)
                    self._step()
        self._step(end - self._steps)

    def shoot(
        self, views: Sequence[View], arrangements: Iterable[Arrangement]
    ) -> Iterator[tuple[float, Mapping[str, Pose], Sequence[Picture]]]:
        """The time, the poses and each view's RGB picture."""
        self._warm_up(views)
        frames: queue.SimpleQueue[tuple[float, Sequence[Picture]]] = queue.SimpleQueue()
        with contextlib.closing(Listener()) as listener:
            listener.on_views(lambda time_s, pictures: frames.put((time_s, pictures)), views)
            for arrange in arrangements:
                time_s = (self._steps + 1) * self._step_s
                self._poses = arrange(time_s)
                self._step()
                try:
                    while (frame := frames.get(timeout=_PATIENCE_S))[0] < time_s:
                        pass
                except queue.Empty:
                    raise Refusal(_NO_PICTURES) from None
                yield time_s, self._poses, frame[1]
