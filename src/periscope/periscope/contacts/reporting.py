"""From tracks to the rows of the contact table."""

import math
from typing import Any

import numpy as np

from periscope.arrays import Array
from periscope.contacts.catalogue import Catalogue
from periscope.contacts.navigation import Viewpoint
from periscope.contacts.observations import Sector
from periscope.contacts.observer import Observer, plane
from periscope.contacts.ranging import CUES
from periscope.contacts.risk import LOOKING_SHARE, Margins, Situation, interval
from periscope.contacts.table import Contact, Watch
from periscope.contacts.tracks import ALARMS, packed, spellings
from periscope.geometry.frames import KNOT, wrap

_ALARM_TEXTS, _METHODS = spellings(ALARMS), spellings(CUES)


def _compass(angle: Array) -> Array:
    return np.asarray(np.degrees(angle) % 360)


def _where(known: Array, columns: dict[str, Array]) -> dict[str, Array]:
    return {name: np.where(known, values, math.nan) for name, values in columns.items()}


def _motion(situation: Situation) -> dict[str, Array]:
    velocities, (least, most) = situation.velocities, interval(situation.passing)
    course, (soonest, latest) = np.angle(velocities[:, 0]), interval(situation.tcpa_s)
    speeds = np.abs(velocities)
    agreement = np.abs((velocities * (1 / (speeds + 1e-9))).mean(1))
    return {
        "speed_kn": speeds[:, 0] / KNOT,
        "speed_sigma_kn": np.sqrt(((speeds - speeds[:, :1]) ** 2).mean(1)) / KNOT,
        "course_deg": _compass(course),
        "course_sigma_deg": np.minimum(np.degrees(np.sqrt(-2 * np.log(np.clip(agreement, 1e-9, 1)))), 180),
        "bow_angle_deg": np.degrees(wrap(np.angle(-situation.places[:, 0]) - course)),
        "cpa_m": np.abs(situation.passing[:, 0]),
        "cpa_low_m": np.maximum(np.maximum(least, -most), 0),
        "cpa_high_m": np.maximum(most, -least),
        "tcpa_s": situation.tcpa_s[:, 0],
        "tcpa_low_s": soonest,
        "tcpa_high_s": latest,
    }


def rows(
    time_s: float,
    tracks: Array,
    situation: Situation,
    chance: Array,
    margins: Margins,
    viewpoint: Viewpoint,
    observer: Observer,
    catalogue: Catalogue,
) -> list[Contact]:
    ranged, place = situation.ranged, situation.places[:, 0]
    bearing = np.where(ranged, np.angle(place), situation.probe_bearing)
    position = place + observer.position - observer.offset
    heard = viewpoint.traffic is not None and viewpoint.anchor is not None and np.isfinite(observer.position)
    listed = np.array([*catalogue.labels, ""], object)[tracks["kind"]]
    states = [tracks["lost"], ~tracks["confirmed"], tracks["seen_s"] == time_s]
    columns: dict[str, Any] = {
        "id": tracks["number"],
        "status": np.select(states, ["lost", "acquiring", "tracking"], "coasting"),
        "label": np.where(listed == "", tracks["unlisted"], listed),
        "score": tracks["score"],
        "bearing_deg": _compass(bearing),
        "relative_bearing_deg": _compass(bearing - (viewpoint.own_ship.heading if viewpoint.oriented else 0.0)),
        "bearing_rate_deg_per_min": np.where(tracks["hits"] > 2, np.degrees(situation.bearing_rate) * 60, math.nan),
        "range_method": np.where(ranged, _METHODS[tracks["method"]], "bearing_only"),
        "collision_chance": np.where(situation.growing & viewpoint.oriented, chance, math.nan),
        "alarms": _ALARM_TEXTS[packed(tracks["alarms"])],
        "acknowledged": tracks["acknowledged"],
        "ais": np.select([tracks["mmsi"] > 0, tracks["confirmed"] & heard], ["matched", "none"], ""),
        "mmsi": tracks["mmsi"],
        "name": tracks["name"],
        "probe_bearing_deg": _compass(situation.probe_bearing),
        "probe_bearing_sigma_deg": np.degrees(situation.bearing_sigma),
        **{f"{name}_deg": np.degrees(tracks[name]) for name in ("width", "top", "bottom")},
        **margins._asdict(),
        **_where(situation.moving & viewpoint.oriented, _motion(situation)),
    }
    lengths = {"range_m": np.abs(place), "range_low_m": situation.range_low_m, "range_high_m": situation.range_high_m}
    columns |= _where(ranged, lengths | {"east_m": position.imag, "north_m": position.real})
    return list(map(Contact._make, zip(*(columns[name].tolist() for name in Contact._fields), strict=True)))


def _degradation(viewpoint: Viewpoint) -> str:
    losses = []
    if not viewpoint.oriented:
        losses.append("no heading: bearings are relative, and there is no collision alarm")
    elif math.isnan(viewpoint.own_ship.heading):
        losses.append("no heading of own ship: there are no bearings from the bow")
    if math.isnan(viewpoint.own_ship.position[0]):
        losses.append("no position: there is no course, speed or AIS")
    return "; ".join(losses)


def watch(viewpoint: Viewpoint, observer: Observer, masked: Sector, godex_s: float) -> Watch:
    own, longitude, latitude = viewpoint.own_ship, math.nan, math.nan
    if viewpoint.anchor and math.isfinite(own.position[0]):
        longitude, latitude = viewpoint.anchor.locate(*own.position)
    velocity = plane(own.velocity) if math.isfinite(own.velocity[0]) else observer.own_velocity
    return Watch(
        degraded=_degradation(viewpoint),
        bearing_reference="true" if viewpoint.oriented else "relative",
        own_heading_deg=math.degrees(own.heading),
        own_course_deg=math.degrees(np.angle(velocity)) % 360,
        own_speed_kn=math.hypot(velocity.real, velocity.imag) / KNOT,
        own_latitude_deg=latitude,
        own_longitude_deg=longitude,
        masked_bearing_deg=math.degrees(masked.bearing),
        masked_width_deg=math.degrees(masked.width),
        godex_s=godex_s,
        look_interval_s=godex_s * LOOKING_SHARE,
    )
