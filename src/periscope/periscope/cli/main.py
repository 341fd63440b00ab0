"""The `periscope` command. Each command imports what it needs when it runs, so that --help is quick."""

import atexit
import gc
import os
import sys

import typer

from periscope.cli import (
    bench,
    calibrate,
    capture,
    contact,
    dataset,
    detect,
    evaluate,
    inspect,
    models,
    nmea,
    process,
    replay,
    sim,
    sonar,
    stadimeter,
    track,
    train,
    wake,
)
from periscope.errors import REFUSED, Refusal, sentence
from periscope.memory import NO_BLAS_THREADS, tune_memory
from periscope.needs import refusal_for

app = typer.Typer(
    help="An all-round lookout and a seabed survey.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (
    sim.sim,
    detect.detect,
    inspect.inspect,
    process.process,
    replay.replay,
    replay.playback,
    replay.live,
    track.track,
    stadimeter.stadimeter,
    calibrate.calibrate,
    contact.contact,
    nmea.nmea,
    dataset.dataset,
    train.train,
    evaluate.evaluate,
    capture.capture,
    models.models,
    bench.bench,
):
    app.command()(command)
app.add_typer(sonar.app, name="sonar")
app.add_typer(wake.app, name="wake")


def main() -> int:
    # OpenCV would add its own lines about a damaged picture.
    os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")
    # These run torch, whose arrays are large.
    if not {"train", "dataset", "benchmark", "model", "analyse"} & {*sys.argv[1:3]}:
        os.environ.update(NO_BLAS_THREADS | dict(os.environ))
    tune_memory()
    # Else Python takes the libraries apart as it exits, which is a sixth of a short command's time.
    atexit.register(gc.freeze)
    try:
        return int(app(sys.argv[1:] or ["--help"], prog_name="periscope", standalone_mode=False) or 0)
    except BrokenPipeError:
        return 1
    except (Refusal, OSError) as error:
        print(sentence(error), file=sys.stderr)
    except ModuleNotFoundError as missing:
        print(refusal_for(missing), file=sys.stderr)
    except typer.TyperException as misuse:
        print(misuse.format_message(), file=sys.stderr)
    return REFUSED
