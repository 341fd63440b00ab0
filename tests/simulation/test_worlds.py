import math

import numpy as np
import pytest

from periscope.errors import Refusal
from periscope.geometry.earth import drop
from periscope.geometry.frames import KNOT, heading_of, wrap
from periscope.geometry.poses import Pose
from periscope.simulation import instruments, truth
from periscope.simulation.motion import OWN_SHIP, PROBE, afloat, poses_at
from periscope.simulation.routes import Track
from periscope.simulation.sdf import find_world, pose_of
from periscope.simulation.staging import stage
from periscope.simulation.waves import SIGNIFICANT_HEIGHT_M
from periscope.simulation.weather import Weather
from periscope.simulation.world import World
from support import ROOT

WORLDS = ["open_sea", "coast", "collision_course", "wreck_survey"]


def script(world, weather=None):
    tracks = {name: Track(route, pose_of(world.models[name]).position[:2], 0) for name, route in world.routes.items()}
    labels, waves = {name: route.label for name, route in world.routes.items()}, (weather or Weather()).waves
    return lambda time_s: poses_at(time_s, tracks, labels, waves)


@pytest.mark.parametrize("sea_state", range(6))
def test_waves_have_the_significant_height_of_their_sea_state(sea_state):
    places = np.random.default_rng(0).uniform(-3000, 3000, (20_000, 2))
    heights = Weather(7, sea_state).waves.drawn_height(places, 3.0, 0.0)
    assert 4 * heights.std() == pytest.approx(SIGNIFICANT_HEIGHT_M[sea_state], rel=0.03)


def test_a_float_lies_along_the_surface():
    waves, place = Weather(3, 4).waves, np.array([5.0, 9.0])
    deck = afloat(place, np.array([1, 1]), waves, 2.0, 0.01).apply(np.array([[0.05, 0, 0], [0, 0.05, 0]]))
    assert deck[:, 2] == pytest.approx(waves.drawn_height(deck[:, :2], 2.0, 0.0), abs=2e-4)


@pytest.mark.parametrize("name", WORLDS)
def test_the_probe_is_towed_at_five_knots_and_everything_moves_smoothly(name):
    at = script(World(find_world(name)))
    for time_s in range(0, 3000, 7):
        now, soon = at(time_s), at(time_s + 1)
        assert math.dist(now[PROBE].position[:2], soon[PROBE].position[:2]) == pytest.approx(5 * KNOT, rel=0.01)
        for model in now:
            assert abs(wrap(heading_of(now[model].orientation) - heading_of(soon[model].orientation))) < 0.2


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_the_collision_course_collides_on_any_seed(seed, tmp_path):
    at = script(stage(World(find_world("collision_course")), Weather(seed), tmp_path))
    assert math.dist(at(300)["ferry"].position, at(300)[OWN_SHIP].position) < 10


def test_a_seed_changes_the_traffic_but_not_the_wreck_and_repeats_itself(tmp_path):
    worlds = []
    for index, seed in enumerate((5, 5, 6)):
        (folder := tmp_path / str(index)).mkdir()
        worlds.append(stage(World(find_world("open_sea")), Weather(seed), folder))
    ferries = [pose_of(world.models["ferry"]).apply(world.triangles("ferry")).mean((0, 1)) for world in worlds]
    assert ferries[0] == pytest.approx(ferries[1])
    assert math.dist(ferries[0], ferries[2]) > 20
    assert all(worlds[0].poses[name].is_near(worlds[2].poses[name]) for name in ("ship_wreck", "seabed"))


def test_truth_shows_a_far_ship_hull_down_and_hidden_by_a_near_one():
    calm, mast = Weather(0, 0).waves, np.array([[0, y, z] for y in (-20, 20) for z in (0, 12.0)])
    poses = {
        name: afloat(np.array([0, north]), np.array([0, 1]), calm, 0, 1)
        for name, north in ((PROBE, 0), ("far", 10_000), ("near", 500))
    }
    near, far = truth.sight({"far": ("ferry", mast), "near": ("ferry", mast)}, poses, calm, 0)
    assert poses["far"].position[2] == pytest.approx(-drop(0, 10_000))
    assert far.box.height == pytest.approx((12 - 3.85) / 10_000 * 3840 / math.tau, rel=0.01)
    assert wrap(far.bearing) == pytest.approx(0, abs=1e-6)
    assert (near.hidden, far.hidden) == pytest.approx((0, 1))


def test_the_instruments_have_their_stated_noise():
    at, probe = script(World(find_world("wreck_survey")), Weather(0, 0)), instruments.Instruments(1)
    steady = at(0)
    readings = [
        probe.read(step * 0.5, steady | {OWN_SHIP: Pose(np.array([step, 0, 0.0]), steady[OWN_SHIP].orientation)})
        for step in range(2000)
    ][2:]
    assert np.std([one.attitude.as_rotvec() for one in readings], 0) == pytest.approx(
        instruments.ATTITUDE_SIGMA, rel=0.15
    )
    assert np.mean([one.acceleration for one in readings], 0) == pytest.approx([0, 0, 9.807], abs=0.01)
    assert np.mean([one.own_velocity for one in readings], 0) == pytest.approx([2, 0, 0], abs=0.01)


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("model://ferry", "model://barge", "model://barge"),
        ('speed_kn="15"', 'speed_kn="fast"', "ferry"),
        ('model="ferry"', 'model="ghost"', "ghost"),
        ("<pose>520 -620 0", "<pose>east -620 0", "east -620"),
        (">180<", ">half<", "swing_deg"),
        ("</world>", "", "as SDF"),
        ("periscope.simulation.director", "other", "director"),
    ],
)
def test_a_broken_world_is_refused_by_name(old, new, named, tmp_path):
    (path := tmp_path / "mine.sdf").write_text((ROOT / "worlds" / "open_sea.sdf").read_text().replace(old, new))
    with pytest.raises(Refusal, match=named):
        World(path)
