"""Reads an SDF world: its routes, and the shapes that Gazebo draws."""

import os
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import trimesh
from scipy.spatial.transform import Rotation

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.geometry.poses import Pose
from periscope.paths import shared
from periscope.simulation.motion import OWN_SHIP, PROBE, TOWFISH
from periscope.simulation.routes import Route

_DIRECTOR = "periscope.simulation.director"


def find_world(name: str) -> Path:
    worlds = {path.stem: path for path in sorted(shared("worlds").glob("*.sdf"))}
    for path in (worlds.get(name), Path(name).expanduser(), worlds.get(name.removesuffix(".sdf"))):
        if path and path.is_file():
            return path.resolve()
    raise Refusal(f"There is no world '{name}'; choose {', '.join(worlds)} or the path of an SDF file.")


def resource_folders(world: Path) -> list[Path]:
    """Where model:// is looked up: the user's own path first."""
    named = os.environ.get("GZ_SIM_RESOURCE_PATH", "").split(os.pathsep)
    return [*(Path(folder) for folder in named if folder), shared("models"), world.parent]


def _parse(path: Path, tag: str) -> ET.Element:
    try:
        found = ET.parse(path).find(tag)
    except (ET.ParseError, OSError) as error:
        raise Refusal(f"Cannot read {path} as SDF ({error}); repair the file.") from error
    if found is None:
        raise Refusal(f"{path} has no <{tag}>; give an SDF {tag} file.")
    return found


def _floats(element: ET.Element, path: str, default: str) -> Array:
    text = (element.findtext(path) or "").strip() or default
    try:
        values = np.array(text.split(), float)
        if len(values) != len(default.split()) or not np.isfinite(values).all():
            raise ValueError
    except ValueError:
        raise Refusal(f"The world's <{path}> '{text}' needs numbers, as in '{default}'.") from None
    return values


def pose_of(element: ET.Element) -> Pose:
    quaternion = element.find("pose[@rotation_format='quat_xyzw']") is not None
    values = _floats(element, "pose", "0 0 0 0 0 0 1" if quaternion else "0 0 0 0 0 0")
    degrees = element.find("pose[@degrees='true']") is not None
    turn = Rotation.from_quat(values[3:]) if quaternion else Rotation.from_euler("xyz", values[3:], degrees)
    return Pose(values[:3], turn)


class World:
    """A world file with its includes expanded and its mesh paths made absolute."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.element = _parse(path, "world")
        self.sources: dict[str, str] = {}
        """The URI that each included model came from."""
        self._expand(self.element, path.parent)
        self.models = {model.get("name", ""): model for model in self.element.iterfind("model")}
        director = self.element.find(f"plugin[module_name='{_DIRECTOR}']")
        if director is None:
            raise Refusal(f"{path} does not load {_DIRECTOR}; copy that <plugin> from a shipped world.")
        self.director = director
        self.swing = np.radians(_floats(director, "swing_deg", "0")[0])
        self.routes = {route.model: route for route in map(Route.parse, director.iter("route"))}
        for name in (PROBE, OWN_SHIP, *self.routes):
            if name not in self.models:
                raise Refusal(f"{path} has no model named '{name}'; include one.")
            if (link := self.models[name].find("link")) is None or not np.allclose(
                pose_of(link).apply(np.eye(3)), np.eye(3)
            ):
                raise Refusal(f"The first link of '{name}' in {path} is not at its origin; pose its visuals instead.")
        for model in self.models.values():
            pose_of(model)
        if OWN_SHIP not in self.routes:
            raise Refusal(f"{path} has no route for '{OWN_SHIP}'; add one.")

    @property
    def origin(self) -> tuple[float, float]:
        """Latitude and longitude, in degrees."""
        latitude, longitude = (
            _floats(self.element, f"spherical_coordinates/{name}_deg", "0")[0] for name in ("latitude", "longitude")
        )
        return latitude, longitude

    def _locate(self, uri: str, folder: Path) -> Path:
        folders = resource_folders(self.path) if uri.startswith("model://") else [folder]
        for base in folders:
            if (path := base / uri.removeprefix("model://").removeprefix("file://")).exists():
                return path
        raise Refusal(f"{self.path} needs {uri}, which is not on this machine; add its folder to GZ_SIM_RESOURCE_PATH.")

    def _expand(self, parent: ET.Element, folder: Path) -> None:
        for uri_element in parent.iterfind(".//mesh/uri"):
            uri_element.text = str(self._locate((uri_element.text or "").strip(), folder))
        for holder in [parent, *parent.iterfind(".//model")]:
            for include in holder.findall("include"):
                uri = include.findtext("uri", "").strip()
                path = self._locate(uri, folder)
                if path.is_dir():
                    path /= (_parse(path / "model.config", "sdf").text or "").strip()
                model = _parse(path, "model")
                self._expand(model, path.parent)
                model.set("name", include.findtext("name") or model.get("name", ""))
                overrides = [child for child in include if child.tag in ("pose", "static", "plugin")]
                replaced = {child.tag for child in overrides} - {"plugin"}
                model[:] = overrides + [child for child in model if child.tag not in replaced]
                self.sources[model.get("name", "")] = uri
                holder.remove(include)
                holder.append(model)

    def triangles(self, name: str) -> Array:
        """Of a model's visuals, in the model's own frame."""
        return np.concatenate([np.empty((0, 3, 3)), *self._visuals(self.models[name])])

    def fixed_triangles(self) -> Array:
        """Of all that neither moves nor is sea or sky, in the world's frame."""
        others = {"sea", "sky", PROBE, TOWFISH, *self.routes}
        fixed = (
            pose_of(model).apply(self.triangles(name)) for name, model in self.models.items() if name not in others
        )
        return np.concatenate([np.empty((0, 3, 3)), *fixed])

    def _visuals(self, parent: ET.Element) -> Iterator[Array]:
        for child in parent:
            if child.tag in ("model", "link"):
                yield from map(pose_of(child).apply, self._visuals(child))
            elif child.tag == "visual":
                yield from (pose_of(child).apply(self._shape(shape)) for shape in child.iterfind("geometry/*"))

    def _shape(self, shape: ET.Element) -> Array:
        match shape.tag:
            case "mesh":
                path = shape.findtext("uri", "")
                try:
                    return np.asarray(trimesh.load_mesh(path).triangles * _floats(shape, "scale", "1 1 1"))
                except Exception as error:  # Each of trimesh's loaders fails in its own way.
                    raise Refusal(f"Cannot read the mesh {path} ({error}); save it as GLB, OBJ or STL.") from error
            case "box":
                solid = trimesh.creation.box(_floats(shape, "size", "1 1 1"))
            case "plane":
                solid = trimesh.creation.box([*_floats(shape, "size", "1 1"), 1e-3])
            case "cylinder":
                solid = trimesh.creation.cylinder(_floats(shape, "radius", "1")[0], _floats(shape, "length", "1")[0])
            case "sphere":
                solid = trimesh.creation.icosphere(2, _floats(shape, "radius", "1")[0])
            case _:
                raise Refusal(f"{self.path} uses <{shape.tag}> geometry; use a mesh, box, plane, cylinder or sphere.")
        return np.asarray(solid.triangles)
