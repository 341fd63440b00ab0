"""Pings the world's own meshes from the towfish's pose in Gazebo."""

import math
from pathlib import Path

from geometry_msgs.msg import PoseStamped
from marine_acoustic_msgs.msg import PingInfo, RawSonarImage, SonarImageData
from std_msgs.msg import Header, String

from periscope.arrays import Array
from periscope.geometry.poses import Pose
from periscope.nodes import convert, topics
from periscope.nodes.base import PeriscopeNode
from periscope.recordings import messages
from periscope.simulation.world import World
from periscope.sonar import renderer
from periscope.sonar.settings import SonarSettings
from periscope.sonar.waterfall import Waterfall

_WATERFALL_PERIOD_S = 0.5


class Sidescan(PeriscopeNode):
    waiting_for = topics.TOWFISH.name

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._settings = self.declare(SonarSettings)
        self._renderer: renderer.Renderer | None = None
        self._waterfall = Waterfall()
        self._pinged_s = self._drawn_s = -math.inf
        self._port, self._starboard, self._picture = map(
            self.publish_on, (topics.PORT, topics.STARBOARD, topics.WATERFALL)
        )
        self.listen_to(topics.WORLD, self._on_world)
        self.listen_to(topics.TOWFISH, self._on_pose)

    def _on_world(self, path: String) -> None:
        self._renderer = renderer.Renderer(World(Path(path.data)).fixed_triangles(), self._settings)

    def _on_pose(self, message: PoseStamped) -> None:
        time_s, orientation = messages.seconds(message), messages.rotation(message.pose.orientation)
        if time_s < self._pinged_s:
            self._waterfall.reset()
            self._pinged_s = self._drawn_s = -math.inf
        listening = time_s - self._pinged_s < 2 * self._settings.range_m / renderer.SOUND_SPEED - 1e-6
        if self._renderer is None or orientation is None or listening:
            return
        self._pinged_s = time_s
        ping = self._renderer.ping(Pose(messages.vector(message.pose.position), orientation))
        stamp = Header(stamp=message.header.stamp, frame_id=convert.TOWFISH)
        self._port.publish(self._side(ping[0], stamp, -1))
        self._starboard.publish(self._side(ping[1], stamp, 1))
        self._waterfall.add(ping)
        if time_s - self._drawn_s >= _WATERFALL_PERIOD_S - 1e-6:
            self._drawn_s = time_s
            self._picture.publish(convert.image(self._waterfall.picture(), stamp))
        self.worked()

    def _side(self, amplitudes: Array, stamp: Header, side: int) -> RawSonarImage:
        return RawSonarImage(
            header=stamp,
            ping_info=PingInfo(
                frequency=self._settings.frequency_khz * 1000,
                sound_speed=renderer.SOUND_SPEED,
                tx_beamwidths=[renderer.ALONG_BEAMWIDTH],
                rx_beamwidths=[renderer.ACROSS_BEAMWIDTH],
            ),
            sample_rate=renderer.SOUND_SPEED * self._settings.samples / (2 * self._settings.range_m),
            samples_per_beam=len(amplitudes),
            tx_delays=[0.0],
            tx_angles=[0.0],
            rx_angles=[side * (math.pi / 2 - renderer.DEPRESSION)],
            image=SonarImageData(
                dtype=SonarImageData.DTYPE_FLOAT32,
                beam_count=1,
                data=convert.octets(amplitudes.astype("<f4").tobytes()),
            ),
        )
