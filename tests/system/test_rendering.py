"""The detector, the labels and a video camera, on frames that Gazebo renders from a seed kept out of training."""

import json
import pickle
import subprocess
import sys

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from field import write_video
from periscope.camera.horizon import find_tilt
from periscope.camera.levelling import level
from periscope.detection.detector import Detector
from periscope.detection.settings import DetectorSettings
from periscope.geometry.projections import Equirectangular
from periscope.learning.datasets import samples_in
from periscope.nodes import topics
from support import assert_refused, periscope, sea_and_sky, tilt_error_deg

pytestmark = pytest.mark.system
NODE = [sys.executable, "-m", "periscope.nodes"]


@pytest.fixture(scope="module")
def frames(tmp_path_factory):
    path = tmp_path_factory.mktemp("studio") / "frames"
    code = (
        "import pickle, sys; from periscope.simulation import scenes, studio; drawn = scenes.RandomScene(21)\n"
        "with studio.open_studio(drawn.scene) as s, open(sys.argv[1], 'wb') as file:\n"
        "    pickle.dump(list(s.panoramas([drawn.all_round] * 12)), file)"
    )
    subprocess.run([sys.executable, "-c", code, path], check=True, timeout=180)
    return [
        (level(shot.picture, shot.tilt, 0, 0, 3840, 1920), shot.picture, shot.tilt, shot.sightings)
        for shot in pickle.loads(path.read_bytes())
    ]


def clear(sightings):
    alone = (
        one for one in sightings if not any(one.box.overlap(other.box, 3840) for other in sightings if other is not one)
    )
    return [one.box for one in alone if one.box.height >= 10]


def matches(true, boxes):
    return [box for box in boxes if box.overlap(true, 3840) > 0.5 * max(box.area, true.area)]


def test_boxes_lie_on_the_vessels_that_geometry_places(frames):
    detector, found, errors = Detector(DetectorSettings()), [], []
    for _, picture, tilt, sightings in frames:
        boxes = detector.in_panorama(picture, tilt)
        for true in clear(sightings):
            found.append(len(matches(true, boxes)) == 1)
            errors += [abs(box.y0 - true.y0) for box in matches(true, boxes)]
    assert len(found) > 20
    assert np.mean(found) > 0.85
    assert np.median(errors) < 1.5


def test_a_vessel_across_the_seam_has_one_box(frames):
    detector = Detector(DetectorSettings())
    levelled, _, _, sightings = max(frames, key=lambda frame: len(clear(frame[3])))
    whole = detector.in_panorama(levelled, Rotation.identity())
    seen = [true for true in clear(sightings) if matches(true, whole)]
    assert len(seen) >= 3
    for true in seen:
        shift = -round(true.centre[0])
        boxes = detector.in_panorama(np.roll(levelled, shift, 1), Rotation.identity())
        assert len([box for box in boxes if box.overlap(true.moved(shift), 3840) > 0.5 * box.area]) == 1


def test_without_an_imu_the_horizon_gives_the_tilt(frames):
    errors = [tilt_error_deg(find_tilt(picture, Equirectangular.of(picture)), tilt) for _, picture, tilt, _ in frames]
    assert np.median(errors) < 0.5 < np.median([np.degrees(tilt.magnitude()) for _, _, tilt, _ in frames])


def test_process_captures_levelled_frames_with_model_labels_by_rule(frames, tmp_path):
    _, picture, _, sightings = max(frames, key=lambda frame: len(clear(frame[3])))
    (tmp_path / "in").mkdir()
    for index, frame in enumerate([picture, picture, sea_and_sky(3840), picture]):
        cv2.imwrite(str(tmp_path / f"in/{index}.jpg"), frame)
    saved = tmp_path / "saved"
    result = periscope(
        "process", tmp_path / "in", "--out", tmp_path / "out", "--capture", saved, "--capture-every-s", 2
    )
    assert result.returncode == 0, result.stderr
    records = [json.loads(line) for line in (saved / "details/captured.jsonl").read_text().splitlines()]
    assert [record["time_s"] for record in records] == [0, 3]
    assert {box["labelled_by"] for box in records[0]["boxes"]} == {"model"}
    _, boxes = samples_in(saved / "data.yaml", "train")[0].read()
    ratios = [
        records[0]["boxes"][boxes.index(box)]["range_m"] / one.range_m
        for one in sightings
        if one.box in clear(sightings)
        for box in matches(one.box, boxes)
    ]
    assert len(ratios) >= 3
    assert 0.7 < np.median(ratios) < 1.4
    assert np.abs(cv2.imread(str(saved / "raw/000000.jpg")).astype(int) - picture).mean() < 2
    assert cv2.imread(str(saved / "annotated/000001.jpg")).shape == picture.shape
    inside = ("--out", tmp_path / "again", "--capture", tmp_path / "again/saved")
    assert_refused(periscope("process", tmp_path / "in", *inside), "beside it")


def test_a_video_file_gives_contacts_with_relative_bearings(frames, start, ear, tmp_path):
    levelled, _, _, sightings = max(frames, key=lambda frame: len(clear(frame[3])))
    # A camera whose picture never changes is frozen.
    rippled = np.vstack([levelled[:1200], np.roll(levelled[1200:], 99, 1)])
    write_video(tmp_path / "round.mp4", [levelled, rippled] * 2)
    runs = [
        start(*NODE, "probe_camera", "--ros-args", "-p", f"video:={tmp_path}/round.mp4"),
        start(*NODE, "vessel_detector", "--ros-args", "-p", "use_imu:=false"),
        start(*NODE, "contact_estimator"),
    ]
    ear.until_tracking()
    scan = ear.heard[topics.CONTACTS][-1]
    assert scan.bearing_reference == "relative"
    errors = [
        min(abs((one.bearing_deg - true.centre[0] * 360 / 3840) % 360 - 180) for one in scan.contacts)
        for true in clear(sightings)
    ]
    assert np.median(errors) < 0.3
    for run in runs:
        run.press_ctrl_c()
        assert run.finish(20) == 0


def test_a_missing_video_is_refused():
    command = [*NODE, "probe_camera", "--ros-args", "-p", "video:=absent.mp4"]
    assert_refused(subprocess.run(command, capture_output=True, text=True, timeout=60), "absent.mp4")
