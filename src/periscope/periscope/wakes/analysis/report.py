"""A study as one HTML page, with its figures inside."""

import base64
import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from periscope.pages import write_page
from periscope.wakes.analysis import signals
from periscope.wakes.analysis.retina import for_display
from periscope.wakes.analysis.study import Study
from periscope.wakes.drawing import outlined

_WAKE, _BACKGROUND = "#d9730d", "#0b6296"


def _names(study: Study) -> list[tuple[str, str]]:
    """Each point's name and colour."""
    points = enumerate(study.summary["correlation"]["points"], 1)
    return [(f"W{at}", _WAKE) if one["on_wake"] else (f"B{at}", _BACKGROUND) for at, one in points]


def _show(axes: Any, picture: Any, title: str, **options: Any) -> None:
    axes.imshow(picture, **{"cmap": "gray", **options})
    axes.set(title=title, xticks=[], yticks=[])


def _overview(figure: Figure, study: Study) -> None:
    curves, axes = study.curves, figure.subplot_mosaic("PS;PV")
    _show(
        axes["P"],
        outlined(curves["sample"].picture, curves["sample"].mask)[..., ::-1],
        f"Frame {curves['sample'].index}",
    )
    for (name, colour), point in zip(_names(study), study.summary["correlation"]["points"], strict=True):
        axes["P"].plot(*point["xy"], "+", color=colour)
        axes["P"].annotate(
            name,
            point["xy"],
            (6, 6),
            textcoords="offset points",
            color="white",
            size=8,
            bbox={"color": colour, "pad": 1},
        )
    axes["S"].plot(curves["frames"], curves["snr"], ".-", color=_WAKE)
    axes["S"].set(ylabel="SNR (dB)", xlim=(curves["frames"][0], curves["frames"][-1]))
    axes["V"].plot(curves["frames"], curves["vie"], ".-", color=_BACKGROUND)
    axes["V"].set(ylabel="VIE", xlabel="Frame", xlim=axes["S"].get_xlim())


def _correlations(figure: Figure, study: Study) -> None:
    axes, series, names = figure.subplot_mosaic("TTTAAA;XXGGLL"), study.curves["series"], _names(study)
    for index, (one, (name, colour)) in enumerate(zip(series, names, strict=True)):
        lags, values = signals.correlation(one, one)
        axes["T"].plot((one - one.mean())[:: len(one) // 2000 + 1], color=colour, linewidth=0.6)
        axes["A"].plot(lags[lags >= 0], values[lags >= 0], color=colour, linewidth=1, label=name)
        if index:
            axes["X"].plot(*signals.correlation(series[0], one), color=colour, linewidth=1)
    axes["T"].set(title="At each point, less its mean", xlabel="Frame" if series.shape[1] < 2000 else "Sample")
    axes["A"].set(title="Autocorrelation", xlabel="Lag (frames)")
    axes["X"].set(title=f"{names[0][0]} against each other point", xlabel="Lag (frames)")
    for key, name in (("G", "greatest"), ("L", "least")):
        drawn = axes[key].imshow(study.summary["correlation"][name], cmap="RdBu_r", vmin=-1, vmax=1)
        axes[key].set(title=f"{name.title()} at any lag")
        for ticks in (axes[key].set_xticks, axes[key].set_yticks):
            ticks(range(len(names)), [name for name, _ in names], size=8)
    figure.colorbar(drawn, ax=axes["L"])


def _wavelets(figure: Figure, study: Study) -> None:
    shares = study.summary["wavelet_energy"]
    titles = {"": "In the pictures", "_change": f"In differences {signals.FRAMES_APART} frames apart"}
    for axes, (suffix, title) in zip(figure.subplots(1, 2, sharey=True), titles.items(), strict=True):
        for shift, name, colour in ((-0.2, "wake", _WAKE), (0.2, "background", _BACKGROUND)):
            if values := shares[name + suffix]:
                axes.bar(np.arange(len(values)) + shift, values, 0.4, color=colour, label=name)
                axes.legend(frameon=False)
        axes.set(
            title=title, ylabel="Share of energy", xticks=range(len(signals.SUBBANDS)), xticklabels=signals.SUBBANDS
        )


def _parts(figure: Figure, study: Study) -> None:
    parts, axes = study.curves["parts"], figure.subplots(1, 4)
    most = float(np.percentile(np.abs(parts[0]), 99.8)) or 1
    for one, part, title in zip(
        axes, parts, ("Picture", "Low-rank part", "Sparse part, on the same scale"), strict=False
    ):
        _show(one, part, title, vmin=-most, vmax=most)
    _show(axes[3], for_display(study.curves["response"]), "Retina filter", cmap="magma")


def _drawn(draw: Callable[[Figure, Study], None], study: Study, height: float) -> str:
    figure, file = Figure((11.6, height), 100, layout="constrained"), io.BytesIO()
    draw(figure, study)
    figure.savefig(file, format="png")
    return base64.b64encode(file.getvalue()).decode()


def write_report(path: Path, study: Study, name: str) -> None:
    heights = {_overview: 4.8, _correlations: 6.4, _wavelets: 3.2, _parts: 2.7}
    figures = [_drawn(draw, study, height) for draw, height in heights.items()]
    write_page(path, "wakes/analysis/report.html", name=name, figures=figures, **study.summary)
