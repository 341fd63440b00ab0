import math

import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from periscope.geometry.poses import Pose
from periscope.sonar.renderer import Renderer
from periscope.sonar.settings import SonarSettings
from periscope.sonar.waterfall import COLUMNS, Waterfall

ALTITUDE = 12


def block(size, centre):
    return trimesh.creation.box(size).triangles + centre


SEABED = block((400, 400, 1), (0, 0, -ALTITUDE - 0.5))
HEADING_NORTH = Pose(np.zeros(3), Rotation.from_euler("z", 90, degrees=True))


def test_the_first_return_comes_at_the_altitude_and_the_seabed_has_no_gaps():
    renderer = Renderer(SEABED, SonarSettings())
    for side in renderer.echoes(HEADING_NORTH):
        first = np.flatnonzero(side)[0]
        assert first == pytest.approx(ALTITUDE / renderer.sample_m, abs=1)
        assert side[first:].all()


def test_a_wall_to_port_casts_the_shadow_that_geometry_gives():
    wall = block((0.01, 20, 3), (-30, 0, -ALTITUDE + 1.5))
    renderer = Renderer(np.concatenate([SEABED, wall]), SonarSettings())
    port, starboard = renderer.echoes(HEADING_NORTH)
    beyond = round(13 / renderer.sample_m)
    shadow = (np.flatnonzero(port[beyond:] == 0) + beyond) * renderer.sample_m
    assert shadow[0] == pytest.approx(math.hypot(30, ALTITUDE), abs=0.2)
    assert shadow[-1] == pytest.approx(math.hypot(30 * ALTITUDE / (ALTITUDE - 3), ALTITUDE), abs=0.2)
    assert starboard[beyond:].all()


def test_speckle_is_rayleigh():
    renderer = Renderer(SEABED, SonarSettings())
    patch = np.array([renderer.ping(HEADING_NORTH)[0, 500:520] for _ in range(100)])
    assert patch.std() / patch.mean() == pytest.approx(0.523, abs=0.03)


def test_the_waterfall_has_port_on_the_left_and_the_newest_ping_on_top():
    waterfall, ping = Waterfall(), np.zeros((2, 1024), np.float32)
    waterfall.add(ping)
    ping[0, 1000:] = 1
    waterfall.add(ping)
    rows, columns = np.nonzero(waterfall.picture())
    assert set(rows) == {0}
    assert columns.max() < COLUMNS / 50
