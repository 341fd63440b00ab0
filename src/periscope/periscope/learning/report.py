"""An evaluation as tables, plots and pictures of the worst cases."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from rich import box as borders
from rich.table import Table
from rich.text import Text

from periscope.camera.codec import encode_jpeg, read_picture
from periscope.captions import AMBER, GREEN, RED, Colour
from periscope.detection.boxes import Box
from periscope.learning.datasets import UNTYPED
from periscope.learning.scoring import NOTHING, Pair, Scores, curve
from periscope.learning.sheets import marked

_WORST = 12
_COLUMNS = {"labels": "Labels", "ap": "AP", "precision": "Precision", "recall": "Recall"}


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)


def table(summary: Mapping[str, Any]) -> Table:
    caption = (
        f"{summary['frames']} frames, IoU {summary['iou']:g}, score {summary['threshold']:g}. "
        f"mAP {_number(summary['map'])}, right type {_number(summary['type_accuracy'])}, "
        f"false alarms a frame {_number(summary['false_alarms_per_frame'])}."
    )
    drawn = Table("", *_COLUMNS.values(), box=borders.SIMPLE_HEAD, caption=caption, caption_justify="left")
    heights = {f"{span} px tall": figures for span, figures in summary["by_height_px"].items()}
    for name, figures in {"any vessel": summary, **summary["by_class"], **heights}.items():
        if figures["labels"]:
            drawn.add_row(Text(name), *(_number(figures[column]) for column in _COLUMNS))
    return drawn


def _plot_precision(axes: Any, scores: Scores) -> None:
    for label, pairs in sorted(scores.classes.items()):
        if any(pair.true for pair in pairs):
            axes.plot(*curve(pairs)[1:], linewidth=1, label=label)
    axes.plot(*curve(scores.pairs)[1:], "k", linewidth=2, label="any vessel")
    axes.set(title=f"Precision and recall at IoU {scores.least_iou:g}", xlabel="Recall", ylabel="Precision")
    axes.set(xlim=(0, 1), ylim=(0, 1.02))
    axes.legend(loc="lower left", fontsize="small")


def _plot_threshold(axes: Any, scores: Scores) -> None:
    score, recall, precision = curve(scores.pairs)
    axes.plot(score, recall, label="Recall")
    axes.plot(score, precision, label="Precision")
    axes.axvline(scores.threshold, color="grey", linestyle=":", label="Threshold")
    axes.set(title="By the lowest score kept", xlabel="Score", xlim=(0, 1), ylim=(0, 1.02))
    axes.legend(loc="lower center", fontsize="small")


def _plot_heights(axes: Any, summary: Mapping[str, Any]) -> None:
    spans = {f"{span}\n({one['labels']})": one["ap"] for span, one in summary["by_height_px"].items() if one["labels"]}
    axes.bar_label(axes.bar(list(spans), list(spans.values())), fmt="%.2f")
    axes.set(title="AP for any vessel, by height", xlabel="Pixels (labels)", ylim=(0, 1.08))


def _plot_confusion(axes: Any, confusion: Mapping[str, Mapping[str, int]]) -> None:
    rows, columns = (
        [*sorted(set(names) - {NOTHING}), NOTHING]
        for names in (confusion, [name for row in confusion.values() for name in row])
    )
    counts = np.array([[confusion.get(row, {}).get(column, 0) for column in columns] for row in rows])
    shares = counts / np.maximum(counts.sum(1, keepdims=True), 1)
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1, aspect="auto")
    for row, column in np.argwhere(counts):
        ink = "white" if shares[row, column] > 0.6 else "black"
        axes.text(column, row, counts[row, column], ha="center", va="center", color=ink, fontsize="small")
    axes.set_xticks(range(len(columns)), columns, rotation=40, ha="right", parse_math=False)
    axes.set_yticks(range(len(rows)), rows, parse_math=False)
    axes.set(title="Confusion", xlabel="Found", ylabel="Labelled")


def _faults(pair: Pair) -> Iterator[tuple[Box, str, Colour]]:
    if pair.found is None and pair.true:
        yield pair.true, f"missed {pair.true.label}", AMBER
    elif pair.found and pair.true is None:
        yield pair.found, f"false {pair.found.label} {pair.found.score:.2f}", RED
    elif pair.found and pair.true and pair.true.label not in (pair.found.label, UNTYPED):
        yield pair.found, f"{pair.true.label} as {pair.found.label}", AMBER


def _write_worst(scores: Scores, folder: Path) -> None:
    kept = {sample: scores.kept(pairs) for sample, pairs in scores.frames.items()}
    faults = {sample: [fault for pair in pairs for fault in _faults(pair)] for sample, pairs in kept.items()}
    worst = sorted(filter(faults.get, faults), key=lambda sample: -sum(box.score for box, *_ in faults[sample]))
    folder.mkdir()
    for rank, sample in enumerate(worst[:_WORST], 1):
        right = [(pair.found, "", GREEN) for pair in kept[sample] if pair.found and pair.true]
        drawn = marked(read_picture(sample.picture), right + faults[sample])
        (folder / f"{rank:02d}_{sample.picture.stem}.jpg").write_bytes(encode_jpeg(drawn))


def write_report(scores: Scores, summary: Mapping[str, Any], out: Path) -> None:
    out.mkdir(exist_ok=True)
    (out / "scores.json").write_text(json.dumps(summary, indent=2) + "\n")
    with (out / "frames.jsonl").open("w") as lines:
        for sample, pairs in scores.frames.items():
            kept = scores.kept(pairs)
            counts = {
                "labels": sum(bool(pair.true) for pair in kept),
                "missed": sum(not pair.found for pair in kept),
                "false_alarms": sum(not pair.true for pair in kept),
            }
            print(json.dumps({"image": str(sample.picture)} | counts), file=lines)
    figure = Figure((13, 10), layout="constrained")
    (precision, threshold), (heights, confusion) = figure.subplots(2, 2)
    _plot_precision(precision, scores)
    _plot_threshold(threshold, scores)
    _plot_heights(heights, summary)
    _plot_confusion(confusion, summary["confusion"])
    figure.savefig(out / "plots.png", dpi=110)
    _write_worst(scores, out / "worst")
