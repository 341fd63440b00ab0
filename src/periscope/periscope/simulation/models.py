"""Writes the SDF models under models/ from their generators."""

import xml.etree.ElementTree as ET
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np

from periscope.camera.ring import SHARP_VIEWS, VIEWS, View
from periscope.simulation.elements import element, numbers, write_model
from periscope.simulation.gazebo import CAMERA_TOPIC
from periscope.simulation.meshes import backdrop, merchant, small, terrain, working, wrecks
from periscope.simulation.meshes.export import write_glb
from periscope.simulation.meshes.parts import Mesh
from periscope.simulation.weather import Weather

Generator = Callable[[np.random.Generator], Mesh]
VESSELS: dict[str, Generator] = {
    make.__name__: make
    for make in (
        merchant.container_ship, merchant.ferry, working.frigate, merchant.passenger_ship, working.yard_ship,
        merchant.cargo_ship, small.sailing_boat, small.small_boat, small.buoy,
    )
}  # fmt: skip
_MOVING: dict[str, Generator] = VESSELS | {
    make.__name__: make for make in (working.tow_vessel, small.probe, small.towfish)
}
GENERATORS: dict[str, Generator] = _MOVING | {
    make.__name__: make
    for make in (wrecks.ship_wreck, wrecks.aircraft_wreck, terrain.coast, terrain.seabed, backdrop.sea, backdrop.sky)
}
CAMERA_RATE_HZ = 4
_UNSEEN_BY_PROBE = ("probe", "towfish", "seabed", "ship_wreck", "aircraft_wreck")
"""A 360-degree camera stitches out its own mount, and the sea is opaque."""
_LIGHT = ["sun", "sunlight", "zenith", "horizon"]
_SHADERS = {
    "sea": (
        "sea/shaders/sea",
        ["viewproj_matrix", "camera_position", "view_direction", "seconds", "radius", "fade", "waves"],
        ["ripples", "seconds", "roughness", "whitecaps", "extinction", "water", *_LIGHT],
    ),
    "sky": (
        "sky/shaders/sky",
        ["viewproj_matrix", "camera_position", "far_clip_distance"],
        ["vapour", "clouds", *_LIGHT],
    ),
}
_PAINT = ("paint/paint", ["worldviewproj_matrix", "world_matrix", "camera_position"], ["extinction", *_LIGHT])
_TEXTURES = {"ripples": ("sea/ripples.png", backdrop.ripples), "vapour": ("sky/vapour.png", backdrop.clouds)}


def _add_shaders(visual: ET.Element, name: str) -> None:
    stem, vertex, fragment = _SHADERS.get(name, _PAINT)
    plugin = element(visual, "plugin", filename="gz-sim-shader-param-system", name="gz::sim::systems::ShaderParam")
    element(plugin, "shader/vertex", f"model://{stem}_vs.glsl")
    element(plugin, "shader/fragment", f"model://{stem}_fs.glsl")
    for stage, uniforms in (("vertex", vertex), ("fragment", fragment)):
        for uniform in uniforms:
            param = element(plugin, "param")
            element(param, "shader", stage)
            element(param, "name", uniform)
            if uniform == "seconds":
                element(param, "value", "TIME")
            elif uniform in _TEXTURES:
                element(param, "type", "texture")
                element(param, "value", f"model://{_TEXTURES[uniform][0]}")


def apply_weather(model: ET.Element, weather: Weather) -> None:
    """Sets the shader parameters that weather decides. Ogre fills in those left without a value."""
    uniforms = weather.uniforms()
    for param in model.iterfind(".//plugin/param"):
        if (name := param.findtext("name")) in uniforms:
            param[:] = [child for child in param if child.tag != "value"]
            element(param, "value", numbers(uniforms[name]))


def add_camera(link: ET.Element, view: View, *, smooth: bool) -> None:
    sensor = element(link, "sensor", name=view.name, type="camera")
    element(sensor, "pose", numbers([0, 0, small.EYE_M, 0, view.pitch, view.yaw]))
    element(sensor, "topic", f"{CAMERA_TOPIC}/{view.name}/image")
    element(sensor, "update_rate", CAMERA_RATE_HZ)
    element(sensor, "camera/horizontal_fov", numbers(view.lens.fov))
    element(sensor, "camera/image/width", view.lens.width)
    element(sensor, "camera/image/height", view.lens.height)
    element(sensor, "camera/image/anti_aliasing", 4 if smooth else 1)
    element(sensor, "camera/clip/near", 0.1)
    element(sensor, "camera/clip/far", 30_000)
    element(sensor, "camera/visibility_mask", 1)


def describe(name: str) -> ET.Element:
    """The <model> for a generator, in the weather of seed 0."""
    model = ET.Element("model", name=name)
    element(model, "static", "false" if name in _MOVING else "true")
    link = element(model, "link", name="body")
    visual = element(link, "visual", name="body")
    element(visual, "geometry/mesh/uri", f"model://{name}/{name}.glb")
    element(visual, "cast_shadows", "false")
    if name in _UNSEEN_BY_PROBE:
        element(visual, "visibility_flags", 2)
    _add_shaders(visual, name)
    for view in VIEWS if name == "probe" else ():
        add_camera(link, view, smooth=view in SHARP_VIEWS)
    apply_weather(model, Weather())
    return model


def write_models(folder: Path) -> None:
    """Everything in models/ but the shaders."""
    for name, generate in GENERATORS.items():
        write_glb(generate(np.random.default_rng(0)), folder / name / f"{name}.glb")
        write_model(describe(name), folder / name)
    for file, make in _TEXTURES.values():
        cv2.imwrite(str(folder / file), make(np.random.default_rng(0)))
