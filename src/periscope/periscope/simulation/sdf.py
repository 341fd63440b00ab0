"""Reads any SDF world: its includes, its frames, and the shapes that Gazebo draws."""

import os
import re
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.parsers import expat

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.geometry.poses import Pose
from periscope.paths import shared
from periscope.simulation.shapes import floats, triangles_of

_FRAMES = ("link", "joint", "frame", "model")
_MOST_BYTES, _MOST_ELEMENTS, _MOST_INCLUDES, _MOST_DEPTH = 64_000_000, 1_000_000, 20_000, 100
_MOST_TRIANGLES = 30_000_000


class Visual(NamedTuple):
    triangles: Array
    """In the frame of the outermost model."""
    names: tuple[str, ...]
    """Its own, its link's, and those of the models around it."""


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


def _from_fuel(uri: str) -> list[Path]:
    """What Gazebo has already downloaded from HOST/1.0/OWNER/models/NAME[/VERSION[/files/PATH]], the newest first."""
    host, _, route = re.split("[?#]", uri.partition("://")[2])[0].partition("/")
    steps = unquote(route).replace("\0", "").strip("/").split("/")[1:]
    cache = Path(os.environ.get("GZ_FUEL_CACHE_PATH") or Path.home() / ".gz" / "fuel")
    wanted = steps[3] if steps[3:] and steps[3].isdigit() else "[0-9]*"
    versions = cache.joinpath(host, *map(str.lower, steps[:3])).glob(wanted)
    return [path.joinpath(*steps[5:]) for path in sorted(versions, key=lambda one: one.name.zfill(9), reverse=True)]


def _parse(path: Path, *tags: str, most_elements: int = _MOST_ELEMENTS) -> ET.Element:
    """Gazebo's own worlds have undeclared prefixes, and `--` inside comments, both of which XML forbids."""
    parser, builder = expat.ParserCreate(), ET.TreeBuilder()
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, _refuse_entity
    try:
        with path.open("rb") as file:
            text = file.read(min(path.stat().st_size, _MOST_BYTES) + 1)
        if len(text) > _MOST_BYTES or text.count(b"<") - text.count(b"</") > most_elements:
            raise _too_large(path)
        parser.Parse(re.sub(rb"(?s)<!--.*?(-->|\Z)", lambda one: b"\n" * one[0].count(b"\n"), text).lstrip(), True)
        found = next((child for child in builder.close() if child.tag in tags), None)
    except (expat.ExpatError, OSError, LookupError, ValueError) as error:
        raise Refusal(f"Cannot read {path} as SDF ({error}); repair the file.") from error
    if found is None:
        raise Refusal(f"{path} has no <{tags[0]}>; give an SDF {tags[0]} file.")
    return found


def _refuse_entity(name: str, *_: object) -> None:
    raise ValueError(f"it declares the entity {name}, which Gazebo does not expand")


def _too_large(path: Path) -> Refusal:
    return Refusal(
        f"{path} takes the world past {_MOST_BYTES:,} bytes in a file, {_MOST_ELEMENTS:,} elements, "
        f"{_MOST_INCLUDES:,} includes or a depth of {_MOST_DEPTH}; make it smaller."
    )


def pose_of(element: ET.Element) -> Pose:
    """As written, whatever it is relative to."""
    quaternion = element.find("pose[@rotation_format='quat_xyzw']") is not None
    values = floats(element, "pose", "0 0 0 0 0 0 1" if quaternion else "0 0 0 0 0 0")
    if quaternion and np.abs(values[3:]).max() < 1e-9:
        raise Refusal(f"The pose of '{element.get('name')}' has a quaternion of zeros; give '0 0 0 1' for no turn.")
    degrees = element.find("pose[@degrees='true']") is not None
    turn = Rotation.from_quat(values[3:]) if quaternion else Rotation.from_euler("xyz", values[3:], degrees)
    return Pose(values[:3], turn)


def _frame(scope: ET.Element, name: str, depth: int) -> Pose:
    if name in ("", "__model__", "world"):
        return Pose.identity()
    first, _, rest = name.partition("::")
    found = next((child for child in scope if child.tag in _FRAMES and child.get("name") == first), None)
    if found is None or depth > _MOST_DEPTH:
        fault = "which it does not have" if found is None else "which is in turn relative to that pose"
        raise Refusal(f"A pose in '{scope.get('name')}' is relative to '{name}', {fault}; correct its relative_to.")
    return placed(scope, found, depth=depth + 1) * _frame(found, rest, depth + 1)


def placed(scope: ET.Element, element: ET.Element, link: str = "", depth: int = 0) -> Pose:
    """In the frame of `scope`, which is the world or the model that holds it. A visual names its `link`."""
    stated = "".join(pose.get("relative_to", "") for pose in element.iterfind("pose"))
    otherwise = element.findtext("child", "").strip() or element.get("attached_to", link)
    pose = _frame(scope, stated or otherwise, depth) * pose_of(element)
    return pose * _frame(element, element.get("placement_frame", ""), depth).inverse()


def _merged(model: ET.Element) -> list[ET.Element]:
    """Its parts, to stand in the model around it, and a frame in place of its own."""
    frame = ET.Element("frame", name=f"merged_{model.get('name')}")
    frame.extend(model.findall("pose"))
    for part in (part for part in model if part.tag in ("link", "model", "frame")):
        pose = found if (found := part.find("pose")) is not None else ET.SubElement(part, "pose")
        if (pose.get("relative_to") or part.get("attached_to", "")) in ("", "__model__"):
            pose.set("relative_to", frame.attrib["name"])
    return [frame, *(part for part in model if part.tag not in ("pose", "static"))]


class Sdf:
    """A world file with its includes expanded and its paths made absolute."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.element = _parse(path, "world")
        self.sources: dict[str, str] = {}
        """The URI that each included model came from."""
        self._elements = self._includes = self._triangles = 0
        self._counted: set[ET.Element] = set()
        self._expand(self.element, path.parent, ())
        level = [self.element]
        for _ in range(_MOST_DEPTH):
            level = [child for one in level for child in one]
        if level:
            raise _too_large(path)
        self.models = {model.get("name", ""): model for model in self.element.iterfind("model")}
        if abs(self.geographic("latitude")) > 90:
            raise Refusal(f"{path} has a latitude of {self.geographic('latitude'):g}; give one from -90 to 90.")
        self.poses = {name: placed(self.element, model) for name, model in self.models.items()}

    def geographic(self, name: str) -> float:
        """latitude, longitude or heading, in degrees."""
        return float(floats(self.element, f"spherical_coordinates/{name}_deg", "0")[0])

    @property
    def origin(self) -> tuple[float, float]:
        return self.geographic("latitude"), self.geographic("longitude")

    def _locate(self, uri: str, folder: Path) -> Path:
        scheme, _, name = uri.rpartition("://")
        folders = (
            resource_folders(self.path) if scheme in ("model", "package") else [folder, *resource_folders(self.path)]
        )
        for path in _from_fuel(uri) if scheme.startswith("http") else (base / name for base in folders):
            if name and path.exists():
                return path
        remedy = (
            "fetch it with `gz fuel download`"
            if scheme.startswith("http")
            else "add its folder to GZ_SIM_RESOURCE_PATH"
        )
        raise Refusal(f"{self.path} needs {uri or 'a <uri>'}, which is not on this machine; {remedy}.")

    def _expand(self, parent: ET.Element, folder: Path, within: tuple[Path, ...]) -> None:
        self._elements += sum(1 for _ in parent.iter())
        self._includes += len(parent.findall(".//include"))
        if self._includes > _MOST_INCLUDES or len(within) > _MOST_DEPTH:
            raise _too_large(self.path)
        for uri_element in parent.iterfind(".//geometry/*/uri"):
            uri_element.text = str(self._locate((uri_element.text or "").strip(), folder))
        for holder in [parent, *parent.iterfind(".//model")]:
            for include in holder.findall("include"):
                uri = include.findtext("uri", "").strip()
                path = self._locate(uri, folder)
                if path.is_dir():
                    path /= (_parse(path / "model.config", "sdf").text or "").strip()
                if path.resolve() in within:
                    raise Refusal(f"{path} includes itself; remove that <include>.")
                model = _parse(path, "model", "light", "actor", most_elements=_MOST_ELEMENTS - self._elements)
                self._expand(model, path.parent, (*within, path.resolve()))
                model.set("name", (include.findtext("name") or model.get("name", "")).strip())
                if frame := include.findtext("placement_frame"):
                    model.set("placement_frame", frame.strip())
                overrides = [child for child in include if child.tag in ("pose", "static", "plugin")]
                replaced = {child.tag for child in overrides} - {"plugin"}
                model[:] = overrides + [child for child in model if child.tag not in replaced]
                self.sources[model.get("name", "")] = uri
                holder.remove(include)
                holder.extend(_merged(model) if include.get("merge") in ("true", "1") else [model])

    def _count(self, shape: ET.Element, triangles: int) -> None:
        self._triangles += triangles * (shape not in self._counted)
        self._counted.add(shape)
        if self._triangles > _MOST_TRIANGLES:
            raise Refusal(f"{self.path} has over {_MOST_TRIANGLES:,} triangles; simplify its meshes, or split it.")

    def visuals(self, model: ET.Element) -> Iterator[Visual]:
        name = model.get("name", "")
        for inner in model.iterfind("model"):
            pose = placed(model, inner)
            yield from (Visual(pose.apply(one.triangles), (*one.names, name)) for one in self.visuals(inner))
        for link in model.iterfind("link"):
            for visual in link.iterfind("visual"):
                names = visual.get("name", ""), link.get("name", ""), name
                for shape in visual.iterfind("geometry/*"):
                    triangles = triangles_of(shape, f"'{name}' in {self.path}")
                    self._count(shape, len(triangles))
                    yield Visual(placed(model, visual, names[1]).apply(triangles), names)

    def triangles(self, name: str) -> Array:
        """Of a model's visuals, in the model's own frame."""
        return np.concatenate([np.empty((0, 3, 3)), *(one.triangles for one in self.visuals(self.models[name]))])
