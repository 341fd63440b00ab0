"""Pings a Gazebo world, from the simulation's towfish or from the user's own vehicle."""

import math
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

import cv2
import numpy as np
from geometry_msgs.msg import PoseStamped
from scipy.spatial.transform import Rotation
from std_msgs.msg import String

from periscope.geometry.poses import Pose
from periscope.node_settings import SidescanSettings
from periscope.nodes import topics
from periscope.nodes.base import PeriscopeNode
from periscope.nodes.pings import PingPublisher
from periscope.paths import require_unused
from periscope.recordings import messages
from periscope.simulation import sidescan
from periscope.simulation.gazebo import Listener
from periscope.simulation.motion import TOWFISH
from periscope.simulation.sdf import Sdf, find_world
from periscope.sonar.xtf_writer import XtfWriter


class Sidescan(PeriscopeNode):
    waiting_for = topics.TOWFISH.name

    def __init__(self, name: str) -> None:
        super().__init__(name)
        cv2.setNumThreads(1)
        self._settings = settings = self.declare(SidescanSettings).resolved()
        place = np.array(settings.sonar_pose.split(), float)
        self._mount = Pose(place[:3], Rotation.from_euler("xyz", place[3:]))
        self._sonar: sidescan.Sidescan | None = None
        self._poses: Mapping[str, Pose] = {}
        self._pinged_s = -math.inf
        self._publisher, self._files = PingPublisher(self, settings), ExitStack()
        self._xtf: XtfWriter | None = None
        self._gazebo = Listener()
        self._pinger = self.newest(self._ping)
        if settings.vehicle and settings.world:
            self._open(find_world(settings.world))
        else:
            self.listen_to(topics.WORLD, self._on_world)
        if not settings.vehicle:
            self.listen_to(topics.TOWFISH, self._on_towfish)
        if settings.xtf_out:
            require_unused(Path(settings.xtf_out).expanduser())

    def _on_world(self, path: String) -> None:
        self._open(Path(path.data))

    def _open(self, path: Path) -> None:
        world, vehicle = Sdf(path), self._settings.vehicle
        self._sonar, name = (
            sidescan.Sidescan(world, self._settings, [vehicle or TOWFISH]),
            world.element.get("name", ""),
        )
        if vehicle:
            self.waiting_for = f"a model '{vehicle}' in a running Gazebo world '{name}'"
        self._gazebo.close()
        self._gazebo.on_models(name, {vehicle, *self._sonar.models}, self._on_models)

    def _on_models(self, time_s: float, poses: Mapping[str, Pose]) -> None:
        self._poses = poses
        if (carrier := poses.get(self._settings.vehicle)) and self._is_due(time_s):
            self._pinger.put((time_s, carrier))

    def _on_towfish(self, message: PoseStamped) -> None:
        time_s, orientation = messages.seconds(message), messages.rotation(message.pose.orientation)
        position = messages.vector(message.pose.position)
        if orientation is not None and np.isfinite(position).all() and self._is_due(time_s):
            self._ping((time_s, Pose(position, orientation)))

    def _is_due(self, time_s: float) -> bool:
        if due := not 0 <= time_s - self._pinged_s < self._settings.listening_s - 1e-6:
            self._pinged_s = time_s
        return due

    def _ping(self, moment: tuple[float, Pose]) -> None:
        if self._sonar is None:
            return
        if self._poses:
            self._sonar.move(self._poses)
        (ping,) = self._sonar.pings(np.array(moment[:1]), (moment[1] * self._mount).stacked())
        self._publisher.publish(ping)
        if self._settings.xtf_out and not self._xtf:
            file = self._files.enter_context(Path(self._settings.xtf_out).expanduser().open("xb", buffering=0))
            self._xtf = XtfWriter(file, self._settings)
        if self._xtf:
            self._xtf.write(ping)
        self.worked()

    def close(self) -> None:
        self._gazebo.close()
        super().close()
        self._files.close()
