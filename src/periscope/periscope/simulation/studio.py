"""Renders posed scenes in Gazebo, each picture with its exact labels."""

import contextlib
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.camera.ring import VIEWS, Stitcher, View
from periscope.geometry.frames import tilt_of
from periscope.geometry.projections import Pinhole
from periscope.simulation import models, staging, truth
from periscope.simulation.meshes.parts import Mesh
from periscope.simulation.motion import PROBE
from periscope.simulation.sdf import find_world
from periscope.simulation.stepper import Arrangement, Stepper
from periscope.simulation.weather import Weather
from periscope.simulation.world import World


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
    def __init__(self, scene: Scene, folder: Path) -> None:
        self._scene, self._waves = scene, scene.weather.waves
        self._view = View("studio", scene.lens, 0.0)
        self._points = {name: (label, truth.topsides(mesh.triangles)) for name, (label, mesh) in scene.vessels.items()}
        self._stepper = Stepper(_write_world(scene, self._view, folder), [PROBE, *self._points], scene.step_s)

    def _shoot(
        self, views: Sequence[View], arrangements: Sequence[Arrangement], lens: Pinhole | None
    ) -> Iterator[tuple[Sequence[Picture], Rotation, list[truth.Sighting]]]:
        for time_s, poses, pictures in self._stepper.shoot(views, arrangements):
            shown = {name: vessel for name, vessel in self._points.items() if name in poses}
            sightings = truth.sight(shown, poses, self._waves, time_s, lens)
            yield pictures, tilt_of(truth.camera_pose(poses[PROBE]).orientation), sightings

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
