"""The S3Simulator paper's imitation of side-scan: a Gazebo camera, its noise, a gradient and a nadir mask."""

import math
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import trimesh
from PIL import Image
from scipy.spatial.transform import Rotation

from periscope.arrays import Array
from periscope.camera.ring import View
from periscope.geometry.poses import Pose
from periscope.geometry.projections import Pinhole
from periscope.learning.building import Jobs
from periscope.learning.sonar.chips import CHIP_PX, Chip
from periscope.learning.sonar.folders import in_batches, write_chip
from periscope.learning.sonar.sites import Bodies, any_wreck
from periscope.learning.writing import Record
from periscope.simulation import models
from periscope.simulation.elements import element, numbers, write_sdf
from periscope.simulation.meshes.small import EYE_M
from periscope.simulation.seabeds import any_seabed
from periscope.simulation.stepper import Stepper
from periscope.sonar.classifier import LABELS
from periscope.sonar.materials import SEABEDS, tile

_JOB_CHIPS = 50
_VIEW = View("overhead", Pinhole(CHIP_PX, CHIP_PX, math.radians(30)), 0.0, math.pi / 2)
_SIZE_M, _BED_M = 10.0, 44.0
"""Every wreck is scaled to one size, as a camera cannot tell."""
_GRADIENT = ((0.125, 0.375, 0.625, 0.875), (0, 0.5, 0.9, 0.5))
"""The middle of each quarter of the width, and the paper's value there."""
_NOISE = 0.2
"""As Gazebo takes it. The pictures show much less."""
_EYE = "camera"


def _add_body(world: ET.Element, name: str, path: Path, grey: float | None = None) -> None:
    link = element(element(world, "model", name=name), "link", name="body")
    visual = element(link, "visual", name="body")
    element(visual, "geometry/mesh/uri", path)
    if grey is not None:
        element(visual, "material/diffuse", numbers([grey] * 3 + [1]))
        element(visual, "material/double_sided", "true")


def _write_bed(rng: np.random.Generator, kind: str, path: Path) -> None:
    height, mottle, patches = np.moveaxis(tile(SEABEDS[kind].pattern, int(rng.integers(8))), -1, 0)
    texture = np.clip(rng.uniform(130, 190) + 18 * height + 8 * mottle + 10 * patches, 0, 255).astype(np.uint8)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    paint = trimesh.visual.material.PBRMaterial(
        baseColorTexture=Image.fromarray(texture).convert("RGB"), metallicFactor=0.0, roughnessFactor=1.0
    )
    visual = trimesh.visual.TextureVisuals(uv=corners, material=paint)
    bed = trimesh.Trimesh(np.c_[(corners - 0.5) * _BED_M, np.zeros(4)], [(0, 1, 2), (0, 2, 3)], visual=visual)
    bed.export(path, include_normals=True)


def _write_world(rng: np.random.Generator, wrecks: Mapping[str, Array], beds: Sequence[str], folder: Path) -> Path:
    world = ET.Element("world", name="optical")
    physics = element(world, "physics", name="posed", type="ignored")
    element(physics, "max_step_size", 1 / models.CAMERA_RATE_HZ)
    element(physics, "real_time_factor", 0)
    element(world, "gravity", "0 0 0")
    element(world, "scene/ambient", "0.15 0.15 0.15")
    for system in ("Physics", "Sensors"):
        element(world, "plugin", filename=f"gz-sim-{system.lower()}-system", name=f"gz::sim::systems::{system}")
    sun = element(world, "light", name="sun", type="directional")
    element(sun, "cast_shadows", "true")
    element(sun, "direction", numbers([0, rng.choice([-1, 1]), -rng.uniform(0.4, 0.9)]))
    element(sun, "intensity", 1.8)
    models.add_camera(link := element(element(world, "model", name=_EYE), "link", name="body"), _VIEW, smooth=True)
    for camera in link.iterfind("sensor/camera"):
        element(camera, "noise/type", "gaussian")
        element(camera, "noise/stddev", _NOISE)
        for far in camera.iterfind("clip/far"):
            far.text = "100"
    for name, triangles in wrecks.items():
        trimesh.Trimesh(**trimesh.triangles.to_kwargs(triangles), process=False).export(folder / f"{name}.stl")
        _add_body(world, name, folder / f"{name}.stl", rng.uniform(0.6, 1))
    for kind in sorted(set(beds)):
        _add_body(world, kind, folder / f"{kind}.glb")
        _write_bed(rng, kind, folder / f"{kind}.glb")
    return write_sdf(world, folder / "world.sdf")


def _like_sonar(rng: np.random.Generator, grey: Array) -> tuple[Array, Array]:
    """The picture, and the columns that the nadir mask hides."""
    across = np.linspace(0, 1, CHIP_PX)
    gain = 0.6 + 0.7 * np.interp(across, *_GRADIENT)[:: rng.choice([-1, 1])]
    from_nadir = np.abs(across - rng.choice([rng.uniform(0.02, 0.15), rng.uniform(0.85, 0.98), 9]))
    hidden = from_nadir < rng.uniform(0.03, 0.08)
    picture = np.where(hidden, 255 * (from_nadir < 0.005), np.clip(grey * gain, 0, 255))
    return picture.astype(np.uint8), hidden


def _outline(triangles: Array, eye: Array) -> Array:
    """Seen from overhead, with +x up the picture."""
    offsets = (triangles := triangles[triangles[..., 2].max(1) > 0]) - eye
    pixels = CHIP_PX / 2 + offsets[..., 1::-1] / offsets[..., 2:] * CHIP_PX / 2 / math.tan(_VIEW.lens.fov / 2)
    mask = np.zeros((CHIP_PX, CHIP_PX), np.uint8)
    for corners in (pixels - 0.5).round().astype(np.int32):
        cv2.fillConvexPoly(mask, corners, 1)
    return mask > 0


def _render(root: Path, seed: int, bodies: Bodies, label: str, chosen: range) -> list[Record]:
    rng, wrecks = np.random.default_rng([seed, LABELS.index(label), 2, chosen.start]), {}
    for number in chosen:
        if len(body := any_wreck(rng, label, bodies)):
            turn = Rotation.from_rotvec([0, 0, rng.uniform(0, 2 * np.pi)]).as_matrix()
            wrecks[f"wreck{number}"] = body @ turn.T * _SIZE_M / np.ptp(body, axis=(0, 1)).max()
    beds = [any_seabed(rng) for _ in chosen]
    eyes = np.c_[rng.normal(0, 0.8, (len(chosen), 2)), rng.uniform(22, 38, len(chosen))]
    arrangements = [
        {
            _EYE: Pose(eye - (0, 0, EYE_M), Rotation.identity()),
            bed: Pose(np.r_[rng.uniform(-5, 5, 2), 0], Rotation.from_rotvec([0, 0, rng.uniform(0, 2 * np.pi)])),
            f"wreck{number}": Pose.identity(),
        }
        for number, bed, eye in zip(chosen, beds, eyes, strict=True)
    ]
    records = []
    with tempfile.TemporaryDirectory(prefix="periscope-") as folder:
        world = _write_world(rng, wrecks, beds, Path(folder))
        stepper = Stepper(world, [_EYE, *set(beds), *wrecks], 1 / models.CAMERA_RATE_HZ)
        shots = stepper.shoot([_VIEW], (partial(lambda poses, _: poses, poses) for poses in arrangements))
        for number, bed, eye, (_, _, (colour,)) in zip(chosen, beds, eyes, shots, strict=True):
            picture, hidden = _like_sonar(rng, cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY))
            highlight = _outline(wrecks.get(f"wreck{number}", np.empty((0, 3, 3))), eye) & ~hidden
            chip = Chip(picture, highlight, None, {"seabed": bed})
            records.append(write_chip(root, f"{label}/{label}-{number:06}.png", label, chip))
    return records


def optical_jobs(root: Path, seed: int, counts: Mapping[str, int], bodies: Bodies) -> Jobs:
    return {
        name: job
        for label, count in counts.items()
        for name, job in in_batches(label, count, _JOB_CHIPS, partial(_render, root, seed, bodies, label)).items()
    }
