import cv2
import numpy as np
import pytest
import trimesh

from periscope.simulation.sdf import Sdf
from seabed import write_world
from support import assert_refused, periscope

PLANE = [(100, 0), (85, 9), (45, 9), (30, 120), (10, 120), (5, 9), (-80, 5), (-85, 40), (-100, 40)]
SHIP = [(-200, -20), (200, -25), (170, 10), (-190, 10), (-200, -20), (-150, -20), (-150, -60), (-80, -60), (-80, -20)]


def draw(paper, outline, centre, turn_deg=0, ink=0):
    points = np.array(outline) @ (1, 1j) * np.exp(1j * np.radians(turn_deg)) + complex(*centre)
    return cv2.fillPoly(paper, [np.c_[points.real, points.imag].round().astype(np.int32)], ink)


def plane(paper, centre=(200, 200), turn_deg=0, ink=0):
    return draw(paper, PLANE + [(x, -y) for x, y in PLANE[::-1]], centre, turn_deg, ink)


@pytest.mark.parametrize(
    "picture",
    [
        plane(np.full((400, 400), 255, np.uint8), turn_deg=-90),
        plane(np.full((400, 400), 30, np.uint8), turn_deg=143, ink=220),
        plane(np.zeros((400, 400, 4), np.uint8), ink=(0, 0, 0, 255)),
    ],
    ids=["upright", "pale and askew", "transparent"],
)
def test_a_silhouette_becomes_a_closed_model_of_that_length_with_her_nose_ahead(picture, tmp_path):
    cv2.imwrite(str(tmp_path / "in.png"), picture)
    assert (
        periscope("sonar", "model", tmp_path / "in.png", "--out", tmp_path / "mine", "--length-m", 20).returncode == 0
    )
    points = Sdf(write_world(tmp_path, "<include><uri>model://mine</uri></include>")).triangles("mine").reshape(-1, 3)
    assert np.ptp(points, axis=0) == pytest.approx((20, 24, 1.9), abs=0.4)
    tips = points[np.abs(points[:, 1]) > 10]
    assert tips[:, 0].mean() == pytest.approx(2, abs=0.5)
    assert np.ptp(tips[:, 2]) < 0.6
    assert trimesh.load_mesh(tmp_path / "mine/body.stl").is_volume


def test_a_sheet_gives_a_model_for_each_figure_and_they_make_a_data_set(tmp_path):
    sheet = draw(plane(np.full((400, 900), 255, np.uint8)), SHIP, (620, 200))
    cv2.imwrite(str(tmp_path / "in.png"), cv2.putText(sheet, "1944", (500, 380), 0, 1, 0))
    asked = ("sonar", "model", tmp_path / "in.png", "--length-m", 40, "--to-scale", "--out", tmp_path / "own/Ships")
    assert [line.split("/")[-2] for line in periscope(*asked).stdout.split()] == ["plane_01", "ship_02"]
    lengths = [trimesh.load_mesh(path).extents for path in sorted(tmp_path.rglob("*.stl"))]
    assert lengths[0][0] == pytest.approx(20, abs=0.3)
    assert lengths[1] == pytest.approx((40, 40 / 7, 7), abs=0.5)
    assert_refused(periscope(*asked), "overwritten")
    chips = ("sonar", "dataset", "--preset", "paper", "--count", 1, "--models", tmp_path / "own", "--out")
    assert periscope(*chips, tmp_path / "chips").returncode == 0
    assert '"size_m": ' in (labels := (tmp_path / "chips/labels.jsonl").read_text())
    assert len(labels.splitlines()) == 2


def test_a_blank_picture_or_a_stray_prompt_is_refused(tmp_path):
    cv2.imwrite(str(tmp_path / "in.png"), np.full((90, 90), 255, np.uint8))
    asked = ("sonar", "model", tmp_path / "in.png", "--out", tmp_path / "mine", "--length-m", 20)
    assert_refused(periscope(*asked), "no clean silhouette")
    assert_refused(periscope(*asked, "--point", "10,500"), "--point", "90 by 90")
    assert not (tmp_path / "mine").exists()
