"""Nodes that die, clocks that jump, and a camera on another host."""

import json
import signal
import sys

import numpy as np
import pytest
from playwright.sync_api import expect
from rosgraph_msgs.msg import Clock

from field import BEARINGS, EPOCH_S, SHIPS, bearing_errors, opened, write_video
from hosts import POSSIBLE, two_hosts
from periscope.camera.codec import encode_jpeg
from periscope.geometry.projections import Equirectangular
from periscope.nodes import convert, topics
from periscope.recordings.messages import seconds
from support import PERISCOPE, free_port, lookout, recorded

pytestmark = pytest.mark.system
# A camera whose picture never changes is frozen.
RIPPLING = [
    np.vstack([SHIPS[: len(SHIPS) * 2 // 3], np.roll(SHIPS[len(SHIPS) * 2 // 3 :], shift, 1)]) for shift in (0, 99)
]
DRIVER = """
import rclpy, sensor_msgs.msg as m
rclpy.init(); node = rclpy.create_node("driver"); out = node.create_publisher(m.Image, "thermal/image", 5)
node.create_timer(0.2, lambda: out.publish(m.Image(data=bytes(10_000)))); rclpy.spin(node)
"""
"""Somebody else's node, with Fast DDS as it comes."""


def tracked(scan):
    return [one.probe_bearing_deg for one in scan.contacts if one.status == "tracking"] * (not scan.blind)


@pytest.mark.browser
def test_every_node_comes_back_and_the_console_shows_the_gap(start, ear, page, tmp_path):
    port, bag, report = free_port(), tmp_path / "bag", tmp_path / "report.json"
    run = start(*PERISCOPE, "sim", "--port", port, "--record", bag, "--report", report, "--no-antialiasing")
    ear.until_tracking()
    ear.listen(topics.DIAGNOSTICS, topics.WATERFALL)

    def working_again():
        reports = (one for array in ear.heard[topics.DIAGNOSTICS] for one in array.status if one.message == "working")
        return {one.name for one in reports if ("restarts", "1") in [(pair.key, pair.value) for pair in one.values]}

    killed = []
    for nodes, sent in (
        (["sim_bridge", "annotator", "xr_bridge"], signal.SIGKILL),
        (["probe_camera", "sidescan", "wreck_finder"], signal.SIGTERM),
        (["vessel_detector", "contact_estimator", "recorder"], signal.SIGKILL),
    ):
        for node in nodes:
            run.find(f"nodes {node}").send_signal(sent)
        killed += nodes
        ear.until(lambda dead=frozenset(killed): working_again() == dead)
    ear.heard.clear()
    ear.until(lambda: ear.heard[topics.WATERFALL] and any(map(tracked, ear.heard[topics.CONTACTS])))
    page.goto(f"http://127.0.0.1:{port}/")
    for words in ("vessel_detector was down for", "contacts are numbered afresh"):
        expect(page.locator("#gaps")).to_contain_text(words)
    page.close()
    run.press_ctrl_c()
    # A recording with a gap is no success.
    assert (run.finish(30), run.output.count("is being started again")) == (2, len(killed))
    assert f"what it saw before that is not in {bag}-2." in run.output
    assert "Traceback" not in run.output
    assert next(opened(bag).frames()).decode().shape == next(opened(tmp_path / "bag-2").frames()).decode().shape
    scores = json.loads(report.read_text())
    assert scores["simulated_s"] >= (scores["frames"] - 1) / 4


def test_the_lookout_sees_on_when_the_clock_jumps_either_way(start, ear, tmp_path):
    (parameters := tmp_path / "p.yaml").write_text("vessel_detector: {ros__parameters: {use_imu: false}}")
    run = lookout(start, xr=False, use_sim_time=True, params_file=str(parameters))
    ticks, camera, info = (
        ear.node.create_publisher(one.type, one.name, 10) for one in (topics.CLOCK, topics.PICTURES, topics.CAMERA_INFO)
    )
    jpegs, now = [convert.octets(encode_jpeg(picture, 95)) for picture in RIPPLING], [0.0]

    def feed():
        now[0] += 0.25
        stamp = convert.header(now[0], convert.OPTICAL)
        ticks.publish(Clock(clock=stamp.stamp))
        info.publish(convert.camera_info(Equirectangular.of(SHIPS), stamp))
        camera.publish(topics.PICTURES.type(header=stamp, format="jpeg", data=jpegs[round(4 * now[0]) % 2]))

    ear.node.create_timer(0.2, feed)
    ear.listen(topics.CONTACTS)
    # A computer with no battery starts in 1970, until a satellite tells it the time.
    for now[0] in (100.0, EPOCH_S, EPOCH_S - 3600, EPOCH_S + 3600):

        def latest(since_s=now[0]):
            return [scan for scan in ear.heard[topics.CONTACTS][-1:] if 0 < seconds(scan) - since_s < 600]

        ear.until(lambda: any(len(tracked(scan)) >= len(BEARINGS) for scan in latest()))
        (scan,) = latest()
        assert len([one for one in scan.contacts if one.status != "lost"]) == len(BEARINGS)
        assert max(bearing_errors(tracked(scan), BEARINGS)) < 1
    assert run.process.poll() is None
    assert "started again" not in run.output


@pytest.mark.skipif(not POSSIBLE, reason="network namespaces need root, iproute2 and /dev/net/tun")
def test_the_camera_on_another_host_is_seen_through_packet_loss(start, ear, tmp_path):
    video, bag, live = write_video(tmp_path / "sea.mp4", RIPPLING), tmp_path / "bag", [*PERISCOPE, "live", "--lan"]
    with two_hosts(loss=0.05) as wire:
        runs = [
            start(*wire.on(0, *live, video, "--part", "camera")),
            start(*wire.on(1, *live, "--part", "lookout", "--no-xr", "--record", bag)),
        ]
        start(*wire.on(0, "env", "ROS_AUTOMATIC_DISCOVERY_RANGE=SUBNET", sys.executable, "-c", DRIVER))
        ear.until(lambda: recorded(bag).get("/detections", 0) > 20 and recorded(bag).get("/thermal/image"))
        for run in reversed(runs):
            run.press_ctrl_c()
            assert run.finish(20) == 0
    counts = recorded(bag)
    assert wire.lost > 100
    assert counts["/probe/image/compressed"] >= 0.8 * counts["/probe/camera_info"]
    assert counts["/contacts"] > 20
