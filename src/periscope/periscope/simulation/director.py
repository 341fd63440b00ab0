"""The system that Gazebo loads from a world file. It moves the ships and the tow, and publishes where they end up."""

import xml.etree.ElementTree as ET
from typing import Any

import numpy as np

from periscope.simulation.gazebo import POSE_TOPIC, binding, to_gazebo
from periscope.simulation.motion import PROBE, TOWFISH, poses_at
from periscope.simulation.routes import Route, Track
from periscope.simulation.weather import DEFAULT_SEA_STATE, Weather


class Director:
    def configure(self, entity: int, sdf: Any, _ecm: Any, _events: Any) -> None:
        binding("math")  # Registers the pose type with the sim binding.
        plugin = ET.fromstring(sdf.to_string(""))
        self._world = binding("sim").World(entity)
        self._routes = [Route.parse(route) for route in plugin.iter("route")]
        self._labels = {route.model: route.label for route in self._routes}
        self._waves = Weather(
            int(plugin.findtext("seed", 0)), int(plugin.findtext("sea_state", DEFAULT_SEA_STATE))
        ).waves
        self._models: dict[str, Any] = {}
        self._tracks: dict[str, Track] = {}
        self._node = binding("transport").Node()
        self._publisher = self._node.advertise(POSE_TOPIC, binding("msgs", "pose_v_pb2").Pose_V)

    def _find_models(self, ecm: Any) -> None:
        sim = binding("sim")
        for name in (*self._labels, PROBE, TOWFISH):
            if entity := self._world.model_by_name(ecm, name):
                self._models[name] = sim.Model(entity)
        for route in self._routes:
            start = self._pose(route.model, ecm)
            self._tracks[route.model] = Track(route, np.array([start.x(), start.y()]), start.yaw())

    def _pose(self, name: str, ecm: Any) -> Any:
        """The bindings give a link's pose, not a model's."""
        return binding("sim").Link(self._models[name].canonical_link(ecm)).world_pose(ecm)

    def pre_update(self, info: Any, ecm: Any) -> None:
        if not self._models:
            self._find_models(ecm)
        poses = poses_at(info.sim_time.total_seconds(), self._tracks, self._labels, self._waves)
        for name, model in self._models.items():
            model.set_world_pose_cmd(ecm, to_gazebo(poses[name]))

    def post_update(self, info: Any, ecm: Any) -> None:
        """Also while paused, so that a listener can tell a pause from a hang."""
        message = binding("msgs", "pose_v_pb2").Pose_V()
        message.header.stamp.sec = int(info.sim_time.total_seconds())
        message.header.stamp.nsec = info.sim_time.microseconds * 1000
        for name in self._models:
            pose = self._pose(name, ecm)
            turn = pose.rot()
            message.pose.add(
                name=name,
                position={"x": pose.x(), "y": pose.y(), "z": pose.z()},
                orientation={"x": turn.x(), "y": turn.y(), "z": turn.z(), "w": turn.w()},
            )
        self._publisher.publish(message)


def get_system() -> Director:
    """The name that Gazebo's PythonSystemLoader calls."""
    return Director()
