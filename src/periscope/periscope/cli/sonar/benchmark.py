"""`periscope sonar benchmark`."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from periscope import needs
from periscope.cli.options import AsJson
from periscope.cli.sonar.dataset import build
from periscope.cli.sonar.surveying import ChipModel
from periscope.errors import Refusal

_PAPERS = (
    "vgg16.tv_in1k", "vgg19.tv_in1k", "resnet50.a1_in1k", "inception_v3.tv_in1k", "densenet121.tv_in1k",
    "mobilenetv2_100.ra_in1k", "inception_resnet_v2.tf_in1k",
)  # fmt: skip
_TRAINED = "Periscope"


def _cell(score: Mapping[str, Any]) -> str:
    low, high = score["balanced_accuracy_interval"]
    return f"{score['balanced_accuracy']:.3f} ({low:.2f}-{high:.2f}), {score['accuracy']:.1%}"


def _tables(scores: Mapping[str, Mapping[str, Mapping[str, Any]]]) -> Iterator[str]:
    from periscope.learning.sonar.comparison import ARMS, ON_ITSELF, TASKS

    for task in (task for task in TASKS if task in scores[_TRAINED]):
        rows = {name: tasks[task] for name, tasks in scores.items()}
        arms = [arm for arm in (*ARMS, ON_ITSELF) if any(arm in row for row in rows.values())]
        yield f"{task.capitalize()}: balanced accuracy (95% interval), then accuracy.\n"
        yield f"| Trained on | {' | '.join(arms)} |\n{'|---' * (len(arms) + 1)}|"
        for name, row in rows.items():
            yield f"| {name} | {' | '.join(_cell(row[arm]) if arm in row else '' for arm in arms)} |"
        yield ""
        for arm, score in rows[_TRAINED].items():
            given = "; ".join(f"{label} {row}" for label, row in zip(score["labels"], score["confusion"], strict=False))
            yield f"{_TRAINED} on {arm}, each true label by the answers: {given}"
        yield ""


def benchmark(
    real: Annotated[Path, typer.Argument(metavar="DIR", help="Real chips, in ship/, plane/ and perhaps seafloor/.")],
    simulated: Annotated[Path | None, typer.Option(metavar="DIR", help="From `sonar dataset`; else rendered.")] = None,
    optical: Annotated[Path | None, typer.Option(metavar="DIR", help="From its optical preset; else rendered.")] = None,
    count: Annotated[int, typer.Option(min=20, max=10_000, help="Chips of each label, where they are rendered.")] = 600,
    networks: Annotated[
        str | None, typer.Option(metavar="NAMES", help="timm's, with commas between, or none; else the paper's seven.")
    ] = None,
    size_px: Annotated[int, typer.Option(min=96, max=512, help="At which those networks see each chip.")] = 160,
    folds: Annotated[int, typer.Option(min=2, max=20)] = 5,
    model: ChipModel = None,
    as_json: AsJson = False,
) -> None:
    """Compares classifiers on real chips, trained on simulated chips, real chips and both."""
    import numpy as np

    from periscope.cli.output import progress, say
    from periscope.learning.sonar import comparison
    from periscope.learning.sonar.comparison import Examples
    from periscope.learning.sonar.reading import labelled_in, read_chips
    from periscope.offline import keep_offline
    from periscope.sonar.classifier import LABELS, Classifier

    keep_offline()
    folders = {"real": real, "simulated": simulated, "optical": optical}
    labelled = {source: labelled_in(folder) for source, folder in folders.items() if folder}
    for source, found in labelled.items():
        if (counts := np.bincount([label for _, label in found])).min() < max(folds, 5):
            few = f"{counts.min()} {LABELS[counts.argmin()]} chips"
            raise Refusal(f"{folders[source]} has only {few}; give {max(folds, 5)} or more.")
    trained, backbones = Classifier(model), {}
    for name in _PAPERS if networks is None else [one for one in networks.replace(",", " ").split() if one != "none"]:
        from periscope.learning.sonar.networks import GreyNetwork

        try:
            backbones[name] = GreyNetwork(name, size_px)
        except Refusal:
            if networks:
                raise
            say(f"{name} is left out, as its weights cannot be fetched.")
    with tempfile.TemporaryDirectory(prefix="periscope-") as scratch:
        for source, preset in (("simulated", "wide"), ("optical", "optical")):
            if source == "optical" and not optical and not needs.GAZEBO.met:
                say("The optical method is left out, as it needs Gazebo.")
            elif source not in labelled:
                labelled[source] = labelled_in(build(Path(scratch, source), preset, count, 0, seed=1).parent)
        chips = {source: Examples(*read_chips(found, comparison.COMMON_PX)) for source, found in labelled.items()}

    def seen(look: Any) -> dict[str, Examples]:
        return {source: Examples(look(one.values), one.labels) for source, one in chips.items()}

    scores = {}
    for name in progress([*comparison.CLASSICAL, *backbones], "Comparing", len(comparison.CLASSICAL) + len(backbones)):
        look = backbones.pop(name).features if name in backbones else comparison.pixels
        scores[name] = comparison.compare(comparison.CLASSICAL.get(name, comparison.linear), seen(look), folds)
    chips.pop("optical", None)
    scores[_TRAINED] = comparison.compare_trained(trained.scores(chips["real"].values), seen(trained.features), folds)
    print(json.dumps(scores) if as_json else "\n".join(_tables(scores)).strip())
