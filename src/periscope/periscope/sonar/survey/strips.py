"""Turns a stream of pings into corrected strips of seabed, holding only a few hundred at a time."""

import functools
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from periscope.arrays import Array
from periscope.sonar.pings import Ping
from periscope.sonar.survey.bottom import altitudes_of
from periscope.sonar.survey.gain import Gain
from periscope.sonar.survey.track import Track, track_of

_CONTEXT = 32
"""Pings on each side of a strip that its smoothing sees."""
_PAUSE_S = 3.0
_MOST_SAMPLES = 2048


@dataclass(frozen=True)
class Strip:
    first: int
    """The number of its first ping, from 0."""
    starts_line: bool
    times_s: Array
    recorded: Array
    """Pings by sides by samples of slant range."""
    slant: Array
    """The same with plain seabed near 1. It is NaN where no seabed was found, or a side is dead."""
    sample_m: float
    altitude_m: Array
    track: Track

    @property
    def range_m(self) -> float:
        return self.sample_m * self.slant.shape[2]

    @property
    def blind(self) -> Array:
        """Pings by sides."""
        return np.isnan(self.slant[:, :, 0])

    @functools.cached_property
    def ground(self) -> Array:
        """Pings by ground range, from far to port to far to starboard, a sample a column. NaN is out of reach."""
        pings, _, samples = self.slant.shape
        altitudes = np.nan_to_num(self.altitude_m / self.sample_m).astype("f4")[:, None]
        columns = np.sqrt(np.square(np.arange(0.5, samples, dtype="f4")) + altitudes * altitudes)
        rows = np.repeat(np.arange(pings, dtype="f4")[:, None], samples, 1)
        port, starboard = (
            cv2.remap(np.nan_to_num(self.slant[:, side]), columns, rows, cv2.INTER_LINEAR) for side in (0, 1)
        )
        for side, picture in enumerate((port, starboard)):
            picture[(columns > samples - 1) | self.blind[:, side, None]] = np.nan
        return np.hstack([port[:, ::-1], starboard])


def _is_like(ping: Ping, other: Ping) -> bool:
    sizes = (ping.range_m, other.range_m), (ping.amplitudes.size, other.amplitudes.size)
    return ping.frequency_khz == other.frequency_khz and all(math.isclose(*pair, rel_tol=0.05) for pair in sizes)


def _follows(ping: Ping, last: Ping) -> bool:
    return -1 < ping.time_s - last.time_s < _PAUSE_S + last.range_m / 500 and _is_like(ping, last)


def _resampled(ping: Ping, model: Ping) -> Ping:
    """To the range and the samples of another."""
    count, wanted = ping.amplitudes.shape[1], model.amplitudes.shape[1]
    if (count, ping.range_m) == (wanted, model.range_m):
        return ping
    places = np.arange(wanted) * (model.range_m / wanted * count / ping.range_m)
    sides = [np.interp(places, np.arange(count), side, right=side[-16:].mean()) for side in ping.amplitudes]
    return ping._replace(amplitudes=np.array(sides, np.float32), range_m=model.range_m)


class Corrector:
    """A line ends where the pings pause, go back in time, or change their range."""

    def __init__(self, block: int = 480, heading_offset_deg: float = 0.0) -> None:
        self._block, self._heading_offset = block, math.radians(heading_offset_deg)
        self._held: list[Ping] = []
        self._done = 0
        """How many of those held are there only as context."""
        self._gain = Gain()
        self._model: Ping | None = None
        self._odd: Ping | None = None
        self.pings = self.without_seabed = self.without_position = 0
        self.deaf = np.zeros(2, int)
        """For each side, the pings in which only the other one hears the seabed."""
        self._crab = 0j

    def add(self, ping: Ping) -> Iterator[Strip]:
        """A ping that would end the line is held back, and is mended if the next one goes on with that line."""
        if ping.amplitudes.shape[1] > _MOST_SAMPLES:
            ping = ping._replace(
                amplitudes=cv2.resize(ping.amplitudes, (_MOST_SAMPLES, 2), interpolation=cv2.INTER_AREA)
            )
        if (odd := self._odd) and _follows(ping, last := self._held[-1]):
            self._odd = None
            yield from self._hold(odd._replace(time_s=(last.time_s + ping.time_s) / 2))
        elif odd:
            yield from self._begin_line(odd)
        if self._held and not _follows(ping, self._held[-1]):
            self._odd = ping
        else:
            yield from self._hold(ping)

    def _hold(self, ping: Ping) -> Iterator[Strip]:
        if not self._held and not (self._model and _is_like(ping, self._model)):
            self._gain, self._model = Gain(), ping
        self._held.append(_resampled(ping, self._model or ping))
        if len(self._held) >= self._done + self._block + _CONTEXT:
            yield self._strip(self._done + self._block)

    def _begin_line(self, first: Ping | None) -> Iterator[Strip]:
        if len(self._held) > self._done:
            yield self._strip(len(self._held))
        self._held, self._done, self._odd = [], 0, None
        if first:
            yield from self._hold(first)

    def flush(self) -> Iterator[Strip]:
        """Ends the line."""
        yield from self._begin_line(self._odd)
        yield from self._begin_line(None)

    def strips(self, pings: Iterable[Ping]) -> Iterator[Strip]:
        for ping in pings:
            yield from self.add(ping)
        yield from self.flush()

    def _strip(self, end: int) -> Strip:
        pings, own = self._held, slice(self._done, end)
        amplitudes = np.stack([ping.amplitudes for ping in pings])
        sample_m = pings[0].range_m / amplitudes.shape[2]
        altitudes, hearing = altitudes_of(pings, amplitudes)
        track = Track(*(one[own] for one in track_of(pings, altitudes, self._heading_offset)))
        slant = self._gain.flattened(amplitudes[own] * hearing[own, :, None], altitudes[own] / sample_m)
        times = np.array([ping.time_s for ping in pings[own]])
        strip = Strip(self.pings, self._done == 0, times, amplitudes[own], slant, sample_m, altitudes[own], track)
        self.pings += len(times)
        self.without_seabed += int(np.isnan(strip.altitude_m).sum())
        self.deaf += (~hearing & hearing[:, ::-1])[own].sum(0)
        self.without_position += int(np.isnan(track.latitude_deg).sum())
        self._crab += np.nansum(track.step_m * np.exp(1j * (track.heading - track.course)))
        self._held, self._done = pings[max(end - _CONTEXT, 0) :], min(end, _CONTEXT)
        return strip

    @property
    def crab_deg(self) -> float:
        """How far the heading has been to starboard of the course, on average."""
        return math.degrees(np.angle(self._crab))
