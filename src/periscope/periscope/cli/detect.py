"""`periscope detect`."""

import json
from typing import Annotated

import typer

from periscope.cli.options import ClassMap, Device, MinScore, Model
from periscope.cli.pictures import each_picture, names_of


def detect(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Pictures, or folders of them.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each picture.")] = False,
    min_score: MinScore = None,
    model: Model = None,
    class_map: ClassMap = None,
    device: Device = None,
) -> None:
    """Finds vessels in ordinary pictures. A damaged one is named, and the rest are still read."""
    from periscope.arrays import Picture
    from periscope.camera.quality import blindness
    from periscope.detection.boxes import picture_line
    from periscope.detection.detector import Detector
    from periscope.detection.settings import DetectorSettings
    from periscope.flow import LANES

    names = names_of(paths)
    given = {"model": model, "threshold": min_score, "class_map": class_map, "device": device}
    detector = Detector(DetectorSettings.read(given | {"lanes": min(len(names), LANES)}))

    def report(name: str, picture: Picture) -> str:
        blind = blindness(picture)
        line = picture_line(
            name, picture.shape[1], picture.shape[0], [] if blind else detector.in_picture(picture), blind
        )
        if as_json:
            return json.dumps(line)
        said = [
            f"{box['label']} {box['score']:.2f} at {' '.join(str(round(edge)) for edge in box['xyxy'])}"
            for box in line["boxes"]
        ]
        return "\n".join(f"{name}: {one}" for one in said or [blind or "no vessels found"])

    each_picture(names, report, at_once=True)
