"""The lookout's nodes between a camera, a ship's instruments, an operator and a chart plotter."""

import csv
import math
import socket
import sys
import time

import pynmea2
import pytest
from pyais import encode_dict

from field import write_video
from periscope.camera.watchdog import FROZEN
from periscope.detection.tilted import TiltedBox
from periscope.nodes import convert, topics
from seaway import PANORAMA, box_of, towing
from support import assert_refused, free_port, lookout, periscope, sea_and_sky, sentence

pytestmark = pytest.mark.system


def diagnoses(ear, node):
    return [one for array in ear.heard[topics.DIAGNOSTICS] for one in array.status if one.name == node]


def test_nmea_in_orders_and_nmea_out(start, ear, tmp_path):
    port, plotter = free_port(), tmp_path / "plotter.log"
    lookout(start, xr=False, nmea=f"udp://:{port}", nmea_out=str(plotter))
    info, found = (ear.node.create_publisher(one.type, one.name, 10) for one in (topics.CAMERA_INFO, topics.DETECTIONS))
    ship = {"mmsi": 244000001, "lat": 53.0, "lon": 5.0 + 2000 / 67_137, "speed": 0, "course": 0, "shipname": "<B>X"}
    lines = [
        sentence("GPRMC,093000,A,5300.0000,N,00500.0000,E,0.0,,140526,,,A"),
        sentence("HEHDT,37.0,T"),
        "$GPGGA,1*00",
    ]
    lines += [line for kind in (5, 1) for line in encode_dict(ship | {"type": kind}, sentence_type="VDM")]
    view, sender = towing(37, layback=0), socket.socket(type=socket.SOCK_DGRAM)
    boxes = [box_of((2000, 0), view, 40, 100), box_of((0, -200), view, 12, 22, "yard_ship")]

    def feed():
        sender.sendto("\r\n".join(lines).encode(), ("127.0.0.1", port))
        stamp = convert.header(time.time(), convert.OPTICAL)
        info.publish(convert.camera_info(PANORAMA, stamp))
        seen = [convert.detection(TiltedBox.of(box, PANORAMA, view.tilt), stamp) for box in boxes]
        found.publish(topics.DETECTIONS.type(header=stamp, detections=seen))

    def until(condition):
        ear.until(
            lambda: any(
                len(scan.contacts) == 2 and condition(*scan.contacts) for scan in ear.heard[topics.CONTACTS][-1:]
            )
        )
        return ear.heard[topics.CONTACTS][-1]

    ear.node.create_timer(0.2, feed)
    ear.listen(topics.CONTACTS, topics.DIAGNOSTICS)
    scan = until(lambda far, near: far.name and "guard_zone" in near.alarms and near.ais == "none")
    far, near = scan.contacts
    assert (far.name, far.bearing_deg, far.range_m) == (
        "<B>X",
        pytest.approx(90, abs=0.1),
        pytest.approx(2000, rel=0.02),
    )
    assert (scan.degraded, scan.own_heading_deg, scan.own_latitude_deg) == ("", pytest.approx(37), pytest.approx(53))
    # Bearings are relative until the heading is heard.
    earlier = plotter.read_text().count("TTM")
    ear.until(lambda: plotter.read_text().count("TTM") > earlier + 6)
    targets = [pynmea2.parse(line) for line in plotter.read_text().splitlines() if "TTM" in line][-4:]
    assert {round(float(one.bearing)) for one in targets} == {90, 180}

    order = start(sys.executable, "-m", "periscope", "contact", near.id, "--height-m", 15, "--acknowledge")
    told = until(lambda _, near: near.acknowledged and near.range_method == "known_height").contacts[1]
    assert (order.finish(), told.range_m) == (0, pytest.approx(250, rel=0.03))
    assert_refused(periscope("contact", 999, "--class", "ferry"), "999")

    del lines[0]
    ear.until(lambda: any("no position" in one.message for one in diagnoses(ear, "contact_estimator")[-1:]))
    assert math.isnan(until(lambda far, _: not far.ais).own_latitude_deg)
    assert int({one.key: one.value for one in diagnoses(ear, "nmea_bridge")[-1].values}["bad_checksums"]) > 0
    sender.close()


def test_frozen_video_is_stated_live_and_in_batch(start, ear, tmp_path):
    path = write_video(tmp_path / "still.mp4", [sea_and_sky(960)] * 16)
    lookout(start, xr=False, video=str(path))
    ear.listen(topics.CONTACTS, topics.DIAGNOSTICS)
    ear.until(lambda: any(scan.blind == FROZEN for scan in ear.heard[topics.CONTACTS]))
    ear.until(lambda: any(one.message == FROZEN for one in diagnoses(ear, "contact_estimator")))
    assert periscope("process", path, "--out", tmp_path / "out").returncode == 0
    rows = csv.DictReader((tmp_path / "out/watch.csv").read_text().splitlines())
    assert [row["blind"] for row in rows] == [""] * 9 + [FROZEN] * 7
