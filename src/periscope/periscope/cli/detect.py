"""`periscope detect`."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from periscope.cli.options import ClassMap, MinScore, Model
from periscope.errors import REFUSED, Refusal


def detect(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Pictures, or folders of them.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each picture.")] = False,
    min_score: MinScore = None,
    model: Model = None,
    class_map: ClassMap = None,
) -> None:
    """Finds vessels in ordinary pictures. A damaged one is named, and the rest are still read."""
    from periscope.camera.codec import pictures_in, read_picture
    from periscope.camera.quality import blindness
    from periscope.detection.boxes import picture_line
    from periscope.detection.detector import Detector
    from periscope.detection.settings import DetectorSettings

    names = []
    for given in paths:
        if not os.path.exists(given):
            raise Refusal(f"There is no file or folder at {given}; check the name.")
        names += (
            [os.path.join(given, path.name) for path in pictures_in(Path(given))] if os.path.isdir(given) else [given]
        )
    detector = Detector(DetectorSettings.read({"model": model, "threshold": min_score, "class_map": class_map}))
    damaged = False
    for name in names:
        try:
            picture = read_picture(Path(name))
        except Refusal as damage:
            print(damage, file=sys.stderr)
            damaged = True
            continue
        blind = blindness(picture)
        line = picture_line(
            name, picture.shape[1], picture.shape[0], [] if blind else detector.in_picture(picture), blind
        )
        if as_json:
            print(json.dumps(line))
            continue
        for box in line["boxes"]:
            print(f"{name}: {box['label']} {box['score']:.2f} at", *(round(edge) for edge in box["xyxy"]))
        if not line["boxes"]:
            print(f"{name}: {blind or 'no vessels found'}")
    raise typer.Exit(REFUSED if damaged else 0)
