"""Bearings, numbers and the life of a track."""

import math

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from periscope.contacts.estimator import Estimator
from periscope.contacts.navigation import Navigation, Viewpoint
from periscope.contacts.observations import Observation
from periscope.contacts.readings import Motion, OwnShip
from periscope.contacts.settings import EstimatorSettings, Mount
from periscope.detection.boxes import Box
from periscope.geometry.projections import Pinhole
from seaway import PANORAMA, box_of, northbound, numbers, sail, shaken, towing

PIXELS = 3840 / 360


def box_at(relative_deg, tall=18.0, wide=40.0, label="ferry"):
    left = (1920 + relative_deg * PIXELS - wide / 2) % 3840
    return Box(label, 0.9, left, 960 - tall, left + wide, 960)


def run(scans, viewpoint, projection=PANORAMA):
    estimator = Estimator(EstimatorSettings())
    return [estimator.look(index / 4, boxes, projection, viewpoint).contacts for index, boxes in enumerate(scans)]


@pytest.mark.parametrize("heading", [0, 37, 90, 180, 270])
def test_a_ship_abeam_of_the_probe_is_abaft_own_ships_beam(heading):
    ahead, abeam = (np.array([math.sin(at), math.cos(at)]) for at in np.radians([heading, heading + 90]))
    place = 600 * abeam - 60 * ahead
    (contact,) = sail(lambda _, view: [box_of(place, view, length=85)], 2, lambda _: towing(heading))[-1].contacts
    relative = 90 + math.degrees(math.atan(60 / 600))
    assert contact.relative_bearing_deg == pytest.approx(relative, abs=0.1)
    assert contact.bearing_deg == pytest.approx((heading + relative) % 360, abs=0.1)
    assert contact.range_low_m < contact.range_m < contact.range_high_m
    assert (contact.east_m, contact.north_m) == pytest.approx(place, abs=10)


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
    statuses = {contact.status for scan in run([[box_at(50)]] + [[]] * 8, towing(0)) for contact in scan}
    assert statuses == {"acquiring", "lost"}


def test_upper_works_alone_are_no_second_vessel():
    contacts = run([[box_at(50, 20, 90)]] * 12 + [[box_at(52, 4, 10, "yard_ship")]] * 6, towing(0))
    assert {contact.id for scan in contacts for contact in scan} == {1}


def test_own_ship_is_no_contact_but_a_ship_that_reaches_past_her_is():
    own, beyond = box_at(0.2, 92, 64, "yard_ship"), box_at(1, 30, 200, "container_ship")
    assert [contact.label for contact in run([[own, beyond]] * 3, towing(20))[-1]] == ["container_ship"]
    assert len(run([[own]] * 3, Viewpoint())[-1]) == 1
    watch = sail(lambda *_: [], 1, lambda _: towing(20))[-1].watch
    assert (watch.masked_bearing_deg, watch.masked_width_deg) == pytest.approx((20, 8.06), abs=0.01)


def test_a_ship_keeps_her_number_for_a_minute_behind_another():
    def boxes(time_s, view):
        near = box_of((1000, 0), view, 48, 260, "container_ship")
        far = box_of((3000, -900 + 10 * time_s), view, 30, 100)
        return [near] if far.overlap(near) else [near, far]

    scans = sail(boxes, 150, step=1)
    assert sum(scan.contacts[-1].status == "coasting" for scan in scans) > 60
    assert numbers(scans) == {1, 2}
    assert scans[-1].contacts[1].status == "tracking"


@pytest.mark.parametrize("seed", range(5))
def test_two_bearings_that_cross_keep_their_numbers(seed):
    estimator, rng = Estimator(EstimatorSettings()), np.random.default_rng(seed)
    for time_s in range(120):
        bearings = np.radians(rng.normal([-6 + 0.1 * time_s, 6 - 0.1 * time_s], 0.1)) % math.tau
        contacts = estimator.update(time_s, [Observation(at, 0.00175) for at in bearings], towing(layback=0)).contacts
    assert [(one.id, one.range_method) for one in contacts] == [(1, "bearing_only"), (2, "bearing_only")]
    assert [one.bearing_deg for one in contacts] == pytest.approx([5.9, 354.1], abs=0.2)
    assert [one.bearing_rate_deg_per_min for one in contacts] == pytest.approx([6, -6], abs=1)


def test_an_anchored_ship_stays_put_while_own_ship_turns_about():
    def turning(time_s):
        turned = min(max(time_s - 30, 0), 90) * math.radians(2)
        run, radius = 2.5 * (min(time_s, 30) - max(time_s - 120, 0)), 2.5 / math.radians(2)
        return towing(math.degrees(turned), (radius * (1 - math.cos(turned)), run + radius * math.sin(turned)), 2.5)

    rng = np.random.default_rng(0)
    scans = sail(lambda _, view: [shaken(box_of((-900, 100), view, length=85), rng)], 160, turning)
    assert numbers(scans) == {1}
    assert max(scan.contacts[0].speed_kn for scan in scans[80:]) < 2


def test_a_hard_turn_is_followed():
    def boxes(time_s, view):
        turned = min(max(time_s - 40, 0), 15) * math.radians(12)
        along = 10 * (min(time_s, 40) - max(time_s - 55, 0)) + 47.7 * math.sin(turned)
        return [box_of((300 + 47.7 * (1 - math.cos(turned)), -300 + along), view, 3.8, 8, "small_boat")]

    scans = sail(boxes, 85, step=0.25)
    assert numbers(scans) == {1}
    assert scans[-1].contacts[0].course_deg == pytest.approx(180, abs=15)


@pytest.mark.parametrize("seed", range(3))
def test_a_boat_is_held_in_clutter_and_the_clutter_is_not(seed):
    estimator, rng, scans = Estimator(EstimatorSettings()), np.random.default_rng(seed), []
    for time_s in range(0, 200, 2):
        places = [complex(1500 - 5 * time_s, 800) + complex(*rng.normal(0, 5, 2))] * (rng.random() < 0.85)
        places += [complex(*rng.uniform(-3000, 3000, 2)) for _ in range(5)]
        plots = [Observation(np.angle(one) % math.tau, 0.005, abs(one), 6.0) for one in places]
        scans.append(estimator.update(time_s, plots, towing(layback=0)))
    held = [
        one
        for scan in scans[5:]
        for one in scan.contacts
        if math.dist((one.east_m, one.north_m), (800, 1500 - 5 * scan.time_s)) < 25
    ]
    assert len(held) >= 93
    assert len({one.id for one in held if one.status != "acquiring"}) == 1
    assert len(numbers(scans)) <= 6


def test_a_box_beyond_the_pole_is_no_contact():
    assert run([[Box("ferry", 0.9, 100, -900, 200, -100)]], Viewpoint()) == [[]]


def test_a_vessel_cut_off_by_the_picture_has_a_bearing_only():
    lens = Pinhole(640, 480, math.pi / 2)
    (contact,) = run([[Box("ferry", 0.9, 320, 0, 640, 300)]] * 3, Viewpoint(), lens)[-1]
    assert (math.isnan(contact.range_m), contact.range_method) == (True, "bearing_only")
    assert contact.bearing_deg == pytest.approx(22.5)


def test_time_going_back_starts_again():
    estimator = Estimator(EstimatorSettings())
    laps = [sail(lambda time_s, _: [box_at(40 + time_s)], 3, estimator=estimator)[-1].contacts for _ in range(2)]
    assert repr(laps[0]) == repr(laps[1])
    estimator.reset()
    assert estimator.look(5, [], PANORAMA, towing(0)).contacts == []


def test_lost_position_and_heading_are_stated_and_relative_motion_outlives_the_position():
    def boxes(time_s, _):
        return [box_of((6 * (300 - time_s), 750), northbound(time_s))]

    def unplaced(time_s):
        return northbound(time_s) if time_s < 20 else Viewpoint(towing().attitude, OwnShip(heading=0.0), 60.0, 0.002)

    scans = sail(boxes, 90, unplaced)
    (contact,), watch = scans[-1].contacts, scans[-1].watch
    assert (scans[0].watch.degraded, watch.degraded) == ("", "no position: there is no course, speed or AIS")
    assert "collision" in contact.alarms
    assert math.isnan(contact.speed_kn)
    headless = sail(boxes, 90, lambda _: Viewpoint(layback_m=60.0))[-1]
    assert headless.watch.degraded.startswith("no heading")
    assert (headless.watch.bearing_reference, headless.contacts[0].alarms) == ("relative", "")


def test_a_camera_on_board_takes_the_ships_heading_and_its_own_mount():
    navigation = Navigation(Mount(mount_yaw_deg=90))
    navigation.note(Motion(0.0, OwnShip(np.zeros(2), np.zeros(2), math.radians(37))))
    (contact,) = run([[box_at(10)]], navigation.at(0.0))[-1]
    assert (contact.bearing_deg, contact.relative_bearing_deg) == pytest.approx((137, 100))


def test_attitude_is_interpolated_delayed_and_goes_stale():
    navigation = Navigation(Mount(camera_delay_s=0.25, mount_roll_deg=2))
    for time_s, roll in ((1.0, 0), (1.1, 4)):
        navigation.attitudes.add(time_s, Rotation.from_euler("x", roll, degrees=True))
    assert navigation.at(1.275).attitude.as_euler("xyz", degrees=True) == pytest.approx([3, 0, 0])
    assert navigation.at(2).attitude is None


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(8))
def test_any_stream_of_observations_gives_sane_rows(seed):
    estimator, rng, time_s = Estimator(EstimatorSettings()), np.random.default_rng(seed), 0.0
    for _ in range(150):
        time_s += rng.choice([0, 1e-3, 0.25, 3, 500], p=[0.05, 0.05, 0.6, 0.28, 0.02])
        view = towing(rng.uniform(0, 360), rng.normal(0, 30, 2), 3) if seed % 4 else Viewpoint()
        if rng.random() < 0.1:
            scan = estimator.blind(time_s, "dark", view)
        elif seed % 2:
            sizes = 10 ** rng.uniform(0, 2.9, (4, 2))
            boxes = [Box.centred("ferry", 0.9, rng.normal(900, 20), 960 - tall / 2, wide, tall) for wide, tall in sizes]
            scan = estimator.look(time_s, boxes, PANORAMA, view)
        else:
            ranges = rng.choice([math.nan, 0.01, 30, 1e6], 4)
            plots = [
                Observation(rng.normal(1, 0.05), 10 ** rng.uniform(-5, 0), at, 10 ** rng.uniform(-2, 3))
                for at in ranges
            ]
            scan = estimator.update(time_s, plots, view)
        assert len({one.id for one in scan.contacts}) == len(scan.contacts)
        for one in scan.contacts:
            assert 0 <= one.bearing_deg <= 360
            assert one.range_method == "bearing_only" or one.range_low_m - 1e-3 <= one.range_m * 1.0001
            assert one.godex_s >= 0


@pytest.mark.parametrize(("range_m", "step_s"), [(120, 7.5), (300, 20), (1000, 60), (math.nan, 30)])
def test_slow_scans_confirm_a_contact(range_m, step_s):
    estimator = Estimator(EstimatorSettings())
    scans = [
        estimator.update(index * step_s, [Observation(1, 0.01, range_m, 5)], towing(layback=0)) for index in range(6)
    ]
    assert [(one.id, one.status) for one in scans[-1].contacts] == [(1, "tracking")]


def test_plots_may_each_have_their_own_time():
    estimator = Estimator(EstimatorSettings())
    plots = (Observation(index % 5, 0.01, 2000, 10) for index in range(50))
    assert numbers(estimator.update(index / 2, [one], towing(layback=0)) for index, one in enumerate(plots)) == {
        1,
        2,
        3,
        4,
        5,
    }


def test_past_the_limit_of_tracks_the_unconfirmed_are_lost_first(monkeypatch):
    monkeypatch.setattr("periscope.contacts.tracker._MOST_TRACKS", 20)
    estimator, steady = Estimator(EstimatorSettings()), Observation(6.0, 0.001, 900.0, 5.0)
    for at in range(10):
        strays = [Observation(0.5 * one + 0.05 * at, 0.001, 3000.0 * (1 + at), 5.0) for one in range(10 * (at > 3))]
        scan = estimator.update(at * 0.1, [steady, *strays], Viewpoint())
    live = [one for one in scan.contacts if one.status != "lost"]
    assert len(live) == 20
    assert [one.id for one in live if one.status == "tracking"] == [1]
