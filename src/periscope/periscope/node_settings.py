"""Each node's parameters. They are kept apart from the nodes so that a graph can be checked without ROS."""

import errno
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from periscope.camera.lenses import Lens
from periscope.contacts.settings import EstimatorSettings, Mount, Steadying
from periscope.detection.settings import DetectorSettings
from periscope.errors import Refusal
from periscope.learning.capture import CaptureSettings
from periscope.nmea.links import Address
from periscope.recordings.settings import Headings, RecordingSettings, TopicSettings
from periscope.settings import Settings
from periscope.simulation.waves import SIGNIFICANT_HEIGHT_M
from periscope.simulation.weather import DEFAULT_SEA_STATE
from periscope.sonar.settings import SonarSettings
from periscope.wakes.detection.settings import WakeSettings
from periscope.wakes.simulation.conditions import Conditions


class SimSettings(Settings):
    world: str = "open_sea"
    """open_sea, coast, collision_course, wreck_survey, or the path of an SDF file."""
    seed: int = Field(0, ge=0, lt=2**63)
    """Varies traffic, hulls, weather and noise. 0 is the world as written."""
    sea_state: int = Field(DEFAULT_SEA_STATE, ge=0, lt=len(SIGNIFICANT_HEIGHT_M))
    """WMO sea state, 0 to 5."""
    duration: float = Field(0.0, ge=0)
    """Simulated seconds to run for, from the first picture. 0 runs until stopped."""
    gui: bool = False
    """Open Gazebo's window, where there is a display."""
    antialiasing: bool = True
    """Smooth the camera's edges. Without, Gazebo draws over twice as fast, and far ships may get the wrong class."""
    camera: bool = True
    """Whether `probe_camera` runs, so that a Gazebo which renders nothing is a fault."""


class CameraSettings(Lens):
    video: str = ""
    """A stream's address, a V4L2 device, or a video file to play in a loop; empty for Gazebo's cameras."""
    video_options: str = ""
    """FFmpeg's options for a stream or a device, as `video_size=3840x1920,input_format=mjpeg`."""
    jpeg_quality: int = Field(88, ge=10, le=100)
    """Of the published panorama."""


class LiveSettings(Settings):
    source: str = ""
    """A stream's address, a V4L2 device, a topic or a video file; empty for the one camera on ROS."""


class PlayerSettings(RecordingSettings):
    bag: str = ""
    """A bag, a video or a folder of pictures."""
    rate: float = Field(default=1.0, gt=0, le=20)
    """Times the recorded pace."""
    loop: bool = False
    """Start again at the end."""
    paused: bool = False
    """Wait at the first picture."""
    every_frame: bool = False
    """Slow down for a lookout that cannot keep up, and drop no picture."""
    camera_delay_s: float = Mount.model_fields["camera_delay_s"]  # type: ignore[assignment]
    wait_for: str = ""
    """The nodes that must be up before it starts, with commas between."""


class RelaySettings(TopicSettings):
    pictures: bool = True
    """False passes on navigation alone."""


class DetectorNodeSettings(Steadying, DetectorSettings):
    use_imu: bool | Literal["auto"] = True
    """Level by `probe/imu`, and be blind without it. False levels by the horizon, as auto does until it is heard."""


class SidescanSettings(SonarSettings):
    vehicle: str = ""
    """A model in a Gazebo that you have started, to carry the sonar; empty for `sim/towfish`."""
    world: str = ""
    """With `vehicle`, the SDF file that Gazebo is running."""
    sonar_pose: str = Field(default="0 0 0 0 0 0", pattern=r"^\s*(-?\d+(\.\d*)?(\s+|$)){6}$")
    """On the vehicle, as SDF gives a pose: x forward, y to port and z up, then roll, pitch and yaw in radians."""
    xtf_out: str = ""
    """A new file to record the pings into, as XTF."""


class ThermalSettings(Settings):
    world: str = ""
    """An SDF file with the models of `worlds/thermal/wake.sdf`; empty for that one."""
    seed: int = Field(default=0, ge=0, lt=2**63)
    """Varies the water, the wind's direction and the noise."""
    duration: float = SimSettings.model_fields["duration"]  # type: ignore[assignment]
    light: Literal["night", "day"] = Conditions.model_fields["light"]  # type: ignore[assignment]
    form: Literal["vortical", "strip"] = Conditions.model_fields["form"]  # type: ignore[assignment]
    wind_m_s: float = Conditions.model_fields["wind_m_s"]  # type: ignore[assignment]
    diameter_m: float = Conditions.model_fields["diameter_m"]  # type: ignore[assignment]


class XtfSettings(Settings):
    xtf: str = ""
    """An XTF file to play in place of the simulation."""
    rate: float = PlayerSettings.model_fields["rate"]  # type: ignore[assignment]
    loop: bool = PlayerSettings.model_fields["loop"]  # type: ignore[assignment]
    crs: str = ""
    """The grid of a file whose positions are in metres, such as EPSG:32619."""
    frequency_khz: float = Field(default=0.0, ge=0)
    """Which pair of channels to play; 0 for the first."""
    wait_for: str = PlayerSettings.model_fields["wait_for"]  # type: ignore[assignment]


class FinderSettings(Settings):
    chip_model: str = ""
    """A model from `sonar train`; empty for the shipped one."""
    min_score: float = Field(default=0.7, ge=0, le=1)
    """The lowest score of a wreck that is marked."""
    heading_offset_deg: float = Field(default=0.0, ge=-360, le=360)
    """Added to the towfish's heading, such as magnetic variation east."""


class ConsoleSettings(Mount):
    port: int = Field(8360, ge=1, le=65535)
    """The console's port."""
    headset: bool = False
    """Serve the console to the LAN, over TLS and with a token. Otherwise it answers this machine only."""
    address: str = Field(
        default="", pattern=r"^(((25[0-5]|(2[0-4]|1\d|[1-9])?\d)\.){3}(25[0-5]|(2[0-4]|1\d|[1-9])?\d))?$"
    )
    """With `headset`, the one IPv4 address of this machine to listen on; empty for all."""
    frames: str = ""
    """A new folder for the frames that the operator saves; empty for a dated one in the working folder."""
    catalogue: str = EstimatorSettings.model_fields["catalogue"]  # type: ignore[assignment]
    eye_m: float = EstimatorSettings.model_fields["eye_m"]  # type: ignore[assignment]
    mode: Literal["SIM", "REPLAY", "LIVE"] = "LIVE"
    """The banner: SIM, REPLAY or LIVE."""
    wakes_only: bool = False
    """Show the thermal camera in place of the lookout."""

    def refusal(self, error: OSError) -> Refusal:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        return Refusal(
            f"The console's port {self.port} {cause}; choose another with --port, or port:= under ros2 launch."
        )


class NmeaSettings(Headings):
    nmea: str = ""
    """Where NMEA 0183 comes from: a log file, `udp://HOST:PORT` to listen on, or a server at `tcp://HOST:PORT`."""
    nmea_out: str = ""
    """Where a plotter's sentences go: a new file, `udp://HOST:PORT`, or `tcp://HOST:PORT` to serve them on."""
    own_ship: bool = True
    """Give own ship's position and heading as well as AIS. It is false in a simulation, which has its own."""


class RequestSettings(Settings):
    """For the node that `periscope capture`, `contact` and `playback` run. The rest are their services' fields."""

    service: Literal["capture", "order", "playback"] = "capture"
    id: int = Field(default=0, ge=0, lt=2**32)
    label: str = ""
    height_m: float = 0.0
    forget: bool = False
    acknowledge: bool = False
    action: str = ""
    position_s: float = 0.0

    def request(self, service: Any) -> Any:
        return service.Request(**self.model_dump(include={*service.Request.get_fields_and_field_types()}))


class RecorderSettings(Settings):
    record: str = ""
    """A new folder to record an MCAP bag into."""


class ScorerSettings(Settings):
    report: str = ""
    """A new file for the run's scores, as JSON."""


def results_of(settings: Settings) -> dict[str, Path]:
    """The new files and folders that a node writes, by their parameters."""
    names = ("record", "capture", "frames", "report", "xtf_out", "nmea_out")
    places = {name: place for name in names if (place := getattr(settings, name, ""))}
    return {
        name: Path(one).expanduser() for name, one in places.items() if name != "nmea_out" or not Address.parse(one)
    }


NODE_SETTINGS: dict[str, type[Settings]] = {
    "sim_bridge": SimSettings,
    "probe_camera": CameraSettings,
    "player": PlayerSettings,
    "relay": RelaySettings,
    "vessel_detector": DetectorNodeSettings,
    "contact_estimator": EstimatorSettings,
    "annotator": Settings,
    "data_capture": CaptureSettings,
    "nmea_bridge": NmeaSettings,
    "sidescan": SidescanSettings,
    "xtf_player": XtfSettings,
    "wreck_finder": FinderSettings,
    "thermal_camera": ThermalSettings,
    "wake_detector": WakeSettings,
    "xr_bridge": ConsoleSettings,
    "recorder": RecorderSettings,
    "scorer": ScorerSettings,
}
CLOCKS = {"sim_bridge", "player", "thermal_camera"}
"""The nodes that keep the time."""
