import json
import signal
import subprocess
from pathlib import Path

import av
import cv2
import numpy as np
import pytest

from clusters import until
from field import SHIPS, lines, rows, write_video
from periscope.camera.lenses import Lens
from periscope.detection.boxes import Box
from periscope.errors import Refusal
from periscope.processing.naming import folder_names
from periscope.recordings.results.journal import Journal
from periscope.recordings.video import Video
from support import PERISCOPE, assert_refused, periscope, sea_and_sky


@pytest.fixture
def folder(tmp_path):
    (pictures := tmp_path / "pictures").mkdir()
    for index in range(3):
        cv2.imwrite(str(pictures / f"{index}.png"), sea_and_sky(962))
    return pictures


def test_the_moored_boats_on_a_real_river_are_found(data, tmp_path):
    result = periscope(
        "process", data / "recordings/river.mp4", "--projection", "pinhole", "--fov-deg", 70, "--out", tmp_path
    )
    assert result.returncode == 0, result.stderr
    moorings = Box("", 1, 0, 150, 440, 384)
    boxes = [[Box("", 1, *box["xyxy"]) for box in line["boxes"]] for line in lines(tmp_path)]
    assert len(boxes) == 85
    assert sum(any(box.overlap(moorings) > 0.9 * box.area for box in frame) for frame in boxes) >= 60
    contacts = rows(tmp_path / "contacts.csv")
    assert {row["bearing_reference"] for row in contacts} == {"relative"}
    assert any(row["status"] == "tracking" for row in contacts)
    with av.open(tmp_path / "annotated.mp4") as video:
        assert [frame.time for frame in video.decode(video=0)] == pytest.approx(np.arange(85) / 10)


def test_a_real_ros1_bag_is_read(data, tmp_path):
    bag = data / "recordings/compressed.bag"
    refusal = periscope("process", bag, "--out", tmp_path, "--fov-deg", 60)
    assert_refused(refusal, "--topic")
    topic = refusal.stderr.split("choose one of ")[1].split(",")[0]
    assert periscope("process", bag, "--out", tmp_path, "--fov-deg", 60, "--topic", topic).returncode == 0
    assert all(line["width"] > 100 for line in lines(tmp_path))


def test_a_blind_frame_is_never_an_empty_sea(folder, tmp_path):
    cv2.imwrite(str(folder / "1.png"), np.zeros((481, 962), np.uint8))
    (folder / "3.png").write_bytes(b"\x89PNG")
    result = periscope("process", folder, "--out", tmp_path / "out", "--fps", 2)
    assert result.returncode == 0
    assert "Blind in 2 frames" in result.stderr
    assert ["blind" in line for line in lines(tmp_path / "out")] == [False, True, False, True]
    assert [(row["time_s"], row["bearing_deg"]) for row in rows(tmp_path / "out/observations.csv")] == [
        ("0.0", ""),
        ("1.0", ""),
    ]
    assert json.loads((tmp_path / "out/tracks.geojson").read_text()) == {"type": "FeatureCollection", "features": []}


def test_results_are_never_overwritten(folder):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert_refused(periscope("process", folder, "--out", folder), "already exists")
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize("name", ["missing.mp4", "empty.mp4", "empty.mcap", "empty.bag", "empty.db3", "empty.jpg"])
def test_an_unreadable_input_is_named_and_leaves_nothing(name, tmp_path):
    if name.startswith("empty"):
        (tmp_path / name).touch()
    assert_refused(periscope("process", tmp_path / name, "--out", tmp_path / "out"), name)
    assert not (tmp_path / "out").exists()


def test_a_field_of_view_is_never_guessed(folder, tmp_path):
    out = tmp_path / "out"
    assert_refused(periscope("process", folder, "--out", out, "--projection", "pinhole"), "--fov-deg")
    assert_refused(periscope("process", folder, "--out", out, "--projection", "fisheye"), "fisheye")
    assert_refused(periscope("process", folder, "--out", out, "--fov-deg", 200), "200")
    assert not out.exists()


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "avi"])
def test_a_video_cut_short_says_so_and_a_whole_one_does_not(suffix, tmp_path):
    path, rng = tmp_path / f"clip.{suffix}", np.random.default_rng(0)
    with av.open(path, "w", options={"movflags": "faststart"} if suffix == "mp4" else {}) as video:
        stream = video.add_stream("mpeg4", 10, width=64, height=64)
        for _ in range(30):
            video.mux(
                stream.encode(
                    av.VideoFrame.from_ndarray(
                        rng.integers(0, 200, (64, 64, 3), np.uint8) + sea_and_sky(128)[:, :64] // 5
                    )
                )
            )
        video.mux(stream.encode())
    assert len(list(Video(path, Lens()).frames())) == 30
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 6 // 10])
    result = periscope("process", path, "--fov-deg", 60, "--out", tmp_path / "out")
    *notes, loss = result.stderr.splitlines()
    assert result.returncode == 2
    assert str(path) in loss
    assert "only" in loss
    assert any("no heading" in note for note in notes)
    assert 3 < len(lines(tmp_path / "out")) < 30


def test_equal_names_are_told_apart_in_any_order():
    names = {
        "trip/quay.mp4": "quay",
        "port/day.mp4": "port-day",
        "stbd/Day.mp4": "stbd-Day",
        "trip/pass.mp4": "pass.mp4",
        "trip/pass.mkv": "pass.mkv",
        "trip/.finished": "finished",
    }
    sources = [*map(Path, names), Path("trip/../trip/quay.mp4").absolute()]
    for order in (sources, sources[::-1]):
        assert sorted(folder_names(order).values()) == sorted(names.values())
    assert len({name.casefold() for name in folder_names([Path("a.mp4"), Path("A.mp4")]).values()}) == 2


def test_several_recordings_go_on_past_a_bad_one_and_after_ctrl_c(folder, tmp_path):
    (bad := tmp_path / "bad.mp4").write_text("no video")
    day, out = (
        write_video(tmp_path / "day.mp4", [np.roll(SHIPS[::2, ::2], at, 1) for at in range(40)]),
        tmp_path / "out",
    )
    command = ("process", folder, bad, day, "--out", out)
    with subprocess.Popen([*PERISCOPE, *command]) as run:
        until((out / "day/detections.jsonl").exists)
        run.send_signal(signal.SIGINT)
    assert run.returncode == 130
    assert len(lines(out / "day")) < 40
    finished = {path: path.stat().st_mtime_ns for path in (out / "pictures").iterdir()}

    assert_refused(periscope(*command), "--resume")
    other = periscope(*command, "--resume", "--eye-m", 3)
    assert other.stderr.count("was begun with another eye_m") == 2
    result = periscope(*command, "--resume")
    assert result.returncode == 2
    assert [line.rpartition("/")[2] for line in result.stdout.splitlines()] == ["pictures", "day"]
    assert sum(str(bad) in line for line in result.stderr.splitlines()) == 1
    assert [line["frame"] for line in lines(out / "day")] == list(range(40))
    assert {path: path.stat().st_mtime_ns for path in (out / "pictures").iterdir()} == finished
    assert not (out / "bad").exists()


def test_an_option_about_one_recording_is_refused_for_several(folder, tmp_path):
    assert_refused(
        periscope("process", folder, folder / "0.png", "--out", tmp_path / "out", "--known", "1=9"), "--known"
    )
    assert not (tmp_path / "out").exists()


def test_a_run_is_taken_up_once_it_has_ended_even_if_a_setting_is_newer(tmp_path):
    first = Journal(tmp_path, {"eye_m": 2, "device": "CPU"})
    with pytest.raises(Refusal, match="Another run"):
        Journal(tmp_path, {"eye_m": 2})
    first.close(finished=False)
    Journal(tmp_path, {"eye_m": 2, "newer": 1}).close(finished=True)
    assert not list(tmp_path.iterdir())
