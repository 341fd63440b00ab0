"""Each target spoils a good input and gives it to the product, through a command where there is a quick one."""

import contextlib
import ctypes
import io
import json
import math
import re
import sqlite3
from types import SimpleNamespace

import numpy as np
import pyxtf
import typer

import field
from fuzzing import mutations, samples
from periscope.camera.encodings import decode_raw
from periscope.camera.lenses import Optics
from periscope.cli.main import app
from periscope.console.server import answer
from periscope.contacts.ais import Target
from periscope.contacts.navigation import Navigation
from periscope.contacts.readings import Motion, Place
from periscope.contacts.settings import Rig
from periscope.detection.model_files import map_classes
from periscope.errors import Refusal
from periscope.node_settings import RequestSettings
from periscope.recordings.feed import Feed
from periscope.recordings.frames import Recording, views
from periscope.recordings.settings import RecordingSettings
from periscope.recordings.sources import open_recording
from periscope.simulation.sdf import Sdf
from periscope.sonar.survey.strips import Corrector
from periscope.sonar.xtf_reader import XtfReader
from support import unpack

TARGETS = {}
_COMMAND = typer.main.get_command(app)


def target(function):
    TARGETS[function.__name__] = function


def _saved(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def _not_a_number(word):
    raise AssertionError(f"{word} is given as a result")


def _run(*words):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        _COMMAND.main([str(word) for word in words], standalone_mode=False)
    if "--json" in words:
        json.loads(out.getvalue(), parse_constant=_not_a_number)


def _track(folder, table=samples.OBSERVATIONS, *options):
    out, plotter = folder / "contacts.csv", folder / "plotter.nmea"
    _run("track", _saved(folder / "seen.csv", table), "--out", out, "--nmea-out", plotter, *options)
    assert not re.search(r",-?(inf|nan)\b", plotter.read_text() + out.read_text())
    assert all(row["bearing_deg"] for row in field.rows(out)), "a contact has no bearing"


def _navigate(recording, settings, times):
    """What is unknown is NaN, but a place is known, and nothing is infinite."""
    feed, navigation = Feed(recording, settings, 0.0), Navigation(Rig())
    for at_s, time_s in times:
        for one in feed.until(at_s, time_s):
            navigation.note(one)
            if isinstance(one, Place | Target):
                assert abs(one.latitude_deg) <= 90 and abs(one.longitude_deg) <= 360, one
            if isinstance(one, Motion):
                assert not (np.abs([*one.own_ship.position, *one.own_ship.velocity]) > 1e12).any(), one
        view = navigation.at(time_s)
        assert math.isfinite(view.camera_heading)
    feed.summaries()


def _log(path):
    _run("inspect", path, "--json")
    (recording := Recording("", settings := RecordingSettings(nav=str(path)))).zero_s = field.EPOCH_S
    _navigate(recording, settings, [(at, field.EPOCH_S + at) for at in (0, 1, 2, 40)])


def _bag(path):
    _run("inspect", path, "--json")
    recording = open_recording(path, settings := RecordingSettings())
    seen = list(views(recording.frames(), Optics(settings)))
    assert all(np.isfinite(view.seen[1].directions(np.ones(1), np.ones(1))).all() for view in seen if view.seen)
    frames = [view.frame for view in seen]
    _navigate(recording, settings, [(frame.at_s, frame.time_s) for frame in frames])
    assert all(math.isfinite(frame.time_s) for frame in recording.frames(0.4))


@target
def observations(rng, folder):
    _track(folder, mutations.text(rng, samples.OBSERVATIONS))


@target
def catalogue(rng, folder):
    own = _saved(folder / "classes.csv", mutations.text(rng, samples.CATALOGUE))
    _run("stadimeter", "--class", "ferry", "--angle-deg", 1, "--catalogue", own, "--json")
    _track(folder, samples.OBSERVATIONS, "--catalogue", own)


@target
def calibration_targets(rng, folder):
    path = _saved(folder / "targets.csv", mutations.text(rng, samples.TARGETS))
    _run("calibrate", path, "--width-px", rng.choice((1280, 1440)), "--height-px", 720, "--json")


@target
def track_csv(rng, folder):
    _log(_saved(folder / "track.csv", mutations.text(rng, rng.choice(samples.TRACKS))))


@target
def gpx(rng, folder):
    _log(_saved(folder / "track.gpx", mutations.text(rng, samples.GPX)))


@target
def nmea(rng, folder):
    _run("nmea", path := _saved(folder / "bridge.log", mutations.sentences(rng, samples.NMEA)), "--json")
    _log(path)


@target
def parameter_file(rng, folder):
    _saved(folder / "track.csv", samples.TRACKS[0])
    with contextlib.chdir(folder):
        path = _saved(folder / "rig.yaml", mutations.text(rng, samples.PARAMETERS))
        _track(folder, samples.OBSERVATIONS, "--params-file", path)


@target
def mcap(rng, folder):
    name, good = rng.choice(samples.mcap_files())
    # Every record starts with an opcode and a length, of which the high bytes are zeros.
    starts = [found.start() for found in re.finditer(rb"[\x01-\x0f]..\0{6}", good, re.S)]
    fields = [start + step for start in starts for step in (0, 1, 9, 11, 15, 17, 25, 33)]
    _bag(_saved(folder / name, mutations.binary(rng, good, fields)))


@target
def sqlite(rng, folder):
    good = samples.bag("day", "sqlite3", rng.choice((None, "message")))["day.db3"]
    if rng.random() < 0.4:
        used = [found.start() for found in re.finditer(rb"[^\0]", good)]
        return _bag(_saved(folder / "day.db3", mutations.binary(rng, good, used)))
    with contextlib.closing(sqlite3.connect(path := _saved(folder / "day.db3", good))) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        table = rng.choice(("topics", "messages", "message_definitions"))
        column = rng.choice([one[1] for one in database.execute(f"PRAGMA table_info({table})")][1:6])
        row, old = rng.choice(database.execute(f"SELECT id, {column} FROM {table}").fetchall())
        other = rng.choice(database.execute(f"SELECT {column} FROM {table}").fetchall())[0]
        new = rng.choice([mutations.values(rng, [old])[0]] * 3 + [other, "x", b"\xff", 1.5, -1, 2**63 - 1])
        database.execute(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE id = ?", (new, row))
    return _bag(path)


@target
def ros1_bag(rng, folder):
    good = samples.bag("day.bag", compression=rng.choice((None, None, "lz4", "bz2")))["day.bag"]
    fields = [found.end() for found in re.finditer(rb"[a-z]=", good)]
    _bag(_saved(folder / "day.bag", mutations.binary(rng, good, fields)))


@target
def bag_metadata(rng, folder):
    _saved(folder / "day.mcap", samples.bag("day")["day.mcap"])
    good = "rosbag2_bagfile_information:\n  version: 8\n  relative_file_paths:\n  - day.mcap\n  - day_1.mcap\n"
    _saved(folder / "metadata.yaml", mutations.text(rng, good))
    assert len(list(open_recording(folder, RecordingSettings()).frames())) == 3


@target
def bag_messages(rng, folder):
    left_out = rng.choice(("", "/odom", "/xsens/data"))
    good = [one for one in samples.messages() if one[1] != left_out]
    fields = mutations.values(rng, [one[3] for one in good])
    _bag(field.write_bag(folder / "day", [(*one[:3], new) for one, new in zip(good, fields, strict=True)]))


@target
def raw_picture(rng, _):
    encoding, rows, step = rng.choice(
        [("rgb8", 4, 18), ("mono16", 4, 12), ("bayer_rggb16", 4, 14), ("nv12", 6, 6), ("yuyv", 4, 12), ("16UC4", 4, 48)]
    )
    good = {"encoding": encoding, "width": 6, "height": 4, "step": step, "is_bigendian": 0}
    good["data"] = rng.randbytes(rows * step)
    image = SimpleNamespace(**rng.choice((mutations.values(rng, good), good | {"width": rng.randrange(8)})))
    assert decode_raw(image, "picture", deep=rng.random() < 0.3).shape[:2] == (image.height, image.width)


def _offsets(structure, start):
    return [start + getattr(structure, name).offset for name, *_ in structure._fields_]


@target
def xtf(rng, folder):
    good = samples.xtf()
    ping = rng.choice([found.start() for found in re.finditer(b"\xce\xfa\0", good)])
    fields = rng.choice(
        [
            _offsets(pyxtf.XTFFileHeader, 0) + _offsets(pyxtf.XTFChanInfo, pyxtf.XTFFileHeader.ChanInfo.offset) * 3,
            [ping + 2, ping + 4, ping + 10, *_offsets(pyxtf.XTFPingHeader, ping)],
            _offsets(pyxtf.XTFPingChanHeader, ping + ctypes.sizeof(pyxtf.XTFPingHeader)),
        ]
    )
    pings = list(reader := XtfReader(_saved(folder / "line.xtf", mutations.binary(rng, good, fields))))
    assert all(np.isfinite(one.amplitudes).all() and not np.isinf(one[2:]).any() for one in pings)
    list(Corrector().strips(pings))
    reader.loss()


@target
def sdf(rng, folder):
    world, rock = samples.WORLD, samples.ROCK
    world, rock = (mutations.text(rng, world), rock) if rng.random() < 0.7 else (world, mutations.text(rng, rock))
    _saved(folder / "rock/model.sdf", rock)
    _saved(folder / "rock/model.config", "<model><sdf>model.sdf</sdf></model>")
    read = Sdf(_saved(folder / "world.sdf", world))
    assert all(np.isfinite(read.poses[name].apply(read.triangles(name))).all() for name in read.models)


@target
def class_map(rng, folder):
    mapped = map_classes(["boat", "sea buoy"], 2, mutations.text(rng, "boat=small_boat, 1=buoy"), folder)
    assert mapped and {*mapped} <= {0, 1}


@target
def console_command(rng, _):
    def obey(command):
        command.pop("type", None)
        asked = RequestSettings.read(command)
        return asked.model_dump_json()

    fields, _ = unpack(answer(mutations.text(rng, rng.choice(samples.COMMANDS))[:1024], obey))
    if not fields["ok"]:
        raise Refusal(fields["message"])
