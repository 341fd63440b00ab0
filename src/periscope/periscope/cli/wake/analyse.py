"""`periscope wake analyse`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from periscope.cli.options import AsJson
from periscope.cli.reading import PictureTopic
from periscope.cli.wake import options
from periscope.errors import Refusal

_MOST_POINTS, _COMPARED = 16, 100


def _numbers(option: str, text: str, count: int) -> list[int]:
    try:
        if len(numbers := [round(float(part)) for part in text.split(",")]) == count:
            return numbers
    except (ValueError, OverflowError):
        pass
    raise Refusal(f"{option} {text} is not understood; give {count} numbers of pixels, with commas between.")


def _compared(recording: Any, size: int) -> Any:
    """Evenly spaced pictures, on one scale of grey."""
    import cv2
    import numpy as np

    from periscope.wakes.drawing import grey_levels, span_of
    from periscope.wakes.reading import pictures

    stride = max((recording.count or 0) // _COMPARED, 1)
    chosen = (one for at, (_, one, _) in enumerate(pictures(recording)) if at % stride == 0 and one is not None)
    stack = np.array(
        [
            cv2.resize(one.astype(np.float32), (size, size), interpolation=cv2.INTER_AREA)
            for one, _ in zip(chosen, range(2 * _COMPARED), strict=False)
        ]
    )
    if len(stack) < 2:
        raise Refusal(f"{recording.name} has one picture; give two or more for a feature distance.")
    return grey_levels(stack, span_of(stack))


def analyse(
    source: options.Sequence,
    out: Annotated[Path | None, typer.Option(metavar="FILE.html", help="The report; else named after PATH.")] = None,
    truth: Annotated[Path | None, typer.Option(metavar="FILE", help="Labels, as truth.jsonl.")] = None,
    box: Annotated[str | None, typer.Option(metavar="X0,Y0,X1,Y1", help="Where the wake is in every frame.")] = None,
    point: Annotated[list[str] | None, typer.Option(metavar="X,Y", help="Correlate here. Repeat it.")] = None,
    against: Annotated[Path | None, typer.Option(metavar="PATH", help="Another set, for the feature distance.")] = None,
    network: Annotated[str | None, typer.Option(help="The timm network for that distance.")] = None,
    topic: PictureTopic = None,
    as_json: AsJson = False,
) -> None:
    """Runs the paper's analyses on a thermal sequence, into one HTML report."""
    import numpy as np

    from periscope import needs
    from periscope.cli.output import progress, say
    from periscope.paths import require_unused
    from periscope.wakes import reading
    from periscope.wakes.analysis import study
    from periscope.wakes.analysis.report import write_report
    from periscope.wakes.labels import Labels, read_conditions

    if against:
        needs.TRAINING.require()
    points = [(x, y) for x, y in (_numbers("--point", one, 2) for one in point or ())]
    if len(points) > _MOST_POINTS or (box and truth):
        raise Refusal(f"Give up to {_MOST_POINTS} points, and one of --box and --truth.")
    edges, recording = box and _numbers("--box", box, 4), reading.open_sequence(source, topic, None)
    other = against and reading.open_sequence(against, topic, None)
    labels = Labels(path) if not box and (path := truth or reading.beside(source, reading.TRUTH)) else None
    if out := out or (None if as_json else Path(f"{source.resolve().stem}-analysis.html")):
        require_unused(out)

    def mask_of(index: int, shape: tuple[int, ...]) -> Any:
        if not edges:
            return labels.mask(index, shape) if labels else np.zeros(shape, np.uint8)
        if not (0 <= edges[0] < edges[2] <= shape[1] and 0 <= edges[1] < edges[3] <= shape[0]):
            raise Refusal(
                f"--box {box} does not lie in a picture of {shape[1]}x{shape[0]}; give left, top, right, bottom."
            )
        return np.pad(
            np.ones((edges[3] - edges[1], edges[2] - edges[0]), np.uint8),
            ((edges[1], shape[0] - edges[3]), (edges[0], shape[1] - edges[2])),
        )

    def frames() -> Iterator[tuple[int, Any]]:
        read = enumerate(progress(reading.pictures(recording), "Reading", recording.count))
        return ((index, picture) for index, (_, picture, _) in read if picture is not None)

    found, distance = study.analyse(frames, mask_of, labels.boxes if labels else None, points), None
    if other:
        from periscope.learning.feature_distance import NETWORK, SIZE, feature_distance

        distance = round(feature_distance(_compared(recording, SIZE), _compared(other, SIZE), network or NETWORK), 3)
    simulated = bool(read_conditions(reading.beside(source, reading.CONDITIONS)).get("simulated"))
    found.summary |= {
        "simulated": simulated,
        "feature_distance": distance,
        "against": against and str(against),
        "faults": recording.losses,
    }
    if out:
        write_report(out, found, str(source))
    print(
        json.dumps(found.summary) if as_json else f"{found.summary['frames']} {'simulated ' * simulated}frames: {out}"
    )
    recording.require_whole()
    if found.summary["snr_db"] is None:
        say("No wake is labelled, so only the background was measured; give --box or --truth.")
