"""Keeps what the lookout sees in every frame of a recording, as tables, video and a report."""

import itertools
import math
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from scipy.spatial.transform import Rotation

from periscope.arrays import Picture
from periscope.camera.lenses import Optics
from periscope.console.overlay import annotate, annotated_size, blind_notice, portrait
from periscope.contacts.estimator import Estimator, Scan
from periscope.contacts.looking import Eye, Look
from periscope.detection.boxes import Box
from periscope.geometry.projections import Projection
from periscope.recordings.feed import Feed
from periscope.recordings.frames import DAMAGED, Recording, View, opening_of, views
from periscope.recordings.results.exports import Exports
from periscope.recordings.results.footage import Footage, Packet
from periscope.recordings.results.history import NO_FRAMES, History
from periscope.recordings.results.journal import Journal, Step, disk_errors
from periscope.recordings.results.report import write_report
from periscope.recordings.settings import RecordingSettings
from periscope.recordings.watching import Lookout

Witness = Callable[[float, Picture, Projection, Rotation, list[Box]], None]
"""Is shown each frame's time, picture, projection and tilt, with the boxes in the levelled picture."""
_WARM_UP_S = 3.0
"""A run that is taken up shows the watchdog this much again, as it knows a frozen picture by those before it."""
_JUMP_S = 3600.0
_LARGER = 1.2


class Batch:
    def __init__(
        self, recording: Recording, settings: RecordingSettings, eye: Eye, estimator: Estimator, witness: Witness | None
    ) -> None:
        self._recording, self._settings, self._eye = recording, settings, eye
        self._estimator, self._witness, self._optics = estimator, witness, Optics(recording.lens)
        self._feed = Feed(recording, settings, settings.from_s, estimator.settings.camera_delay_s)
        self._lookout = Lookout(self._feed, eye, estimator, imu=recording.has_imu)
        pace_s = recording.duration_s / (recording.count or math.nan)
        self.history, self.finished, self._stabilised = (
            History(settings.from_s, pace_s if pace_s > 0 else 1.0),
            False,
            False,
        )
        self._tick, self._time_s, self._shown_s = -1, 0.0, 0.0

    def _views(self, from_s: float) -> Iterator[View]:
        frames = self._recording.frames(from_s)
        return views(itertools.takewhile(lambda frame: frame.at_s < self._settings.until_s, frames), self._optics)

    def _keep(self, step: Step, scan: Scan, exports: Exports) -> None:
        look = step.look
        # The video keeps the pictures' own pace, and runs on where their clock jumps.
        passed_s, logged_s = step.time_s - self._time_s, step.at_s - self.history.at_s
        if self.history.frames:
            self._shown_s += next((one for one in (passed_s, logged_s) if 0 <= one < _JUMP_S), 1.0)
        self._tick, self._time_s = max(round(1000 * self._shown_s), self._tick + 1), step.time_s
        self._stabilised |= look.levelled_by == "camera"
        exports.add(self.history.frames, step, scan)
        levelled = look.levelled_by != "none"
        self.history.add(step.at_s, scan, vessels=bool(look.boxes), levelled=levelled, damaged=not step.projection)

    def _take_up(self, journal: Journal, exports: Exports) -> Iterator[View] | None:
        """The frames that are left, once those in the journal have been tracked again. None if it holds none."""
        last, ties, seen_s = None, 0, math.inf
        for step in journal.steps():
            self._keep(step, self._lookout.scan(step, self._lookout.viewpoint(step.at_s, step.time_s)), exports)
            last, ties = step, 1 + ties * bool(last and last.at_s == step.at_s)
            seen_s = min(seen_s, math.inf if step.look.blind else step.at_s)
        if last is None:
            return None
        # The same picture as before must settle the lenses.
        self._optics = Optics(self._recording.lens)
        next(self._views(seen_s if math.isfinite(seen_s) else self._settings.from_s), None)
        self._eye.votes, coming = last.votes, self._views(max(last.at_s - _WARM_UP_S, self._settings.from_s))
        for view in coming:
            ties -= view.frame.at_s > last.at_s - 1e-9
            if ties < 0 or view.frame.at_s > last.at_s + 1e-9:
                return itertools.chain([view], coming)
            if view.seen:
                self._eye.watchdog.check(view.frame.time_s, view.seen[0])
        return coming

    def _picture(self, view: View, look: Look, scan: Scan, journal: Journal) -> None:
        if not view.seen or look.blind:
            return
        tilt, heading, lap = scan.viewpoint.tilt, scan.viewpoint.camera_heading, self.history.lap
        if self._witness:
            self._witness(view.frame.time_s, *view.seen, tilt, look.boxes)
        for one in (one for one in scan.contacts if one.status == "tracking"):
            if (height := one.top_deg - one.bottom_deg) > _LARGER * journal.portrait(lap, one.id)[0]:
                journal.keep_portrait(lap, one.id, height, portrait(*view.seen, tilt, heading, one))

    @staticmethod
    def _draw(footage: Footage, tick: int, view: View, scan: Scan) -> Packet:
        if not view.seen or scan.watch.blind:
            reason = scan.watch.blind if view.seen else DAMAGED
            return footage.packet(tick, blind_notice(reason, *footage.size))
        tilt, heading = scan.viewpoint.tilt, scan.viewpoint.camera_heading
        return footage.packet(tick, annotate(*view.seen, tilt, heading, scan.contacts, scan.watch.bearing_reference))

    def _look_at_all(
        self, coming: Iterator[View], journal: Journal, exports: Exports, footage: Footage
    ) -> Iterator[None]:
        drawing: deque[tuple[Step, Future[Packet]]] = deque()
        with ThreadPoolExecutor(1) as painter, closing(self._lookout.watch(coming)) as seen:
            try:
                for view, step, scan in seen:
                    self._keep(step, scan, exports)
                    self._picture(view, step.look, scan, journal)
                    drawing.append((step, painter.submit(self._draw, footage, self._tick, view, scan)))
                    if len(drawing) > 2:
                        step, drawn = drawing.popleft()
                        journal.add(step, drawn.result())
                    yield
            finally:
                for step, drawn in drawing:
                    journal.add(step, drawn.result())
        self.history.end(min(self._settings.until_s, self._recording.duration_s))
        self.finished = True

    def notes(self) -> list[str]:
        history, notes = self.history, list(self._recording.notes)
        if self._stabilised and self._recording.has_imu:
            notes.append("The camera has levelled its own picture, so the IMU gave only the heading.")
        if gaps_s := history.value("SELECT total(to_s - from_s) FROM blind WHERE reason = ?", NO_FRAMES):
            notes.append(f"Blind for {gaps_s:.1f} s in which {NO_FRAMES}.")
        if history.unlevelled:
            notes.append(
                f"In {history.unlevelled} frames no horizon was found, so the camera was taken as level on its mount."
            )
        return [*notes, *self._estimator.shortcomings(), *self._feed.summaries()]

    def run(self, out: Path, about: dict[str, Any]) -> Generator[None, None, None]:
        """Yields after each frame. Closed early, it writes the results so far, and leaves the journal beside them.

        Nothing is written until a frame has been read and understood. `about` holds whatever the results depend on.
        """
        coming = self._views(self._settings.from_s)
        opening = opening_of(self._recording, coming)
        assert opening[-1].seen
        footage = Footage(annotated_size(opening[-1].seen[1]))
        coming = itertools.chain(iter(opening), coming)
        del opening
        out.mkdir(exist_ok=True)
        with disk_errors(out), ExitStack() as files:
            journal, done = Journal(out, about), False
            files.callback(lambda: journal.close(finished=done))
            try:
                with ExitStack() as tables:
                    exports = Exports(out, tables, self._estimator)
                    coming = self._take_up(journal, exports) or coming
                    yield from itertools.repeat(None, self.history.frames)
                    yield from self._look_at_all(coming, journal, exports, footage)
            finally:
                self._finish(out, journal, footage)
            done = True

    def _finish(self, out: Path, journal: Journal, footage: Footage) -> None:
        recording, stopped = self._recording, "The run was stopped before the end of the recording."
        self.history.write_tracks(out / "tracks.geojson")
        footage.write(out / "annotated.mp4", journal.packets())
        faults = [*recording.losses, *[stopped] * (not self.finished)]
        zero_utc_s, sure_m = self._settings.zero_s + recording.zero_s, self._estimator.settings.sure_range_m
        write_report(
            out / "report.html", self.history, journal, recording.name, zero_utc_s, sure_m, faults, self.notes()
        )
