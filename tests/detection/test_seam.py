import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from field import SHIPS
from periscope.detection.detector import Detector
from periscope.detection.settings import DetectorSettings

WIDTH, LENGTH = 1280, 150


def test_a_long_low_ship_has_one_whole_box_wherever_the_seam_cuts_her():
    """She is longer than both margins of the finest strip, and too low for the next to take her anywhere else."""
    detector, level = Detector(DetectorSettings()), Rotation.identity()
    ship = max(detector.in_panorama(SHIPS, level), key=lambda box: box.width / box.height)
    across, down = LENGTH / ship.width, 1.8
    drawn = np.array([[across, 0, 400 - across * ship.x0], [0, down, 200 - down * len(SHIPS) / 2]])
    picture = cv2.warpAffine(SHIPS, drawn, (WIDTH, 400))
    for seam in range(420, 400 + LENGTH, 18):
        true = ship.stretched(across, down).moved(drawn[0, 2] - seam, drawn[1, 2])
        found = [box for box in detector.in_panorama(np.roll(picture, -seam, 1), level) if box.overlap(true, WIDTH)]
        assert [box.iou(true, WIDTH) > 0.6 for box in found] == [True], seam
