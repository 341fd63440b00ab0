"""Starts a graph as plain processes, where `ros2 launch` is not installed."""

import json
import os
import signal
import subprocess
import sys
import time

from periscope import needs, processes
from periscope.errors import REFUSED, Refusal
from periscope.graph import Graph, discovery
from periscope.revival import Revival

_PATIENCE_S = 10


def _command(node: str, parameters: dict[str, object]) -> list[str]:
    settings = (
        word
        for name, value in parameters.items()
        for word in ("-p", f"{name}:={json.dumps(value, ensure_ascii=False)}")
    )
    return [sys.executable, "-P", "-m", "periscope.nodes", node, "--ros-args", *settings]


class Running:
    """What the nodes print goes to standard error, unless it is `results`."""

    def __init__(self, graph: Graph, *, results: bool = False) -> None:
        needs.ROS.require()
        self._graph, self._output, self.revival = graph, sys.stdout if results else sys.stderr, Revival()
        self.nodes = {node: self._start(_command(node, values), {}) for node, values in graph.nodes.items()}
        self._windows = [self._start(["rviz2", *graph.rviz], {})] if graph.rviz else []

    def _start(self, command: list[str], environment: dict[str, str]) -> "subprocess.Popen[bytes]":
        moved = ["-r", f"__ns:={self._graph.namespace}"] if self._graph.namespace else []
        return processes.start(
            [*command, *moved], env=os.environ | self._graph.environment | environment, stdout=self._output
        )

    def keep_up(self) -> bool:
        """Starts again those that have died. False once one has finished or refused."""
        ended = {node: status for node, child in self.nodes.items() if (status := child.poll()) is not None}
        if not all(map(Revival.is_due, ended.values())):
            return False
        for node, status in ended.items():
            sentence, environment = self.revival.after(node, status)
            print(sentence, file=sys.stderr)
            self.nodes[node] = self._start(_command(node, self._graph.nodes[node]), environment)
        return True

    def stop(self) -> None:
        processes.stop([*self.nodes.values(), *self._windows], _PATIENCE_S)

    def status(self) -> int:
        """Once it has stopped."""
        if any(child.returncode == REFUSED for child in self.nodes.values()):
            return REFUSED
        # These two finish their files as they stop.
        for node in self.nodes.keys() & {"recorder", "scorer"}:
            if (status := self.nodes[node].returncode) not in (0, -signal.SIGINT, 128 + signal.SIGTERM):
                raise Refusal(f"The node {node} stopped ({processes.how_it_ended(status)}) before its file was whole.")
        return 0


def supervise(graph: Graph) -> int:
    """Runs until Ctrl-C, or until a node has finished or refused. Returns the exit status."""
    interruption = processes.Interruption()
    for note in graph.notes:
        print(note, file=sys.stderr)
    running = Running(graph)
    try:
        while not interruption.asked and running.keep_up():
            time.sleep(0.1)
    finally:
        running.stop()
    if not (status := running.status()) and not interruption.asked:
        running.revival.require_unbroken()
    return status


def request(service: str, fields: dict[str, object]) -> int:
    """Calls a service of the graph that is running on this machine, once."""
    running = Running(Graph({"request": {"service": service, **fields}}, discovery(lan=False), []), results=True)
    try:
        return REFUSED if running.nodes["request"].wait() else 0
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    finally:
        running.stop()
