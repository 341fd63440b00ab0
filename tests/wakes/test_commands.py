"""The wake commands, and the detector behind them."""

import json
import math
import re
import shutil

import cv2
import numpy as np
import pytest
from PIL import Image

from field import header, write_bag, write_video
from periscope.camera.watchdog import FROZEN, NOISE
from periscope.detection.boxes import Box
from periscope.errors import Refusal
from periscope.wakes.coco import coco_metrics
from periscope.wakes.detection.detector import (
    BLANK,
    STILL,
    TOO_SHORT,
    UNSTEADY,
    WakeDetector,
    blindness,
    fronts_deg,
    with_hindsight,
)
from periscope.wakes.detection.settings import WakeSettings
from periscope.wakes.drawing import grey_levels, span_of
from periscope.wakes.labels import Labels
from periscope.wakes.reading import open_sequence, pictures
from periscope.wakes.simulation.sequences import Sequence
from support import assert_refused, periscope

CROSSING = ("--seed", 12, "--snr-db", -3, "--wind-toward-deg", 20, "--course-deg", 120, "--track", "straight")


@pytest.fixture(scope="module")
def crossing(tmp_path_factory):
    (camera := tmp_path_factory.mktemp("wake") / "pose.yaml").write_text("width_px: 320\nheight_px: 256\nfps: 10\n")
    result = periscope("wake", "simulate", *CROSSING, "--camera", camera, "--out", out := camera.with_name("crossing"))
    assert result.returncode == 0, result.stderr
    return out


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def box(wake):
    return Box("wake", 1, *wake["xyxy"])


def frames(path):
    return [picture for _, picture, _ in pictures(open_sequence(path, None, None))]


def watched(shown, fps=10):
    detector = WakeDetector(WakeSettings())
    moments = with_hindsight((detector.add(index / fps, one) for index, one in enumerate(shown)), 14)
    return [(blindness(moment), detector.wakes(moment), fronts_deg(moment)) for moment in moments]


def test_a_wake_across_the_fronts_is_found_from_the_pictures_alone_with_its_heading(crossing, tmp_path):
    (tmp_path / "bare").symlink_to(crossing / "frames")
    found = lines(periscope("wake", "detect", tmp_path / "bare", "--fps", 10, "--json").stdout)
    truth = lines((crossing / "truth.jsonl").read_text())
    assert [line["frame"] for line in found] == [line["frame"] for line in truth] == list(range(120))
    for index in (80, 119):
        (wake,), (true,) = found[index]["wakes"], truth[index]["wakes"]
        assert box(wake).iou(box(true)) > 0.6
    assert (wake["heading_deg"], found[-1]["fronts_deg"]) == pytest.approx((120, 20), abs=12)
    assert (0 < wake["score"] < 1, wake["false_alarms_per_hour"] < 35, len(wake["path"]) > 10) == (True, True, True)


def test_an_8_bit_video_with_a_wandering_gain_and_dropped_frames_gives_the_same_wake(crossing, tmp_path):
    stack = np.array(frames(crossing))
    greys = [
        (grey_levels(one, span_of(stack)) * (0.8 + 0.15 * math.sin(at / 9))).astype(np.uint8)
        for at, one in enumerate(stack)
    ]
    greys[60:67] = [greys[59]] * 7
    video = write_video(tmp_path / "ir.mp4", [np.dstack([one] * 3) for one in greys], rate=10)
    (true,) = lines((crossing / "truth.jsonl").read_text())[-1]["wakes"]
    assert watched(frames(video))[-1][1][0].box.iou(box(true)) > 0.6


def test_the_same_water_without_her_raises_no_alarm():
    sequence = Sequence(12, {"wake": False, "wind_toward_deg": 20, "width_px": 320, "height_px": 256, "fps": 10})
    assert {(blind, len(wakes)) for blind, wakes, _ in watched(picture for _, picture, _ in sequence.frames())} == {
        ("", 0)
    }


def test_a_camera_that_cannot_see_is_never_empty_water(crossing):
    good, rng = frames(crossing)[:50], np.random.default_rng(0)
    troubles = {
        FROZEN: [good[-1]] * 30,
        BLANK: [0 * good[0]] * 5,
        NOISE: list(rng.normal(28_800, 2, (30, 256, 320))),
        UNSTEADY: [np.roll(one, 15 * at, 1) for at, one in enumerate(good[:10], 1)],
    }
    for reason, after in troubles.items():
        reasons = [blind for blind, _, _ in watched(good + after)]
        assert (set(reasons[:50]), reason in reasons, bool(reasons[-1])) == ({""}, True, True), reason
    shaken = [np.roll(one, rng.integers(-12, 13, 2), (0, 1)) for one in good]
    assert all(blind for blind, _, _ in watched(shaken))
    assert {blind for blind, _, _ in watched(good[:20])} == {TOO_SHORT}


def test_a_still_scene_under_fresh_noise_and_a_wandering_gain_is_not_empty_water(crossing):
    good, rng = frames(crossing)[:48:4], np.random.default_rng(0)
    still = [good[-1] * (1 + 0.1 * math.sin(at / 3)) + rng.normal(0, 2, good[0].shape) for at in range(13)]
    assert {blind for blind, _, _ in watched(still, fps=2.5)} == {STILL}
    reasons = [blind for blind, _, _ in watched(good + still[:8], fps=2.5)]
    assert (set(reasons[:12]), reasons[-1]) == ({""}, STILL)


def test_every_kind_of_input_keeps_its_16_bits(crossing, tmp_path):
    shown = frames(crossing)[:3]
    (tmp_path / "tiffs").mkdir()
    for index, one in enumerate(shown):
        cv2.imwrite(str(tmp_path / f"tiffs/{index}.TIF"), one)
    Image.fromarray(shown[0]).save(
        tmp_path / "stack.tiff", save_all=True, append_images=[*map(Image.fromarray, shown[1:])]
    )
    fields = {"width": 320, "height": 256, "step": 640, "encoding": "mono16"}
    write_bag(
        tmp_path / "bag",
        [
            (1 + at, "/flir/image", "sensor_msgs/Image", fields | {"header": header(1 + at), "data": one.tobytes()})
            for at, one in enumerate(shown)
        ],
    )
    assert shown[0].min() > 25_000
    assert all(np.array_equal(frames(tmp_path / name), shown) for name in ("tiffs", "stack.tiff", "bag"))


def test_the_simulation_reproduces_the_papers_findings_and_its_report_says_that_it_is_simulated(tmp_path):
    periscope("wake", "simulate", *CROSSING, "--fps", 5, "--out", full_size := tmp_path / "pass")
    found = json.loads(periscope("wake", "analyse", full_size, "--json", "--out", tmp_path / "report.html").stdout)
    correlation, energy = found["correlation"], found["wavelet_energy"]
    assert found["shown_snr_db"] == pytest.approx(-3, abs=0.4)
    assert correlation["wake_to_background"] == pytest.approx(correlation["wake_to_wake"], abs=0.15)
    assert min(energy["wake"][0], energy["background"][0]) > 0.6
    assert found["low_rank"]["sparse_energy"] < 0.15
    page = (tmp_path / "report.html").read_text()
    assert (page.count("data:image/png"), "simulated" in page, re.search("<script|https?:", page)) == (4, True, None)


def test_scores_are_cocos_and_say_simulated(crossing):
    true, near = Box("wake", 1, 0, 0, 100, 100), Box("wake", 0.9, 0, 0, 100, 72)
    metrics = coco_metrics([[true], [true], []], [[near], [], [Box("wake", 0.5, 0, 0, 9, 9)]])
    assert (metrics["AP50"], metrics["AP75"], metrics["AR"], metrics["APs"]) == (
        pytest.approx(0.505, abs=1e-3),
        0,
        0.25,
        None,
    )
    found = json.loads(periscope("wake", "score", crossing, "--json").stdout)
    assert list(found["methods"]) == ["trajectory", "frame_difference", "local_contrast", "low_rank"]
    best, *baselines = (one["AP50"] for one in found["methods"].values())
    assert (found["data"], best > 0.6, max(baselines) < best / 2) == ("simulated", True, True)


def test_one_labelled_frame_is_analysed_and_labels_that_fit_no_frame_are_refused(crossing, tmp_path):
    shutil.copytree(crossing, copy := tmp_path / "copy")
    (copy / "truth.jsonl").write_text((crossing / "truth.jsonl").read_text().splitlines()[117])
    found = json.loads(periscope("wake", "analyse", copy, "--json").stdout)
    assert (found["shown_frame"], found["snr_db"]) == (117, pytest.approx(-3, abs=1))
    for line, cause in (
        ('{"frame": 0, "wakes": [{"xyxy": [0.1, 0.1, 0.6, 0.5]}]}', "in pixels"),
        ('{"frame": 0, "wakes": []}\n' * 2, "Line 2"),
    ):
        (copy / "truth.jsonl").write_text(line)
        with pytest.raises(Refusal, match=cause):
            Labels(copy / "truth.jsonl")
    for path in sorted(copy.glob("frames/*"))[3:]:
        path.unlink()
    (copy / "truth.jsonl").write_text('{"frame": 3, "wakes": []}')
    assert_refused(periscope("wake", "score", copy), "from 0")


def test_a_blank_sequence_is_not_scored_as_empty_water(tmp_path):
    (tmp_path / "frames").mkdir()
    cv2.imwrite(str(tmp_path / "frames/0.png"), np.zeros((256, 320), np.uint8))
    (tmp_path / "truth.jsonl").write_text('{"frame": 0, "wakes": []}')
    assert_refused(periscope("wake", "score", tmp_path), BLANK)


def test_a_cut_stack_gives_its_whole_pages_and_says_what_is_lost(crossing, tmp_path):
    first, *rest = map(Image.fromarray, frames(crossing)[:10])
    first.save(path := tmp_path / "cut.tif", save_all=True, append_images=rest)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    recording = open_sequence(path, None, None)
    assert (len(list(pictures(recording))), "page 8" in recording.losses[0]) == (7, True)


def test_refusals(crossing, tmp_path):
    cv2.imwrite(
        str(tmp_path / "ironbow.png"),
        cv2.applyColorMap(np.tile(np.arange(256, dtype=np.uint8), (200, 1)), cv2.COLORMAP_INFERNO),
    )
    assert_refused(periscope("wake", "detect", tmp_path / "ironbow.png"), "ironbow.png", "colour")
    assert_refused(periscope("wake", "simulate", "--out", crossing), "already exists")
    assert_refused(periscope("wake", "analyse", crossing, "--json", "--point", "5,900"), "5,900")
    (tmp_path / "far.csv").write_text("time_s;east_m;north_m\n0;5000;0\n9;5009;0\n")
    assert_refused(
        periscope("wake", "cue", crossing, "--track", tmp_path / "far.csv", "--out", tmp_path / "cue"), "never in view"
    )
