"""COCO's metrics for boxes of one class."""

from collections.abc import Sequence

from faster_coco_eval import COCO, COCOeval_faster

from periscope.detection.boxes import Box

_METRICS = {"AP": 0, "AP50": 1, "AP75": 2, "APs": 3, "APm": 4, "APl": 5, "AR": 8}
"""Where each stands among COCO's statistics."""


def _listed(frames: Sequence[Sequence[Box]]) -> COCO:
    boxes = [
        {"image_id": image, "bbox": [box.x0, box.y0, box.width, box.height], "area": box.area, "score": box.score}
        for image, boxes in enumerate(frames, 1)
        for box in boxes
    ]
    annotations = [box | {"id": at, "category_id": 1, "iscrowd": 0} for at, box in enumerate(boxes, 1)]
    images = [{"id": at + 1} for at in range(len(frames))]
    return COCO({"images": images, "categories": [{"id": 1, "name": "wake"}], "annotations": annotations})


def coco_metrics(truths: Sequence[Sequence[Box]], found: Sequence[Sequence[Box]]) -> dict[str, float | None]:
    """None where there is nothing of that size to find."""
    scoring = COCOeval_faster(_listed(truths), _listed(found), "bbox", print_function=lambda *_: None)
    scoring.run()
    figures = {name: float(scoring.stats[at]) for name, at in _METRICS.items()}
    return {name: round(figure, 3) if figure >= 0 else None for name, figure in figures.items()}
