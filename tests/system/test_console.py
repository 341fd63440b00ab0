"""The page in Chromium: against the whole simulation, and against the nodes fed with a scene whose angles are known."""

import contextlib
import math
import re
import sys
import threading
import time
from dataclasses import replace
from functools import partial

import cv2
import numpy as np
import pytest
from marine_acoustic_msgs.msg import PingInfo
from playwright.sync_api import expect
from scipy.spatial.transform import Rotation

from periscope.camera.codec import encode_jpeg
from periscope.contacts.ais import Target
from periscope.detection.tilted import TiltedBox
from periscope.geometry.geodesy import Anchor
from periscope.nodes import convert, topics
from seaway import PANORAMA, box_of, towing
from support import PERISCOPE, free_port, sea_and_sky, unpack

pytestmark = [pytest.mark.system, pytest.mark.browser]
MARKUP = "<IMG SRC=X>"
CLEAR = (0xC0, 0xE0, 0x4F)


def pixels(locator):
    return cv2.imdecode(np.frombuffer(locator.screenshot(), np.uint8), cv2.IMREAD_COLOR).astype(int)


def eventually(check):
    """The page draws some time after it hears."""
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        with contextlib.suppress(AssertionError):
            return check()
        time.sleep(0.1)
    return check()


def inside(page, expression):
    return page.evaluate(
        f"async () => {{ const {{ state, view, sweep }} = await import('./main.js'); return {expression} }}"
    )


class Scene(threading.Thread):
    """A rolled camera on a ship that heads 037. A ferry lies on 050, two ships nearly in line on 200, a boat on 300."""

    def __init__(self, ear):
        super().__init__(daemon=True)
        names = (
            "PICTURES",
            "CAMERA_INFO",
            "DETECTIONS",
            "IMU",
            "TILT",
            "ODOMETRY",
            "FIX",
            "AIS",
            "PORT",
            "WATERFALL",
            "SONAR_MARKS",
        )
        wanted = [getattr(topics, name) for name in names]
        self.out = {one: ear.node.create_publisher(one.type, one.name, one.qos(reading=False)) for one in wanted}
        level = towing(37, layback=0)
        self.view = replace(level, attitude=level.attitude * Rotation.from_euler("xy", [8, 5], degrees=True))
        picture = sea_and_sky(960, self.view.tilt)
        x, y = replace(PANORAMA, width=960, height=480).pixels(self.view.attitude.inv().apply([0.766, 0.643, 0.01]))
        cv2.circle(picture, (round(8 * (x - 0.5)), round(8 * (y - 0.5))), 10, (0, 0, 255), -1, cv2.LINE_AA, 3)
        self.jpeg, self.last_picture = encode_jpeg(picture), 0.0
        self.camera_on, self.running, self.levelled_by = True, True, topics.IMU
        ships = ((50, 2000, 30, 100, "ferry"), (200, 3000, 48, 90, "cargo_ship"), (202, 1600, 30, 40, "frigate"))
        self.boxes = [
            box_of(far * np.array([math.sin(math.radians(at)), math.cos(math.radians(at))]), level, *rest)
            for at, far, *rest in (*ships, (300, 200, 12, 22, "yard_ship"))
        ]
        # At 12 m up and 75 m a side, a shadow from 40 to 50 m is that of something 2.4 m high.
        self.echoes = np.tile(
            np.where(np.abs(np.arange(1024) - 511.5) < 512 * 12 / 75, 5, 130).astype(np.uint8), (384, 1)
        )

    def run(self):
        longitude, latitude = Anchor(53, 5).locate(1532, 1286)
        while self.running:
            stamp = convert.header(now := time.time(), convert.OPTICAL)
            seen = [convert.detection(TiltedBox.of(box, PANORAMA, self.view.tilt), stamp) for box in self.boxes]
            wreck = convert.detection(TiltedBox("ship", 0.9, 200.0, 100.0, 80.0, 60.0, 0.0), stamp)
            ping = {"ping_info": PingInfo(sound_speed=1500.0), "sample_rate": 10_240.0, "samples_per_beam": 1024}
            messages = {
                topics.IMU: topics.IMU.type(header=stamp, orientation=convert.quaternion(self.view.attitude)),
                topics.TILT: convert.stamped_quaternion(self.view.tilt, stamp),
                topics.ODOMETRY: convert.odometry(now, self.view.own_ship),
                topics.FIX: convert.fix(now, 53.0, 5.0),
                topics.AIS: convert.ais_target(Target(now, 244000001, MARKUP, latitude, longitude, 0.0, 0.0)),
                topics.PORT: topics.PORT.type(header=stamp, **ping),
                topics.WATERFALL: convert.image(self.echoes, stamp),
                topics.SONAR_MARKS: topics.SONAR_MARKS.type(header=stamp, detections=[wreck]),
            }
            for topic in (topics.IMU, topics.TILT):
                if topic is not self.levelled_by:
                    del messages[topic]
            if self.camera_on:
                self.last_picture = now
                messages |= {
                    topics.CAMERA_INFO: convert.camera_info(PANORAMA, stamp),
                    topics.PICTURES: topics.PICTURES.type(header=stamp, data=convert.octets(self.jpeg)),
                    topics.DETECTIONS: topics.DETECTIONS.type(header=stamp, detections=seen),
                }
            for topic, message in messages.items():
                self.out[topic].publish(message)
            time.sleep(0.2)


@pytest.fixture
def bridge(start, ear, tmp_path):
    """Starts the scene and the estimator, and gives a way to start the bridge."""
    start(sys.executable, "-m", "periscope.nodes", "contact_estimator")
    scene, port = Scene(ear), free_port()
    scene.start()

    def start_bridge(*settings):
        words = [word for one in (f"port:={port}", f"frames:={tmp_path}/frames", *settings) for word in ("-p", one)]
        run = start(sys.executable, "-m", "periscope.nodes", "xr_bridge", "--ros-args", *words)
        ear.until(lambda: "Console: " in run.output)
        return run, run.output.partition("Console: ")[2].split()[0]

    yield scene, start_bridge
    scene.running = False
    scene.join()


def test_the_simulation_shows_a_ships_label_on_her_true_bearing(start, ear, page):
    ear.listen(topics.TRUTH)
    run = start(*PERISCOPE, "sim", "--world", "collision_course", "--port", port := free_port())
    ear.until_tracking()
    page.goto(f"http://127.0.0.1:{port}/")
    expect(page.locator("#contacts tr", has_text="Ferry")).to_be_visible(timeout=90_000)
    expect(page.locator("#mode")).to_have_text("SIM")
    expect(page.locator("#heading")).to_have_text("090°")
    expect(page.locator("#pinging")).to_have_text("Side-scan")
    page.locator("#contacts tr", has_text="Ferry").dispatch_event("pointerdown")
    page.wait_for_timeout(1500)

    def labelled():
        time_s, labels = inside(page, "[state.picture.time_s, view.overlay.labels.map((one) => one.bearing)]")
        assert labels
        return time_s, labels

    time_s, labels = eventually(labelled)
    ear.until(lambda: any(one.header.stamp.sec > time_s for one in ear.heard[topics.TRUTH]))
    truth = min(ear.heard[topics.TRUTH], key=lambda one: abs(one.header.stamp.sec - time_s))
    (ferry,) = [one for one in truth.vessels if one.name == "ferry"]
    assert min(abs(label - ferry.probe_bearing_deg) for label in labels) < 0.5
    run.press_ctrl_c()
    expect(page.locator("#alarm")).to_contain_text("DISCONNECTED")
    assert run.finish(20) == 0


def test_the_view_is_level_its_labels_are_on_their_ships_and_the_operator_is_obeyed(bridge, page, tmp_path):
    page.goto(bridge[1]()[1])
    rows = page.locator("#contacts tr")
    expect(rows.filter(has_text=MARKUP)).to_be_visible()
    expect(page.locator("#alarm")).to_be_hidden()
    expect(page.locator("#relative")).to_have_text("Ahead")
    expect(page.locator("#calls")).to_have_text(re.compile(r"^GUARD ZONE: \d+ Yard ship, 300° 0.11 NM$"))
    assert page.locator("img").count() == 0
    expect(rows.first).to_contain_text("Guard zone")

    def acknowledged():
        """An order is refused until the bridge has found the estimator's service."""
        page.locator("#acknowledge").dispatch_event("click")
        expect(page.locator("#ringing")).to_be_hidden(timeout=3000)

    page.click("#acknowledge")
    eventually(acknowledged)
    expect(page.locator("#sound")).to_have_text("Sound on")

    def level_and_marked():
        view = pixels(page.locator("#view"))
        height, width = view.shape[:2]
        focal = width / 2 / math.tan(math.radians(35))
        horizon = round(height / 2 + focal * math.tan(math.radians(4)))
        for column in (60, width - 60):
            assert np.argmin(np.diff(view[horizon - 20 : horizon + 20, column, 0])) == pytest.approx(19, abs=2)
        near = view[horizon - 12 : horizon + 6]
        for marked in (np.abs(near - CLEAR).max(2) < 40, near[..., 2] - near[..., 1] > 60):
            assert marked.any()
            columns = np.flatnonzero(marked.any(0))
            across = (columns[0] + columns[-1] + 1) / 2 - width / 2
            assert 37 + math.degrees(math.atan(across / focal)) == pytest.approx(50, abs=0.5)

    eventually(level_and_marked)

    rows.filter(has_text="Frigate").click()
    expect(page.locator("#gaze")).to_have_text("202° T")

    def apart():
        labels = inside(page, "view.overlay.labels.filter(({ bearing }) => Math.abs(bearing - 201) < 5)")
        assert len(labels) == 2
        (lower, upper), sides = labels, (("elevation", "height"), ("bearing", "width"))
        assert any(abs(upper[place] - lower[place]) >= (upper[size] + lower[size]) / 2 for place, size in sides)

    eventually(apart)
    page.select_option("#unit", "m")
    page.fill("#height", "15")
    page.press("#height", "Enter")
    expect(page.locator("#details")).to_contain_text("Known height")
    page.select_option("#class", "passenger_ship")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#gaze")).to_have_text("207° T")
    expect(rows.filter(has_text="Passenger ship")).to_contain_text(" m")
    assert inside(
        page, "state.liveScan.contacts.find(({ label }) => label === 'passenger_ship').range_m"
    ) == pytest.approx(800, rel=0.03)

    def saved():
        page.click("#save")
        expect(page.locator("#notice")).to_contain_text("Saved", timeout=5000)

    eventually(saved)
    assert "passenger_ship" in (tmp_path / "frames/details/captured.jsonl").read_text()

    expect(page.locator("#pinging")).to_have_text("Side-scan")
    ruler = page.locator("#ruler").bounding_box()
    for metres, press in ((40, page.mouse.down), (50, page.mouse.up)):
        page.mouse.move(ruler["x"] + ruler["width"] * (1 + metres / 75) / 2, ruler["y"] + 50)
        press()
    expect(page.locator("#shadow")).to_have_text("2.4 m high")

    def wreck_marked():
        assert (np.abs(pixels(page.locator("#ruler"))[:, :100] - CLEAR).max(2) < 40).any()

    eventually(wreck_marked)


@pytest.mark.parametrize("levelled_by", [topics.IMU, topics.TILT], ids=["imu", "horizon"])
def test_a_picture_is_sent_with_its_true_orientation_or_with_none(bridge, page, levelled_by):
    scene, start_bridge = bridge
    scene.levelled_by, heard = levelled_by, []
    page.on("websocket", lambda link: link.on("framereceived", lambda message: heard.append(unpack(message)[0])))
    page.goto(start_bridge()[1])

    def sent(since):
        page.wait_for_timeout(100)
        return [one["camera_orientation"] for one in heard if one["type"] == "picture" and one["time_s"] > since]

    def oriented(since):
        assert any(sent(since))
        assert (Rotation.from_quat([*filter(None, sent(since))]) * scene.view.attitude.inv()).magnitude().max() < 0.001

    def unknown(since):
        assert sent(since)[:1] == [None]

    eventually(partial(oriented, 0))
    # The last tilt holds under a fresh heading, but an IMU's last attitude would be a stale heading too.
    scene.levelled_by = None
    eventually(partial(unknown if levelled_by is topics.IMU else oriented, time.time() + 1.5))


def test_a_scan_is_reviewed_once_the_camera_is_down_and_a_restarted_bridge_is_found(bridge, page):
    scene, start_bridge = bridge
    run, address = start_bridge()
    page.goto(address)
    expect(page.locator("#contacts tr")).to_have_count(4)
    expect(page.locator("#alarm")).to_be_hidden()
    page.click("#scan")
    expect(page.locator("#progress")).to_contain_text("16% of the horizon")
    for _ in range(12):
        page.keyboard.press("ArrowRight")
    expect(page.locator("#progress")).to_contain_text("33% of the horizon")
    page.wait_for_timeout(1200)
    watcher = "new MutationObserver(() => { window.blindAt ||= Date.now() })"
    page.evaluate(f"{watcher}.observe(document.getElementById('alarm'), {{ childList: true }})")

    def blind_after_s():
        scene.camera_on = True
        expect(page.locator("#alarm")).to_be_hidden()
        page.evaluate("window.blindAt = 0")
        scene.camera_on = False
        expect(page.locator("#alarm")).to_contain_text("BLIND")
        return page.evaluate("blindAt") / 1000 - scene.last_picture

    assert any(blind_after_s() < 2 for _ in range(3))
    page.click("#scan")
    expect(page.locator("#progress")).to_have_text("33% of the horizon looked at · 4 contacts")
    page.locator("#summary button", has_text="Frigate").click()
    expect(page.locator("#mode")).to_have_text("REVIEW")
    expect(page.locator("#gaze")).to_have_text("202° T")
    assert pixels(page.locator("#view"))[60:100, -40:, 0].mean() > 200
    page.click("#live")
    expect(page.locator("#mode")).to_have_text("LIVE")

    scene.camera_on = True
    run.press_ctrl_c()
    expect(page.locator("#alarm")).to_contain_text("DISCONNECTED")
    assert run.finish(20) == 0
    start_bridge()
    expect(page.locator("#alarm")).to_be_hidden()


def test_a_headset_comes_in_by_the_token_and_turns_selects_and_acknowledges(bridge, page, tools):
    run, link = bridge[1]("headset:=true", "address:=127.0.0.1")
    assert "█" in run.output
    assert page.goto(f"{link}x").status == 403
    emulator = "window.device = new IWER.XRDevice(IWER.metaQuest3); device.installRuntime({ forceInstall: true })"
    page.add_init_script(f"{(tools / 'iwer/build/iwer.min.js').read_text()};{emulator}")
    page.goto(link)
    assert "token" not in page.url
    expect(page.locator("#gaze")).to_have_text("037° T")
    expect(page.locator("#calls")).to_contain_text("GUARD ZONE")
    page.click("#vr")
    page.wait_for_timeout(500)
    assert page.evaluate("Boolean(device.activeSession)")

    def turn(part, degrees):
        page.evaluate(
            f"device.{part}.set(0, {math.sin(math.radians(-degrees / 2))}, 0, {math.cos(math.radians(degrees / 2))})"
        )

    def selected(label):
        deadline = time.monotonic() + 30
        while inside(page, "state.contacts.find(({ id }) => id === state.selected)?.label") != label:
            assert time.monotonic() < deadline
            page.wait_for_timeout(100)

    turn("quaternion", 13)
    expect(page.locator("#gaze")).to_have_text("050° T")
    expect(page.locator("#relative")).to_have_text("13° stbd")
    selected("ferry")
    turn("quaternion", -70)
    turn("controllers.right.quaternion", -97)
    expect(page.locator("#gaze")).to_have_text("327° T")
    for button, value in (("trigger", 1), ("trigger", 0), ("b-button", 1)):
        page.evaluate(f"device.controllers.right.updateButtonValue('{button}', {value})")
        page.evaluate("new Promise((done) => device.activeSession.requestAnimationFrame(() => setTimeout(done, 300)))")
    selected("yard_ship")
    expect(page.locator("#calls")).to_have_text("")
