"""Closest approach, alarms, GODEX and the discretion fee."""

import itertools
import math

import numpy as np
import pytest

from periscope.camera.watchdog import FROZEN, SUBMERGED
from periscope.contacts.estimator import Estimator, Order
from periscope.contacts.observations import Observation
from periscope.contacts.settings import EstimatorSettings
from seaway import box_of, northbound, sail, shaken, towing

KNOT = 1852 / 3600


def crossing(ahead_m, seed=1, height=30.0, label="ferry"):
    """Westbound at 6 m/s, this far ahead of own ship after five minutes."""
    rng = np.random.default_rng(seed)
    return lambda time_s, view: [shaken(box_of((6 * (300 - time_s), 750 + ahead_m), view, height, label=label), rng)]


def test_a_crossing_ship_has_her_course_speed_bow_angle_and_closest_approach():
    estimator = Estimator(EstimatorSettings())
    estimator.foretell(1, Order(height_m=30))
    (contact,) = sail(crossing(650), 120.1, northbound, estimator=estimator)[-1].contacts
    assert contact.speed_kn == pytest.approx(6 / KNOT, abs=3 * contact.speed_sigma_kn)
    assert contact.course_deg == pytest.approx(270, abs=3 * contact.course_sigma_deg)
    assert (contact.speed_sigma_kn < 1.5, contact.course_sigma_deg < 10) == (True, True)
    # Own ship is 1,080 m ahead of her and 1,100 m to her left.
    assert contact.bow_angle_deg == pytest.approx(-45.5, abs=5)
    assert contact.cpa_low_m < 600 < contact.cpa_high_m < 900
    assert contact.tcpa_low_s < 180 + 650 * 2.5 / 42.25 < contact.tcpa_high_s
    assert contact.tcpa_s == pytest.approx(218, abs=20)


@pytest.mark.parametrize(("height", "label"), [(30, "ferry"), (22, "ferry"), (45, "yard_ship"), (30, "unheard_of")])
def test_a_collision_course_is_alarmed_within_a_minute_whatever_her_height_is_taken_for(height, label):
    alarms = [scan.contacts[0].alarms for scan in sail(crossing(0, height=height, label=label), 140, northbound)]
    assert all("steady_bearing" in one for one in alarms[240:])
    assert label == "unheard_of" or all("collision" in one for one in alarms[120:])


@pytest.mark.parametrize("seed", range(3))
def test_a_pass_beyond_a_mile_raises_nothing_and_one_on_the_limit_does_not_chatter(seed):
    assert {scan.contacts[0].alarms for scan in sail(crossing(2050, seed), 400, northbound, 1)} == {""}
    for ahead_m in (700, 1000):
        states = ["collision" in scan.contacts[0].alarms for scan in sail(crossing(ahead_m, seed), 450, northbound, 1)]
        assert len(list(itertools.groupby(states))) <= 3
        assert not states[-1]


@pytest.mark.parametrize(("rate", "warned"), [(0.0, True), (3.0, False)])
@pytest.mark.parametrize(
    ("sigma", "step", "first_range"), [(0.1, 1, math.nan), (1.0, 1, math.nan), (0, 30, math.nan), (0.1, 2, 6000)]
)
def test_a_steady_bearing_needs_no_range(rate, warned, sigma, step, first_range):
    estimator, rng = Estimator(EstimatorSettings()), np.random.default_rng(0)
    for time_s in range(0, 300, step):
        bearing = math.radians(359.9 + rate * time_s / 60 + rng.normal(0, sigma)) % math.tau
        seen = Observation(bearing, math.radians(sigma or 0.1), math.nan if time_s else first_range, 20.0)
        (contact,) = estimator.update(time_s, [seen], northbound(time_s, layback=0)).contacts
    assert contact.alarms == ("steady_bearing" if warned else "")


def test_an_acknowledged_alarm_sounds_again_only_for_a_graver_one():
    estimator = Estimator(EstimatorSettings(tcpa_limit_s=150, guard_range_m=300))
    (warned,) = sail(crossing(0), 100, northbound, estimator=estimator)[-1].contacts
    assert (warned.alarms, warned.acknowledged) == ("steady_bearing", False)
    estimator.acknowledge()
    later = [scan.contacts[0] for scan in sail(crossing(0), 200, northbound, estimator=estimator, start=100)]
    assert (later[0].acknowledged, later[-1].acknowledged, later[-1].alarms[:9]) == (True, False, "collision")
    estimator.acknowledge(1)
    (close,) = sail(crossing(0), 280, northbound, estimator=estimator, start=200)[-1].contacts
    assert ("guard_zone" in close.alarms, close.acknowledged) == (True, True)


def test_godex_is_from_the_near_end_of_the_range_at_top_speed():
    scan = sail(lambda _, view: [box_of((3300, 0), view, 35, 180, "cargo_ship")], 30, northbound, sure_range_m=9000)[-1]
    (contact,), closing = scan.contacts, 20 * KNOT + 2.5
    assert contact.go_deep_range_m == pytest.approx(60 * closing)
    assert contact.godex_s == pytest.approx((contact.range_low_m - 60 * closing) / closing)
    assert scan.watch.godex_s == contact.godex_s == 2 * scan.watch.look_interval_s > 30
    empty = sail(lambda *_: [], 2, northbound)[-1].watch
    assert empty.godex_s == pytest.approx(3700 / (40 * KNOT + 2.5) - 60)


def test_blindness_keeps_contacts_and_alarms_and_leaves_no_time_to_stay_shallow():
    estimator = Estimator(EstimatorSettings())
    before = sail(crossing(0), 90, northbound, estimator=estimator)[-1].contacts[0]
    scan = estimator.blind(150, FROZEN, northbound(150))
    (reckoned,) = scan.contacts
    assert (scan.watch.blind, scan.watch.godex_s, reckoned.status, reckoned.alarms) == (
        FROZEN,
        0,
        "coasting",
        before.alarms,
    )
    assert reckoned.range_m == pytest.approx(before.range_m * 150 / 210.5, rel=0.1)
    assert [one.id for one in sail(crossing(0), 153, northbound, estimator=estimator, start=151)[-1].contacts] == [1]


def test_the_discretion_fee_is_the_share_of_time_above_water():
    estimator = Estimator(EstimatorSettings())
    for time_s in range(301):
        if time_s < 30:
            estimator.update(time_s, [], towing())
        else:
            watch = estimator.blind(time_s, FROZEN if time_s < 45 else SUBMERGED, towing()).watch
    assert watch.discretion_fee == pytest.approx(0.15, abs=0.003)


def test_one_scan_in_the_guard_zone_is_enough_where_scans_are_a_minute_apart():
    estimator = Estimator(EstimatorSettings(cpa_limit_m=0))
    for time_s in range(0, 241, 60):
        place = complex(1200 - 5 * time_s, 300)
        seen = Observation(np.angle(place), 0.005, abs(place), 5.0)
        (contact,) = estimator.update(time_s, [seen], towing(layback=0)).contacts
    assert contact.alarms == "guard_zone"
