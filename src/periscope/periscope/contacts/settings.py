"""The estimator's settings."""

from typing import Literal

from pydantic import Field
from scipy.spatial.transform import Rotation

from periscope.settings import Settings

_VAST = 1e9
"""Beyond any real need, and small enough to calculate with."""


class Mount(Settings):
    mount_roll_deg: float = Field(default=0.0, ge=-180, le=180)
    """The camera against its IMU, or without one against level and the bow: starboard side down."""
    mount_pitch_deg: float = Field(default=0.0, ge=-90, le=90)
    """Likewise, looking up."""
    mount_yaw_deg: float = Field(default=0.0, ge=-360, le=360)
    """Likewise, turned to starboard."""
    camera_delay_s: float = Field(default=0.0, ge=-5, le=5)
    """How much later a picture is stamped than the IMU's reading of the same instant."""

    @property
    def rotation(self) -> Rotation:
        angles = [-self.mount_yaw_deg, -self.mount_pitch_deg, self.mount_roll_deg]
        return Rotation.from_euler("ZYX", angles, degrees=True)


class Steadying(Mount):
    fixed_mount: bool = False
    """The camera holds its mount angles, as on a quay, so its level is known without an IMU."""
    stabilised: bool | Literal["auto"] = "auto"
    """Whether the camera levels its own picture. auto finds out from the horizon as the IMU tilts."""


class Rig(Mount):
    eye_m: float = Field(default=0.4, gt=0, le=500)
    """Height of the camera above the sea."""
    level_sigma_deg: float = Field(default=0.1, gt=0, le=_VAST)
    """How well the horizontal is known. It limits range by the waterline's dip."""
    box_sigma_pct: float = Field(default=2.5, gt=0, le=100)
    """How well a vessel's height in the picture is measured, besides 0.7 px."""
    fixed_mount: bool = Steadying.model_fields["fixed_mount"]  # type: ignore[assignment]
    layback_m: float = Field(default=0.0, ge=0, le=10_000)
    """Distance from own ship aft to the camera, until `probe/layback` gives it. 0 is a camera on board."""
    own_length_m: float = Field(default=18.0, gt=0, le=_VAST)
    """Own ship's length. With her beam, it sets the sector in which she is not taken for a contact."""
    own_beam_m: float = Field(default=5.4, gt=0, le=_VAST)
    """Own ship's beam."""


class Limits(Settings):
    cpa_limit_m: float = Field(default=926.0, ge=0, le=_VAST)
    """The collision alarm is for a closest approach nearer than this. 0 turns it off."""
    tcpa_limit_s: float = Field(default=720.0, ge=0, le=_VAST)
    """And sooner than this."""
    guard_range_m: float = Field(default=370.0, ge=0, le=_VAST)
    """The guard zone's radius about own ship. 0 turns it off."""
    steady_deg_per_min: float = Field(default=1.0, ge=0, le=_VAST)
    """The bearing of a contact without a range is steady when it changes by less than this. 0 turns the warning off."""
    go_deep_s: float = Field(default=60.0, ge=0, le=_VAST)
    """The time that it takes to reach a safe depth, or to get out of the way."""
    sure_range_m: float = Field(default=3700.0, gt=0, le=_VAST)
    """The range within which a ship is sure to be seen. One may lie just beyond it, which caps GODEX."""


class EstimatorSettings(Limits, Rig):
    catalogue: str = ""
    """A CSV file that changes or adds classes of vessel."""
