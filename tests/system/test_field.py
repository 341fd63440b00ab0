"""Replays, live cameras and recording, through the real nodes."""

import itertools
import re
import resource
import sys
import time

import numpy as np
import psutil
import pytest
from playwright.sync_api import expect
from rclpy.qos import qos_profile_sensor_data
from vision_msgs.msg import Detection2DArray

from field import (
    BEARINGS,
    EPOCH_S,
    SHIPS,
    assert_same_contacts,
    bearing_errors,
    day_at_sea,
    packets,
    process,
    reprojected,
    rolling,
    seen_at,
    write_bag,
)
from periscope.camera.codec import encode_jpeg
from periscope.nodes import convert, topics
from periscope.recordings.bags.files import Bag
from periscope.recordings.messages import seconds
from rtsp import Camera
from support import PERISCOPE, assert_refused, free_port, periscope, recorded

pytestmark = pytest.mark.system


def seeing(ear, topic=topics.CONTACTS):
    return [scan for scan in ear.heard[topic] if not scan.blind]


def laps(scans):
    starts = [0, *(np.flatnonzero(np.diff(list(map(seconds, scans))) < 0) + 1)]
    return [scans[start:end] for start, end in itertools.pairwise(starts)]


def tracked(ear, topic=topics.CONTACTS):
    return [one.bearing_deg for scan in seeing(ear, topic)[-1:] for one in scan.contacts if one.status == "tracking"]


@pytest.mark.browser
def test_each_lap_of_a_replay_gives_the_contacts_of_process_and_it_can_be_paused_and_moved(start, ear, page, tmp_path):
    process(bag := write_bag(tmp_path / "day.bag", day_at_sea()), tmp_path / "out", imu_topic="none", from_s=0.5)
    ear.listen(topics.CONTACTS, topics.CLOCK, topics.PLAYBACK)
    options = (
        "--imu-topic",
        "none",
        "--from-s",
        0.5,
        "--rate",
        3,
        "--every-frame",
        "--loop",
        "--port",
        port := free_port(),
    )
    run = start(*PERISCOPE, "replay", bag, *options)
    ear.until(lambda: len(laps(seeing(ear))) >= 2 and ear.heard[topics.CLOCK])
    first, second = laps(seeing(ear))[:2]
    assert_same_contacts(second, tmp_path / "out")
    # The replay waits for its own nodes, but this listener may be discovered only after the first scans.
    assert_same_contacts(second[: -len(first)] + first, tmp_path / "out")
    assert 0.5 <= ear.heard[topics.CLOCK][-1].clock.sec + 0.999 - EPOCH_S < 5

    assert periscope("playback", "pause").returncode == 0
    page.goto(f"http://127.0.0.1:{port}")
    expect(page.locator("#mode")).to_have_text("PAUSED")
    page.locator("#position").fill("1")
    ear.heard[topics.PLAYBACK].clear()
    ear.until(lambda: any(1 <= one.position_s < 1.2 and one.paused for one in ear.heard[topics.PLAYBACK][-1:]))
    until = time.monotonic() + 4
    ear.until(lambda: time.monotonic() > until)
    last, heard = ear.heard[topics.CONTACTS][-1], len(seeing(ear))
    assert (seconds(last), last.blind) == (pytest.approx(EPOCH_S + 1.11, abs=0.01), "")
    expect(page.locator("#alarm")).to_be_hidden()
    page.click("#pause")
    ear.until(lambda: len(seeing(ear)) > heard + 2)
    run.press_ctrl_c()
    assert (run.finish(20), "Traceback" in run.output) == (0, False)


def test_a_replay_is_refused_before_it_starts(tmp_path):
    bag = write_bag(tmp_path / "day", day_at_sea())
    assert_refused(periscope("replay", bag, "--no-xr", "--topic", "/camera"), "/cam/image/compressed")
    assert_refused(periscope("replay", bag, "--no-xr", "--from-s", 99), "--from-s")


def test_a_stream_that_is_absent_stalls_and_restarts_is_taken_up_and_recorded_without_its_password(
    start, ear, tmp_path
):
    port, login, bag = free_port(), "watch:s3cr3t", tmp_path / "bag"
    sent = list(map(bytes, packets([np.roll(SHIPS, at, 1) for at in range(4)])))
    ear.listen(topics.CONTACTS, topics.PICTURES)
    run = start(*PERISCOPE, "live", f"rtsp://{login}@127.0.0.1:{port}/stream?token=s3cr3t", "--no-xr", "--record", bag)
    ear.until(lambda: "Connection refused" in run.output and ear.heard[topics.CONTACTS])
    assert ear.heard[topics.CONTACTS][-1].blind
    for trouble in ("off", "stalled"):
        camera = Camera(port, login, sent, 5)
        since = time.time()
        ear.until(lambda since=since: len(tracked(ear)) >= 5 and seconds(seeing(ear)[-1]) > since)
        assert max(bearing_errors(tracked(ear), BEARINGS[:2])) < 1
        ear.heard[topics.PICTURES].clear()
        ear.until(
            lambda: any(0 < time.time() - seconds(one) < 3 for one in ear.heard[topics.PICTURES][-1:]), timeout=20
        )
        if trouble == "off":
            camera.close()
            ear.until(lambda: ear.heard[topics.CONTACTS][-1].blind)

    time.sleep(1)  # Else the bag may still end with the gap while the camera was off.
    (recorder := run.find("nodes recorder")).suspend()
    stopped = time.time()
    kept_until = max(time_ns for time_ns, *_ in Bag(bag).read(["/probe/image/compressed"])) * 1e-9
    recorder.resume()
    assert stopped - kept_until < 2

    camera.state = "stalled"
    ear.until(lambda: ear.heard[topics.CONTACTS][-1].blind and "sent nothing" in run.output)
    lines = [" ".join(one.cmdline()) for one in psutil.Process(run.process.pid).children()]
    run.press_ctrl_c()
    assert run.finish(10) == 0
    camera.close()
    assert "s3cr3t" not in run.output + "".join(lines)
    assert b"s3cr3t" not in (bag / "bag.mcap").read_bytes()
    assert Bag(bag).losses == []


@pytest.mark.browser
def test_a_best_effort_pinhole_topic_is_found_and_a_full_disk_is_an_alarm_while_the_lookout_goes_on(
    start, ear, page, tmp_path
):
    picture = reprojected(SHIPS, "output=flat:h_fov=100:v_fov=61.6:w=800:h=400")
    driver = ear.node.create_publisher(topics.RAW_PICTURES.type, "/bow/image_raw", qos_profile_sensor_data)
    counter = itertools.count()
    ear.node.create_timer(
        0.2,
        lambda: driver.publish(
            convert.image(np.roll(picture, next(counter) % 2, 1), convert.header(time.time(), "bow"))
        ),
    )
    ear.listen(topics.CONTACTS)
    run = start(*PERISCOPE, "live", "--fov-deg", 100, "--record", tmp_path / "bag", "--port", port := free_port())
    ear.until(lambda: len(tracked(ear)) >= 3)
    assert max(bearing_errors(tracked(ear), BEARINGS[:2])) < 0.5
    assert seeing(ear)[-1].masked_width_deg == pytest.approx(260)
    ear.until(lambda: recorded(tmp_path / "bag").get("/contacts"))
    run.find("nodes recorder").rlimit(resource.RLIMIT_FSIZE, ((tmp_path / "bag/bag.mcap").stat().st_size + 50_000,) * 2)
    page.goto(f"http://127.0.0.1:{port}")
    ear.until(lambda: "RECORDING HAS STOPPED" in page.inner_text("#calls") and page.is_hidden("#alarm"))
    ear.heard.clear()
    ear.until(lambda: len(seeing(ear)) > 2)
    run.press_ctrl_c()
    assert run.finish(20) == 2
    assert re.fullmatch(r"The recording has stopped, as \S+ takes no more .*", run.output.splitlines()[-1])
    assert list(Bag(tmp_path / "bag").read(["/contacts"]))


def test_beside_another_player_new_contacts_keep_apart_from_the_stored_ones(start, ear):
    """This node plays what a bag holds, as `ros2 bag play --clock` would: the clock, sensors and old results."""
    ours = topics.Topic("/replay/contacts", topics.CONTACTS.type)
    names = {
        topics.CLOCK: "/clock",
        topics.PICTURES: "/cam/compressed",
        topics.IMU: "/xsens",
        topics.DETECTIONS: "/detections",
    }
    out = {topic: ear.node.create_publisher(topic.type, name, 10) for topic, name in names.items()}
    ticks, stored = (
        itertools.count(),
        convert.detection(convert.TiltedBox("buoy", 1.0, 100.0, 470.0, 20.0, 20.0, 0.0), convert.header(0, "")),
    )

    def play():
        stamp = convert.header(at := 100 + next(ticks) / 4, "cam")
        out[topics.CLOCK].publish(topics.CLOCK.type(clock=stamp.stamp))
        out[topics.IMU].publish(convert.imu(rolling(at), stamp))
        out[topics.PICTURES].publish(
            topics.PICTURES.type(header=stamp, data=convert.octets(encode_jpeg(seen_at(rolling(at)))))
        )
        out[topics.DETECTIONS].publish(Detection2DArray(header=stamp, detections=[stored]))

    ear.node.create_timer(0.25, play)
    ear.listen(ours, topics.CONTACTS)
    run = start(*PERISCOPE, "replay", "--no-xr")
    ear.until(lambda: len(tracked(ear, ours)) >= 6 and seeing(ear, ours)[-1].bearing_reference == "true")
    assert max(bearing_errors(tracked(ear, ours), [one + 37 for one in BEARINGS])) < 0.4
    assert "buoy" not in {one.label for scan in ear.heard[ours] for one in scan.contacts}
    assert not ear.heard[topics.CONTACTS]
    run.press_ctrl_c()
    assert run.finish(20) == 0


def test_the_detector_names_a_camera_on_another_topic_and_hears_a_best_effort_one(start, ear):
    ear.node.create_publisher(topics.PICTURES.type, "/insta360/compressed", 1)
    ear.listen(topics.DIAGNOSTICS, topics.DETECTIONS)
    run = start(sys.executable, "-m", "periscope.nodes", "vessel_detector", "--ros-args", "-p", "use_imu:=false")
    ear.until(lambda: "run `periscope live /insta360/compressed`" in run.output, timeout=30)
    driver = ear.node.create_publisher(topics.PICTURES.type, topics.PICTURES.name, qos_profile_sensor_data)
    ear.node.create_timer(
        0.1, lambda: driver.publish(topics.PICTURES.type(data=convert.octets(encode_jpeg(SHIPS[::2, ::2]))))
    )
    ear.until(lambda: ear.heard[topics.DETECTIONS], timeout=20)
    assert ear.heard[topics.DETECTIONS][0].detections
