"""Makes the world that one run uses: a world file in the weather, and with the traffic, of a seed."""

import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from periscope.simulation.elements import element, numbers, write_sdf
from periscope.simulation.meshes.export import write_glb
from periscope.simulation.meshes.parts import Mesh
from periscope.simulation.models import VESSELS, apply_weather
from periscope.simulation.motion import OWN_SHIP, PROBE
from periscope.simulation.routes import Route
from periscope.simulation.sdf import pose_of
from periscope.simulation.weather import Weather
from periscope.simulation.world import World

SIZE_SPREAD = 0.15


def resized(vessel: Mesh, rng: np.random.Generator) -> Mesh:
    mesh = Mesh()
    size, stretch = 1 + rng.uniform(-SIZE_SPREAD, SIZE_SPREAD, 2)
    mesh.place(vessel, matrix=np.diag([size * stretch, size, size]))
    return mesh


def give_mesh(model: ET.Element, mesh: Mesh, path: Path) -> None:
    write_glb(mesh, path)
    for uri in model.iterfind(".//mesh/uri"):
        uri.text = str(path)


def _vary_traffic(world: World, rng: np.random.Generator, folder: Path) -> None:
    swing = world.swing * rng.uniform(-1, 1)
    turn = Rotation.from_rotvec([0, 0, swing])
    matrix = turn.as_matrix()[:2, :2]
    for route_element in world.director.iter("route"):
        route = Route.parse(route_element)
        if route.model == OWN_SHIP:
            continue
        model, shift = world.models[route.model], rng.uniform(-1, 1, 2) * route.scatter_m
        start = pose_of(model)
        model[:] = [child for child in model if child.tag != "pose"]
        angles = (turn * start.orientation).as_euler("xyz")
        element(model, "pose", numbers([*matrix @ (start.position[:2] + shift), 0, *angles]))
        route_element.text = numbers((route.waypoints + shift) @ matrix.T)
        if (kind := world.sources.get(route.model, "").removeprefix("model://")) in VESSELS:
            give_mesh(model, resized(VESSELS[kind](rng), rng), folder / f"{kind}_{rng.integers(2**32):08x}.glb")


def write_world(world: ET.Element, weather: Weather, folder: Path) -> Path:
    apply_weather(world, weather)
    return write_sdf(world, folder / "world.sdf")


def stage(world: World, weather: Weather, folder: Path, *, smooth: bool = True) -> World:
    """Seed 0 keeps the traffic as the file has it."""
    for samples in () if smooth else world.element.iterfind(f"model[@name='{PROBE}']//anti_aliasing"):
        samples.text = "1"
    if weather.seed:
        _vary_traffic(world, np.random.default_rng([weather.seed, 3]), folder)
    world.director[:] = [child for child in world.director if child.tag not in ("seed", "sea_state")]
    element(world.director, "seed", weather.seed)
    element(world.director, "sea_state", weather.sea_state)
    return World(write_world(world.element, weather, folder))
