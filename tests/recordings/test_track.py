import csv
import math
import runpy

import pytest
from pyais import encode_dict

from support import ROOT, assert_refused, periscope, sentence

HEADER = "time_s,own_east_m,own_north_m,bearing_deg,bearing_sigma_deg,range_m,range_sigma_m"


def track(tmp_path, lines, *options, header=HEADER):
    (source := tmp_path / "seen.csv").write_text("\n".join([header, *lines]) + "\n")
    result = periscope("track", source, "--out", out := tmp_path / "contacts.csv", *options)
    return result, list(csv.DictReader(out.read_text().splitlines())) if out.exists() else None


def test_a_crossing_ship_and_a_bearing_only_one_come_out_with_their_risk(tmp_path):
    lines = []
    for time_s in range(0, 60, 2):
        east, north = 6 * (300 - time_s), 750 - 2.5 * time_s
        own = f"{time_s},0,{2.5 * time_s}"
        seen = [
            f"{own},{math.degrees(math.atan2(east, north))},0.2,{math.hypot(east, north)},10",
            f"{own},{200 + time_s / 9},0.2,,",
        ]
        lines += [f"{own},,,,"] if time_s == 40 else seen
    result, rows = track(tmp_path, lines)
    assert result.stdout.startswith("30 scans, 2 contacts, 1 with an alarm")
    assert {row["status"] for row in rows if row["time_s"] == "40.0"} == {"coasting"}
    ship, bearing = rows[-2:]
    assert [float(ship[name]) for name in ("east_m", "north_m", "speed_kn", "course_deg", "tcpa_s")] == pytest.approx(
        [1452, 750, 11.66, 270, 242], rel=0.02
    )
    assert (float(ship["cpa_m"]) < 30, ship["alarms"][:9], ship["range_method"]) == (True, "collision", "measured")
    assert (bearing["range_m"], bearing["east_m"], bearing["range_method"]) == ("", "", "bearing_only")


def test_a_log_gives_heading_position_and_ais_and_a_plotter_gets_the_result(tmp_path):
    ship = {"mmsi": 244000001, "lat": 53.0, "lon": 5.0 + 2000 / 67_137, "speed": 0, "course": 0, "shipname": "=1+1"}
    log = [
        *encode_dict(ship | {"type": 5}, sentence_type="VDM"),
        *encode_dict(ship | {"type": 1}, sentence_type="VDM"),
        "$GPGGA,1*00",
    ]
    for second in range(30):
        log += [
            sentence(f"GPRMC,0930{second:02d},A,5300.0000,N,00500.0000,E,0.0,,140526,,,A"),
            sentence("HEHDT,37.0,T"),
        ]
    (path := tmp_path / "bridge.log").write_text("\r\n".join(log))
    lines, header = (
        [f"{time_s},,,53,0.2,1500,30,relative,0.3" for time_s in range(20)],
        f"{HEADER},bearing_reference,range_bias",
    )
    assert_refused(track(tmp_path, lines, "--nmea", path, header=header)[0], "--start", "2026-05-14T09:30:00Z")
    options = ("--nmea", path, "--start", "2026-05-14T11:30:00+02:00", "--nmea-out", tmp_path / "plotter.log")
    result, rows = track(tmp_path, lines, *options, header=header)
    assert "1 bad checksums" in result.stderr
    assert [rows[-1][name] for name in ("bearing_reference", "name", "range_method")] == ["true", "'=1+1", "ais"]
    assert (float(rows[-1]["bearing_deg"]), float(rows[-1]["range_m"])) == pytest.approx((90, 2000), rel=0.003)
    assert "$RATTM,01,1.0" in (tmp_path / "plotter.log").read_text().splitlines()[-1]


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        ([], "no rows"),
        (["2,0,0,10,1,,", "1,0,0,10,1,,"], "back in time"),
        (["1,0,0,10,1,,", "2,0,0,10,1,-5,1"], "Line 3"),
        (["1,0,0,10,1,500,"], "range_sigma_m"),
        (["1,0,0,,,500,5"], "bearing_deg"),
        (["1,0,0,10,1,,"] * 2001, "2000"),
    ],
)
def test_bad_input_is_one_sentence_and_leaves_no_result(lines, named, tmp_path):
    result, rows = track(tmp_path, lines)
    assert_refused(result, named, "seen.csv")
    assert rows is None


def test_nothing_is_overwritten(tmp_path):
    (source := tmp_path / "seen.csv").write_text(text := f"{HEADER}\n1,0,0,10,1,,\n")
    assert_refused(periscope("track", source, "--out", source), "already exists")
    assert source.read_text() == text


def test_real_boats_are_held_among_real_clutter(data):
    score = runpy.run_path(str(ROOT / "benchmarks/radar_tracks.py"))["score"]
    count, held, changes, contacts = map(sum, zip(*map(score, (data / "tracks").glob("scenario*")), strict=True))
    assert (held / count >= 0.87, changes, contacts <= 97) == (True, 0, True)
