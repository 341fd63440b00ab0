import itertools
import shutil

import huggingface_hub
import numpy as np
import pytest

from periscope.learning.composites import composite_jobs
from periscope.learning.datasets import Damage, samples_in
from periscope.learning.portraits import find_portraits, split_of, write_portraits
from periscope.learning.writing import start_data_set


def test_real_vessels_are_cut_out_and_set_afloat_small(data, tmp_path):
    from periscope.learning.teachers import CUTTER, FINDER

    try:
        for name in (FINDER, CUTTER):
            huggingface_hub.hf_hub_download(name, "config.json")
    except OSError:
        pytest.skip("Hugging Face cannot be reached")
    training = [one for one in find_portraits(data / "vessels/portraits") if split_of(one.picture) == "train"]
    start_data_set(tmp_path)
    # Every tug is worth cutting out, and so four photographs are enough.
    tugs = (one for one in training if [box.label for box in one.read()[1]] == ["yard_ship"])
    write_portraits(tmp_path, list(itertools.islice(tugs, 4)), Damage(print), taught=True)
    write_portraits(tmp_path, training[1::15], Damage(print), taught=False)
    assert len(list(tmp_path.glob("cutouts/train/*/*.png"))) >= 3

    (job,) = composite_jobs(tmp_path, 0, 25).values()
    records = job()
    assert {box["labelled_by"] for record in records for box in record["boxes"]} == {"model"}
    made = [sample.read() for sample in samples_in(tmp_path / "images/train/composites", "train")]
    heights = [box.height for _, boxes in made for box in boxes]
    assert len(heights) > 40
    assert np.median(heights) < 25
    shutil.rmtree(tmp_path / "images/train/composites")
    assert job() == records
