"""The node graph, as data. The launch files and `periscope sim` both start what this describes."""

import os
import shutil
import socket
import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from periscope.console.access import bound_address
from periscope.contacts.catalogue import Catalogue
from periscope.contacts.settings import EstimatorSettings
from periscope.errors import Refusal
from periscope.nmea.links import Address
from periscope.nmea.logs import Log
from periscope.node_settings import (
    NODE_SETTINGS,
    ConsoleSettings,
    DetectorNodeSettings,
    NmeaSettings,
    SidescanSettings,
    SimSettings,
    XtfSettings,
)
from periscope.parameter_files import read_parameters
from periscope.paths import require_apart, require_unused, shared
from periscope.settings import Settings
from periscope.simulation.sdf import Sdf, find_world
from periscope.simulation.world import World
from periscope.sonar.xtf_reader import XtfReader

_LOOKOUT = ("vessel_detector", "contact_estimator", "annotator", "data_capture", "nmea_bridge")
GRAPHS = {
    "full": ("sim_bridge", "probe_camera", *_LOOKOUT, "sidescan", "wreck_finder", "xr_bridge", "recorder", "scorer"),
    "sim": ("sim_bridge", "probe_camera", "recorder"),
    "lookout": ("probe_camera", *_LOOKOUT, "xr_bridge", "recorder"),
    "sonar": ("sim_bridge", "sidescan", "xtf_player", "wreck_finder", "xr_bridge", "recorder"),
}
_NODE_ARGUMENTS = {
    "sim_bridge": ("world", "seed", "sea_state", "duration", "gui"),
    "vessel_detector": ("model", "class_map"),
    "data_capture": ("capture", "capture_when", "capture_every_s"),
    "contact_estimator": ("catalogue",),
    "nmea_bridge": ("nmea", "nmea_out"),
    "sidescan": ("preset", "xtf_out"),
    "xtf_player": ("xtf", "rate", "loop", "crs"),
    "xr_bridge": ("port", "headset"),
    "recorder": ("record",),
    "scorer": ("report",),
}


class Switches(Settings):
    rviz: bool = True
    """Open RViz, where it is installed and there is a display."""
    xr: bool = True
    """Serve the web console."""
    sonar: bool = True
    """Run the side-scan."""
    params_file: str = ""
    """A ROS 2 parameter file. Arguments win over it."""
    lan: bool = False
    """Let ROS nodes on other machines find these."""
    use_sim_time: bool = False
    """Follow /clock, as under `ros2 bag play --clock`."""


@dataclass(frozen=True)
class Graph:
    nodes: dict[str, dict[str, Any]]
    """Parameters by node name, which is also the executable's."""
    environment: dict[str, str]
    rviz: list[str]
    """RViz's arguments; empty where it is not to start."""


def arguments(kind: str) -> dict[str, Any]:
    """The pydantic field behind each argument that a kind of graph takes."""
    nodes = GRAPHS[kind]
    fields = {name: NODE_SETTINGS[node].model_fields[name] for node in nodes for name in _NODE_ARGUMENTS.get(node, ())}
    if kind == "lookout":
        fields["video"] = NODE_SETTINGS["probe_camera"].model_fields["video"]
    if kind == "sonar":
        fields |= {name: NODE_SETTINGS["sidescan"].model_fields[name] for name in ("vehicle", "sonar_pose")}
    offered = {"xr": "xr_bridge" in nodes, "sonar": kind == "full", "use_sim_time": kind == "lookout"}
    return fields | {name: field for name, field in Switches.model_fields.items() if offered.get(name, True)}


def has_display() -> bool:
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def _check(settings: Settings) -> None:
    """Refuses, before anything has started, what a node would refuse later."""
    match settings:
        case SimSettings():
            World(find_world(settings.world))
        case SidescanSettings():
            settings.resolved()
            if settings.vehicle and settings.world:
                Sdf(find_world(settings.world))
        case XtfSettings():
            XtfReader(Path(settings.xtf).expanduser(), settings.crs or None, settings.frequency_khz or None)
        case DetectorNodeSettings():
            settings.model_path()
        case EstimatorSettings():
            Catalogue.read(settings.catalogue)
        case NmeaSettings():
            if settings.nmea and not Address.parse(settings.nmea):
                Log(Path(settings.nmea).expanduser())
            if settings.nmea_out and not Address.parse(settings.nmea_out):
                require_unused(Path(settings.nmea_out).expanduser())
        case ConsoleSettings():
            try:
                socket.create_server(
                    (bound_address(lan=settings.headset, address=settings.address), settings.port)
                ).close()
            except OSError as error:
                raise settings.refusal(error) from error
    for name, folder in (("record", True), ("capture", True), ("frames", True), ("report", False), ("xtf_out", False)):
        if place := getattr(settings, name, ""):
            require_unused(Path(place).expanduser(), folder=folder)


def _check_source(given: Mapping[str, Any], sidescan: Mapping[str, Any], replaying: bool) -> None:
    """For pings that come from a file, or from the user's own Gazebo."""
    idle = ["sea_state", "duration", "gui"] + ["world", "vehicle", "sonar_pose", "preset", "xtf_out"] * replaying
    for name in (name for name in idle if name in given):
        raise Refusal(f"{name} has no use together with {'xtf' if replaying else 'vehicle'}; leave one out.")
    if not replaying and not sidescan.get("world"):
        raise Refusal("A vehicle needs its world; give the SDF file that Gazebo is running as world.")


def discovery(*, lan: bool) -> dict[str, str]:
    """Set whatever the caller's range is, because ROS 2's own set-up files ask for the whole subnet."""
    if lan:
        return {"ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET"}
    profiles = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")
    if "fastrtps" not in (os.environ.get("RMW_IMPLEMENTATION") or "fastrtps") or any(map(os.environ.get, profiles)):
        return {"ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST"}
    loopback = dict.fromkeys(profiles, str(shared("launch") / "loopback.xml"))
    return {"ROS_AUTOMATIC_DISCOVERY_RANGE": "SYSTEM_DEFAULT", **loopback}


def describe(kind: str, given: Mapping[str, Any]) -> Graph:
    """`given` holds values for `arguments(kind)`; those that are None or empty take their defaults."""
    given = {name: value for name, value in given.items() if value not in (None, "")}
    switches = Switches.read({name: given.get(name) for name in Switches.model_fields})
    from_file = read_parameters(switches.params_file)
    values = {node: from_file[node] for node in GRAPHS[kind]}
    for node in values:
        values[node] |= {name: given[name] for name in NODE_SETTINGS[node].model_fields if name in given}
    video = values.get("probe_camera", {}).get("video")
    xtf, vehicle = values.get("xtf_player", {}).get("xtf"), kind == "sonar" and values["sidescan"].get("vehicle")
    simulated = "sim_bridge" in GRAPHS[kind] and not (xtf or vehicle)
    if xtf or vehicle:
        _check_source(given, values["sidescan"], bool(xtf))
    implied: dict[str, dict[str, Any]] = {
        "sim_bridge": {"camera": "probe_camera" in values},
        "vessel_detector": {"use_imu": not video},
        "nmea_bridge": {"own_ship": not simulated},
        "xr_bridge": {
            "mode": "SIM" if simulated or vehicle else "REPLAY" if video or xtf or switches.use_sim_time else "LIVE"
        },
    }
    wanted = {
        "probe_camera": simulated or video,
        "sim_bridge": simulated,
        "sidescan": switches.sonar and not xtf,
        "xtf_player": xtf,
        "wreck_finder": switches.sonar,
        "xr_bridge": switches.xr,
        "recorder": values["recorder"].get("record"),
        "data_capture": values.get("data_capture", {}).get("capture"),
        "nmea_bridge": any(map(values.get("nmea_bridge", {}).get, ("nmea", "nmea_out"))),
        "scorer": values.get("scorer", {}).get("report"),
    }
    results = (*map(wanted.get, ("recorder", "scorer", "data_capture")), values.get("sidescan", {}).get("xtf_out"))
    require_apart(str(place) for place in results if place)
    nodes = {}
    sim_time = simulated or switches.use_sim_time
    for node in (node for node in values if wanted.get(node, True)):
        settings = NODE_SETTINGS[node].read(implied.get(node, {}) | values[node])
        _check(settings)
        nodes[node] = settings.model_dump(exclude_defaults=True) | {"use_sim_time": sim_time and node != "sim_bridge"}
    partition = os.environ.get("GZ_PARTITION") or f"periscope-{uuid.uuid4().hex[:8]}"
    environment = {
        **discovery(lan=switches.lan),
        # A Gazebo that the user has started is found by the user's own settings.
        **({} if vehicle else {"GZ_IP": "127.0.0.1", "GZ_PARTITION": partition}),
        # Each node's arrays are small, and a BLAS thread that spins while it waits takes a core from Gazebo.
        "OMP_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
    }
    rviz = [
        "-d",
        str(shared("launch") / "periscope.rviz"),
        "--ros-args",
        "-p",
        f"use_sim_time:={str(sim_time).lower()}",
    ]
    return Graph(nodes, environment, rviz if switches.rviz and has_display() and shutil.which("rviz2") else [])
