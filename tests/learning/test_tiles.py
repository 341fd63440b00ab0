import cv2
import numpy as np

from periscope.detection.boxes import LABELS
from periscope.learning.portraits import write_portraits
from periscope.learning.tiles import start_data_set
from support import sea_and_sky


def test_labels_follow_portraits_through_cropping_and_shrinking_and_the_split_holds(tmp_path):
    source, out = tmp_path / "source", tmp_path / "out"
    for kind in ("images", "labels"):
        (source / kind).mkdir(parents=True)
    (source / "classes.txt").write_text("tug\nyacht\n")
    picture = sea_and_sky(400)
    picture[:20] = picture[180:] = 0
    picture[70:110, 100:260] = (0, 0, 255)
    for index in range(24):
        cv2.imwrite(str(source / "images" / f"{index}.png"), picture)
        (source / "labels" / f"{index}.txt").write_text("0 0.45 0.45 0.4 0.2\n")
    start_data_set(out)
    write_portraits(source, out)
    training, held_out = ({path.stem for path in out.glob(f"images/{split}/*")} for split in ("train", "val"))
    assert held_out
    assert not held_out & training
    assert "sheet_0" in training
    for name in training:
        tile = cv2.imread(str(out / "images/train" / f"{name}.jpg")).astype(int)
        for kind, *box in np.loadtxt(out / "labels/train" / f"{name}.txt", ndmin=2):
            x, y, w, h = np.array(box) * np.tile(tile.shape[1::-1], 2)
            inside = tile[round(y - h / 2) : round(y + h / 2), round(x - w / 2) : round(x + w / 2)]
            assert LABELS[int(kind)] == "yard_ship"
            assert (inside[..., 2] - inside[..., 0]).mean() > 120
