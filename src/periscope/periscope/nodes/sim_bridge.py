"""Runs Gazebo, and publishes its clock, the instruments and the truth."""

import math
import time
from collections.abc import Mapping
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseStamped
from periscope_msgs.msg import Sighting, SightingArray
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import Imu, NavSatFix
from std_msgs.msg import Float32, String
from tf2_msgs.msg import TFMessage

from periscope.camera.ring import PANORAMA
from periscope.contacts.navigation import History
from periscope.errors import Refusal
from periscope.geometry.frames import KNOT, OPTICAL
from periscope.geometry.geodesy import Anchor
from periscope.geometry.poses import Pose
from periscope.node_settings import SimSettings
from periscope.nodes import clock, convert, topics
from periscope.nodes.base import PeriscopeNode
from periscope.processes import has_display
from periscope.recordings.messages import seconds
from periscope.revival import restarts
from periscope.simulation import instruments, truth
from periscope.simulation.gazebo import Listener
from periscope.simulation.motion import LAYBACK_M, OWN_SHIP, PROBE, TOWFISH
from periscope.simulation.sdf import find_world
from periscope.simulation.server import StagedServer
from periscope.simulation.weather import Weather

_DISCOVERY_S = 1.2
_START_S = 60.0
_HANG_S = 15.0
_NAVIGATION_PERIOD_S = 0.2
_OPTICAL = Pose(np.zeros(3), OPTICAL)


def _covariance(*sigmas: float) -> Any:
    return np.diag(np.square(sigmas)).ravel()


class SimBridge(PeriscopeNode):
    waiting_for = "Gazebo"

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._settings = settings = self.declare(SimSettings)
        weather = Weather(settings.seed, settings.sea_state)
        self._claim = clock.claim(self)
        self._listener = Listener()
        window = settings.gui and has_display()
        self._server = StagedServer(find_world(settings.world), weather, window=window, smooth=settings.antialiasing)
        # Staging has taken most of the time that discovery needs.
        time.sleep(max(_DISCOVERY_S - self.silent_s, 0))
        if self.count_publishers(topics.CLOCK.name) and not restarts():
            self._server.close()
            raise Refusal(clock.TAKEN)
        world = self._server.world
        self._waves, self._anchor = weather.waves, Anchor(*world.origin)
        self._vessels = {
            name: (route.label, truth.topsides(world.triangles(name))) for name, route in world.routes.items()
        }
        self._instruments = instruments.Instruments(settings.seed)
        self._poses: History[Mapping[str, Pose]] = History()
        self._time_s = self._navigated_s = -math.inf
        self._started_s = None if settings.camera else 0.0
        sent = (topics.CLOCK, topics.TF, topics.TF_STATIC, topics.IMU, topics.LAYBACK, topics.FIX, topics.ODOMETRY)
        self._out = {topic: self.publish_on(topic) for topic in (*sent, topics.WORLD, topics.TOWFISH, topics.TRUTH)}
        self._out[topics.WORLD].publish(String(data=str(world.path)))
        self._out[topics.TF_STATIC].publish(
            TFMessage(transforms=[convert.transform(0, convert.PROBE, convert.OPTICAL, _OPTICAL)])
        )
        self.listen_to(topics.CAMERA_INFO, self._on_picture)
        self.every(0.25, self._watch)
        self._listener.on_poses(self._on_step)

    def _watch(self) -> None:
        self._server.check()
        if self.silent_s > (_HANG_S if self._poses else _START_S):
            raise Refusal(
                f"Gazebo has not stepped for {self.silent_s:.0f} s{self._server.last_error()}; start it again."
            )
        if self._started_s is None and self._time_s > _START_S:
            raise Refusal(f"Gazebo renders no pictures{self._server.last_error()}; install Mesa or a graphics driver.")

    def _on_step(self, time_s: float, poses: Mapping[str, Pose]) -> None:
        self.worked()
        if time_s == self._time_s:
            return
        self._time_s = time_s
        self._poses.add(time_s, poses)
        stamp = convert.header(time_s, convert.MAP)
        self._out[topics.CLOCK].publish(Clock(clock=stamp.stamp))
        if TOWFISH in poses:
            self._out[topics.TOWFISH].publish(PoseStamped(header=stamp, pose=convert.pose(poses[TOWFISH])))
        if readings := self._instruments.read(time_s, poses):
            self._out[topics.IMU].publish(self._imu(time_s, readings))
            if abs(time_s - self._navigated_s) > _NAVIGATION_PERIOD_S - 1e-6:
                self._navigated_s = time_s
                self._navigate(time_s, readings, poses)
        if (
            self._settings.duration
            and self._started_s is not None
            and time_s >= self._started_s + self._settings.duration
        ):
            self.finished = True

    def _imu(self, time_s: float, readings: instruments.Readings) -> Imu:
        return Imu(
            header=convert.header(time_s, convert.PROBE),
            orientation=convert.quaternion(readings.attitude),
            orientation_covariance=_covariance(*instruments.ATTITUDE_SIGMA),
            angular_velocity=convert.vector3(readings.turn_rate),
            angular_velocity_covariance=_covariance(*[instruments.GYRO_SIGMA] * 3),
            linear_acceleration=convert.vector3(readings.acceleration),
            linear_acceleration_covariance=_covariance(*[instruments.ACCELERATION_SIGMA] * 3),
        )

    def _navigate(self, time_s: float, readings: instruments.Readings, poses: Mapping[str, Pose]) -> None:
        position_sigmas = [instruments.POSITION_SIGMA_M] * 3
        own = readings.navigation
        odometry = convert.odometry(time_s, own)
        odometry.pose.covariance = _covariance(*position_sigmas, *[instruments.HEADING_SIGMA] * 3)
        self._out[topics.ODOMETRY].publish(odometry)
        longitude, latitude = self._anchor.locate(*own.position)
        fix = convert.fix(time_s, latitude, longitude)
        fix.position_covariance = _covariance(*position_sigmas)
        fix.position_covariance_type = NavSatFix.COVARIANCE_TYPE_DIAGONAL_KNOWN
        self._out[topics.FIX].publish(fix)
        self._out[topics.LAYBACK].publish(Float32(data=LAYBACK_M))
        frames = {
            convert.OWN_SHIP: readings.own_ship,
            convert.PROBE: truth.camera_pose(poses[PROBE]),
            convert.TOWFISH: poses.get(TOWFISH),
        }
        transforms = [convert.transform(time_s, convert.MAP, child, pose) for child, pose in frames.items() if pose]
        self._out[topics.TF].publish(TFMessage(transforms=transforms))

    def _on_picture(self, info: Any) -> None:
        time_s = seconds(info)
        if self._started_s is None:
            self._started_s = time_s
        poses = self._poses.at(time_s)
        if poses is None or not self._out[topics.TRUTH].get_subscription_count():
            return
        vessels = [
            Sighting(
                name=one.name,
                label=one.box.label,
                probe_bearing_deg=math.degrees(one.bearing),
                width_deg=360 * one.box.width / PANORAMA.width,
                height_px=one.box.height,
                hidden=one.hidden,
                range_m=math.dist(poses[one.name].position[:2], poses[OWN_SHIP].position[:2]),
                speed_kn=self._server.world.routes[one.name].speed / KNOT,
            )
            for one in truth.sight(self._vessels, poses, self._waves, time_s)
            if one.name != OWN_SHIP
        ]
        self._out[topics.TRUTH].publish(SightingArray(header=info.header, vessels=vessels))

    def close(self) -> None:
        self._listener.close()
        self._server.close()
        self._claim.close()
        super().close()
