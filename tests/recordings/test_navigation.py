"""Attitude, heading and position, from topics and logs, by every convention."""

import math
from datetime import UTC, datetime

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from field import (
    BEARINGS,
    EPOCH_S,
    SHIPS,
    bearing_errors,
    day_at_sea,
    fix,
    header,
    imu,
    jpeg,
    lines,
    observed,
    opened,
    process,
    quaternion,
    rolling,
    rows,
    seen_at,
    static,
    write_bag,
    write_video,
)
from periscope.contacts.navigation import Navigation
from periscope.contacts.settings import Mount
from periscope.errors import Refusal
from periscope.geometry.frames import KNOT, OPTICAL
from periscope.recordings.feed import Feed, open_log
from periscope.recordings.frames import Recording
from periscope.recordings.settings import RecordingSettings
from support import sentence

SPECK = np.zeros((8, 16, 3), np.uint8)
TRUE_BEARINGS = [(one + 37) % 360 for one in BEARINGS]


def viewpoint(recording, at_s, **settings):
    navigation = Navigation(Mount())
    for reading in Feed(recording, RecordingSettings.read(settings), 0.0).until(at_s, recording.zero_s + at_s):
        navigation.note(reading)
    return navigation.at(recording.zero_s + at_s)


def from_bag(folder, messages, **settings):
    recording = opened(
        write_bag(folder / f"bag{len(list(folder.iterdir()))}", [jpeg(EPOCH_S, SPECK), *messages]), **settings
    )
    return viewpoint(recording, 0.0, **settings), " ".join(recording.notes)


def from_log(path, at_s, **settings):
    return viewpoint(Recording("video", RecordingSettings()), at_s, nav=str(path), **settings)


def number(topic, value):
    return EPOCH_S, topic, "std_msgs/Float64", {"data": value}


def turned(degrees):
    return Rotation.from_euler("z", degrees, degrees=True)


@pytest.mark.parametrize("heading", [0, 37, 90, 180, 270])
def test_heading_is_right_by_every_convention(heading, tmp_path):
    ned, yaw = turned(heading), {"header": header(EPOCH_S), "quaternion": quaternion(turned(90 - heading))}
    odometry = {"header": header(EPOCH_S, "map"), "pose": {"pose": {"orientation": yaw["quaternion"]}}}
    cases = [
        ([imu(EPOCH_S, turned(90 - heading))], {}),
        ([imu(EPOCH_S, ned, frame="imu_ned")], {}),
        ([imu(EPOCH_S, ned)], {"imu_frame": "ned"}),
        ([imu(EPOCH_S, turned(90 - heading - 11))], {"imu_magnetic": True, "variation_deg": -11}),
        (
            [
                imu(EPOCH_S, turned(-heading)),
                static(EPOCH_S, ("base_link", "imu", turned(-90)), ("base_link", "cam", OPTICAL)),
            ],
            {},
        ),
        ([number("/mavros/compass_hdg", heading)], {}),
        ([number("/magnetic_heading", (heading + 11) % 360)], {"variation_deg": -11}),
        ([number("/yaw", math.radians(90 - heading))], {"heading_topic": "/yaw", "heading": "enu"}),
        ([(EPOCH_S, "/heading", "geometry_msgs/QuaternionStamped", yaw)], {"heading": "enu"}),
        ([(EPOCH_S, "/filtered", "nav_msgs/Odometry", odometry)], {}),
        ([(EPOCH_S, "/nmea", "nmea_msgs/Sentence", {"sentence": sentence(f"HEHDT,{heading}.0,T")})], {}),
    ]
    for messages, settings in cases:
        view, _ = from_bag(tmp_path, messages, **settings)
        assert view.oriented, messages
        assert bearing_errors([math.degrees(view.camera_heading)], [heading]) == pytest.approx([0], abs=1e-6), messages
        assert view.tilt.magnitude() < 1e-6


def test_a_doubtful_topic_is_left_unused_and_named(tmp_path):
    odometry = {"header": header(EPOCH_S, "odom"), "pose": {"pose": {"orientation": quaternion(turned(0))}}}
    raw = imu(EPOCH_S, turned(0))
    cases = {
        "may not be in compass degrees": [number("/heading", 1.57)],
        "holds no orientation": [(*raw[:3], raw[3] | {"linear_acceleration": {"z": 9.8}})],
        "north, east, down": [
            (EPOCH_S, "/odom", "nav_msgs/Odometry", odometry | {"header": header(EPOCH_S, "map_ned")})
        ],
        "": [number("/autopilot/desired_heading", 200)],
        "--variation-deg": [number("/mag_heading", 90)],
        "need not point north": [(EPOCH_S, "/odom", "nav_msgs/Odometry", odometry)],
        "choose with --imu-topic": [imu(EPOCH_S, turned(0), topic) for topic in ("/a/imu", "/b/imu")],
        "which way /cam/image/compressed looks": [imu(EPOCH_S, turned(0)), jpeg(EPOCH_S, SPECK, "/stern/image")],
    }
    for said, messages in cases.items():
        view, notes = from_bag(tmp_path, messages, topic="cam/image/compressed")
        assert (view.oriented, said in notes) == (False, True), notes
    with pytest.raises(Refusal, match="choose one of /xsens/data with --imu-topic"):
        from_bag(tmp_path, [imu(EPOCH_S, turned(0))], imu_topic="/imu")


def test_a_bag_with_its_own_names_gives_true_bearings_and_a_chart(tmp_path):
    process(write_bag(tmp_path / "day", day_at_sea()), out := tmp_path / "out")
    assert {line["levelled_by"] for line in lines(out)} == {"imu"}
    assert max(bearing_errors(observed(out), TRUE_BEARINGS)) < 0.3
    last = rows(out / "watch.csv")[-1]
    assert (last["bearing_reference"], float(last["own_latitude_deg"])) == ("true", pytest.approx(50.00005, abs=2e-5))


def test_without_an_imu_the_horizon_levels_and_bearings_are_relative(tmp_path):
    run = process(write_bag(tmp_path / "day", day_at_sea()), out := tmp_path / "out", imu_topic="none", to_s=1)
    _, pitch, roll = rolling(0.11).as_euler("ZYX", degrees=True)
    first = lines(out)[0]
    assert (first["levelled_by"], first["roll_deg"], first["pitch_deg"]) == (
        "horizon",
        pytest.approx(roll, abs=0.25),
        pytest.approx(-pitch, abs=0.25),
    )
    assert max(bearing_errors(observed(out), BEARINGS)) < 0.3
    assert {row["bearing_reference"] for row in rows(out / "contacts.csv")} == {"relative"}
    assert "bearings are relative" in " ".join(run.notes())


def test_video_that_the_camera_has_stabilised_is_not_corrected_twice(tmp_path):
    messages = [one if "cam" not in one[1] else jpeg(one[0], SHIPS) for one in day_at_sea()]
    run = process(write_bag(tmp_path / "day", messages), out := tmp_path / "out", to_s=1)
    assert {(line["levelled_by"], line["roll_deg"]) for line in lines(out)} == {("camera", 0)}
    assert max(bearing_errors(observed(out), TRUE_BEARINGS)) < 0.3
    assert "levelled its own picture" in " ".join(run.notes())


def test_a_camera_250_ms_behind_its_imu_is_levelled_once_the_delay_is_set(tmp_path):
    messages = [
        one if "cam" not in one[1] else jpeg(one[0], seen_at(rolling(one[0] - EPOCH_S - 0.25))) for one in day_at_sea()
    ]
    process(write_bag(tmp_path / "day", messages), out := tmp_path / "out", from_s=1, to_s=1.5, camera_delay_s=0.25)
    for line in lines(out):
        assert line["roll_deg"] == pytest.approx(
            rolling(line["time_s"] - EPOCH_S - 0.25).as_euler("ZYX", degrees=True)[2], abs=0.02
        )


def iso(at_s, form="%Y-%m-%dT%H:%M:%SZ"):
    return datetime.fromtimestamp(EPOCH_S + at_s, UTC).strftime(form)


def north(at_s):
    """At 5 knots."""
    return 50 + at_s * 5 * KNOT / 111_229


LOGS = {
    "iso.csv": ("time,latitude,longitude,heading", lambda at: f"{iso(at)},{north(at):.8f},-4.5,{350 + at}"),
    "seconds.csv": ("time_s,lat,lon,heading_deg", lambda at: f"{at},{north(at):.8f},-4.5,{(350 + at) % 360}"),
    "millis.csv": (
        "Timestamp\tLat\tLng\tHDG",
        lambda at: f"{(EPOCH_S + at) * 1000}\t{north(at):.8f}\t355.5\t{350 + at}",
    ),
    "german.csv": (
        "Fahrt 3\n\nDate;Time (UTC);Latitude (deg);Longitude (deg);True heading",
        lambda at: f"{iso(at, '%d.%m.%Y;%H:%M:%S')};" + f"{north(at):.8f};-4.5;{350 + at}.0".replace(".", ","),
    ),
    "minutes.csv": (
        "UTC,Lat,Long,Heading",
        lambda at: (
            f"{iso(at + 7200, '%m/%d/%Y %I:%M:%S %p +02:00')},50°{(north(at) - 50) * 60:.6f}'N,4°30'W,{350 + at}"
        ),
    ),
    "logger.csv": (
        "UTC DATE,UTC TIME,LATITUDE,N/S,LONGITUDE,E/W,HEADING\n,,deg,,deg,,deg",
        lambda at: f"{iso(at, '%Y/%m/%d,%H%M%S')},{north(at):.8f},N,4.5,W,{350 + at}",
    ),
    "excel.csv": (
        "time,lat,lon,heading",
        lambda at: f"{25_569 + (EPOCH_S + at) / 86_400:.11f},{north(at):.8f},-4.5,{350 + at}",
    ),
    "track.gpx": (
        '<gpx xmlns="http://www.topografix.com/GPX/1/1"><trk><trkseg>',
        lambda at: (
            f'<trkpt lat="{north(at):.8f}" lon="-4.5"><time>{iso(at)}</time>'
            f"<extensions><heading>{(350 + at) % 360}</heading></extensions></trkpt>"
        ),
    ),
}


@pytest.mark.parametrize("name", LOGS)
def test_each_log_gives_own_ship_between_its_sparse_points_and_across_north(name, tmp_path):
    opening, row = LOGS[name]
    (path := tmp_path / name).write_text(
        "\n".join([opening, *map(row, range(0, 29, 7)), "</trkseg></trk></gpx>" * name.endswith("gpx")])
    )
    view = from_log(path, 9.5, start=iso(0), nav_offset_s=-3)
    assert math.degrees(view.own_ship.heading) == pytest.approx(2.5, abs=1e-3)
    assert view.own_ship.velocity == pytest.approx([0, 5 * KNOT], abs=0.01)
    assert view.anchor.locate(*view.own_ship.position) == pytest.approx((-4.5, north(12.5)), abs=1e-7)


def test_a_date_that_could_be_two_is_settled_by_the_recording(tmp_path):
    (path := tmp_path / "log.csv").write_text("time,lat,lon\n04/05/2026 09:30:00,50,-4\n04/05/2026 09:30:01,50,-4\n")
    assert all(from_log(path, 1.0, start=f"{day}T09:30:00Z").anchor for day in ("2026-05-04", "2026-04-05"))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("time,lat,lon\n09:30:00,50,-4\n", "09:30:00"),
        ("time,lat,lon\n14/05/2026 09:30,50,-4\n", "to the second"),
        ("time,lat,lon\n2026-05-14 09:30:00 IST,50,-4\n", "IST"),
        ("time,lat,lon\n0,5030.5,-4\n", "5030.5"),
        ("lat,lon\n50,-4\n", "no column time"),
        ("time,lat,lon\n2026-05-14T09:30:00Z,50,-4\n", "--start"),
        ('<gpx><rte><rtept lat="50" lon="-4"/></rte></gpx>', "not a route"),
    ],
)
def test_a_log_that_cannot_be_placed_is_refused_with_the_cause(text, named, tmp_path):
    (path := tmp_path / "log").write_text(text)
    with pytest.raises(Refusal, match=named):
        from_log(path, 0.0)


def test_positions_alone_leave_bearings_relative_unless_the_course_is_to_be_the_heading(tmp_path):
    (path := tmp_path / "track.csv").write_text(
        "time_s,lat,lon\n" + "".join(f"{at},50,{at * 3e-5}\n" for at in range(5))
    )
    assert not from_log(path, 2.0).oriented
    process(write_video(tmp_path / "day.mp4", [SHIPS] * 2), tmp_path / "out", nav=str(path), heading="course")
    assert max(bearing_errors(observed(tmp_path / "out"), [one + 90 for one in BEARINGS])) < 0.3


def test_a_log_stands_in_only_for_what_the_bag_does_not_give(tmp_path):
    (path := tmp_path / "log.csv").write_text(
        "time,lat,lon,heading\n" + "".join(f"{EPOCH_S + at},51,-4,47\n" for at in range(20))
    )
    messages = [jpeg(EPOCH_S, SPECK), *((EPOCH_S + at + 0.5, *number("/heading", 37)[1:]) for at in range(6))]
    recording = opened(write_bag(tmp_path / "day", [*messages, *(fix(EPOCH_S + at, 0, 0) for at in range(20))]))
    views = [viewpoint(recording, at_s, nav=str(path)) for at_s in (2.1, 2.6, 15)]
    assert [math.degrees(one.own_ship.heading) for one in views] == pytest.approx([37, 37, 47])
    assert views[0].anchor.latitude_deg == 51


def test_an_imu_that_is_logged_late_or_starts_with_a_stale_message_is_still_in_time(tmp_path):
    late = [(at + 2 * ("xsens" in topic), topic, *rest) for at, topic, *rest in day_at_sea()]
    recording = opened(write_bag(tmp_path / "day", [*late, (EPOCH_S, *imu(EPOCH_S - 9, turned(0))[1:])]))
    assert (viewpoint(recording, 1.01).attitude * rolling(1.01).inv()).magnitude() < 1e-3


def test_an_empty_log_is_called_empty(tmp_path):
    (path := tmp_path / "track.csv").write_text("\n")
    with pytest.raises(Refusal, match="is empty"):
        open_log(path, RecordingSettings(), 0.0)


def test_a_long_track_has_one_fix_a_second_at_one_speed(tmp_path):
    rows = "".join(f"{2 * at},{at * 1e-4:.4f},10\n" for at in range(1100))
    (path := tmp_path / "track.csv").write_text(f"time_s,lat,lon\n{rows}")
    fixes = list(open_log(path, RecordingSettings(), 0.0).until(math.inf))
    assert [one.time_s for one in fixes] == list(range(2199))
    # A degree of latitude is 110,574 m at the equator.
    assert [one.speed for one in fixes] == pytest.approx([5.5287] * 2199, abs=1e-3)
