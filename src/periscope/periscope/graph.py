"""The node graph, as data. The launch files and `periscope sim` both start what this describes."""

import os
import re
import shutil
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from periscope import preflight
from periscope.errors import Refusal
from periscope.memory import NO_BLAS_THREADS
from periscope.node_settings import CLOCKS, NODE_SETTINGS, LiveSettings, PlayerSettings
from periscope.parameter_files import read_parameters
from periscope.paths import require_apart, shared
from periscope.processes import has_display
from periscope.recordings import streams
from periscope.recordings.settings import INSTRUMENT_TOPICS, UNUSED, RecordingSettings, TopicSettings
from periscope.settings import Settings

_LOOKOUT = ("vessel_detector", "contact_estimator", "annotator", "data_capture", "nmea_bridge")
GRAPHS = {
    "full": ("sim_bridge", "probe_camera", *_LOOKOUT, "sidescan", "wreck_finder", "xr_bridge", "recorder", "scorer"),
    "sim": ("sim_bridge", "probe_camera", "recorder"),
    "lookout": ("probe_camera", *_LOOKOUT, "xr_bridge", "recorder"),
    "sonar": ("sim_bridge", "sidescan", "xtf_player", "wreck_finder", "xr_bridge", "recorder"),
    "replay": ("player", "relay", *_LOOKOUT, "wreck_finder", "xr_bridge", "recorder"),
    "wake": ("thermal_camera", "wake_detector", "xr_bridge", "recorder"),
    "live": ("probe_camera", "relay", *_LOOKOUT, "xr_bridge", "recorder"),
}
_NODE_ARGUMENTS = {
    "sim_bridge": ("world", "seed", "sea_state", "duration", "gui", "antialiasing"),
    "vessel_detector": ("model", "class_map", "device"),
    "data_capture": ("capture", "capture_when", "capture_every_s"),
    "contact_estimator": ("catalogue",),
    "nmea_bridge": ("nmea", "nmea_out"),
    "sidescan": ("preset", "xtf_out"),
    "xtf_player": ("xtf", "rate", "loop", "crs"),
    "player": ("bag", "rate", "loop", "paused", "every_frame", *RecordingSettings.model_fields),
    "relay": tuple(TopicSettings.model_fields),
    "thermal_camera": ("world", "seed", "duration", "light", "form", "wind_m_s"),
    "xr_bridge": ("port", "headset"),
    "recorder": ("record",),
    "scorer": ("report",),
}
_OTHER_PART = {
    "camera": ("vessel_detector", "contact_estimator", "annotator", "wreck_finder", "xr_bridge"),
    "lookout": ("sim_bridge", "probe_camera", "relay", "sidescan"),
}
"""The nodes that each part leaves to the other. Those for results and NMEA run where they are asked for."""
_RIG = ("eye_m", "layback_m", "camera_delay_s")
_MORE_ARGUMENTS: dict[str, dict[str, tuple[str, ...]]] = {
    "lookout": {"probe_camera": ("video",)},
    "sonar": {"sidescan": ("vehicle", "sonar_pose")},
    "replay": {"contact_estimator": _RIG},
    "live": {"contact_estimator": _RIG, "probe_camera": ("video_options",)},
}
_BESIDE_A_PLAYER = "/replay"
"""The nodes' namespace where another program plays a bag, whose stored results keep their own names."""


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
    part: Literal["all", "camera", "lookout"] = "all"
    """Which nodes run on this machine: all, those at the camera, or the rest."""
    use_sim_time: bool = False
    """Follow /clock, as under `ros2 bag play --clock`."""


@dataclass(frozen=True)
class Graph:
    nodes: dict[str, dict[str, Any]]
    """Parameters by node name, which is also the executable's."""
    environment: dict[str, str]
    rviz: list[str]
    """RViz's arguments; empty where it is not to start."""
    namespace: str = ""
    notes: list[str] = field(default_factory=list)
    """What the user should know before it starts."""


@dataclass
class _Source:
    """What follows from where the pictures come from."""

    wanted: dict[str, Any] = field(default_factory=dict)
    implied: dict[str, dict[str, Any]] = field(default_factory=dict)
    environment: dict[str, str] = field(default_factory=dict)
    namespace: str = ""
    notes: list[str] = field(default_factory=list)


def arguments(kind: str) -> dict[str, Any]:
    """The pydantic field behind each argument that a kind of graph takes."""
    nodes = GRAPHS[kind]
    fields = {name: NODE_SETTINGS[node].model_fields[name] for node in nodes for name in _NODE_ARGUMENTS.get(node, ())}
    for node, names in _MORE_ARGUMENTS.get(kind, {}).items():
        fields |= {name: NODE_SETTINGS[node].model_fields[name] for name in names}
    if kind == "live":
        fields |= LiveSettings.model_fields
    fields.pop({"live": "topic", "replay": "nmea"}.get(kind, ""), None)
    offered = {"xr": "xr_bridge" in nodes, "sonar": kind == "full", "use_sim_time": kind == "lookout"}
    offered["part"] = kind in ("full", "live")
    return fields | {name: one for name, one in Switches.model_fields.items() if offered.get(name, True)}


def _check_source(given: Mapping[str, Any], sidescan: Mapping[str, Any], replaying: bool) -> None:
    """For pings that come from a file, or from the user's own Gazebo."""
    idle = ["sea_state", "duration", "gui"] + ["world", "vehicle", "sonar_pose", "preset", "xtf_out"] * replaying
    for name in (name for name in idle if name in given):
        raise Refusal(f"{name} has no use together with {'xtf' if replaying else 'vehicle'}; leave one out.")
    if not replaying and not sidescan.get("world"):
        raise Refusal("A vehicle needs its world; give the SDF file that Gazebo is running as world.")


def _check_part(kind: str, given: Mapping[str, Any], switches: Switches) -> list[str]:
    """Returns notes."""
    if not (elsewhere := {*_OTHER_PART.get(switches.part, ())}):
        return []
    for name in given:
        takers = {node for node in GRAPHS[kind] if name in NODE_SETTINGS[node].model_fields}
        if (takers := {"probe_camera"} if name == "source" else takers) and takers <= elsewhere:
            raise Refusal(f"{name} has no use in the {switches.part}'s part; give it on the other machine.")
    return [] if switches.lan else ["Without lan, the other part is found only if it runs on this machine."]


def _replayed(given: Mapping[str, Any], values: dict[str, dict[str, Any]]) -> _Source:
    # A recording's own logs are the player's. What a link says now has nothing to do with it.
    values["nmea_bridge"].pop("nmea", None)
    settings = PlayerSettings.read(values["player"])
    if not settings.bag:
        for name in given.keys() & (PlayerSettings.model_fields.keys() - TopicSettings.model_fields.keys() - {*_RIG}):
            raise Refusal(f"{name} has no use without a recording; give one, or leave it out.")
        unasked = {"player": False, "wreck_finder": False}
        return _Source(unasked, {"vessel_detector": {"use_imu": "auto"}}, namespace=_BESIDE_A_PLAYER)
    recording = preflight.playable(settings.bag, settings)
    wanted = {"relay": False, "wreck_finder": recording.sonar} | dict.fromkeys(
        () if recording.has_pictures else _LOOKOUT
    )
    # Each picture waits for the answer to the one before.
    return _Source(wanted, {"vessel_detector": {"use_imu": recording.has_imu, "lanes": 1}}, notes=recording.notes)


def _live(source: str, values: dict[str, dict[str, Any]]) -> _Source:
    camera, relay = values["probe_camera"], values["relay"]
    source = source or camera.get("video") or os.environ.get(streams.ADDRESS_VARIABLE, "")
    implied: dict[str, dict[str, Any]] = {"vessel_detector": {"use_imu": "auto"}}
    if re.fullmatch(r"[\w/]*", source) and not streams.is_device(source) and not (source and Path(source).exists()):
        camera.pop("video", None)
        relay |= {"topic": source} if source else {}
        return _Source({"probe_camera": False}, implied)
    camera["video"] = source
    implied["relay"] = {"pictures": False} | dict.fromkeys(INSTRUMENT_TOPICS, UNUSED)
    relay.pop("topic", None)
    return _Source({"relay": any(relay.get(name, UNUSED) != UNUSED for name in INSTRUMENT_TOPICS)}, implied)


def discovery(*, lan: bool) -> dict[str, str]:
    """Set whatever the caller's range is, because ROS 2's own set-up files ask for the whole subnet."""
    profiles = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")
    if "fastrtps" not in (os.environ.get("RMW_IMPLEMENTATION") or "fastrtps") or any(map(os.environ.get, profiles)):
        return {"ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET" if lan else "LOCALHOST"}
    ours = dict.fromkeys(profiles, str(shared("launch") / ("lan.xml" if lan else "loopback.xml")))
    return {"ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET" if lan else "SYSTEM_DEFAULT", **ours}


def describe(kind: str, given: Mapping[str, Any]) -> Graph:
    """`given` holds values for `arguments(kind)`; those that are None or empty take their defaults."""
    given = {name: value for name, value in given.items() if value not in (None, "")}
    switches = Switches.read({name: given.get(name) for name in Switches.model_fields})
    notes = _check_part(kind, given, switches)
    from_file = read_parameters(switches.params_file)
    values = {node: from_file[node] for node in GRAPHS[kind]}
    for node in values:
        values[node] |= {name: given[name] for name in NODE_SETTINGS[node].model_fields if name in given}
    source = _replayed(given, values) if kind == "replay" else _Source()
    if kind == "live":
        source = _live(given.get("source", ""), values)
    camera = values.get("probe_camera", {})
    if streams.is_stream(video := camera.get("video", "")):
        source.environment[streams.ADDRESS_VARIABLE], camera["video"] = video, streams.public(video)
    played = kind == "replay" or (video and not streams.is_stream(video))
    xtf, vehicle = values.get("xtf_player", {}).get("xtf"), kind == "sonar" and values["sidescan"].get("vehicle")
    simulated = bool(CLOCKS & {*GRAPHS[kind]} - {"player"}) and not (xtf or vehicle)
    if xtf or vehicle:
        _check_source(given, values["sidescan"], bool(xtf))
    implied: dict[str, dict[str, Any]] = {
        "sim_bridge": {"camera": "probe_camera" in values},
        "probe_camera": {"projection": "equirectangular"} if kind != "live" and not camera.get("fov_deg") else {},
        "vessel_detector": {"use_imu": not video},
        "nmea_bridge": {"own_ship": not simulated},
        "xr_bridge": {
            "wakes_only": kind == "wake",
            "mode": "SIM" if simulated or vehicle else "REPLAY" if played or xtf or switches.use_sim_time else "LIVE",
        },
        **source.implied,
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
        **source.wanted,
        **dict.fromkeys(_OTHER_PART.get(switches.part, ()), False),
    }
    results = (*map(wanted.get, ("recorder", "scorer", "data_capture")), values.get("sidescan", {}).get("xtf_out"))
    require_apart(str(place) for place in results if place)
    nodes = {}
    sim_time, started = (
        simulated or switches.use_sim_time or kind == "replay",
        [node for node in values if wanted.get(node, True)],
    )
    for player in ("player", "xtf_player"):
        implied[player] = {"wait_for": ",".join(node for node in started if node != player)}
    for node in started:
        settings = NODE_SETTINGS[node].read(implied.get(node, {}) | values[node])
        preflight.check(settings)
        nodes[node] = settings.model_dump(exclude_defaults=True) | {"use_sim_time": sim_time and node not in CLOCKS}
    partition = os.environ.get("GZ_PARTITION") or f"periscope-{uuid.uuid4().hex[:8]}"
    environment = {
        **discovery(lan=switches.lan),
        # A Gazebo that the user has started is found by the user's own settings.
        **({} if vehicle else {"GZ_IP": "127.0.0.1", "GZ_PARTITION": partition}),
        **NO_BLAS_THREADS,
        **source.environment,
    }
    rviz = [
        "-d",
        str(shared("launch") / ("wake.rviz" if kind == "wake" else "periscope.rviz")),
        "--ros-args",
        "-p",
        f"use_sim_time:={str(sim_time).lower()}",
    ]
    shown = switches.rviz and has_display() and shutil.which("rviz2")
    return Graph(nodes, environment, rviz if shown else [], source.namespace, [*notes, *source.notes])
