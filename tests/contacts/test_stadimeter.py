import math

import pytest

from periscope.contacts.catalogue import HEIGHTS, height_of
from periscope.contacts.stadimeter import range_from_angle
from periscope.detection.boxes import LABELS
from periscope.geometry.earth import RADIUS_M


def angle_on_a_sphere(height, distance, eye):
    def elevation(up, along):
        turn = along / RADIUS_M
        return math.atan2((RADIUS_M + up) * math.cos(turn) - RADIUS_M - eye, (RADIUS_M + up) * math.sin(turn))

    return elevation(height, distance) - elevation(0, min(distance, RADIUS_M * math.acos(RADIUS_M / (RADIUS_M + eye))))


@pytest.mark.parametrize("eye", [0.4, 3, 25])
@pytest.mark.parametrize("distance", [40, 100, 1000, 2400, 2500, 10_000])
@pytest.mark.parametrize("height", [12, 50])
def test_range_agrees_with_spherical_geometry(height, distance, eye):
    assert range_from_angle(height, angle_on_a_sphere(height, distance, eye), eye) == pytest.approx(distance, rel=1e-3)


def test_doubt_about_the_class_widens_the_spread():
    assert set(HEIGHTS) == set(LABELS)
    torn = height_of({"yard_ship": 0.55, "small_boat": 0.45})
    assert torn.typical_m == HEIGHTS["yard_ship"].typical_m
    assert torn.spread > 2 * HEIGHTS["yard_ship"].spread
    assert height_of({"whale": 1.0}) is None
