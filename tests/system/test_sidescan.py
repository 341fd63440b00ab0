import json
import math
import time
from queue import SimpleQueue

import cv2
import numpy as np
import pytest
from rosbags.highlevel import AnyReader

from periscope.geometry.geodesy import Anchor
from periscope.nodes import topics
from periscope.simulation.sdf import Sdf
from periscope.simulation.sidescan import Sidescan
from periscope.sonar.settings import SonarSettings
from periscope.sonar.xtf_reader import XtfReader
from seabed import BED, ORIGIN, box, flown, model, write_world, write_xtf
from support import PERISCOPE, assert_refused, periscope

pytestmark = pytest.mark.system
WRECK = "<include><uri>model://ship_wreck</uri><pose>0 -35 -100 0 0 0.3</pose></include>"
SYSTEMS = (
    "<gravity>0 0 0</gravity><physics name='p' type='ignored'><max_step_size>0.02</max_step_size></physics>"
    + "".join(
        f"<plugin filename='gz-sim-{file}-system' name='gz::sim::systems::{name}'/>"
        for file, name in (("physics", "Physics"), ("scene-broadcaster", "SceneBroadcaster"))
    )
)


def driven(name, size, centre, velocity):
    plugin = "<plugin filename='gz-sim-velocity-control-system' name='gz::sim::systems::VelocityControl'>"
    plugin += f"<initial_linear>{velocity}</initial_linear></plugin>"
    return box(name, size, centre).replace("<static>true</static>", plugin)


def test_the_sonar_rides_a_users_vehicle_and_hears_a_model_move(start, ear, tmp_path):
    auv, drum = driven("auv", (2, 1, 1), (0, 0, -88), "0.5 0 0"), driven("drum", (400, 0.1, 4), (0, 20, -89), "0 0.5 0")
    world = write_world(tmp_path, SYSTEMS, BED, auv, drum)
    gazebo = start("gz", "sim", "-s", "-r", world)
    ear.listen(topics.PORT, topics.SONAR_FIX)
    options = ("--vehicle", "auv", "--sonar-pose", "0 0 -1 0 0 0", "--xtf-out", tmp_path / "run.xtf", "--no-xr")
    run = start(*PERISCOPE, "sonar", "attach", world, *options)
    ear.until(lambda: len(ear.heard[topics.PORT]) > 30 and ear.heard[topics.SONAR_FIX])
    run.press_ctrl_c()
    assert run.finish(20) == 0
    gazebo.press_ctrl_c()
    for ping in list(XtfReader(tmp_path / "run.xtf"))[-10:]:
        east, _ = Anchor(*ORIGIN).place(ping.latitude_deg, ping.longitude_deg)
        assert east == pytest.approx(0.5 * ping.time_s, abs=0.5)
        assert ping.amplitudes[0].argmax() * 75 / 1024 == pytest.approx(20 + 0.5 * ping.time_s, abs=0.3)
        assert ping.altitude_m == pytest.approx(11, abs=0.01)


def test_a_replayed_file_gives_every_ping_and_marks_her_wreck_where_she_lies(start, ear, tmp_path):
    pings = flown(write_world(tmp_path, BED, WRECK), (-40, 0, 30, 0), unsteadiness=1)
    ear.listen(topics.WRECKS, topics.SONAR_MARKS)
    options = ("--rate", 8, "--no-xr", "--record", tmp_path / "bag")
    run = start(*PERISCOPE, "sonar", "replay", write_xtf(tmp_path / "pass.xtf", pings), *options)
    ear.until(lambda: any("recorder" in one.info["cmdline"] for one in run.processes()))
    # So that it starts well after the finder.
    run.find("nodes recorder").suspend()
    time.sleep(6)
    run.find("nodes recorder").resume()
    ear.until(lambda: ear.heard[topics.WRECKS] and any(one.detections for one in ear.heard[topics.SONAR_MARKS]))
    assert run.finish() == 0
    (wreck,) = ear.heard[topics.WRECKS]
    assert (wreck.label, wreck.side) == ("ship", "starboard")
    assert math.dist(Anchor(*ORIGIN).place(wreck.latitude_deg, wreck.longitude_deg), (0, -35)) < 3
    mark = [one for one in ear.heard[topics.SONAR_MARKS] if one.detections][-1].detections[0]
    assert mark.bbox.center.position.x == pytest.approx(512 * (1 + 36 / 75), abs=20)
    with AnyReader([tmp_path / "bag"]) as bag:
        assert bag.topics["/sonar/port"].msgcount == len(pings)


def test_a_source_that_cannot_work_is_refused_before_anything_starts(tmp_path):
    (tmp_path / "old.xtf").write_text("kept")
    assert_refused(periscope("sonar", "replay", tmp_path / "old.xtf", "--no-xr"), "not an XTF")
    attach = ("sonar", "attach", write_world(tmp_path, BED), "--vehicle", "auv", "--no-xr")
    assert_refused(periscope(*attach, "--xtf-out", tmp_path / "old.xtf"), "overwritten")
    assert_refused(periscope(*attach, "--sonar-pose", "0 0"), "sonar_pose")


def test_the_optical_baseline_shows_each_wreck_where_its_mask_is(tmp_path):
    assert periscope("sonar", "dataset", "--preset", "optical", "--count", 3, "--out", tmp_path).returncode == 0
    contrasts = []
    for record in map(json.loads, (tmp_path / "labels.jsonl").read_text().splitlines()):
        picture, mask = (cv2.imread(str(tmp_path / record[key]), 0) for key in ("image", "highlight"))
        assert picture.std() > 10
        if mask.any():
            contrasts.append(np.median(picture[mask > 0]) - np.median(picture[(mask == 0) & mask.any(0)]))
    assert len(contrasts) == 6
    assert np.mean(contrasts) > 10


def test_our_rays_meet_what_gazebos_own_meet(start, tmp_path):
    from periscope.simulation.gazebo import binding

    east, north = np.meshgrid(*[np.linspace(-1, 1, 129)] * 2)
    cv2.imwrite(str(tmp_path / "bed.png"), (120 + 40 * np.sin(5 * north + 1) + 30 * east).astype(np.uint8))
    # Gazebo cannot draw a heightmap without a texture and a light.
    bed = f"{tmp_path}/bed.png"
    paint = f"<texture><size>9</size><diffuse>{bed}</diffuse><normal>{bed}</normal></texture>"
    things = (
        "<light name='sun' type='directional'/>",
        model("bed", f"<heightmap>{paint}<uri>{bed}</uri><size>128 128 6</size><pos>0 0 -20</pos></heightmap>"),
        model("cone", "<cone><radius>3</radius><length>6</length></cone>", "10 -8 -12 0.3 0 0"),
        model("capsule", "<capsule><radius>1.5</radius><length>4</length></capsule>", "10 9 -12 1 0 0"),
    )
    scan = "<samples>200</samples><min_angle>-1.2</min_angle><max_angle>1.2</max_angle>"
    sensor = "<sensor name='s' type='gpu_lidar'><topic>/rays</topic><update_rate>2</update_rate><lidar>"
    sensor += f"<scan><horizontal>{scan}</horizontal></scan>"
    sensor += "<range><min>0.1</min><max>100</max></range></lidar></sensor>"
    eye = (
        f"<model name='eye'><static>true</static><pose>10 0 0 0 1.570796 0</pose><link name='l'>{sensor}</link></model>"
    )
    world = write_world(
        tmp_path, SYSTEMS, "<plugin filename='gz-sim-sensors-system' name='gz::sim::systems::Sensors'/>", eye, *things
    )
    scans, node = SimpleQueue(), binding("transport").Node()
    node.subscribe(binding("msgs", "laserscan_pb2").LaserScan, "/rays", lambda one: scans.put(list(one.ranges)))
    start("gz", "sim", "-s", "-r", "--headless-rendering", world)
    theirs = [scans.get(timeout=40) for _ in range(3)][-1]
    node.unsubscribe("/rays")
    angles = np.linspace(-1.2, 1.2, 200, dtype="f4")
    scene = Sidescan(Sdf(world), SonarSettings(), ()).renderer.scene
    ours = scene.cast(np.array([[10.0, 0, 0]]), np.c_[0 * angles, np.sin(angles), -np.cos(angles)], 0 * angles + 100)
    assert len(set(ours.part)) == 3
    misses = np.abs(ours.distance / theirs - 1)
    assert [np.median(misses[ours.part == part]) for part in set(ours.part)] == pytest.approx([0] * 3, abs=0.015)
