"""Puts one sequence to the detectors, as a job for any process."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from periscope.errors import Refusal
from periscope.wakes import reading
from periscope.wakes.detection.settings import WakeSettings
from periscope.wakes.labels import Labels, read_conditions
from periscope.wakes.overlook import box_of
from periscope.wakes.scoring import Scored, score_sequence
from periscope.wakes.simulation.sequences import Sequence


def score_simulated(seed: int, settings: WakeSettings) -> Scored:
    """Odd seeds are empty. The SNR is drawn evenly from -6 to 0 dB."""

    sequence = Sequence(seed, {"wake": seed % 2 == 0, "snr_db": np.random.default_rng([seed, 9]).uniform(-6, 0)})
    frames = (
        (time_s, picture, lambda label=label: list(filter(None, [box_of(label())])))
        for time_s, picture, label in sequence.frames()
    )
    return score_sequence(frames, sequence.count - 1, sequence.about(), settings)


def score_stored(folder: Path, settings: WakeSettings) -> Scored:

    recording = reading.open_sequence(folder, None, None)
    if not (truth := reading.beside(folder, reading.TRUTH)):
        raise Refusal(f"{folder} has no {reading.TRUTH}; give a folder with that and {reading.FRAMES}/.")
    labels = Labels(truth).boxes
    frames = (
        (frame.time_s, one, partial(labels.get, at)) for at, (frame, one, _) in enumerate(reading.pictures(recording))
    )
    scored = score_sequence(frames, max(labels), read_conditions(reading.beside(folder, reading.CONDITIONS)), settings)
    recording.require_whole()
    if max(labels) >= scored.blind.total():
        raise Refusal(f"{truth} labels frame {max(labels)} of {scored.blind.total()}; number the frames from 0.")
    if not scored.blind[""]:
        raise Refusal(f"Nothing could be seen in {folder}: {scored.blind.most_common(1)[0][0]}; leave it out.")
    return replace(scored, empty=not any(labels.values()))
