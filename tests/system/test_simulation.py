import csv
import json
import math
import signal
import subprocess
import sys

import numpy as np
import pytest
from cv_bridge import CvBridge
from mcap.reader import make_reader
from rcl_interfaces.srv import DescribeParameters
from rosbags.highlevel import AnyReader

from field import assert_same_contacts
from periscope.nodes import topics
from periscope.recordings.messages import seconds
from support import PERISCOPE, ROOT, assert_refused, free_port, periscope

pytestmark = pytest.mark.system
NODES = {
    "sim_bridge",
    "probe_camera",
    "vessel_detector",
    "contact_estimator",
    "annotator",
    "sidescan",
    "wreck_finder",
    "xr_bridge",
    "data_capture",
}
QUICK_SIM = (*PERISCOPE, "sim", "--no-antialiasing")


def test_contacts_agree_with_truth_and_with_the_recording(start, ear, tmp_path):
    report, bag, out = tmp_path / "report.json", tmp_path / "bag", tmp_path / "out"
    ear.listen(topics.CONTACTS, topics.TRUTH)
    run = start(
        *PERISCOPE, "sim", "--seed", 11, "--duration", 15, "--report", report, "--record", bag, "--port", free_port()
    )
    ear.until(lambda: run.process.poll() is not None, timeout=240)
    assert run.finish() == 0
    assert "Traceback" not in run.output

    scores = json.loads(report.read_text())
    assert scores["vessels_scored"] >= 3
    assert scores["recall"] >= 0.9
    assert scores["false_contacts"] <= 1
    assert scores["bearing_error_deg"] <= 0.3
    assert scores["range_error"] < 0.3
    assert scores["sonar_pings"] > 100

    truths = {seconds(truth): truth.vessels for truth in ear.heard[topics.TRUTH]}
    scan = [scan for scan in ear.heard[topics.CONTACTS] if seconds(scan) in truths and not scan.blind][-4]
    for vessel in truths[seconds(scan)]:
        if vessel.height_px >= 12 and not vessel.hidden:
            assert (
                min(abs((one.probe_bearing_deg - vessel.probe_bearing_deg + 180) % 360 - 180) for one in scan.contacts)
                < 1
            )

    with next(bag.glob("*.mcap")).open("rb") as file:
        summary = make_reader(file).get_summary()
    counts = {
        summary.channels[channel].topic: count for channel, count in summary.statistics.channel_message_counts.items()
    }
    assert min(counts[name] for name in ("/probe/image/compressed", "/probe/imu", "/contacts", "/sonar/starboard")) > 20
    assert all(schema.data for schema in summary.schemas.values())

    assert periscope("process", bag, "--out", out).returncode == 0
    rows = csv.DictReader((out / "contacts.csv").read_text().splitlines())
    again = [
        row for row in rows if float(row["time_s"]) == pytest.approx(seconds(scan)) and row["status"] == "tracking"
    ]
    live = [one for one in scan.contacts if one.status == "tracking"]
    assert sorted(float(row["probe_bearing_deg"]) for row in again) == pytest.approx(
        sorted(one.probe_bearing_deg for one in live), abs=0.2
    )
    ear.heard.clear()
    ear.listen(topics.WATERFALL)
    replay = start(
        *PERISCOPE, "replay", bag, "--rate", 4, "--every-frame", "--no-xr", "--record", tmp_path / "replayed"
    )
    ear.until(lambda: replay.process.poll() is not None)
    assert (replay.finish(), bool(ear.heard[topics.WATERFALL])) == (0, True)
    # The player waits for its recorder, and not for a listener outside the graph, which may miss the first scans.
    with AnyReader([tmp_path / "replayed"]) as reader:
        stored = reader.messages([one for one in reader.connections if one.topic == "/contacts"])
        assert_same_contacts([reader.deserialize(data, one.msgtype) for one, _, data in stored], out)
    assert periscope("track", out / "observations.csv", "--out", tmp_path / "again.csv").returncode == 0
    once, twice = (
        list(csv.DictReader(path.read_text().splitlines())) for path in (out / "contacts.csv", tmp_path / "again.csv")
    )
    for name in ("id", "range_m", "bearing_deg", "east_m"):
        assert [float(row[name] or 0) for row in twice] == pytest.approx(
            [float(row[name] or 0) for row in once], rel=0.01, abs=1
        )
    rig = json.loads(periscope("calibrate", bag, "--json").stdout)
    assert [rig[name] for name in ("mount_roll_deg", "mount_pitch_deg", "camera_delay_s")] == pytest.approx(
        [0, 0, 0], abs=0.07
    )
    features = json.loads((out / "tracks.geojson").read_text())["features"]
    assert len(features) >= 3
    assert all(
        math.dist(feature["geometry"]["coordinates"][-1], (-4.3, 50.2)) < 0.2
        for feature in features
        if feature["geometry"]["type"] == "LineString"
    )


def test_the_graph_publishes_what_it_should_saves_a_frame_when_asked_and_ends_on_one_ctrl_c(start, ear, tmp_path):
    saved = tmp_path / "saved"
    run = start(*QUICK_SIM, "--port", free_port(), "--capture", saved, "--capture-when", "asked")
    ear.until_tracking()
    wanted = (
        topics.CLOCK, topics.TF, topics.TF_STATIC, topics.DIAGNOSTICS, topics.IMU, topics.FIX, topics.PICTURES,
        topics.DETECTIONS, topics.ANNOTATED, topics.MARKERS, topics.PORT, topics.STARBOARD, topics.WATERFALL,
    )  # fmt: skip
    heard = ear.heard
    ear.listen(*wanted)
    ear.until(lambda: all(len(heard[topic]) > (topic is not topics.TF_STATIC) for topic in wanted))
    ear.until(
        lambda: (
            {one.name for array in heard[topics.DIAGNOSTICS] for one in array.status if one.message == "working"}
            == NODES
        )
    )
    assert not saved.exists()
    # It is refused while a stall leaves the lookout blind.
    captured = next(filter(None, (periscope("capture").stdout.strip() for _ in range(3))))
    assert captured == str(saved / "images/train/captured/000000.jpg")
    (record,) = map(json.loads, (saved / "details/captured.jsonl").read_text().splitlines())
    assert len(record["boxes"]) >= 4
    # Own ship lies dead ahead, in the middle of the levelled picture.
    assert any(x0 < 1920 < x1 and y0 < 950 < y1 < 975 for x0, y0, x1, y1 in (box["xyxy"] for box in record["boxes"]))

    ear.listen(topics.RAW_PICTURES)
    ear.until(lambda: heard[topics.RAW_PICTURES])

    shapes = {topics.RAW_PICTURES: (1920, 3840, 3), topics.ANNOTATED: (514, 1920, 3), topics.WATERFALL: (384, 1024)}
    for topic, shape in shapes.items():
        picture = CvBridge().imgmsg_to_cv2(heard[topic][-1])
        assert picture.shape == shape
        assert picture.std() > 5
    ear.until(lambda: {*map(seconds, heard[topics.DETECTIONS])} & {*map(seconds, heard[topics.PICTURES])})
    assert {one.child_frame_id for one in heard[topics.TF][-1].transforms} == {"base_link", "probe", "towfish"}
    ear.until(lambda: len(heard[topics.MARKERS][-1].markers) > 6)
    ping = heard[topics.STARBOARD][-1]
    first_return = np.argmax(np.frombuffer(ping.image.data, "<f4") > 0.005)
    assert first_return * ping.ping_info.sound_speed / ping.sample_rate / 2 == pytest.approx(12, abs=1)

    client = ear.node.create_client(DescribeParameters, "vessel_detector/describe_parameters")
    assert client.wait_for_service(20)
    answer = client.call_async(DescribeParameters.Request(names=["threshold"]))
    ear.until(answer.done)
    assert "lowest score" in answer.result().descriptors[0].description

    # Gazebo's discovery binds these two ports on every address, though it joins its group on loopback alone.
    sockets = {tuple(one.laddr) for process in run.processes() for one in process.net_connections()}
    assert {port for address, port in sockets if address != "127.0.0.1"} <= {10317, 10318}
    run.press_ctrl_c()
    assert run.finish(20) == 0
    assert "Traceback" not in run.output


def test_a_stopped_camera_is_blindness_and_gazebo_dying_is_one_sentence(start, ear):
    run = start(*QUICK_SIM, "--no-xr", "--no-sonar")
    ear.until_tracking()
    assert_refused(periscope("sim", "--no-xr", "--no-sonar"), "ROS_DOMAIN_ID")
    camera = run.find("nodes probe_camera")
    camera.suspend()
    ear.until(lambda: ear.heard[topics.CONTACTS][-1].blind, timeout=10)
    camera.resume()
    ear.until(lambda: not ear.heard[topics.CONTACTS][-1].blind, timeout=20)
    run.find("--headless-rendering").kill()
    assert run.finish(20) == 2
    assert [line for line in run.output.splitlines() if not line.startswith("[WARN]")] == [
        "Gazebo stopped (killed by SIGKILL); start the simulation again."
    ]


@pytest.mark.parametrize(
    ("victim", "sent", "status"),
    [
        ("periscope sim", signal.SIGTERM, 0),
        ("periscope sim", signal.SIGKILL, -9),
    ],
)
def test_nothing_outlives_the_run(start, ear, victim, sent, status):
    run = start(*QUICK_SIM, "--no-xr", "--no-sonar")
    ear.listen(topics.CLOCK)
    ear.until(lambda: ear.heard[topics.CLOCK])
    run.find(victim).send_signal(sent)
    assert run.finish(20) == status


@pytest.mark.parametrize("world", sorted(path.name for path in (ROOT / "worlds").glob("*.sdf")))
def test_each_world_runs_in_plain_gz_sim_with_its_ships_under_way(start, world):
    run = start("gz", "sim", "-s", "-r", "-v", 2, "--headless-rendering", ROOT / "worlds" / world)
    watch = (
        "import os, time; from periscope.simulation.gazebo import Listener; listener, seen = Listener(), []\n"
        "listener.on_views(lambda *_: seen.append(1))\n"
        "def report(time_s, poses): print(poses['tow_vessel'].position[0] / time_s, flush=True); os._exit(0)\n"
        "listener.on_poses(lambda *step: len(seen) > 2 and report(*step))\n"
        "time.sleep(60)"
    )
    assert float(subprocess.check_output([sys.executable, "-c", watch], text=True)) == pytest.approx(2.572, abs=0.01)
    run.press_ctrl_c()
    run.finish(20)
    assert "[error]" not in run.output
    assert "[Err]" not in run.output
