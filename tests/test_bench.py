import json

import numpy as np

from periscope.bench.figures import Figure
from periscope.bench.inputs import write_world
from periscope.bench.parts import summary
from periscope.simulation.world import World
from support import assert_refused, periscope


def test_a_headline_is_the_worst_of_its_speed_ups_whether_times_or_rates():
    figures = [
        ("lookout", Figure("empty", 50, "ms", 200, "lookout_speedup")),
        ("lookout", Figure("busy", 80, "ms", 200, "lookout_speedup")),
        ("sonar", Figure("small", 500, "pings/s", 25, "sonar_speedup")),
        ("start", Figure("help", 0.12345, "s", headline="help_s")),
    ]
    found = summary(figures, 1)
    assert (found["lookout_speedup"], found["sonar_speedup"], found["help_s"]) == (2.5, 20, 0.123)
    assert [row["speedup"] for row in found["figures"]] == [4, 2.5, 20, None]


def test_what_was_not_timed_is_null():
    found = json.loads(periscope("bench", "--only", "Start", "--json").stdout)
    assert (found["lookout_speedup"], found["sonar_speedup"]) == (None, None)
    assert [row["value"] for row in found["figures"]] == [found["help_s"]]
    assert found["help_s"] > 0


def test_an_unknown_part_is_refused():
    assert_refused(periscope("bench", "--only", "lookout,radar"), "radar", "sonar")


def test_the_scenes_hold_the_ships_asked_for_and_no_others(tmp_path):
    empty, busy = (World(write_world(tmp_path / f"{ships}.sdf", ships, np.random.default_rng(0))) for ships in (0, 12))
    assert {*empty.models} == {"sea", "sky", "seabed", "ship_wreck", "tow_vessel", "probe", "towfish"}
    assert (len(busy.models) - len(empty.models), [*busy.routes]) == (12, ["tow_vessel"])
