import cv2
import numpy as np
import pytest

from periscope.detection.boxes import Box
from periscope.detection.edges import measure


def ship(top, waterline, mast=True):
    """Drawn 16 times larger and averaged down, so that her edges are known to a sixteenth of a pixel."""
    large = np.full((60 * 16, 100 * 16, 3), (230, 200, 170), np.uint8)
    large[round(waterline * 16) :] = (130, 90, 60)
    large[round(waterline * 16) - 120 : round(waterline * 16), 30 * 16 : 70 * 16] = 30
    large[round(top * 16) : round(waterline * 16), 800 : 800 + 6 * mast] = 30
    return cv2.resize(large, (100, 60), interpolation=cv2.INTER_AREA)


@pytest.mark.parametrize("seed", range(10))
def test_masthead_and_waterline_are_found_below_the_pixel(seed):
    rng = np.random.default_rng(seed)
    top, waterline = rng.uniform(22, 23), rng.uniform(40, 41)
    rough = Box("ferry", 0.9, 30, top + rng.uniform(-0.8, 1.8), 70, waterline + rng.uniform(-1, 1))
    found = measure(ship(top, waterline), rough)
    assert (found.y0, found.y1) == pytest.approx((top, waterline), abs=0.27)


def test_the_boxs_top_is_kept_where_no_mast_shows_and_against_land_and_at_the_pictures_edge():
    rough = Box("ferry", 0.9, 30, 29, 70, 40)
    assert measure(ship(22, 40, mast=False), rough).y0 == 29
    town = ship(28, 40)
    town[:31] = np.random.default_rng(0).integers(0, 255, (31, 100, 1))
    assert measure(town, rough).y0 == pytest.approx(29, abs=1)
    assert measure(ship(22, 40)[:42], rough) == rough
