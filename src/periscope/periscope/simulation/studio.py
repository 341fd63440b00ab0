"""Renders panoramas of vessels placed at random, each with its exact labels."""

import math
import queue
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array, Picture
from periscope.camera.ring import PANORAMA, Stitcher
from periscope.errors import Refusal
from periscope.geometry.frames import tilt_of, toward
from periscope.geometry.poses import Pose
from periscope.simulation import models, staging, truth
from periscope.simulation.gazebo import WARM_UP_FRAMES, Listener, binding, to_gazebo
from periscope.simulation.motion import OWN_SHIP, PROBE, PROBE_LENGTH_M, afloat, hull_length
from periscope.simulation.weather import Weather
from periscope.simulation.world import World, find_world

_SHORE_NORTH_M = 2050
"""The generated coast comes no further south than 2,200 m."""
_KINDS = (*models.VESSELS, *list(models.VESSELS)[:5])


class Scene:
    """One seed's weather, hulls and coast. Gazebo can render only one scene in a process."""

    def __init__(self, seed: int, folder: Path) -> None:
        self._rng = np.random.default_rng([seed, 4])
        self._weather = Weather(seed, int(self._rng.choice([0, 1, 2, 2, 2, 3, 3])))
        self._land = self._rng.random() < 0.45
        world = World(find_world("coast"))
        keep = ("sea", "sky", PROBE, OWN_SHIP, *(["coast"] if self._land else []))
        for name, model in world.models.items():
            if name not in keep:
                world.element.remove(model)
        world.element.remove(world.director)
        for step in world.element.iterfind("physics/max_step_size"):
            step.text = str(1 / models.CAMERA_RATE_HZ)
        if self._land:
            staging.regenerate(world.models["coast"], "coast", self._rng, folder)
        self._vessels = {OWN_SHIP: ("yard_ship", truth.topsides(world.triangles(OWN_SHIP)))}
        for index, kind in enumerate(_KINDS):
            name = f"vessel_{index}"
            world.models[name] = model = models.describe(kind)
            model.set("name", name)
            staging.regenerate(model, kind, self._rng, folder)
            world.element.append(model)
            self._vessels[name] = (kind, truth.topsides(world.triangles(name)))
        self._path = staging.write_world(world.element, self._weather, folder)

    def _place(self, points: Array, probe: Array) -> Array:
        """Mostly 4 to 60 pixels tall, now and then very near, and never ashore."""
        while True:
            pixels = math.exp(self._rng.uniform(*np.log((4, 60) if self._rng.random() < 0.9 else (60, 420))))
            distance = max(points[:, 2].max() * PANORAMA.pixels_per_radian / pixels, points[:, 0].max() * 1.3)
            place = probe + distance * toward(self._rng.uniform(0, math.tau))
            if not self._land or place[1] < _SHORE_NORTH_M:
                return np.asarray(place)

    def _arrange(self, time_s: float) -> dict[str, Pose]:
        waves = self._weather.waves
        probe = self._rng.uniform((-3000, -2500), (3000, 1800))
        poses = {PROBE: afloat(probe, self._rng.normal(size=2), waves, time_s, PROBE_LENGTH_M)}
        for name, (label, points) in self._vessels.items():
            poses[name] = afloat(
                self._place(points, probe), self._rng.normal(size=2), waves, time_s, hull_length(label)
            )
        return poses

    def render(self, count: int) -> Iterator[tuple[Picture, Rotation, list[truth.Sighting]]]:
        """Panoramas, each with the camera's tilt and what it shows."""
        sim = binding("sim")
        binding("math")  # Registers the pose type with the sim binding.
        binding("common").set_verbosity(1)
        poses: dict[float, dict[str, Pose]] = {}
        frames: queue.SimpleQueue[tuple[float, Sequence[Picture]]] = queue.SimpleQueue()

        def arrange(info: Any, ecm: Any) -> None:
            time_s, world = info.sim_time.total_seconds(), sim.World(sim.world_entity(ecm))
            poses[time_s] = self._arrange(time_s)
            for name, pose in poses[time_s].items():
                sim.Model(world.model_by_name(ecm, name)).set_world_pose_cmd(ecm, to_gazebo(pose))

        fixture = sim.TestFixture(str(self._path))
        fixture.on_pre_update(arrange)
        fixture.finalize()
        listener, stitcher = Listener(), Stitcher()
        listener.on_views(lambda time_s, views: frames.put((time_s, views)))
        rendered = -WARM_UP_FRAMES
        while rendered < count:
            fixture.server().run(True, 1, False)
            try:
                time_s, views = frames.get(timeout=0.5)
            except queue.Empty:
                if len(poses) > count + 240:
                    raise Refusal(
                        "Gazebo rendered nothing; check that Mesa or a graphics driver is installed."
                    ) from None
                continue
            rendered += 1
            if rendered > 0:
                tilt = tilt_of(truth.camera_pose(poses[time_s][PROBE]).orientation)
                yield (
                    stitcher.stitch(views),
                    tilt,
                    truth.sight(self._vessels, poses[time_s], self._weather.waves, time_s),
                )
        listener.close()


def render_scene(seed: int, count: int) -> Iterator[tuple[Picture, Rotation, list[truth.Sighting]]]:
    with tempfile.TemporaryDirectory(prefix="periscope-") as folder:
        yield from Scene(seed, Path(folder)).render(count)
