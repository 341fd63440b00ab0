"""`periscope evaluate`."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from periscope.cli.options import ClassMap, Device, MinScore, Model
from periscope.errors import Refusal


def evaluate(
    data: Annotated[Path, typer.Argument(help="A data.yaml, or a folder of pictures with labels in YOLO's format.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A new folder for the scores, plots and worst cases.")
    ] = None,
    split: Annotated[Literal["train", "val", "test"], typer.Option(help="Which part of a data.yaml.")] = "val",
    iou: Annotated[float, typer.Option(min=0.01, max=1, help="The overlap at which a box has found its label.")] = 0.5,
    min_height_px: Annotated[float, typer.Option(min=0, help="Leave lower labels and boxes out of the scores.")] = 0,
    every: Annotated[int, typer.Option(min=1, metavar="N", help="Score only every Nth picture.")] = 1,
    panoramas: Annotated[bool, typer.Option("--panoramas", help="The pictures are levelled panoramas.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")] = False,
    min_score: MinScore = None,
    model: Model = None,
    class_map: ClassMap = None,
    device: Device = None,
) -> None:
    """Scores the detector on labelled pictures. A damaged one is named and counted, and the rest are still read."""
    from rich.console import Console
    from scipy.spatial.transform import Rotation

    from periscope.arrays import Picture
    from periscope.cli.output import progress, say
    from periscope.detection.boxes import Box
    from periscope.detection.detector import Detector
    from periscope.detection.settings import DetectorSettings
    from periscope.flow import abreast
    from periscope.learning.datasets import Damage, Sample, as_labels, samples_in
    from periscope.learning.report import table, write_report
    from periscope.learning.scoring import Scores
    from periscope.paths import require_unused

    settings = DetectorSettings.read({"model": model, "threshold": min_score, "class_map": class_map, "device": device})
    if not (samples := samples_in(data, split)[::every]):
        raise Refusal(
            f"{data} holds no pictures{'' if data.is_dir() else f' for {split}'}; check the path and --split."
        )
    if out:
        require_unused(out, folder=True)
    detector = Detector(settings.model_copy(update={"threshold": 0.0}))
    damage, scores = Damage(say), Scores(iou, settings.threshold, min_height_px)

    def search(sample: Sample, picture: Picture, true: list[Box]) -> tuple[Sample, list[Box], list[Box]]:
        found = detector.in_panorama(picture, Rotation.identity()) if panoramas else detector.in_picture(picture)
        return sample, [part for box in found for part in box.cut_at_seam(picture.shape[1])], true

    intact = damage.intact(as_labels(samples, detector.labels))
    for searched in progress(abreast(partial(search, one, *read) for one, read in intact), "Scoring", len(samples)):
        scores.add(*searched)
    damage.sum_up()
    if not scores.frames:
        raise Refusal(f"Every picture in {data} is damaged or badly labelled; mend them.")
    summary = scores.summary() | {"damaged": sorted(str(sample.picture) for sample in damage.samples)}
    if out:
        write_report(scores, summary, out)
    if as_json:
        print(json.dumps(summary))
    else:
        Console().print(table(summary))
