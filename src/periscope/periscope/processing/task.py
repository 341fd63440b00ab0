"""One recording, from its options to its folder of results."""

import copy
import functools
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from periscope.cluster.terms import size_of
from periscope.contacts.estimator import Estimator
from periscope.contacts.looking import Eye
from periscope.detection.detector import Detector
from periscope.errors import Refusal
from periscope.learning.capture import Capture, CaptureSettings, is_capture
from periscope.node_settings import DetectorNodeSettings
from periscope.paths import require_apart, require_unused
from periscope.processes import Interruption
from periscope.recordings.batch import Batch
from periscope.recordings.frames import Recording
from periscope.recordings.results import journal
from periscope.recordings.settings import RecordingSettings
from periscope.recordings.sources import open_recording, require_pictures

Progress = Callable[[Iterator[None], int | None], Iterable[None]]
"""Is given the frames as they go by, and how many to expect."""
_FILES = ("back", "nav", "nmea_log", "catalogue", "model")
detector_of = functools.lru_cache(1)(Detector)


class Stopped(KeyboardInterrupt):
    """The results so far are written. It says how far they reach."""


@dataclass(frozen=True)
class Outcome:
    counts: str = ""
    """Empty if nothing was seen."""
    notes: list[str] = field(default_factory=list)
    fault: str = ""


def require_free(folder: Path, *, begun: bool, resume: bool) -> None:
    if not begun:
        require_unused(folder, folder=True)
    elif not resume:
        raise Refusal(f"{folder} already exists, with an earlier run; add --resume to go on, or choose another name.")


@dataclass(frozen=True)
class Task:
    source: Path
    out: Path
    reading: RecordingSettings
    looking: DetectorNodeSettings
    estimator: Estimator
    """One that has seen nothing."""
    known: list[str] | None
    capturing: CaptureSettings | None
    resume: bool
    claimed: bool = False
    """`claim` has passed, so whatever is in its folders is this task's own."""

    def _values(self) -> dict[str, Any]:
        return self.reading.model_dump() | self.looking.model_dump() | self.estimator.settings.model_dump()

    def inputs(self) -> dict[str, Path]:
        values = self._values()
        return {name: Path(values[name]).expanduser() for name in _FILES if values[name]} | {"input": self.source}

    def folders(self) -> list[Path]:
        return [self.out, Path(self.capturing.capture).expanduser()] if self.capturing else [self.out]

    def about(self) -> dict[str, Any]:
        """A file is known by its name and size, so that the work may be taken up on another disk, or device."""
        files = {name: [path.resolve().name, size_of(path)] for name, path in self.inputs().items()}
        values = self._values() | files | {"known": self.known}
        del values["device"]
        return values

    def claim(self) -> None:
        """Refuses if anything would be overwritten."""
        require_apart(self.folders())
        require_free(self.out, begun=(begun := (self.out / journal.NAME).is_file()), resume=self.resume)
        for saved in self.folders()[1:]:
            require_free(saved, begun=begun and is_capture(saved), resume=self.resume)

    def _frames(self, recording: Recording) -> int | None:
        share = (min(self.reading.until_s, recording.duration_s) - self.reading.from_s) / (recording.duration_s or 1)
        return recording.count and round(recording.count * (share if share > 0 else 1))

    def run(self, progress: Progress = lambda frames, _: frames, interruption: Interruption | None = None) -> Outcome:
        recording = open_recording(self.source, self.reading)
        require_pictures(recording)
        if not self.claimed:
            self.claim()
        saver = Capture(self.capturing, going_on=True) if self.capturing else None
        eye, estimator = Eye(detector_of(self.looking), self.looking), copy.deepcopy(self.estimator)
        batch = Batch(recording, self.reading, eye, estimator, saver.save_if_due if saver else None)
        interruption = interruption or Interruption()
        with closing(batch.run(self.out, self.about())) as frames:
            for _ in progress(frames, self._frames(recording)):
                if interruption.asked:
                    break
        history = batch.history
        if not batch.finished:
            raise Stopped(f"{history.at_s:.1f} s into {self.source}")
        if history.blind_frames == history.frames:
            unseen = f"Nothing could be seen in {self.source}: {history.first_blindness.rstrip('.')}."
            return Outcome(fault=" ".join([unseen, *recording.losses]))
        notes = batch.notes()
        if history.blind_frames:
            notes.insert(0, f"Blind in {history.blind_frames} frames, first because: {history.first_blindness}")
        if saver and self.capturing:
            limit = ", which is the limit" if saver.full else ""
            notes.append(f"Frames captured{limit}: {saver.count}, in {self.capturing.capture}.")
        counts = f"{history.frames} frames, {history.frames_with_vessels} with vessels, {history.contacts} contacts"
        return Outcome(counts, notes, " ".join(recording.losses))
