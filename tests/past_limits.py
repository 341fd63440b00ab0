"""Inputs past each limit in docs/limits.md. Run, it gives them all to the command under a cap, and prints the ends."""

import contextlib
import json
import os
import sqlite3
import struct
import sys
import tempfile
import zlib
from pathlib import Path

import zstandard

import field
from capped import Hang, cap, trial
from fuzzing import samples
from periscope.cli.main import main
from seabed import BED, write_world

HUGE = 2**36
"""Bytes of a sparse file."""
SEEN = "time_s,own_east_m,own_north_m,bearing_deg,bearing_sigma_deg,range_m,range_sigma_m\n"
CASES = {}
"""What each refusal must say, and what makes the input and gives the command's words."""


def case(mention, *sizes):
    def add(make):
        for size in sizes or [None]:
            name = make.__name__ + f"-{size}" * bool(sizes)
            CASES[name] = mention, (lambda size=size: make(size)) if sizes else make

    return add


def saved(name, content, size=0):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    os.truncate(name, size or Path(name).stat().st_size)
    return name


def track(table=samples.OBSERVATIONS, *options, size=0):
    return "track", saved("seen.csv", table, size), "--out", "contacts.csv", *options


def with_parameters(text, size=0):
    return track(samples.OBSERVATIONS, "--params-file", saved("rig.yaml", text, size))


def render(*contents):
    return "sonar", "render", "--out", "line.xtf", "--world", write_world(Path(), *contents)


def png(width, height):
    """All header, and no pixels."""
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0), b"IDAT")
    whole = (struct.pack(">I", len(one) - 4) + one + struct.pack(">I", zlib.crc32(one)) for one in chunks)
    return saved("picture.png", b"\x89PNG\r\n\x1a\n" + b"".join(whole))


@case("over 1,000,000 characters", 1_000_001, HUGE)
def csv_line(size):
    return track(SEEN, size=len(SEEN) + size)


@case("has no column")
def csv_title_lines():
    return track("title\n" * 50 + samples.OBSERVATIONS)


@case("over 2000 rows", 2001, 1_000_000)
def scan(rows):
    return track(SEEN + "0,0,0,1.5,1,,\n" * rows)


@case("up to 200 classes", 201, 100_000)
def catalogue(rows):
    own = saved("own.csv", samples.CATALOGUE.split()[0] + "".join(f"\nc{at},5,5,5,5,5,5,5" for at in range(rows)))
    return "stadimeter", "--class", "c1", "--angle-deg", 1, "--catalogue", own


@case("over 100,000 targets", 100_001, 2_000_000)
def calibration_targets(rows):
    path = saved("targets.csv", "x1,y1,x2,y2,range_m\n" + "1,1,2,2,9\n" * rows)
    return "calibrate", path, "--width-px", 9, "--height-px", 9, "--height-m", 4


@case("over 5,000,000 points")
def csv_track():
    return "inspect", saved("track.csv", "time,lat,lon\n" + "1,1,1\n" * 5_000_001)


@case("over 5,000,000 points")
def gpx_track():
    return "inspect", saved("track.gpx", "<gpx>" + "<trkpt/>" * 5_000_001)


@case("over 100 deep", 100, 1_000_000)
def gpx_depth(depth):
    return "inspect", saved("track.gpx", "<gpx>" + "<a>" * depth)


def entities(root):
    tenfold = "".join(f'<!ENTITY e{at + 1} "{f"&e{at};" * 10}">' for at in range(12))
    return f'<!DOCTYPE {root} [<!ENTITY e0 "{"x" * 1000}">{tenfold}]><{root}>&e12;</{root}>'


@case("is not GPX")
def gpx_entities():
    return "inspect", saved("track.gpx", entities("gpx"))


@case("has the latitude")
def endless_number():
    return "inspect", saved("track.csv", f"time,lat,lon\n1,{'1' * 100_000}x,1\n")


@case("4,000,000 bytes", 4_000_001, HUGE)
def yaml_bytes(size):
    return with_parameters("", size)


@case("100,000 values", 5, 30)
def yaml_aliases(levels):
    return with_parameters(
        "a0: &a0 x\n" + "".join(f"a{at + 1}: &a{at + 1} [{f'*a{at},' * 10}]\n" for at in range(levels))
    )


@case("too deeply nested")
def yaml_depth():
    return with_parameters("- " * 100_000)


@case("64,000,000 bytes", 64_000_001, HUGE)
def sdf_bytes(size):
    words = render()
    os.truncate(words[-1], size)
    return words


@case("1,000,000 elements")
def sdf_elements():
    return render("<a/>" * 1_000_001)


@case("depth of 100", 100, 100_000)
def sdf_depth(depth):
    return render("<model>" * depth + "</model>" * depth)


@case("20,000 includes", 20_001)
def sdf_includes(count):
    return render("<include/>" * count)


@case("20,000 includes")
def sdf_includes_that_multiply():
    for at in range(9):
        saved(f"{at}.sdf", f"<sdf><model>{f'<include><uri>{at + 1}.sdf</uri></include>' * 3000}</model></sdf>")
    return render("<include><uri>0.sdf</uri></include>")


@case("declares the entity")
def sdf_entities():
    words = render()
    saved(words[-1], entities("sdf"))
    return words


@case("Cannot read")
def sdf_open_comments():
    return render("<!--" * 200_000)


@case("134,217,728 pixels", 8193, 2**31 - 1)
def picture(height):
    return "inspect", png(16_384, height)


@case("134,217,728 pixels", 8193, 2**32 - 1)
def raw_picture(height):
    image = {"encoding": "mono8", "width": 16_384, "height": height, "step": 16_384, "data": b"0"}
    bag = field.write_bag(Path("day"), [(1.0, "/image", "sensor_msgs/Image", image)])
    return "wake", "detect", bag


@case("cut short before its first whole message", 2**30 + 1, 2**62)
def mcap_chunk(size):
    packed = zstandard.ZstdCompressor(write_content_size=False).compress(bytes(1000))
    body = struct.pack("<QQQII4sQ", 1, 1, size, 0, 4, b"zstd", len(packed)) + packed
    return "inspect", saved("day.mcap", b"\x89MCAP0\r\n" + struct.pack("<BQ", 6, len(body)) + body)


@case("is not a rosbag2 SQLite file")
def sqlite_endless_view():
    with contextlib.closing(sqlite3.connect("day.db3")) as database:
        database.execute(
            "CREATE VIEW topics(id, name, type, serialization_format) AS WITH RECURSIVE n(i) AS "
            "(SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i, 'a', 'b', 'cdr' FROM n"
        )
    return "inspect", "day.db3"


@case("no whole side-scan ping", 65_537, 2**32 - 1)
def xtf_samples(count):
    packet = bytearray(samples.xtf()[1024 : 1024 + 256 + 64] + bytes(2 * 65_537))
    struct.pack_into("<H4xI", packet, 4, 1, len(packet))
    struct.pack_into("<I", packet, 256 + 42, count)
    return "sonar", "waterfall", saved("line.xtf", samples.xtf()[:1024] + packet), "--out", "line.png", "--no-marks"


@case("5,000,000 pings", 1e5, 1e6)
def survey(side_m):
    return *render(BED), "--area", 0, 0, side_m, side_m


@case("samples cannot be", 8193, 10**30)
def sonar_samples(count):
    return *render(BED), "--samples", count


@case("range_m cannot be", 501, "inf", "nan")
def sonar_range(range_m):
    return *render(BED), "--range-m", range_m


@case("eye_m cannot be", 501, "nan")
def eye_height(eye_m):
    return track(samples.OBSERVATIONS, "--eye-m", eye_m)


@case("--width-px", 10**6 + 1)
def picture_width(width):
    return "stadimeter", "--height-m", 9, "--pixels", 9, "--fov-deg", 60, "--width-px", width


@case("--scenes", 100_001)
def data_set(count):
    return "dataset", "--out", "set", "--scenes", count


@case("--count", 100_001)
def chips(count):
    return "sonar", "dataset", "--out", "set", "--count", count


@case("duration_s cannot be", 3601, 1e300)
def wake_duration(duration_s):
    return "wake", "simulate", "--out", "wake", "--duration-s", duration_s


def _end(make):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        sys.argv[1:], before = map(str, make()), {*Path().iterdir()}
        try:
            with trial() as (_, said):
                status = main()
        except (Exception, Hang) as fault:
            return {"status": None, "said": repr(fault), "left": []}
        return {"status": status, "said": said.getvalue(), "left": [*map(str, {*Path().iterdir()} - before)]}


if __name__ == "__main__":
    # The cap is over what the libraries take.
    import periscope.recordings.inspection
    import periscope.simulation.sidescan  # noqa: F401

    cap()
    print(json.dumps({name: _end(make) for name, (_, make) in CASES.items()}))
