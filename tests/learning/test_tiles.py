import cv2
import numpy as np
import pytest

from periscope.detection.boxes import Box
from periscope.errors import Refusal
from periscope.learning import augment
from periscope.learning.datasets import Damage, samples_in
from periscope.learning.portraits import find_portraits, write_portraits
from periscope.learning.tiles import Tiler
from periscope.learning.writing import Label, Shelf, start_data_set


def redness(picture):
    return picture[..., 2].astype(int) - picture[..., 0]


def test_labels_follow_portraits_through_cropping_and_the_split_holds(photographs, tmp_path):
    out = tmp_path / "out"
    start_data_set(out)
    write_portraits(out, find_portraits(photographs), Damage(print), taught=False)
    training, held_out = (samples_in(out / "data.yaml", split) for split in ("train", "val"))
    assert held_out
    assert len({sample.picture.stem for sample in training + held_out}) == len(training + held_out) == 24
    picture, (box,) = training[0].read()
    assert len(picture) == 160
    assert (box.label, box.edges) == ("yard_ship", pytest.approx((100, 50, 260, 90), abs=0.01))


def test_tiles_keep_a_speck_of_a_large_picture_and_their_labels_lie_on_it(tmp_path, monkeypatch):
    monkeypatch.setattr(augment, "regraded", lambda picture, _: picture)
    picture = np.full((1000, 3000, 3), (120, 80, 40), np.uint8)
    picture[700:710, 2000:2024] = (0, 0, 255)
    start_data_set(tmp_path)
    Shelf(tmp_path, "train", "x").add("a", picture, [Label(Box("buoy", 1, 2000, 700, 2024, 710), "publisher")])
    tiler, count = Tiler(samples_in(tmp_path, "train"), Damage(print), 0), 0
    for _ in range(40):
        tile, boxes = tiler.tile()
        for box in boxes:
            assert redness(tile[box.window]).mean() > 120
        count += len(boxes)
        assert np.sum(redness(tile) > 90) <= 1.3 * sum(box.area for box in boxes) + 400
    assert count > 40


def test_a_data_set_of_damaged_pictures_is_refused(photographs):
    for path in photographs.glob("labels/*"):
        path.write_text("nonsense")
    with pytest.raises(Refusal, match="damaged"):
        Tiler(samples_in(photographs, "train"), Damage(print), 0).tile()


@pytest.mark.parametrize(("shear", "turn"), [(0.12, 0), (0, -0.07), (-0.1, 0.07)])
def test_a_box_follows_the_shape_through_shear_and_rotation(shear, turn):
    picture, outline = np.zeros((352, 640, 3), np.uint8), np.array([(60, 120), (240, 120), (90, 60)])
    cv2.fillPoly(picture, [outline], (255, 255, 255))
    warped, (moved,) = augment.warped(picture, [outline + 0.5], shear, turn)
    x, y, width, height = cv2.boundingRect((warped[..., 0] > 60).astype(np.uint8))
    assert Box.around("", moved).edges == pytest.approx((x, y, x + width, y + height), abs=1.6)
