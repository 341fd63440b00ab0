import numpy as np
from scipy.spatial.transform import Rotation

from field import SHIPS
from periscope.detection.detector import Detector
from periscope.detection.settings import DetectorSettings


def test_a_long_low_ship_has_one_whole_box_wherever_the_seam_cuts_her():
    detector, level, width = Detector(DetectorSettings()), Rotation.identity(), SHIPS.shape[1]
    ship = max(detector.in_panorama(SHIPS, level), key=lambda box: box.width / box.height)
    # Drawn out to 170 px, she is longer than both margins of the finest strip together.
    first, last = round(ship.x0), round(ship.x1)
    picture = np.roll(SHIPS[:, np.r_[:first, np.linspace(first, last, 170).astype(int), last:width]], -first, 1)[
        :, :width
    ]
    for astern in (20, 55, 70, 85, 100, 115, 150):
        true = ship.moved(-ship.x0).stretched(170 / ship.width, 1).moved(-astern)
        found = [box for box in detector.in_panorama(np.roll(picture, -astern, 1), level) if box.overlap(true, width)]
        assert [box.iou(true, width) > 0.6 for box in found] == [True], astern
