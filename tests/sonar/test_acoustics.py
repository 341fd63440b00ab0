import math

import numpy as np
import pytest

from periscope.errors import Refusal
from periscope.sonar.acoustics import absorption_db_per_m
from periscope.sonar.materials import MATERIALS, SEABEDS, Material
from periscope.sonar.receiver import Receiver
from periscope.sonar.renderer import Renderer
from periscope.sonar.scene import Part, Scene
from periscope.sonar.settings import PRESETS, SonarSettings
from periscope.sonar.waterfall import COLUMNS, Waterfall
from seabed import BED, at, block, flown, speckle, write_world

ALTITUDE = 12
SMOOTH = Material(-20, -100)
SEABED = block((900, 900, 1), (0, 0, -ALTITUDE - 0.5))
HEADING_NORTH = at((0, 0, 0), 90)
SAMPLE_M = 75 / 1024


def echoes(*bodies, towfish=HEADING_NORTH, bed=SMOOTH, **settings):
    renderer = Renderer(Scene([Part(one, bed) for one in (SEABED, *bodies)]), SonarSettings(**settings))
    return renderer.echoes(renderer.trace(towfish))[0]


def dark_run(levels, plain):
    dark = np.flatnonzero(levels < 0.5 * plain)
    return dark[0] * SAMPLE_M, dark[-1] * SAMPLE_M


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("roll_deg", [0, 8])
def test_the_first_return_comes_at_the_altitude_and_the_seabed_has_no_gaps(preset, roll_deg):
    sample_m = PRESETS[preset].range_m / 1024
    for side in echoes(preset=preset, towfish=at((0, 0, 0), 37, 0, roll_deg)):
        first = np.argmax(side > 0.3 * side[: round(ALTITUDE / sample_m) + 4].max())
        assert first == pytest.approx(ALTITUDE / sample_m, abs=1)
        assert side[first + 2 :].min() > 20 * side[first - 3]


@pytest.mark.parametrize(("across", "height", "width"), [(30, 3, 0.01), (45, 1, 0.01), (20, 2, 6), (50, 2.5, 3)])
def test_an_object_to_port_echoes_and_shades_where_geometry_says(across, height, width):
    body = block((width, 20, height), (-across - width / 2, 0, height / 2 - ALTITUDE))
    (port, starboard), (plain, _) = echoes(body), echoes()
    assert np.array_equal(starboard, echoes()[1])
    top = math.hypot(across, ALTITUDE - height)
    assert np.argmax(port > 1.5 * plain) * SAMPLE_M == pytest.approx(top, abs=SAMPLE_M), "her top lays over"
    start = max(math.hypot(across, ALTITUDE), math.hypot(across + width, ALTITUDE - height))
    end = math.hypot((across + width) * ALTITUDE / (ALTITUDE - height), ALTITUDE)
    first, last = dark_run(port, plain)
    assert first == pytest.approx(start + SAMPLE_M / 2, abs=SAMPLE_M)
    assert last == pytest.approx(end - SAMPLE_M / 2, abs=SAMPLE_M)
    assert last - first + SAMPLE_M == pytest.approx(end - start, abs=SAMPLE_M)


def test_a_level_seabed_follows_lambert_and_the_beam_in_the_stated_units():
    ranges = np.arange(300, 1000) * SAMPLE_M
    grazing = np.arcsin(ALTITUDE / ranges)
    beam = 0.25 ** np.square((np.degrees(grazing) - 20) / 25)
    area = ranges * math.radians(0.5) / np.cos(grazing)
    assert echoes()[0, 300:1000] == pytest.approx(0.01 * np.sin(grazing) ** 2 * beam * area, rel=0.1)


def test_the_beam_has_width_along_the_track():
    def extent_m(along_beam_deg):
        post = block((0.1, 0.1, 3), (-60, 0, 1.5 - ALTITUDE))
        renderer = Renderer(Scene([Part(post, MATERIALS["steel"])]), SonarSettings(along_beam_deg=along_beam_deg))
        places = np.arange(-3, 3, 0.01)
        heard = np.array([renderer.echoes(renderer.trace(at((0, y, 0), 90)))[0, 0] for y in places])
        return math.sqrt(np.average(places**2, weights=(heard - heard.min(0)).sum(1)))

    assert extent_m(2) == pytest.approx(61 * math.radians(2) / math.sqrt(16 * math.log(2)), rel=0.2)


def test_harder_seabeds_are_brighter():
    levels = {name: echoes(bed=bed)[:, 300:].mean() for name, bed in SEABEDS.items()}
    assert levels["mud"] < levels["sand"] < levels["gravel"] < levels["rock"]


def test_the_surface_echoes_at_its_depth_and_lights_a_shadow():
    wall = block((0.01, 20, 3), (-30, 0, 1.5 - ALTITUDE))
    deep, shallow = (echoes(wall, surface_m=depth)[0] for depth in (-1, 7))
    assert np.argmax(shallow[:150]) * SAMPLE_M == pytest.approx(7, abs=SAMPLE_M)
    bounced = shallow - echoes(wall, surface_m=7, surface_loss_db=200)[0]
    assert 0 < bounced[480:540].mean() < 0.1 * deep[400]


def test_absorption_agrees_with_francois_and_garrison():
    assert [1000 * absorption_db_per_m(khz) for khz in (100, 500, 1000)] == pytest.approx([34, 130, 380], rel=0.12)


def test_the_gain_makes_up_the_losses_and_raises_the_noise():
    def power(echo, **settings):
        heard = Receiver(SonarSettings(**settings)).hear(np.full((300, 2, 1024), echo), np.arange(900.0))
        return 10 * np.log10(np.square(heard).mean((0, 1))[[200, 800]])

    assert power(1e-3) == pytest.approx([-30, -30], abs=0.6)
    losses = 40 * math.log10(4) + 2 * absorption_db_per_m(450) * 600 * SAMPLE_M
    assert np.diff(power(1, gain_spreading_db=0, gain_absorption=0)) == pytest.approx(-losses, abs=0.8)
    assert np.diff(power(0)) == pytest.approx(losses, abs=0.8)


@pytest.mark.parametrize("settings", [{}, {"preset": "600khz", "range_m": 30}])
def test_speckle_on_sand_is_like_the_real_files(settings, tmp_path):
    # The real file has 0.12 m between pings.
    altitude_m, speed = (4.5, 3.0) if settings else (11.25, 2.06)
    pings = flown(write_world(tmp_path, BED), (0, 0, 40, 0), altitude_m, 1, speed, **settings)
    patch = np.array([ping.amplitudes[1, 500:600] for ping in pings])
    assert speckle(patch) == pytest.approx([0.64, 0.32, 0.26], rel=0.2)


def test_a_seed_repeats_itself(tmp_path):
    world = write_world(tmp_path, BED)
    one, same, other = (flown(world, (0, 0, 2, 0), seed=seed)[-1].amplitudes for seed in (1, 1, 2))
    assert np.array_equal(one, same)
    assert not np.array_equal(one, other)


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"preset": "900khz", "range_m": 400}, "absorbs"),
        ({"range_m": 2}, "range_m"),
        ({"pulse_us": 15_000}, "pulse_us"),
        ({"preset": "50khz"}, "450khz"),
        ({"seabed": "jelly"}, "gravel"),
    ],
)
def test_an_impossible_setting_is_named(settings, named):
    with pytest.raises(Refusal, match=named):
        SonarSettings.read(settings).resolved()


def test_the_waterfall_has_port_on_the_left_and_the_newest_ping_on_top():
    waterfall, ping = Waterfall(0.015), np.zeros((2, 1024), np.float32)
    waterfall.add(ping)
    ping[0, 1000:] = 1
    waterfall.add(ping)
    rows, columns = np.nonzero(waterfall.picture())
    assert set(rows) == {0}
    assert columns.max() < COLUMNS / 50
