"""Whole commands, start-up included."""

import time
from collections.abc import Iterator

from periscope.bench.figures import PERISCOPE, Figure, middle_of_three, timed
from periscope.bench.inputs import PICTURES, VIDEO_FRAMES, Inputs
from periscope.bench.peers import Yolo
from periscope.camera.codec import pictures_in
from periscope.recordings.settings import RecordingSettings
from periscope.recordings.sources import open_recording


def start(_: Inputs) -> Iterator[Figure]:
    yield Figure("`--help`", middle_of_three(*PERISCOPE, "--help"), "s", headline="help_s")


def detect(inputs: Inputs) -> Iterator[Figure]:
    (one, many), peer = inputs.pictures, Yolo(inputs.folder)
    ours, theirs = middle_of_three(*PERISCOPE, "detect", one), middle_of_three(*peer.command(one))
    yield Figure("One picture of 640x480", ours, "s", theirs)
    ours, theirs = timed(*PERISCOPE, "detect", many).wall_s, timed(*peer.command(many)).wall_s
    yield Figure(f"{PICTURES} pictures of 1280x720", ours, "s", theirs)


def process(inputs: Inputs) -> Iterator[Figure]:
    command, bag, video = (*PERISCOPE, "process", "--out"), inputs.bag("busy"), inputs.video
    yield Figure("A bag's first second", timed(*command, inputs.folder / "first", bag, "--to-s", 1).wall_s, "s")
    frames = open_recording(bag, RecordingSettings()).count or 0
    whole = timed(*command, inputs.folder / "whole", bag)
    yield Figure(f"{frames} JPEGs of 3840x1920, busy sea", frames / whole.wall_s, "frames/s")
    whole, started = timed(*command, inputs.folder / "filmed", video), time.process_time()
    for frame in open_recording(video, RecordingSettings()).frames():
        frame.decode()
    share = (time.process_time() - started) / whole.processor_s
    rate = VIDEO_FRAMES / whole.wall_s
    yield Figure(f"{VIDEO_FRAMES} frames of 5.2K H.264", rate, "frames/s", headline="video_frame_rate_hz")
    yield Figure("Decoding's share of that processor time", 100 * share, "%", headline="video_decoding_pct")


def dataset(inputs: Inputs) -> Iterator[Figure]:
    for scenes, frames in ((2, 1), (4, 6)):
        out, sizes = inputs.folder / f"dataset{scenes}", ("--scenes", scenes, "--frames", frames)
        wall_s = timed(*PERISCOPE, "dataset", "--out", out, "--seed", inputs.seed, *sizes).wall_s
        count = len(pictures_in(out / "images", deep=True))
        yield Figure(f"{count} pictures of {scenes} scenes", count / wall_s, "pictures/s")


def wakes(inputs: Inputs) -> Iterator[Figure]:
    for length_s in (6, 24):
        out = inputs.folder / f"wake{length_s}"
        made = timed(*PERISCOPE, "wake", "simulate", "--out", out, "--seed", inputs.seed, "--duration-s", length_s)
        count, searched = len(pictures_in(out / "frames")), timed(*PERISCOPE, "wake", "detect", out)
        yield Figure(f"`wake simulate`, {count} frames of 640x512", count / made.wall_s, "frames/s")
        yield Figure(f"`wake detect`, {count} frames", count / searched.wall_s, "frames/s")
