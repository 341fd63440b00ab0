import json
import shutil

import cv2
import numpy as np
import pytest
from sklearn.metrics import balanced_accuracy_score

from periscope.errors import Refusal
from periscope.learning.sonar import comparison, folders
from seabed import block
from support import assert_refused, periscope


@pytest.fixture(scope="module")
def chips(tmp_path_factory):
    root = tmp_path_factory.mktemp("chips")
    assert periscope("sonar", "dataset", "--out", root, "--count", 12, "--waterfalls", 1, "--seed", 7).returncode == 0
    return root


def records(root):
    return [json.loads(line) for line in (root / "labels.jsonl").read_text().splitlines()]


def test_masks_and_boxes_match_the_pictures_and_shadows_fall_away_from_the_track(chips):
    darker, outward = [], []
    for record in (one for one in records(chips) if one["image"].startswith(one["label"])):
        picture, highlight, shadow = (
            cv2.imread(str(chips / record[key]), 0) for key in ("image", "highlight", "shadow")
        )
        assert picture.shape == highlight.shape == shadow.shape
        assert highlight.any() == (record["label"] != "seafloor") == (record["box"] is not None)
        if highlight.any() and shadow.any():
            rows, columns = np.nonzero(highlight)
            assert record["box"] == [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
            darker.append(picture[shadow > 0].mean() < picture[highlight > 0].mean())
            outward.append((np.nonzero(shadow)[1].mean() < columns.mean()) == (record["side"] == "port"))
    assert len(darker) > 18
    assert min(np.mean(darker), np.mean(outward)) > 0.8


def test_a_seed_repeats_itself_and_a_folder_keeps_its_recipe(chips, tmp_path):
    assert (
        periscope("sonar", "dataset", "--out", tmp_path, "--count", 2, "--seed", 7, "--preset", "paper").returncode == 0
    )
    assert (tmp_path / "plane/plane-000001.png").read_bytes() == (chips / "plane/plane-000001.png").read_bytes()
    assert_refused(periscope("sonar", "dataset", "--out", tmp_path, "--count", 3), "other options")


def test_a_mesh_in_millimetres_is_refused_and_not_drawn_again_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "_TRIES", 2)
    (job,) = folders.acoustic_jobs(tmp_path, 0, {"ship": 1}, 0, {"ship": [block((42_000, 8000, 5000), 0)]}).values()
    with pytest.raises(Refusal, match="in metres"):
        job()


def test_classify_labels_new_chips_and_names_those_it_cannot_read(chips, tmp_path):
    for label in ("ship", "plane", "seafloor"):
        shutil.copytree(chips / label, tmp_path / label)
    (tmp_path / "cut.png").write_bytes(b"\x89PNG")
    cv2.imwrite(str(tmp_path / "dead.png"), np.zeros((50, 50), np.uint8))
    result = periscope("sonar", "classify", tmp_path, "--json")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.returncode, len(lines), list(lines[0])) == (2, 36, ["image", "label", "score"])
    assert np.mean([line["image"].split("/")[-2] == line["label"] for line in lines]) > 0.8
    assert [line.split()[0] for line in result.stderr.splitlines()] == [f"{tmp_path}/cut.png", f"{tmp_path}/dead.png"]
    assert_refused(periscope("sonar", "classify", tmp_path, "--model", chips / "recipe.json"), "not a chip classifier")


def test_the_shipped_model_reads_real_sonar(data):
    every = {"ship": 4, "plane": 1, "seafloor": 4}
    paths = [path for label, step in every.items() for path in sorted((data / "sonar/chips" / label).iterdir())[::step]]
    lines = map(json.loads, periscope("sonar", "classify", *paths, "--json").stdout.splitlines())
    truth, answers = zip(*((line["image"].split("/")[-2], line["label"]) for line in lines), strict=True)
    assert len(truth) == len(paths)
    assert balanced_accuracy_score(truth, answers) >= 0.88


def test_scores_agree_with_scikit_learn_and_a_perfect_few_still_have_an_interval():
    truth, answers = np.repeat([0, 1, 2], [90, 10, 50]), np.repeat([0, 1, 2], [80, 20, 50])
    score = comparison.scored(truth, answers)
    assert score["balanced_accuracy"] == pytest.approx(balanced_accuracy_score(truth, answers), abs=1e-4)
    assert score["confusion"] == [[80, 10, 0], [0, 10, 0], [0, 0, 50]]
    assert 0.85 < comparison.scored(truth, truth)["balanced_accuracy_interval"][0] < 0.95


def test_no_real_chip_is_scored_by_a_classifier_that_saw_it():
    rng, labels = np.random.default_rng(0), np.arange(150) % 3
    sources = {name: comparison.Examples(rng.normal(size=(150, 300)), labels) for name in ("real", "simulated")}
    scores = comparison.compare(comparison.linear, sources, 5)["ship, plane and seafloor"]
    assert all(score["balanced_accuracy"] < 0.45 for score in scores.values())
    assert len(scores) == 4


def test_the_benchmark_has_a_row_for_each_classifier_and_a_column_for_each_source(chips, tmp_path):
    for label in ("ship", "plane", "seafloor"):
        (tmp_path / label).mkdir()
        for path in sorted((chips / label).iterdir())[:5]:
            shutil.copy(path, tmp_path / label)
    sources = (tmp_path, "--simulated", tmp_path, "--optical", tmp_path)
    result = periscope("sonar", "benchmark", *sources, "--networks", "none", "--folds", 2)
    assert "| Trained on | simulated | optical | real | real + simulated | real + optical |" in result.stdout
    assert [result.stdout.count(f"| {name} |") for name in ("SVM", "Random forest", "KNN", "Periscope")] == [2] * 4


def test_training_goes_on_from_a_checkpoint_and_its_export_gives_the_same_answers(chips, tmp_path):
    import timm
    import torch
    from safetensors.torch import save_file

    from periscope.learning.sonar.networks import GreyNetwork
    from periscope.sonar.classifier import Classifier

    torch.manual_seed(0)
    name = "test_convnext"
    weights = {f"network.{key}": value for key, value in timm.create_model(name, num_classes=3).state_dict().items()}
    save_file(weights | {"mean": torch.full((3, 1, 1), 128.0), "std": torch.full((3, 1, 1), 64.0)}, tmp_path / "start")
    options = ("--network", name, "--start", tmp_path / "start", "--steps", 3, "--batch", 8, "--size-px", 64)
    result = periscope("sonar", "train", chips, "--out", tmp_path / "out", *options)
    assert result.stdout.strip() == str(tmp_path / "out/classifier.xml"), result.stderr
    before, after = (GreyNetwork(name, 64, tmp_path / file) for file in ("start", "out/checkpoint.safetensors"))
    shown = np.random.default_rng(0).integers(256, size=(2, 64, 64), dtype=np.uint8)
    assert torch.equal(before.network.stem[0].weight, after.network.stem[0].weight)
    assert not torch.equal(before.network.head.fc.weight, after.network.head.fc.weight)
    assert Classifier(tmp_path / "out/classifier.xml").features(shown, views=1) == pytest.approx(
        after.features(shown), abs=0.15
    )
