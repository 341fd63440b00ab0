"""From a panorama's JPEG to contacts, with the default settings, beside Ultralytics in the same process."""

import statistics
import time
from collections.abc import Iterator, Sequence

from periscope.bench.figures import Figure
from periscope.bench.inputs import SHIPS, Inputs
from periscope.bench.peers import Yolo
from periscope.camera.lenses import Optics
from periscope.contacts.estimator import Estimator
from periscope.contacts.looking import Eye
from periscope.contacts.settings import EstimatorSettings
from periscope.detection.detector import Detector
from periscope.errors import Refusal
from periscope.node_settings import DetectorNodeSettings
from periscope.recordings.feed import Feed
from periscope.recordings.frames import Frame, Recording, views
from periscope.recordings.settings import RecordingSettings
from periscope.recordings.sources import open_recording
from periscope.recordings.watching import Lookout

_ROUNDS, _PEER_FRAMES = 3, 12


def _watch(recording: Recording, frames: Sequence[Frame], eye: Eye, optics: Optics) -> tuple[float, int]:
    """Seconds for each frame, from the first one's bytes to the last one's contacts; and how many those are."""
    feed = Feed(recording, RecordingSettings(), 0.0)
    lookout = Lookout(feed, eye, Estimator(EstimatorSettings()), imu=recording.has_imu)
    started = time.perf_counter()
    scans = [scan for _, _, scan in lookout.watch(views(frames, optics))]
    each_s = (time.perf_counter() - started) / len(frames)
    for blind in (scan.watch.blind for scan in scans if scan.watch.blind):
        raise Refusal(f"A picture was not searched, as {blind}, so the time would be too short; give another --seed.")
    return each_s, len(scans[-1].contacts)


def lookout(inputs: Inputs) -> Iterator[Figure]:
    settings, peer = DetectorNodeSettings.read({}), Yolo(inputs.folder)
    eye = Eye(Detector(settings), settings)
    for scene in SHIPS:
        recording = open_recording(inputs.bag(scene), RecordingSettings())
        frames, optics = list(recording.frames()), Optics(recording.lens)
        jpegs = [bytes(frame.jpeg) for frame in frames[:_PEER_FRAMES]]
        _watch(recording, frames[:4], eye, optics), peer.ring_s(jpegs[:2])
        rounds = [(*_watch(recording, frames, eye, optics), peer.ring_s(jpegs)) for _ in range(_ROUNDS)]
        ours, contacts, theirs = map(statistics.median, zip(*rounds, strict=True))
        work = f"{scene.title()} sea, {contacts} contacts"
        yield Figure(f"{work}: each JPEG of a stream", 1000 * ours, "ms", 1000 * theirs, "lookout_speedup")
        alone = statistics.median(_watch(recording, [frame], eye, optics)[0] for frame in frames[:5])
        yield Figure(f"{scene.title()} sea: one JPEG by itself", 1000 * alone, "ms", 1000 * theirs)
