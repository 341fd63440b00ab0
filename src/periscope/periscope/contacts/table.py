"""A scan in a navigator's units. The messages, the CSV file and the console all have these fields.

periscope_msgs describes each. What is unknown is NaN, or an empty text.
"""

import math
from typing import NamedTuple

from periscope.contacts.observations import Outline

CONFIRMED = ("tracking", "coasting")
_NAN = math.nan


class Contact(NamedTuple):
    id: int
    status: str
    label: str
    score: float
    bearing_deg: float
    relative_bearing_deg: float
    bearing_rate_deg_per_min: float
    range_m: float
    range_low_m: float
    range_high_m: float
    range_method: str
    east_m: float
    north_m: float
    speed_kn: float
    speed_sigma_kn: float
    course_deg: float
    course_sigma_deg: float
    bow_angle_deg: float
    cpa_m: float
    cpa_low_m: float
    cpa_high_m: float
    tcpa_s: float
    tcpa_low_s: float
    tcpa_high_s: float
    collision_chance: float
    alarms: str
    acknowledged: bool
    go_deep_range_m: float
    godex_s: float
    look_interval_s: float
    ais: str
    mmsi: int
    name: str
    probe_bearing_deg: float
    probe_bearing_sigma_deg: float
    width_deg: float
    top_deg: float
    bottom_deg: float

    @property
    def outline(self) -> Outline:
        return Outline(*map(math.radians, (self.probe_bearing_deg, self.width_deg, self.top_deg, self.bottom_deg)))


class Watch(NamedTuple):
    blind: str = ""
    degraded: str = ""
    bearing_reference: str = "relative"
    own_heading_deg: float = _NAN
    own_course_deg: float = _NAN
    own_speed_kn: float = _NAN
    own_latitude_deg: float = _NAN
    own_longitude_deg: float = _NAN
    masked_bearing_deg: float = _NAN
    masked_width_deg: float = 0.0
    godex_s: float = 0.0
    look_interval_s: float = 0.0
    discretion_fee: float = _NAN
