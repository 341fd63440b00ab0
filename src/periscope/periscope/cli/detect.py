"""`periscope detect`."""

import json
from typing import Annotated

import typer

from periscope.cli.options import ClassMap, MinScore, Model
from periscope.cli.pictures import each_picture, names_of


def detect(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Pictures, or folders of them.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each picture.")] = False,
    min_score: MinScore = None,
    model: Model = None,
    class_map: ClassMap = None,
) -> None:
    """Finds vessels in ordinary pictures. A damaged one is named, and the rest are still read."""
    from periscope.arrays import Picture
    from periscope.camera.quality import blindness
    from periscope.detection.boxes import picture_line
    from periscope.detection.detector import Detector
    from periscope.detection.settings import DetectorSettings

    names = names_of(paths)
    detector = Detector(DetectorSettings.read({"model": model, "threshold": min_score, "class_map": class_map}))

    def report(name: str, picture: Picture) -> None:
        blind = blindness(picture)
        line = picture_line(
            name, picture.shape[1], picture.shape[0], [] if blind else detector.in_picture(picture), blind
        )
        if as_json:
            print(json.dumps(line))
            return
        for box in line["boxes"]:
            print(f"{name}: {box['label']} {box['score']:.2f} at", *(round(edge) for edge in box["xyxy"]))
        if not line["boxes"]:
            print(f"{name}: {blind or 'no vessels found'}")

    each_picture(names, report)
