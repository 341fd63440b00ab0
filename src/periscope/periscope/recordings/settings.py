"""How a recording, or a set of live topics, is to be read."""

import math
from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from periscope.camera.lenses import Lens
from periscope.errors import Refusal
from periscope.settings import Settings

UNUSED = "none"
INSTRUMENT_TOPICS = ("imu_topic", "fix_topic", "odometry_topic", "heading_topic")


class Headings(Settings):
    heading: Literal["auto", "compass", "magnetic", "enu", "enu_deg", "course"] = "auto"
    """What a [heading](navigation.md#heading) topic or column holds: compass, magnetic, enu or enu_deg; or course."""
    variation_deg: float = Field(default=0.0, ge=-180, le=180)
    """Magnetic variation, east positive."""

    @property
    def known_variation_deg(self) -> float:
        """NaN unless the user has spoken of magnetic north."""
        return self.variation_deg if self.variation_deg or self.heading == "magnetic" else math.nan


class TopicSettings(Headings, Lens):
    topic: str = ""
    """The pictures' topic; empty to choose it by type."""
    imu_topic: str = ""
    """The camera's IMU; empty to choose it by type, or `none`."""
    fix_topic: str = ""
    """Own ship's NavSatFix, GPSFix or NMEA sentences, likewise."""
    odometry_topic: str = ""
    """Own ship's Odometry, whose frame must be east, north, up; likewise."""
    heading_topic: str = ""
    """Own ship's heading, as a Float32, Float64 or QuaternionStamped; likewise."""
    imu_frame: Literal["auto", "enu", "ned"] = "auto"
    """The world axes of the IMU's orientation. auto is enu, unless its frame's name ends in `_ned`."""
    imu_magnetic: bool = False
    """The IMU's north is magnetic."""


class RecordingSettings(TopicSettings):
    back: str = ""
    """The back lens's file or folder, where each fisheye has its own. A GoPro Fusion's is found by its name."""
    fps: float = Field(default=1.0, ge=1e-6)
    """Pictures a second, in a folder of them."""
    nav: str = ""
    """A navigation log: NMEA 0183, GPX or CSV."""
    nmea_log: str = ""
    """An NMEA 0183 log besides, as for AIS."""
    start: Annotated[str, BeforeValidator(str)] = ""
    """The UTC at which the recording's time is 0, if its times do not run from 1970."""
    nav_offset_s: float = Field(default=0.0, ge=-1e10, le=1e10)
    """Added to the logs' times."""
    from_s: float = Field(default=0.0, ge=0)
    """Start this many seconds into the recording."""
    to_s: float = Field(default=0.0, ge=0)
    """Stop this many seconds into it; 0 for its end."""

    @property
    def until_s(self) -> float:
        return self.to_s or math.inf

    @property
    def zero_s(self) -> float:
        try:
            moment = datetime.fromisoformat(self.start or "1970-01-01")
        except ValueError:
            raise Refusal(
                f"--start {self.start} is not a date and time; write it as 2026-05-14T09:30:00Z, "
                "or give seconds into the recording with --from-s."
            ) from None
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
