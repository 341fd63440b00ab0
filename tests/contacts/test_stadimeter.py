import json

import pytest

from periscope.contacts.stadimeter import angle_at, range_from_angle, range_from_dip
from seaway import elevation, waterline
from support import assert_refused, periscope


@pytest.mark.parametrize("eye", [0.4, 3, 25])
@pytest.mark.parametrize("distance", [40, 100, 1000, 2400, 2500, 10_000])
@pytest.mark.parametrize("height", [12, 50])
def test_range_agrees_with_spherical_geometry(height, distance, eye):
    angle = elevation(height, distance, eye) - waterline(distance, eye)
    assert range_from_angle(height, angle, eye) == pytest.approx(distance, rel=1e-3)
    assert angle_at(height, distance, eye) == pytest.approx(angle, rel=1e-3)
    assert distance > 1000 or range_from_dip(-waterline(distance, eye), eye) == pytest.approx(distance, rel=1e-3)


def calculate(*words):
    return json.loads(periscope("stadimeter", *words, "--json").stdout)


def test_the_calculator_allows_for_the_hull_that_the_horizon_hides():
    angle_deg = (elevation(12, 10_000, 0.4) - waterline(10_000, 0.4)) * 57.29578
    result = calculate("--height-m", 12, "--angle-deg", angle_deg, "--eye-m", 0.4)
    assert result["range_m"] == pytest.approx(10_000, rel=1e-3)
    assert (result["plain_range_m"], result["hidden_m"]) == pytest.approx((14_700, 3.85), rel=0.01)


def test_the_calculator_has_the_papers_equations_and_a_classs_interval():
    plain = calculate("--height-m", 30, "--pixels", 12, "--fov-deg", 90, "--width-px", 1920, "--plain")
    assert plain["range_m"] == pytest.approx(960 * 30 / 12)
    ferry = calculate("--class", "Ferry", "--angle-deg", 2)
    assert ferry["range_high_m"] / ferry["range_m"] == pytest.approx(1.8, abs=0.01)


def test_the_calculator_refuses_what_cannot_be():
    assert_refused(periscope("stadimeter", "--height-m", 12), "--angle-deg")
    assert_refused(periscope("stadimeter", "--height-m", "nan", "--angle-deg", 1), "--height-m")
    assert_refused(periscope("stadimeter", "--height-m", 12, "--angle-deg", 0), "--angle-deg")
    assert_refused(periscope("stadimeter", "--height-m", 12, "--pixels", 9), "--focal-px")
    assert_refused(periscope("stadimeter", "--height-m", 1, "--angle-deg", 30, "--eye-m", 20), "never")
