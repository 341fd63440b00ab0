"""From a recording's frames to scans, with two frames in the detector at once."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial

from periscope.contacts.estimator import Estimator, Scan
from periscope.contacts.looking import Eye, Look
from periscope.contacts.navigation import Navigation, Viewpoint
from periscope.flow import abreast
from periscope.recordings.feed import Feed
from periscope.recordings.frames import View
from periscope.recordings.results.journal import Step


class Lookout:
    def __init__(self, feed: Feed, eye: Eye, estimator: Estimator, *, imu: bool) -> None:
        self._feed, self._eye, self._estimator, self._imu = feed, eye, estimator, imu
        self._navigation = Navigation(estimator.settings)

    def viewpoint(self, at_s: float, time_s: float) -> Viewpoint:
        for reading in self._feed.until(at_s, time_s):
            self._navigation.note(reading)
        return self._navigation.at(time_s)

    def scan(self, step: Step, viewpoint: Viewpoint) -> Scan:
        look = step.look
        if look.blind or not step.projection:
            return self._estimator.blind(step.time_s, look.blind, viewpoint)
        return self._estimator.look(step.time_s, look.boxes, step.projection, look.seen_from(viewpoint))

    def _aim(self, view: View) -> Callable[[], tuple[View, Step, Viewpoint]]:
        frame, viewpoint = view.frame, self.viewpoint(view.frame.at_s, view.frame.time_s)
        look = self._eye.aim(frame.time_s, *view.seen, viewpoint, self._imu) if view.seen else Look(view.damage)
        step = Step(frame.time_s, frame.at_s, frame.name, view.seen and view.seen[1], look, self._eye.votes)
        return partial(self._search, view, step, viewpoint)

    def _search(self, view: View, step: Step, viewpoint: Viewpoint) -> tuple[View, Step, Viewpoint]:
        if view.seen:
            step = replace(step, look=self._eye.search(step.look, *view.seen, viewpoint))
        return view, step, viewpoint

    def watch(self, views: Iterator[View]) -> Generator[tuple[View, Step, Scan], None, None]:
        with closing(abreast(map(self._aim, views))) as searched:
            for view, step, viewpoint in searched:
                yield view, step, self.scan(step, viewpoint)
