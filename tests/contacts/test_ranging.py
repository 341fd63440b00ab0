"""The cues to range, and the honesty of its interval."""

import math
from dataclasses import replace

import numpy as np
import pytest

from periscope.contacts.ais import Target
from periscope.contacts.catalogue import Catalogue
from periscope.contacts.estimator import Estimator, Order
from periscope.contacts.observations import Observation
from periscope.contacts.settings import EstimatorSettings
from periscope.detection.boxes import LABELS
from periscope.errors import Refusal
from periscope.geometry.geodesy import Anchor
from seaway import box_of, northbound, sail, shaken, towing

HERE = Anchor(53.0, 5.0)


def target(mmsi, east, north, name="", time_s=0.0):
    longitude, latitude = HERE.locate(east, north)
    return Target(time_s, mmsi, name, latitude, longitude, 0.0, 0.0, 100.0)


def test_averaging_does_not_narrow_the_interval_past_the_classs_spread():
    rng = np.random.default_rng(0)
    scans = sail(lambda time_s, view: [shaken(box_of((1500, 5 * time_s - 700), view, 40, 160), rng)], 300, northbound)
    early, late = (scans[at].contacts[0] for at in (60, -1))
    assert late.range_high_m / late.range_low_m > 0.9 * early.range_high_m / early.range_low_m > 2.5
    assert late.range_m == pytest.approx(0.75 * math.hypot(1500, 49), rel=0.05)
    assert late.range_low_m < 1500 < late.range_high_m


def test_the_operators_height_and_class_are_used_and_can_be_taken_back():
    estimator = Estimator(EstimatorSettings())

    def after(order, start):
        estimator.tell(1, order)
        return sail(lambda _, view: [box_of((9000, -60), view, 60, 250)], start + 2, estimator=estimator, start=start)[
            -1
        ].contacts[0]

    before = sail(lambda _, view: [box_of((9000, -60), view, 60, 250)], 20, estimator=estimator)[-1].contacts[0]
    told = after(Order(height_m=60), 20)
    assert (told.range_m, told.range_method) == (pytest.approx(9000, rel=0.005), "known_height")
    assert after(Order("Passenger ship", 0), 22).label == "passenger_ship"
    assert after(Order(""), 24).range_m == pytest.approx(before.range_m, rel=0.05)
    for number, order, named in ((7, Order("ferry"), "7"), (1, Order("whale"), "whale"), (1, Order(height_m=-3), "-3")):
        with pytest.raises(Refusal, match=named):
            estimator.tell(number, order)


def test_a_change_of_class_does_not_look_like_motion():
    scans = sail(lambda time_s, view: [box_of((1000, -60), view, label="yard_ship" if time_s < 30 else "ferry")], 120)
    assert (scans[50].contacts[0].label, scans[-1].contacts[0].label) == ("yard_ship", "ferry")
    assert max(scan.contacts[0].speed_kn for scan in scans[50:]) < 0.3
    assert scans[110].contacts[0].range_high_m / scans[110].contacts[0].range_low_m > 6


def test_the_dip_ranges_a_near_boat_whose_class_misleads_and_one_with_no_class():
    for label in ("small_boat", "raft"):
        scans = sail(lambda _, view, label=label: [box_of((200, -60), view, 2.2, 6, label, eye=10)], 5, eye_m=10)
        (contact,) = scans[-1].contacts
        assert (contact.label, contact.range_method) == (label, "dip")
        assert contact.range_m == pytest.approx(math.hypot(200, 60), rel=0.03)
    unlevelled = sail(
        lambda _, view: [box_of((200, -60), view, 2.2, 6, "raft", eye=10)],
        5,
        lambda _: replace(towing(), level_sigma=math.inf),
        eye_m=10,
    )
    assert unlevelled[-1].contacts[0].range_method == "bearing_only"


def test_length_counts_once_her_aspect_is_known():
    def ranged(length):
        return sail(lambda time_s, view: [box_of((1500, 8 * time_s - 500), view, 30, length)], 60)[-1].contacts[0]

    assert "length" in ranged(120).range_method
    assert ranged(120).range_m == pytest.approx(1500, rel=0.04)
    assert 0.8 * 1500 < ranged(180).range_m < 0.95 * 1500


def test_waves_that_hide_her_hull_do_not_make_her_read_far():
    def boxes(time_s, view):
        box = box_of((1200, -60), view, 30, 85)
        return [replace(box, y1=box.y1 - max(0, 3 + 5 * math.sin(1.3 * time_s)))]

    estimator = Estimator(EstimatorSettings())
    estimator.foretell(1, Order(height_m=30))
    assert sail(boxes, 40, estimator=estimator)[-1].contacts[0].range_m == pytest.approx(1200, rel=0.02)


def test_an_imu_that_is_half_a_degree_out_is_not_taken_for_a_wave():
    estimator = Estimator(EstimatorSettings())
    estimator.foretell(1, Order(height_m=30))
    scans = sail(lambda _, view: [box_of((1200, -60), view, 30, 85).moved(0, -5.3)], 40, estimator=estimator)
    assert [scans[at].contacts[0].range_m for at in (2, -1)] == pytest.approx([1200, 1200], rel=0.02)


def test_ais_corrects_the_range_and_marks_a_contact_without_it():
    traffic = [target(244000001, 2000, 0, "=ALBATROS"), target(244000002, 0, -15_000)]

    def boxes(_, view):
        return [box_of((2000, 0), view, 42), box_of((-1500, 0), view)]

    heard, silent = sail(boxes, 10, lambda _: towing(anchor=HERE, traffic=traffic))[-1].contacts
    assert (heard.ais, heard.mmsi, heard.name, heard.range_method) == ("matched", 244000001, "=ALBATROS", "ais")
    assert heard.range_m == pytest.approx(2000, rel=0.01)
    assert heard.range_high_m - heard.range_low_m < 450 < silent.range_high_m - silent.range_low_m
    assert (silent.ais, silent.mmsi) == ("none", 0)
    assert {one.ais for one in sail(boxes, 10, lambda _: towing(anchor=HERE))[-1].contacts} == {""}


def test_ais_is_not_matched_at_the_wrong_range_or_where_two_ships_fit_alike():
    for traffic in ([target(1, 12_000, 0)], [target(1, 1900, 0), target(2, 2100, 0)]):
        view = towing(anchor=HERE, traffic=traffic, layback=0)
        (contact,) = sail(lambda _, view: [box_of((2000, 0), view, length=85)], 10, lambda _, view=view: view)[
            -1
        ].contacts
        assert contact.mmsi == 0


def test_a_catalogue_as_a_spreadsheet_saves_it_changes_and_adds_classes(tmp_path):
    (path := tmp_path / "mine.csv").write_bytes(
        "\ufeffOur waters\r\n\r\n"
        "Label;Height (m);Height spread (pct);length_m;length_spread_pct;beam_m;TOP_SPEED_KN\r\n"
        "Ferry;22,5;5%;;;;\r\n;;;;;;\r\nPilot boat;6;10;15;10;4,5;28\r\n".encode()
    )
    shipped, mine = Catalogue.read(), Catalogue.read(str(path))
    assert set(shipped.labels) == set(LABELS)
    ferry, pilot = mine.index("ferry"), mine.index("pilot_boat")
    assert (math.exp(mine.log_height[ferry]), mine.height_spread[ferry]) == pytest.approx((22.5, 0.05))
    assert (mine.length_m[ferry], mine.beam_m[pilot]) == (shipped.length_m[ferry], 4.5)


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        ("ferry,0", "height_m"),
        ("ferry,20\nFerry,21", "Line 3"),
        ("tug,9", "height_spread_pct"),
        ("ferry,20 ft", "20 ft"),
    ],
)
def test_a_slip_in_a_catalogue_is_named(lines, named, tmp_path):
    (path := tmp_path / "mine.csv").write_text(f"label,height_m\n{lines}\n")
    with pytest.raises(Refusal, match=named):
        Catalogue.read(str(path))


@pytest.mark.parametrize("stated_in_proportion", [False, True])
def test_noisy_ranges_average_to_the_truth(stated_in_proportion):
    estimator, ranges = Estimator(EstimatorSettings()), np.random.default_rng(0).normal(2000, 400, 400)
    plots = (Observation(1, 0.005, one, 0.2 * one if stated_in_proportion else 400) for one in ranges)
    contacts = [estimator.update(at, [one], towing(layback=0)).contacts[0] for at, one in enumerate(plots)][100:]
    assert np.median([one.range_m for one in contacts]) == pytest.approx(2000, rel=0.04)
    assert np.mean([one.range_low_m < 2000 < one.range_high_m for one in contacts]) > 0.9


@pytest.mark.parametrize("start_m", [5000, 25_000])
def test_ais_gives_a_bearing_only_contact_her_approach_but_no_time_to_stay_shallow(start_m):
    estimator, ship = Estimator(EstimatorSettings()), replace(target(7, start_m, 0), speed=10.0, course=1.5 * math.pi)
    for time_s in range(90):
        view = towing(layback=0, anchor=HERE, traffic=[ship])
        (contact,) = estimator.update(time_s, [Observation(math.pi / 2, 0.002)], view).contacts
    assert (contact.godex_s, "steady_bearing" in contact.alarms) == (0, True)
    if start_m == 5000:
        assert (contact.range_m, contact.tcpa_s) == pytest.approx((4110, 411), rel=0.02)
        assert "collision" in contact.alarms
    else:
        assert (contact.ais, contact.range_method) == ("none", "bearing_only")
