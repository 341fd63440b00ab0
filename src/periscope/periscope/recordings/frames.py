"""What every kind of recording gives."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from periscope.arrays import Picture
from periscope.contacts.navigation import Viewpoint


@dataclass(frozen=True)
class Frame:
    time_s: float
    name: str
    decode: Callable[[], Picture]
    """Raises a Refusal if this one frame is damaged."""
    viewpoint: Viewpoint = field(default_factory=Viewpoint)
    attitude_lost: bool = False
    """The recording has an attitude, but not for this frame."""


@dataclass(frozen=True)
class Recording:
    frames: Iterator[Frame]
    count: int | None
