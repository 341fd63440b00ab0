"""`periscope sonar classify`."""

import json
from typing import Annotated

import typer

from periscope.cli.pictures import each_picture, names_of
from periscope.cli.sonar.surveying import ChipModel
from periscope.errors import Refusal


def classify(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Chips, or folders of them at any depth.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each chip.")] = False,
    model: ChipModel = None,
) -> None:
    """Labels side-scan chips as ship, plane or seafloor. A damaged one is named, and the rest are still read."""
    from periscope.arrays import Picture
    from periscope.sonar.classifier import LABELS, Classifier

    names, classifier = names_of(paths, deep=True), Classifier(model)

    def report(name: str, chip: Picture) -> str:
        if (chip == chip[0, 0]).all():
            raise Refusal(f"{name} is all one shade, which is a dead sonar and not a seafloor; give another chip.")
        scores = classifier.scores([chip])[0]
        label, score = LABELS[scores.argmax()], round(float(scores.max()), 4)
        record = {"image": name, "label": label, "score": score}
        return json.dumps(record) if as_json else f"{name}: {label} {score:.2f}"

    each_picture(names, report)
