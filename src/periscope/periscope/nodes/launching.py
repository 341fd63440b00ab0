"""Turns a graph into launch_ros actions."""

from functools import partial
from typing import Any

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, LogInfo, OpaqueFunction, Shutdown
from launch_ros.actions import Node

from periscope import graph
from periscope.errors import REFUSED, Refusal
from periscope.processes import LAUNCHED
from periscope.revival import Revival


class _Launch:
    """launch_ros's own `respawn` would start again a node that has finished or refused, too."""

    def __init__(self, described: graph.Graph) -> None:
        self._graph, self._revival = described, Revival()

    def _process(self, environment: dict[str, str], **what: Any) -> Node:
        environment = self._graph.environment | {LAUNCHED: "1"} | environment
        return Node(output="screen", additional_env=environment, namespace=self._graph.namespace or None, **what)

    def _node(self, node: str, environment: dict[str, str]) -> Node:
        parameters, on_exit = [self._graph.nodes[node]], partial(self._on_exit, node)
        return self._process(environment, package="periscope", executable=node, parameters=parameters, on_exit=on_exit)

    def _on_exit(self, node: str, event: Any, context: Any) -> Any:
        """`ros2 launch` exits non-zero only if an exception reaches it."""
        if event.returncode == REFUSED:
            raise Refusal(f"{node} stopped for the reason above, so the run was ended.")
        if context.is_shutdown:
            return None
        if not Revival.is_due(event.returncode):
            self._revival.require_unbroken()
            return Shutdown(reason=f"{node} has finished")
        sentence, environment = self._revival.after(node, event.returncode)
        return [LogInfo(msg=sentence), self._node(node, environment)]

    def actions(self) -> list[Any]:
        notes, rviz = (LogInfo(msg=note) for note in self._graph.notes), self._graph.rviz
        windows = [self._process({}, package="rviz2", executable="rviz2", arguments=rviz)] if rviz else []
        return [*notes, *(self._node(node, {}) for node in self._graph.nodes), *windows]


def _actions(context: Any, kind: str) -> list[Any]:
    given = {name: context.launch_configurations[name] for name in graph.arguments(kind)}
    return _Launch(graph.describe(kind, given)).actions()


def launch_description(kind: str) -> LaunchDescription:
    """An argument left empty takes its value from the parameter file, or else its default."""
    declared = [
        DeclareLaunchArgument(name, default_value="", description=f"{field.description} Default: {field.default!r}.")
        for name, field in graph.arguments(kind).items()
    ]
    return LaunchDescription([*declared, OpaqueFunction(function=_actions, args=[kind])])
