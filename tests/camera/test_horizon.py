import math

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from periscope.camera.horizon import find_tilt, tilt_for
from periscope.camera.levelling import level
from periscope.geometry.projections import Equirectangular
from support import sea_and_sky, tilt_error_deg


@pytest.mark.parametrize("angles", [(0, 0), (3, -2), (-14, 9), (0, 25)])
def test_the_tilt_is_found_with_land_and_a_near_ship_on_the_horizon(angles):
    tilt = Rotation.from_euler("YX", angles, degrees=True)
    upright = sea_and_sky()
    cv2.fillPoly(upright, [np.array([(200, 480), (400, 410), (560, 440), (900, 480)])], (60, 90, 70))
    upright[380:490, 1200:1500] = 250
    picture = level(upright, tilt.inv(), 0, 0, 1920, 960)
    assert tilt_error_deg(find_tilt(picture, Equirectangular.of(picture)), tilt) < 0.2


def test_a_picture_with_no_horizon_has_none_and_is_taken_as_level():
    noise = np.random.default_rng(0).integers(0, 255, (960, 1920, 3), np.uint8)
    for picture in (noise, np.full_like(noise, 128), noise[:1, :2]):
        assert find_tilt(picture, Equirectangular.of(picture)) is None
        assert tilt_for(picture, None).magnitude() == 0


def test_the_imu_wins_over_the_picture():
    attitude = Rotation.from_euler("ZX", [1.0, 0.1])
    assert tilt_for(sea_and_sky(), attitude).magnitude() == pytest.approx(0.1)


def test_a_level_photograph_of_a_quay_is_left_level(data):
    picture = cv2.imread(str(data / "recordings/quay-equirectangular.jpg"))
    assert math.degrees(tilt_for(picture, None).magnitude()) < 0.5
