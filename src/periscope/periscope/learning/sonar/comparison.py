"""Scores classifiers on real chips, by what they were trained on."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import cv2
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import StratifiedKFold
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.utils.class_weight import compute_sample_weight
from sklearn.utils.validation import has_fit_parameter

from periscope.arrays import Array
from periscope.sonar.classifier import LABELS

COMMON_PX = 128
"""Every chip is first brought to this size, lest its resolution give its label away."""
TASKS = {"ship, plane and seafloor": 3, "ship against plane": 2}
"""How many of the labels each takes."""
ARMS = {
    "simulated": ("simulated",), "optical": ("optical",), "real": ("real",),
    "real + simulated": ("real", "simulated"), "real + optical": ("real", "optical"),
}  # fmt: skip
ON_ITSELF = "simulated, on simulated"
Maker = Callable[[], Any]
CLASSICAL: dict[str, Maker] = {
    "SVM": SVC,
    "Random forest": lambda: RandomForestClassifier(random_state=0, n_jobs=-1),
    "KNN": KNeighborsClassifier,
}


class Examples(NamedTuple):
    values: Array
    labels: Array

    def where(self, chosen: Array) -> "Examples":
        return Examples(self.values[chosen], self.labels[chosen])


def linear() -> Any:
    return LogisticRegression(C=0.01, max_iter=500)


def pixels(chips: Array) -> Array:
    return np.array([cv2.resize(chip, (32, 32), interpolation=cv2.INTER_AREA).ravel() for chip in chips], np.float32)


def scored(truth: Array, answers: Array) -> dict[str, Any]:
    """The 95% intervals come from Jeffreys' posterior of each label's recall."""
    matrix = confusion_matrix(truth, answers, labels=range(max(truth.max(), answers.max()) + 1))[: truth.max() + 1]
    right, counts = matrix.diagonal(), matrix.sum(1)
    draws = np.random.default_rng(0).beta(right + 0.5, counts - right + 0.5, (20_000, len(right)))
    score: dict[str, Any] = {}
    for name, shares in (("balanced_accuracy", np.ones(len(right))), ("accuracy", counts)):
        score[name] = round(float(np.average(right / counts, weights=shares)), 4)
        score[f"{name}_interval"] = np.quantile(draws @ shares / shares.sum(), (0.025, 0.975)).round(4).tolist()
    return score | {"labels": LABELS[: matrix.shape[1]], "confusion": matrix.tolist()}


def _answers(make: Maker, sources: list[Examples], asked: Array) -> Array:
    """Each source weighs the same. So does each of three labels, as a seafloor is no rarer than a wreck."""
    values, labels = map(np.concatenate, zip(*sources, strict=True))
    balance = "balanced" if labels.max() > 1 else None
    weights = np.concatenate([compute_sample_weight(balance, one.labels) / len(one.labels) for one in sources])
    model, mean, deviation = make(), values.mean(0), values.std(0) + 0.1 * values.std()
    weighing = {"sample_weight": weights / weights.mean()} if has_fit_parameter(model, "sample_weight") else {}
    return model.fit((values - mean) / deviation, labels, **weighing).predict((asked - mean) / deviation)


def _cross_validated(make: Maker, tested: Examples, others: list[Examples], folds: int) -> Array:
    answers = np.empty_like(tested.labels)
    for learnt, held in StratifiedKFold(folds, shuffle=True, random_state=0).split(*tested):
        answers[held] = _answers(make, [tested.where(learnt), *others], tested.values[held])
    return answers


def compare(make: Maker, sources: Mapping[str, Examples], folds: int) -> dict[str, dict[str, Any]]:
    """Scores by task and by arm, for those whose sources are there and have the task's labels."""
    scores: dict[str, dict[str, Any]] = {}
    for task, count in TASKS.items():
        chosen = {name: one.where(one.labels < count) for name, one in sources.items() if one.labels.max() >= count - 1}
        if not (real := chosen.get("real")):
            continue
        scores[task] = {}
        for arm, names in ARMS.items():
            if chosen.keys() >= set(names):
                others = [chosen[name] for name in names if name != "real"]
                crossed = "real" in names
                answers = (
                    _cross_validated(make, real, others, folds) if crossed else _answers(make, others, real.values)
                )
                scores[task][arm] = scored(real.labels, answers)
        if simulated := chosen.get("simulated"):
            scores[task][ON_ITSELF] = scored(simulated.labels, _cross_validated(make, simulated, [], folds))
    return scores


def compare_trained(odds: Array, sources: Mapping[str, Examples], folds: int) -> dict[str, Any]:
    """For a network that has learnt from simulation: its own answers, and a new last layer with real chips too."""
    scores, labels = compare(linear, sources, folds), sources["real"].labels
    for task, arms in scores.items():
        own = scored(labels[labels < TASKS[task]], odds[labels < TASKS[task], : TASKS[task]].argmax(1))
        scores[task] = {"simulated": own} | {arm: arms[arm] for arm in arms.keys() & {"real + simulated"}}
    return scores
