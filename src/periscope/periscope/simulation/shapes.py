"""SDF's geometries as triangles."""

import math
import xml.etree.ElementTree as ET
from pathlib import Path

import cv2
import numpy as np
import trimesh

from periscope.arrays import Array
from periscope.camera.codec import size_of
from periscope.errors import Refusal

MESH_SUFFIXES = (".glb", ".gltf", ".obj", ".stl", ".dae", ".ply")
_SIDES = 64
_MOST_HEIGHTS = 2049**2


def floats(element: ET.Element, path: str, default: str) -> Array:
    text = (element.findtext(path) or "").strip() or default
    try:
        values = np.array(text.split(), float)
        if len(values) != len(default.split()) or not (np.abs(values) < 1e9).all():
            raise ValueError
    except ValueError:
        raise Refusal(f"The world's <{path}> {text[:80]!r} needs numbers under a billion, as in '{default}'.") from None
    return values


def read_mesh(path: Path, part: str = "") -> Array:
    """In metres; the whole, or the part of that name. As in Gazebo, z is up whatever the file says."""
    try:
        scene = trimesh.load_scene(path, skip_materials=True, split_objects=bool(part))
        scale = trimesh.units.unit_conversion(scene.units or "meters", "meters")
        if part:
            placed = ((node, *scene.graph[node]) for node in scene.graph.nodes_geometry)
            named = [
                scene.geometry[name].copy().apply_transform(at) for node, at, name in placed if part in (node, name)
            ]
            if not named:
                raise LookupError(f"it has no submesh '{part}'")
            scene = trimesh.Scene(named)
        triangles = scene.triangles * scale
    except Exception as error:  # Each of trimesh's loaders fails in its own way.
        raise Refusal(f"Cannot read the mesh {path} ({error}); save it as GLB, OBJ, STL or DAE.") from error
    if not np.isfinite(triangles).all() or not np.ptp(triangles, axis=(0, 1)).any():
        raise Refusal(f"The mesh {path} has no size, or corners that are not numbers; export it again.")
    return np.asarray(triangles)


def centred(triangles: Array) -> Array:
    return np.asarray(triangles - (triangles.min((0, 1)) + triangles.max((0, 1))) / 2)


def gridded(points: Array) -> Array:
    """Joins rows by columns of points."""
    corners = points[:-1, :-1], points[1:, :-1], points[1:, 1:], points[:-1, 1:]
    return np.stack([corners[index] for index in (0, 1, 2, 0, 2, 3)], 2).reshape(-1, 3, 3)


def _heightmap(shape: ET.Element) -> Array:
    """As Gazebo has it: the top row is north, and the brightest pixel stands as high as the size says."""
    path = Path(shape.findtext("uri", ""))
    is_picture = path.suffix.lower() in (".png", ".jpg", ".jpeg")
    fits = is_picture and math.prod(size_of(path.read_bytes(), str(path))) <= _MOST_HEIGHTS
    heights = cv2.imread(str(path), cv2.IMREAD_ANYDEPTH) if fits else None
    if heights is None or min(heights.shape) < 2:
        raise Refusal(f"Cannot use the heightmap {path}; give a grey PNG of 8 or 16 bits, at most 2049 px a side.")
    east, north = np.meshgrid(np.linspace(-0.5, 0.5, heights.shape[1]), np.linspace(0.5, -0.5, len(heights)))
    points = np.dstack([east, north, heights / max(heights.max(), 1)])
    return gridded(points * floats(shape, "size", "1 1 1") + floats(shape, "pos", "0 0 0"))


def triangles_of(shape: ET.Element, owner: str) -> Array:
    """`shape` is the child of a <geometry>, with any URI made absolute."""
    radius, length = (floats(shape, name, "1")[0] for name in ("radius", "length"))
    if min(radius, length) <= 0:
        raise Refusal(f"{owner} has a <{shape.tag}> of no size; give it a radius and a length above 0.")
    match shape.tag:
        case "empty":
            return np.empty((0, 3, 3))
        case "mesh":
            triangles = read_mesh(Path(shape.findtext("uri", "")), shape.findtext("submesh/name", "").strip())
            if shape.findtext("submesh/center", "").strip() in ("true", "1"):
                triangles = centred(triangles)
            return triangles * floats(shape, "scale", "1 1 1")
        case "heightmap":
            return _heightmap(shape)
        case "box":
            solid = trimesh.creation.box(floats(shape, "size", "1 1 1"))
        case "plane":
            square = gridded(np.array([[(x, y, 0) for y in (-0.5, 0.5)] for x in (-0.5, 0.5)]))
            turn = trimesh.geometry.align_vectors([0, 0, 1], floats(shape, "normal", "0 0 1"))[:3, :3]
            return np.asarray(square * [*floats(shape, "size", "1 1"), 1] @ turn.T)
        case "cylinder":
            solid = trimesh.creation.cylinder(radius, length, _SIDES)
        case "cone":
            solid = trimesh.creation.cone(radius, length, _SIDES).apply_translation([0, 0, -length / 2])
        case "capsule":
            solid = trimesh.creation.capsule(length, radius)
        case "sphere" | "ellipsoid":
            solid = trimesh.creation.icosphere(3, radius).apply_scale(floats(shape, "radii", "1 1 1"))
        case _:
            raise Refusal(f"{owner} uses <{shape.tag}> geometry, which the side-scan cannot see; make it a mesh.")
    return np.asarray(solid.triangles)
