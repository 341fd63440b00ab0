"""What every kind of recording gives."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from periscope.arrays import Array, Picture
from periscope.camera.lenses import Lens, Misfit, Optics
from periscope.contacts.readings import Reading
from periscope.errors import Refusal, Sentences
from periscope.geometry.projections import Calibrated, Projection
from periscope.nmea.own_ship import Report

_MOST_UNREADABLE = 1000
DAMAGED = "the frame is damaged"
GAP_S = 2.0
"""A longer wait for a picture is a blind period, unless it is the camera's usual pace."""


@dataclass(frozen=True)
class Frame:
    time_s: float
    name: str
    decode: Callable[..., Picture]
    """Raises a Refusal if this one frame is damaged. With `deep=True` it keeps its own depth, and grey stays grey."""
    at_s: float = 0.0
    """Since the recording began, by the recorder's clock, which never goes back."""
    calibration: Calibrated | None = None
    jpeg: Any = None
    """The picture as it is stored, where that is an ordinary JPEG."""
    stamp_ns: int = 0
    """`time_s` exactly, where a message gave it."""


def damaged(refusal: Refusal) -> Callable[..., Picture]:
    """In place of a frame's `decode`."""

    def fail(**_: bool) -> Picture:
        raise refusal

    return fail


class Recording:
    count: int | None = None
    duration_s = math.nan
    zero_s = 0.0
    """The pictures' time when the recording began."""
    late_s = 0.0
    """By how much its instruments were logged later than its pictures."""
    has_pictures = True
    has_imu = has_odometry = has_fix = False

    def __init__(self, name: str, lens: Lens) -> None:
        self.name, self.lens = name, lens
        self.sonar: dict[str, str] = {}
        """The side-scan's topics, with their usual names."""
        self.losses = Sentences()
        """A sentence for each damage that has been met so far."""
        self.notes = Sentences()
        """A sentence for each thing that is left unused or taken for granted."""

    def require_whole(self) -> None:
        """Refuses with what has been lost so far, if anything has."""
        if self.losses:
            raise Refusal(" ".join(self.losses))

    def frames(self, from_s: float = 0.0) -> Iterator[Frame]:
        raise NotImplementedError

    def reports(self, from_s: float = 0.0) -> Iterator[tuple[float, Report | Reading]]:
        """What its instruments said, each with its `at_s`. They start early enough to give the state at `from_s`."""
        return iter(())

    def pings(self, from_s: float) -> Iterator[tuple[float, str, Any]]:
        """The messages of the side-scan's topics, each with its `at_s` and the topic's usual name."""
        return iter(())


class Decoded(NamedTuple):
    frame: Frame
    seen: Array | None
    damage: str = ""


def decoded(frame: Frame, read: Callable[[Frame], Array] = lambda frame: frame.decode()) -> Decoded:
    """A damaged frame lets go of its data, as a thousand may be held while a whole one is awaited."""
    try:
        return Decoded(frame, read(frame))
    except Refusal as damage:
        return Decoded(replace(frame, decode=damaged(Refusal(str(damage))), jpeg=None), None, str(damage))


@dataclass(frozen=True)
class View:
    frame: Frame
    seen: tuple[Picture, Projection] | None
    damage: str = ""


def view_of(frame: Frame, optics: Optics) -> View:
    frame, picture, damage = decoded(frame)
    if picture is None:
        return View(frame, None, damage)
    try:
        return View(frame, optics.fit(picture, frame.name, frame.calibration))
    except Misfit as misfit:
        return View(frame, None, str(misfit))


def views(frames: Iterable[Frame], optics: Optics) -> Iterator[View]:
    return (view_of(frame, optics) for frame in frames)


class Unseen(Refusal):
    """No frame of a recording's opening can be read."""


Tried = TypeVar("Tried", View, Decoded)


def opening_of(recording: Recording, coming: Iterator[Tried]) -> list[Tried]:
    """Up to the first frame that can be read."""
    opening = []
    for one in itertools.islice(coming, _MOST_UNREADABLE):
        opening.append(one)
        if one.seen is not None:
            return opening
    cause = opening[0].damage if opening else next(iter(recording.losses + recording.notes), "it holds no frames")
    raise Unseen(f"Nothing could be seen in {recording.name}: {cause.rstrip('.')}.")
