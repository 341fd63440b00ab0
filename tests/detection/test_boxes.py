import math

import pytest
from scipy.spatial.transform import Rotation

from periscope.detection.boxes import Box, fuse, merge
from periscope.detection.tilted import TiltedBox
from periscope.geometry.projections import Equirectangular

PANORAMA = Equirectangular(3840, 1920)


def test_a_vessel_on_the_seam_keeps_one_box_whatever_its_labels():
    surer = Box("ferry", 0.9, 3838, 940, 3900, 960)
    assert merge([Box("frigate", 0.6, 1, 941, 59, 960), surer], 3840) == [surer]


def test_a_piece_of_a_ship_goes_but_a_boat_in_front_of_it_stays():
    ship, boat = Box("ferry", 0.9, 0, 0, 900, 200), Box("small_boat", 0.8, 100, 180, 130, 199)
    assert merge([ship, boat, Box("yard_ship", 0.45, 300, 20, 400, 90)]) == [ship, boat]


def test_a_sure_piece_does_not_displace_the_whole():
    whole = Box("ferry", 0.7, 0, 0, 900, 200)
    assert merge([Box("ferry", 0.85, 0, 100, 200, 200), whole]) == [Box("ferry", 0.85, *whole.edges)]


def test_looks_that_agree_add_up_and_one_look_counts_once():
    faint = Box("ferry", 0.3, 0, 0, 100, 20)
    joined, alone = fuse([[faint, faint.moved(1), faint.moved(500)], [faint.moved(4)], [], []], lambda _: 4)
    assert (joined.label, joined.score, joined.x0) == ("ferry", pytest.approx(0.3), pytest.approx(2))
    assert alone.score == pytest.approx(1 - 0.7**0.5)


def test_rolling_to_starboard_lifts_the_starboard_horizon_and_slants_the_one_ahead():
    tilt = Rotation.from_euler("x", 10, degrees=True)
    abeam = TiltedBox.of(Box("ferry", 1, 2870, 955, 2890, 965), PANORAMA, tilt)
    assert (abeam.x, abeam.y) == pytest.approx((2880, 960 - 3840 / 36))
    assert math.degrees(TiltedBox.of(Box("ferry", 1, 1910, 955, 1930, 965), PANORAMA, tilt).theta) == pytest.approx(
        -10, abs=0.01
    )


@pytest.mark.parametrize("left", [0.5, 1000, 3800])
def test_tilting_loses_nothing(left):
    tilt, box = Rotation.from_euler("YX", [8, -11], degrees=True), Box("ferry", 1, left, 930, left + 90, 960)
    back = TiltedBox.of(box, PANORAMA, tilt).levelled(PANORAMA, tilt)
    assert (back.x0, back.y0, back.x1, back.y1) == pytest.approx((box.x0, box.y0, box.x1, box.y1))
