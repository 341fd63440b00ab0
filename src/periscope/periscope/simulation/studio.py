"""Renders posed scenes in Gazebo, each picture with its exact labels."""

import contextlib
import os
import queue
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.camera.ring import VIEWS, Stitcher, View
from periscope.errors import Refusal
from periscope.geometry.frames import tilt_of
from periscope.geometry.poses import Pose
from periscope.geometry.projections import Pinhole
from periscope.simulation import models, staging, truth
from periscope.simulation.gazebo import WARM_UP_FRAMES, Listener, binding, to_gazebo
from periscope.simulation.meshes.parts import Mesh
from periscope.simulation.motion import PROBE
from periscope.simulation.weather import Weather
from periscope.simulation.world import World, find_world

Arrangement = Callable[[float], Mapping[str, Pose]]
"""From the time to the poses of the probe and of the vessels that are to show."""
_OUT_OF_SIGHT = Pose(np.array([0.0, 0.0, -50_000.0]), Rotation.identity())
_WARM_UP_STEPS = 120
_PATIENCE_S = 60.0
_NO_PICTURES = "Gazebo rendered nothing; check that Mesa or a graphics driver is installed."


@dataclass(frozen=True)
class Scene:
    weather: Weather
    vessels: Mapping[str, tuple[str, Mesh]]
    """The label and mesh of each, by name."""
    land: Sequence[Mesh]
    lens: Pinhole
    """Of a camera at the probe's eye that looks ahead."""
    step_s: float = 1 / models.CAMERA_RATE_HZ
    """Simulated time between pictures. It cannot be shorter than this default."""


@dataclass(frozen=True)
class Shot:
    picture: Picture
    tilt: Rotation
    sightings: list[truth.Sighting]


def _write_world(scene: Scene, view: View, folder: Path) -> Path:
    world = World(find_world("open_sea"))
    for name, model in world.models.items():
        if name not in ("sea", "sky", PROBE):
            world.element.remove(model)
    world.element.remove(world.director)
    for step in world.element.iterfind("physics/max_step_size"):
        step.text = str(scene.step_s)
    for factor in world.element.iterfind("physics/real_time_factor"):
        factor.text = "0"
    for link in world.models[PROBE].iterfind("link"):
        models.add_camera(link, view, smooth=True)
    meshes = dict(scene.vessels) | {f"land_{index}": ("coast", mesh) for index, mesh in enumerate(scene.land)}
    for name, (kind, mesh) in meshes.items():
        model = models.describe(kind)
        model.set("name", name)
        staging.give_mesh(model, mesh, folder / f"{name}.glb")
        world.element.append(model)
    return staging.write_world(world.element, scene.weather, folder)


class Studio:
    """Gazebo can render only one scene in a process. A camera renders only while someone listens to it."""

    def __init__(self, scene: Scene, folder: Path) -> None:
        os.environ.update(GZ_IP="127.0.0.1", GZ_PARTITION=f"periscope-{os.getpid()}")
        self._scene, self._waves = scene, scene.weather.waves
        self._view = View("studio", scene.lens, 0.0)
        self._points = {name: (label, truth.topsides(mesh.triangles)) for name, (label, mesh) in scene.vessels.items()}
        self._poses: Mapping[str, Pose] = {}
        self._steps = 0
        self._sim = binding("sim")
        binding("math")  # Registers the pose type with the sim binding.
        binding("common").set_verbosity(1)
        self._fixture = self._sim.TestFixture(str(_write_world(scene, self._view, folder)))
        self._fixture.on_pre_update(self._pose)
        self._fixture.finalize()

    def _pose(self, _info: Any, ecm: Any) -> None:
        world = self._sim.World(self._sim.world_entity(ecm))
        for name in (PROBE, *self._points):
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

    def _shoot(
        self, views: Sequence[View], arrangements: Sequence[Arrangement], lens: Pinhole | None
    ) -> Iterator[tuple[Sequence[Picture], Rotation, list[truth.Sighting]]]:
        self._warm_up(views)
        frames: queue.SimpleQueue[tuple[float, Sequence[Picture]]] = queue.SimpleQueue()
        with contextlib.closing(Listener()) as listener:
            listener.on_views(lambda time_s, pictures: frames.put((time_s, pictures)), views)
            for arrange in arrangements:
                time_s = (self._steps + 1) * self._scene.step_s
                self._poses = poses = arrange(time_s)
                self._step()
                shown = {name: vessel for name, vessel in self._points.items() if name in poses}
                sightings = truth.sight(shown, poses, self._waves, time_s, lens)
                try:
                    while (frame := frames.get(timeout=_PATIENCE_S))[0] < time_s:
                        pass
                except queue.Empty:
                    raise Refusal(_NO_PICTURES) from None
                yield frame[1], tilt_of(truth.camera_pose(poses[PROBE]).orientation), sightings

    def pictures(self, arrangements: Sequence[Arrangement]) -> Iterator[Shot]:
        for (picture,), tilt, sightings in self._shoot([self._view], arrangements, self._scene.lens):
            yield Shot(cv2.cvtColor(picture, cv2.COLOR_RGB2BGR), tilt, sightings)

    def panoramas(self, arrangements: Sequence[Arrangement]) -> Iterator[Shot]:
        """As the camera gives them, tilted. Their boxes are in the levelled panorama."""
        stitcher = Stitcher()
        for views, tilt, sightings in self._shoot(VIEWS, arrangements, None):
            yield Shot(stitcher.stitch(views), tilt, sightings)


@contextlib.contextmanager
def open_studio(scene: Scene) -> Iterator[Studio]:
    with tempfile.TemporaryDirectory(prefix="periscope-") as folder:
        yield Studio(scene, Path(folder))
