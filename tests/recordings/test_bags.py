"""Bags in every form, whole and damaged."""

import contextlib
import io
import random
import shutil
import sqlite3
import struct
from functools import partial

import cv2
import numpy as np
import pytest
from mcap.reader import make_reader
from mcap.writer import CompressionType, IndexType, Writer
from rosbags.highlevel import AnyReader
from scipy.spatial.transform import Rotation

from field import EPOCH_S, fix, imu, jpeg, opened, rolling, static, types, write_bag
from periscope.contacts.readings import Mounting
from periscope.errors import Refusal
from periscope.geometry.frames import OPTICAL, heading_of
from periscope.recordings.bags.files import Bag
from periscope.recordings.bags.storage import unpacked
from periscope.recordings.bags.writer import BagWriter

TEXT = "std_msgs/msg/String"


def shade(index):
    return np.full((16, 32, 3), 10 * index, np.uint8)


def survey(first=0, last=12):
    moments = [(index, EPOCH_S + index) for index in range(first, last)]
    return [one for index, at in moments for one in (jpeg(at, shade(index)), imu(at, rolling(0)), fix(at, 50, -4))]


def shades(recording, from_s=0.0):
    return [round(frame.decode().mean() / 10) for frame in recording.frames(from_s)]


def snapshot(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("name", "storage", "compression"),
    [
        *(("day", storage, mode) for storage in ("mcap", "sqlite3") for mode in (None, "file", "message")),
        ("day", "mcap", "storage"),
        *(("day.bag", "mcap", mode) for mode in (None, "bz2", "lz4")),
    ],
)
def test_every_storage_gives_the_same_with_or_without_its_metadata(name, storage, compression, tmp_path):
    (folder := tmp_path / "a #1 ?%20").mkdir()
    path = write_bag(tmp_path / name, survey(), storage, compression).rename(folder / name)
    forms = [path]
    if path.is_dir():
        forms += [shutil.copytree(path, folder / "bare", ignore=shutil.ignore_patterns("*.yaml")), *path.iterdir()]
    before = snapshot(folder)
    for form in forms:
        recording = opened(form)
        assert (shades(recording), shades(recording, 9), recording.losses) == (list(range(12)), [9, 10, 11], [])
        assert next(recording.frames(9)).name.endswith("#9")
        assert (recording.has_imu, recording.has_fix, len(list(recording.reports()))) == (True, True, 24)
    assert snapshot(folder) == before


@pytest.fixture
def split(tmp_path):
    """In eleven files, of which the first holds the mount of a camera that looks to starboard."""
    (folder := tmp_path / "split").mkdir()
    to_starboard = ("imu", "cam", Rotation.from_euler("z", -90, degrees=True) * OPTICAL)
    for part in range(11):
        messages = survey(part, part + 1) + [static(EPOCH_S, to_starboard)] * (part == 0)
        next(write_bag(tmp_path / f"part{part}", messages).glob("*.mcap")).rename(folder / f"split_{part}.mcap")
    return folder


def test_a_split_bag_is_read_in_order_and_its_mount_is_known_wherever_the_reading_starts(split):
    assert shades(opened(split)) == list(range(11))
    for reports in (opened(split).reports(9.0), opened(split / "split_10.mcap").reports()):
        (mount,) = [report.rotation for _, report in reports if isinstance(report, Mounting)]
        assert (np.degrees(heading_of(mount)), mount.as_matrix()[2, 2]) == pytest.approx((180, 1))


def test_a_missing_or_empty_split_is_named_and_the_rest_is_read(split):
    (split / "metadata.yaml").write_text(
        "rosbag2_bagfile_information: {relative_file_paths: [split_0.mcap, split_11.mcap]}"
    )
    (split / "split_10.mcap").write_bytes(b"")
    recording = opened(split)
    assert shades(recording) == list(range(10))
    assert ["split_11.mcap is missing" in recording.losses[0], "split_10.mcap is empty" in recording.losses[1]] == [
        True
    ] * 2


def texts(count, **options):
    """An MCAP file by the format's own writer."""
    writer = Writer(file := io.BytesIO(), chunk_size=400, **options)
    writer.start("ros2")
    channel = writer.register_channel("/text", "cdr", writer.register_schema(TEXT, "ros2msg", b"string data"))
    for index in range(count):
        writer.add_message(
            channel, 1 + index, bytes(types().serialize_cdr(types().types[TEXT](f"{index:40}"), TEXT)), 0
        )
    writer.finish()
    return file.getvalue()


def numbers(path):
    bag = Bag(path)
    return [int(message.data) for *_, message in bag.read(["/text"])], bag.losses


@pytest.mark.parametrize("compression", list(CompressionType))
def test_an_mcap_cut_at_any_byte_gives_every_intact_chunk_and_says_so(compression, tmp_path):
    whole, path, rng = texts(40, compression=compression), tmp_path / "cut.mcap", random.Random(compression.value)
    chunks = make_reader(io.BytesIO(whole)).get_summary().chunk_indexes
    ends = {one.chunk_start_offset + one.chunk_length: one.message_end_time for one in chunks}
    edges = [end + step for end in (8, *ends, len(whole) - 2) for step in (-1, 0, 1)]
    for cut in [*edges, *rng.sample(range(1, len(whole)), 150)]:
        path.write_bytes(whole[:cut])
        if intact := max((count for end, count in ends.items() if end <= cut), default=0):
            found, (loss,) = numbers(path)
            assert (found, f"{path} is cut short" in loss, f"{intact} messages" in loss) == (
                list(range(intact)),
                True,
                True,
            )
        else:
            with pytest.raises(Refusal, match=r"cut\.mcap is cut short"):
                Bag(path)
        assert path.read_bytes() == whole[:cut]


def test_an_lz4_chunk_is_not_unpacked_past_the_size_that_it_states(tmp_path):
    whole = bytearray(texts(40, compression=CompressionType.LZ4))
    chunks = make_reader(io.BytesIO(whole)).get_summary().chunk_indexes
    struct.pack_into("<Q", whole, chunks[2].chunk_start_offset + 25, 10)
    (path := tmp_path / "bad.mcap").write_bytes(whole)
    found, (loss,) = numbers(path)
    assert found == [*range(chunks[1].message_end_time), *range(chunks[2].message_end_time, 40)]
    assert "damaged chunk" in loss


@pytest.mark.parametrize("compression", ["bz2", "lz4"])
def test_a_ros_1_chunk_is_not_unpacked_past_the_limit(compression, tmp_path, monkeypatch):
    path = write_bag(
        tmp_path / "day.bag", [(1.0, "/text", "std_msgs/String", {"data": "1".ljust(999)})], "mcap", compression
    )
    assert numbers(path) == ([1], [])
    monkeypatch.setattr("periscope.recordings.bags.ros1_files.unpacked", partial(unpacked, most=500))
    found, (loss,) = numbers(path)
    assert (found, "is damaged" in loss) == ([], True)


def test_zeros_after_a_power_failure_and_a_bad_chunk_in_the_middle_cost_only_their_own_chunks(tmp_path):
    whole, path = texts(40, compression=CompressionType.NONE), tmp_path / "bad.mcap"
    chunks = make_reader(io.BytesIO(whole)).get_summary().chunk_indexes
    at = chunks[2].chunk_start_offset + 100
    path.write_bytes(whole[:at].ljust(len(whole), b"\0"))
    assert numbers(path)[0] == list(range(chunks[1].message_end_time))
    path.write_bytes(whole[:at] + b"X" + whole[at + 1 :])
    found, (loss,) = numbers(path)
    assert found == [*range(chunks[1].message_end_time), *range(chunks[2].message_end_time, 40)]
    assert "damaged chunk" in loss


@pytest.mark.parametrize(
    "options", [{"use_chunking": False}, {"index_types": IndexType.CHUNK}, {"use_statistics": False}]
)
def test_an_mcap_without_chunks_or_indexes_is_whole(options, tmp_path):
    (path := tmp_path / "plain.mcap").write_bytes(texts(40, **options))
    assert numbers(path) == (list(range(40)), [])
    assert Bag(path).times()["/text"].tolist() == list(range(1, 41))


@pytest.mark.parametrize("seed", range(3))
def test_a_mangled_mcap_is_read_or_refused(seed, tmp_path):
    rng, path, read = random.Random(seed), tmp_path / "mangled.mcap", 0
    whole = texts(20, compression=list(CompressionType)[seed], enable_crcs=False)
    for _ in range(200):
        mangled = bytearray(whole)
        mangled[rng.randrange(8, len(whole))] = rng.choice([0, 255, rng.randrange(256)])
        path.write_bytes(mangled)
        with contextlib.suppress(Refusal):
            Bag(path).times()
            read += bool(list(Bag(path).read(["/text"])))
    assert read > 150


def test_a_cut_sqlite_bag_gives_what_is_left_and_its_write_ahead_log_is_read(tmp_path):
    rng = np.random.default_rng(0)
    messages = [jpeg(EPOCH_S + index, rng.integers(0, 255, (64, 128, 3), np.uint8)) for index in range(40)]
    file = next(write_bag(tmp_path / "day", messages, "sqlite3").glob("*.db3"))
    (cut := tmp_path / "cut.db3").write_bytes(file.read_bytes()[: file.stat().st_size * 3 // 4])
    recording = opened(cut)
    assert 20 < len([frame.decode() for frame in recording.frames()]) < 32
    assert "cut.db3 is cut short" in recording.losses[0]

    with contextlib.closing(sqlite3.connect(file)) as recorder:
        recorder.executescript(
            "PRAGMA journal_mode = WAL; INSERT INTO messages (topic_id, timestamp, data) "
            "SELECT topic_id, timestamp + 40000000000, data FROM messages"
        )
        crashed = shutil.copytree(file.parent, tmp_path / "crashed")
    before = snapshot(crashed)
    assert (len(list(opened(crashed).frames())), snapshot(crashed)) == (80, before)


@pytest.mark.parametrize("name", ["a.mcap", "a.db3", "a.bag", "a.mcap.zstd", "a.mp4"])
def test_a_foreign_file_is_named(name, tmp_path):
    (tmp_path / name).write_bytes(b"%PDF-1.7\n" * 500)
    with pytest.raises(Refusal, match=name):
        opened(tmp_path / name)


def test_a_topic_on_another_clock_or_with_no_stamps_is_brought_onto_the_pictures(tmp_path):
    messages = [(EPOCH_S + at, *jpeg(500 + at, shade(1))[1:]) for at in range(3)]
    messages += [imu(EPOCH_S + at, rolling(0)) for at in range(3)]
    messages += [(EPOCH_S + at, *fix(0, 50, -4)[1:]) for at in range(3)]
    recording = opened(write_bag(tmp_path / "day", messages))
    assert [report.time_s for _, report in recording.reports()] == pytest.approx(
        [500, 500, 501, 501, 502, 502], abs=1e-3
    )
    assert "/xsens/data keeps another clock" in " ".join(recording.notes)


def test_both_real_ros1_bags_give_the_pixels_that_they_hold(data):
    raw, compressed = data / "recordings/raw.bag", data / "recordings/compressed.bag"
    with AnyReader([raw]) as reader:
        images = {one.topic: reader.deserialize(message, one.msgtype) for one, _, message in reader.messages()}
    assert {image.encoding for image in images.values()} == {"rgb8", "mono8", "16UC1"}
    for topic, image in images.items():
        pixels = image.data.view("<u2" if image.encoding == "16UC1" else "u1").reshape(image.height, image.width, -1)
        pixels = pixels[..., ::-1] >> (6 if image.encoding == "16UC1" else 0)
        (ours,), (again,) = (
            opened(path, topic=name).frames() for path, name in ((raw, topic), (compressed, f"{topic}/compressed"))
        )
        assert (ours.decode() == pixels).all()
        assert np.abs(cv2.blur(again.decode() - ours.decode().astype(float), (8, 8))).mean() < 1


def test_what_we_write_opens_in_other_readers_at_every_flush_and_keeps_its_laps_apart(tmp_path):
    writer = BagWriter(folder := tmp_path / "ours", types())
    channel = writer.add_topic("/text", TEXT, 5, True)
    for index, time_ns in enumerate([10, 20, 30, 10, 20]):
        writer.write(channel, time_ns, bytes(types().serialize_cdr(types().types[TEXT](str(index)), TEXT)))
        writer.flush()
        assert numbers(folder)[0] == list(range(index + 1))
    writer.close()
    with AnyReader([folder]) as reader:
        assert [int(reader.deserialize(data, one.msgtype).data) for one, _, data in reader.messages()] == list(range(5))
        (qos,) = reader.connections[0].ext.offered_qos_profiles
    assert (qos.durability.name, qos.reliability.name, qos.depth) == ("TRANSIENT_LOCAL", "RELIABLE", 5)
    assert numbers(folder)[1] == []
