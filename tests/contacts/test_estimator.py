import math

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from periscope.contacts.estimator import Estimator
from periscope.contacts.navigation import Navigation, OwnShip, Viewpoint
from periscope.contacts.settings import EstimatorSettings
from periscope.detection.boxes import Box
from periscope.geometry.frames import wrap
from periscope.geometry.projections import Equirectangular, Pinhole

PANORAMA = Equirectangular(3840, 1920)
PIXELS = 3840 / 360


def box_at(relative_deg, tall=18.0, wide=40.0, label="ferry"):
    left = (1920 + relative_deg * PIXELS - wide / 2) % 3840
    return Box(label, 0.9, left, 960 - tall, left + wide, 960)


def towing(heading_deg, position=(0, 0), speed=0.0):
    heading = math.radians(heading_deg)
    own = OwnShip(np.array(position, float), speed * np.array([math.sin(heading), math.cos(heading)]), heading)
    return Viewpoint(Rotation.from_euler("z", 90 - heading_deg, degrees=True), own, 60.0)


def run(scans, viewpoint, projection=PANORAMA):
    estimator = Estimator(EstimatorSettings())
    return [estimator.update(index / 4, boxes, projection, viewpoint).contacts for index, boxes in enumerate(scans)]


@pytest.mark.parametrize("heading", [0, 37, 90, 180, 270])
def test_a_ship_abeam_of_the_probe_is_abaft_own_ships_beam(heading):
    tall = math.atan(30 / 600) * PANORAMA.pixels_per_radian
    (contact,) = run([[box_at(90, tall)]] * 4, towing(heading))[-1]
    relative = 90 + math.degrees(math.atan(60 / 600))
    assert math.degrees(contact.relative_bearing) == pytest.approx(relative, abs=0.02)
    assert math.degrees(wrap(contact.bearing - math.radians(heading + relative))) == pytest.approx(0, abs=0.02)
    assert contact.range_m == pytest.approx(math.hypot(600, 60), rel=0.002)
    assert contact.range_low_m < contact.range_m < contact.range_high_m
    assert (contact.east_m, contact.north_m) == pytest.approx(
        contact.range_m * np.array([math.sin(contact.bearing), math.cos(contact.bearing)])
    )


def test_one_number_across_the_seam_and_north_and_a_change_of_class():
    scans = [[box_at(178 + 0.1 * step, label="ferry" if step % 4 else "frigate")] for step in range(40)]
    contacts = run(scans, towing(180))
    assert {contact.id for scan in contacts for contact in scan} == {1}
    assert contacts[-1][0].label == "ferry"


def test_a_contact_is_acquired_tracked_coasted_and_lost():
    statuses = [[contact.status for contact in scan] for scan in run([[box_at(50)]] * 5 + [[]] * 40, towing(0))]
    assert statuses[:6] == [["acquiring"]] * 2 + [["tracking"]] * 3 + [["coasting"]]
    assert statuses.count(["lost"]) == 1
    assert statuses[-1] == []


def test_a_single_false_box_is_never_confirmed():
    assert {contact.status for scan in run([[box_at(50)]] + [[]] * 8, towing(0)) for contact in scan} == {
        "acquiring",
        "lost",
    }


def test_upper_works_alone_are_no_second_vessel():
    contacts = run([[box_at(50, 20, 90)]] * 12 + [[box_at(52, 4, 10, "yard_ship")]] * 6, towing(0))
    assert {contact.id for scan in contacts for contact in scan} == {1}


def test_own_ship_is_no_contact_but_a_ship_that_reaches_past_her_is():
    own, beyond = box_at(0.2, 92, 64, "yard_ship"), box_at(1, 30, 200, "container_ship")
    assert [contact.label for contact in run([[own, beyond]] * 3, towing(20))[-1]] == ["container_ship"]
    assert len(run([[own]] * 3, Viewpoint())[-1]) == 1


def test_a_vessel_cut_off_by_the_picture_has_a_bearing_only():
    lens = Pinhole(640, 480, math.pi / 2)
    (contact,) = run([[Box("ferry", 0.9, 320, 0, 640, 300)]] * 3, Viewpoint(), lens)[-1]
    assert math.isnan(contact.range_m)
    assert math.degrees(contact.bearing) == pytest.approx(22.5)


def test_a_collision_course_has_its_speed_course_and_closest_approach():
    estimator, rng = Estimator(EstimatorSettings()), np.random.default_rng(1)
    for time_s in np.arange(0, 60, 0.25):
        own, ship = np.array([0, 2.5 * time_s]), np.array([6 * (200 - time_s), 500])
        east, north = ship - own + (0, 60)
        tall = math.atan(30 / math.hypot(east, north)) * PANORAMA.pixels_per_radian + rng.normal(0, 0.2)
        box = box_at(math.degrees(math.atan2(east, north)), tall)
        (contact,) = estimator.update(time_s, [box], PANORAMA, towing(0, own, 2.5)).contacts
    assert contact.motion.speed == pytest.approx(6, abs=0.3)
    assert math.degrees(contact.motion.course) == pytest.approx(270, abs=2)
    assert contact.motion.cpa_m < 25
    assert contact.motion.tcpa_s == pytest.approx(140, abs=8)


def test_a_box_beyond_the_pole_is_no_contact():
    assert run([[Box("ferry", 0.9, 100, -900, 200, -100)]], Viewpoint()) == [[]]


def test_time_going_back_starts_again():
    estimator = Estimator(EstimatorSettings())
    laps = [
        [estimator.update(t, [box_at(40 + t)], PANORAMA, towing(0)).contacts[0] for t in (0, 0.3, 0.6, 0.9)]
        for _ in range(2)
    ]
    assert repr(laps[0]) == repr(laps[1])
    estimator.reset()
    assert estimator.update(1.2, [], PANORAMA, towing(0)).contacts == []


def test_attitude_is_interpolated_and_goes_stale():
    navigation = Navigation()
    for time_s, roll in ((1.0, 0), (1.1, 4)):
        navigation.attitudes.add(time_s, Rotation.from_euler("x", roll, degrees=True))
    assert navigation.at(1.025).attitude.as_euler("xyz", degrees=True) == pytest.approx([1, 0, 0])
    assert navigation.at(2).attitude is None
