import cv2
import numpy as np
import pytest

from periscope.errors import Refusal
from periscope.learning.datasets import Damage, as_labels, samples_in

TUG = pytest.approx((100, 70, 260, 110))


def first(source):
    return samples_in(source, "val")[0]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff0 0.45 0.45 0.4 0.2\r\n\r\n",
        "\n 0.0\t.45\t4.5e-1  0.4 0.2 ",
        "0 0.45 0.45 0.4 0.2 0.87",
        "0 0.25 0.35 0.65 0.4 0.5 0.55",
    ],
)
def test_labels_as_tools_save_them_give_the_same_box(photographs, text):
    (photographs / "labels/0.txt").write_text(text)
    (box,) = first(photographs).read()[1]
    assert (box.label, box.edges) == ("tug", TUG)


@pytest.mark.parametrize(
    "line",
    [
        "0 0,45 0,45 0,4 0,2",
        "0 180 90 160 40",
        "2 .4 .4 .1 .1",
        "-1 .4 .4 .1 .1",
        "0 .4 .4 0 .1",
        "0 nan .4 .1 .1",
        "0",
    ],
)
def test_a_damaged_label_file_is_named_once_and_counted(photographs, line):
    (photographs / "labels/0.txt").write_text(f"\n{line}\n")
    (photographs / "images/1.png").write_text("cut short")
    said = []
    damage, samples = Damage(said.append), samples_in(photographs, "val")
    assert len(list(damage.intact(samples + samples))) == 44
    damage.sum_up()
    assert len(said) == 3
    assert f"Line 2 of {photographs}/labels/0.txt" in said[0]
    assert "1.png" in said[1]
    assert said[2].endswith(": 2.")


@pytest.mark.parametrize(
    "description",
    [
        "val: images\nnames: [tug, yacht]",
        "val: ../images\nnames: {0: tug, 1: yacht}",
        "path: images\nval: [.]\nnames: [tug]",
        "val: list.txt\nnames: [tug]",
    ],
)
def test_each_form_of_data_yaml_finds_the_pictures_and_keeps_its_own_names(photographs, description):
    (photographs / "list.txt").write_text("./images/0.png\n")
    (photographs / "data.yaml").write_text(description)
    (box,) = first(photographs / "data.yaml").read()[1]
    assert (box.label, box.edges) == ("tug", TUG)


def test_a_folder_inside_images_finds_its_labels_and_names(photographs):
    assert first(photographs / "images").read()[1][0].label == "tug"
    (photographs / "classes.txt").unlink()
    assert first(photographs).read()[1][0].label == "vessel"


@pytest.mark.parametrize("description", ["val: [", "val: images", "- a", "val: absent\nnames: [a]"])
def test_a_bad_data_yaml_is_refused(photographs, description):
    (photographs / "data.yaml").write_text(description)
    with pytest.raises(Refusal, match=r"data\.yaml|absent"):
        samples_in(photographs / "data.yaml", "val")


def test_a_folder_with_a_data_yaml_keeps_its_split(photographs):
    (photographs / "list.txt").write_text("images/3.png")
    (photographs / "data.yaml").write_text("train: images\nval: list.txt\nnames: [Harbour tug]")
    (only,) = samples_in(photographs, "val")
    assert only.names == ("Harbour_tug",)


def test_names_become_a_models_labels_unless_it_has_them(photographs):
    samples = samples_in(photographs, "val")
    assert as_labels(samples, ["yard_ship", "small_boat", "Yacht"])[0].names == ("yard_ship", "Yacht")


def test_a_header_that_claims_a_vast_picture_is_damage(photographs):
    jpeg = bytearray(cv2.imencode(".jpg", np.zeros((8, 8), np.uint8))[1])
    size = jpeg.index(b"\xff\xc0") + 5
    jpeg[size : size + 4] = b"\xea\x60" * 2
    (photographs / "images/0.png").write_bytes(jpeg)
    assert Damage(print).read(first(photographs)) is None
