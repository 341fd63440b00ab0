import socket

import pytest

from periscope.errors import Refusal
from periscope.graph import GRAPHS, arguments, describe
from periscope.node_settings import NODE_SETTINGS
from support import ROOT, assert_refused, free_port, periscope


def test_switches_choose_the_nodes_and_nothing_opens_without_a_display():
    graph = describe("full", {"xr": "false", "sonar": "False", "seed": "7", "rviz": "true", "record": ""})
    assert list(graph.nodes) == ["sim_bridge", "probe_camera", "vessel_detector", "contact_estimator", "annotator"]
    assert graph.nodes["sim_bridge"] == {"seed": 7, "use_sim_time": False}
    assert graph.nodes["vessel_detector"] == {"use_sim_time": True}
    assert not graph.rviz


def test_arguments_win_over_a_nodes_section_which_wins_over_the_wildcard(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(
        "/sim_bridge:\n  ros__parameters: {sea_state: 3, world: coast}\n"
        "/**:\n  ros__parameters: {sea_state: 1, threshold: 1, use_sim_time: true}\n"
    )
    nodes = describe("full", {"params_file": str(path), "world": "wreck_survey", "xr": False}).nodes
    assert (nodes["sim_bridge"]["world"], nodes["sim_bridge"]["sea_state"]) == ("wreck_survey", 3)
    assert nodes["vessel_detector"]["threshold"] == 1.0


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("vessel_detector: {ros__parameters: {treshold: 0.5}}", "treshold"),
        ("detector: {ros__parameters: {threshold: 0.5}}", "detector"),
        ("vessel_detector: {ros__parameters: {threshold: high}}", "high"),
        ("threshold: 0.5", "ros__parameters"),
        ("sidescan:\n\tros__parameters: {}", "line 2"),
    ],
)
def test_a_slip_in_a_parameter_file_is_named(text, named, tmp_path):
    (path := tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(Refusal, match=named):
        describe("full", {"params_file": str(path), "xr": False})


def test_sim_refuses_in_one_sentence_before_it_starts(tmp_path):
    (tmp_path / "old.json").write_text("{}")
    port = ("--port", free_port())
    assert_refused(periscope("sim", *port, "--world", "atlantis"), "atlantis", "open_sea")
    assert_refused(periscope("sim", *port, "--model", "absent.xml"), "absent.xml")
    assert_refused(periscope("sim", *port, "--params-file", "absent.yaml"), "absent.yaml")
    assert_refused(periscope("sim", *port, "--report", tmp_path / "old.json"), "old.json")
    assert_refused(periscope("sim", *port, "--record", tmp_path), tmp_path)
    assert_refused(periscope("sim", *port, "--sea-state", 9), "sea_state")
    assert_refused(periscope("sim", *port, "--record", tmp_path / "b", "--report", tmp_path / "b/r.json"), "r.json")
    assert_refused(periscope("sim", *port, "--report", tmp_path / "old.json/r.json"), "Cannot write")
    with socket.create_server(("127.0.0.1", port[1])):
        assert_refused(periscope("sim", *port), port[1], "in use")


def test_the_manual_lists_every_parameter_and_launch_argument():
    manual = (ROOT / "docs/nodes.md").read_text()
    for node, settings in NODE_SETTINGS.items():
        section = manual.split(f"### `{node}`")[1].split("\n#")[0]
        for name, field in settings.model_fields.items():
            assert f"| `{name}` | `{field.default!r}` | {field.description} |" in section
    for kind in GRAPHS:
        assert (ROOT / "launch" / f"{kind}.launch.py").is_file()
        assert all(f"`{name}`" in manual for name in arguments(kind))


@pytest.mark.parametrize(("kind", "given"), [("full", {}), ("live", {"source": "rtsp://127.0.0.1:9/camera"})])
def test_the_two_parts_make_the_whole_graph(kind, given):
    console = {"port": free_port()}
    whole, camera, lookout = (
        describe(kind, options).nodes
        for options in (given | console, given | {"part": "camera"}, console | {"part": "lookout"})
    )
    assert "probe_camera" in camera
    assert sorted([*camera, *lookout]) == sorted(whole)


@pytest.mark.parametrize(
    ("kind", "part", "name"),
    [("full", "lookout", "duration"), ("live", "lookout", "source"), ("live", "camera", "model")],
)
def test_an_option_for_the_other_part_is_refused(kind, part, name):
    with pytest.raises(Refusal, match=f"{name} has no use.*other machine"):
        describe(kind, {"part": part, name: "5"})
