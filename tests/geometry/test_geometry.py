import math

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from periscope.geometry import earth
from periscope.geometry.frames import direction, heading_of, tilt_of, wrap
from periscope.geometry.geodesy import Anchor
from periscope.geometry.projections import Equirectangular, Pinhole


@pytest.mark.parametrize("heading", [0, 37, 90, 180, 270])
def test_heading_and_tilt_come_apart(heading):
    attitude = Rotation.from_euler("ZYX", [90 - heading, 7, -12], degrees=True)
    assert wrap(heading_of(attitude) - math.radians(heading)) == pytest.approx(0, abs=1e-9)
    assert tilt_of(attitude).as_euler("ZYX", degrees=True) == pytest.approx([0, 7, -12], abs=1e-9)


@pytest.mark.parametrize(
    "projection", [Equirectangular(3840, 1920), Equirectangular(3840, 400), Pinhole(640, 352, 1.2)]
)
def test_pixels_survive_a_round_trip(projection):
    x, y = np.random.default_rng(0).uniform(1, [projection.width - 1, projection.height - 1], (50, 2)).T
    assert np.allclose(projection.pixels(projection.directions(x, y)), (x, y))


def test_starboard_is_right_and_up_is_up():
    assert Equirectangular(360, 180).pixels(direction(math.pi / 2, math.pi / 6)) == pytest.approx((270, 60))
    assert Pinhole(200, 100, math.pi / 2).pixels(np.array([1, -1, 0.25])) == pytest.approx((200, 25))


def test_the_horizon_from_the_probe_is_2400_m_away_and_hides_4_m_at_10_km():
    assert earth.horizon_distance(0.4) == pytest.approx(2440, abs=5)
    assert earth.drop(10_000 - earth.horizon_distance(0.4), 0) == pytest.approx(3.85, abs=0.02)


def test_the_local_vertical_leans_away_from_the_origin():
    up = earth.local_level(10_000, 0).apply([0, 0, 1])
    assert up == pytest.approx([10_000 / earth.RADIUS_M, 0, 1], abs=1e-5)


def test_a_mile_north_is_a_minute_of_latitude():
    assert Anchor(45, 10, 100, 200).locate(100, 2052) == pytest.approx((10, 45 + 1 / 60), abs=2e-5)
