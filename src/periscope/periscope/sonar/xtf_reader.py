"""Reads the side-scan pings of an XTF file, one at a time."""

import calendar
import ctypes
import itertools
import math
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import cv2
import numpy as np
from pyproj import Geod, Transformer
from pyproj.exceptions import ProjError
from pyxtf import XTFChanInfo, XTFFileHeader, XTFPingChanHeader, XTFPingHeader, sample_format_dtype, xtf_dtype

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.sonar.acoustics import SOUND_SPEED
from periscope.sonar.pings import Ping
from periscope.sonar.survey.bottom import clearness

FILE_FORMAT, DEGREES = 123, 3
_MAGIC = b"\xce\xfa"
_START = struct.Struct("<2sB7xI")
"""A packet's magic number, type and length."""
_PING_BYTES, _CHANNEL_BYTES = ctypes.sizeof(XTFPingHeader), ctypes.sizeof(XTFPingChanHeader)
_LONGEST_PACKET, _SEARCH_BYTES = 1 << 24, 1 << 16
_MOST_SAMPLES, _MOST_RANGE_M = 1 << 16, 50_000
_GROUND_RANGE, _IBM_FLOAT = 2, 1
_LOOKS, _LOOK_PINGS = 8, 16
_COURSE_M = 10.0
_LOUDEST = 1e20
_WGS84 = Geod(ellps="WGS84")
Side = tuple[Any, Array]
"""A channel's header and its samples."""


def _within(value: float, most: float) -> float:
    """Else zero, which XTF has for what is unknown."""
    return value if abs(value) <= most else 0.0


class XtfReader:
    """pyxtf's structures, in a loop of our own: its reader stops at damage, and unpickles a file beside the input."""

    def __init__(self, path: Path, crs: str | None = None, frequency_khz: float | None = None) -> None:
        self.path, self.size = path, path.stat().st_size
        with path.open("rb") as file:
            start = file.read(1 << 14)
        if len(start) < 1024 or start[0] != FILE_FORMAT:
            raise Refusal(f"{path} is not an XTF file, or has lost its header; export the survey as XTF.")
        header = XTFFileHeader.from_buffer_copy(start)
        count, each = min(header.channel_count(), 64), ctypes.sizeof(XTFChanInfo)
        self._start = 1024 * math.ceil((XTFFileHeader.ChanInfo.offset + max(count, 6) * each) / 1024)
        self._channels = [
            XTFChanInfo.from_buffer_copy(start.ljust(1 << 14, b"\0"), XTFFileHeader.ChanInfo.offset + index * each)
            for index in range(count)
        ]
        self._chosen = self._choose(frequency_khz)
        self._in_degrees = header.NavUnits == DEGREES
        try:
            self._from_grid = Transformer.from_crs(crs, "EPSG:4326", always_xy=True) if crs else None
        except ProjError as error:
            raise Refusal(f"There is no coordinate system '{crs}'; give one such as EPSG:32619.") from error
        self.needs_crs = not (self._in_degrees or crs)
        self.pings = self.lost_bytes = 0
        self._cut_short = False
        self._course: tuple[float, float, float] | None = None
        """The last place at which the course was worked out, and that course."""
        self._turned, self._sensor_is_placed = False, False
        self._survey()

    def _survey(self) -> None:
        """Looks at pings from all through the file, as the first may be from on deck."""
        clear = []
        for start in np.linspace(self._start, self.size, _LOOKS, endpoint=False).astype(int).tolist():
            look = list(itertools.islice(self._groups(start), _LOOK_PINGS))
            if not look:
                break
            self._sensor_is_placed |= any(header.SensorXcoordinate or header.SensorYcoordinate for header, _ in look)
            ports = [cv2.resize(self._ping(*one).amplitudes, (512, 2), interpolation=cv2.INTER_AREA)[0] for one in look]
            clear.append([clearness(np.array(ports)[:, ::way].copy()).mean() for way in (1, -1)])
        if not clear:
            raise Refusal(f"{self.path} holds no whole side-scan ping; give another file.")
        # Port is stored from far to near by most programs, but not by all.
        near_to_far, far_to_near = np.mean(clear, 0)
        self._turned = near_to_far <= 1.2 * far_to_near

    def _choose(self, frequency_khz: float | None) -> dict[int, int]:
        """The side of each channel that is read. Unless one is asked for, the frequency is the first in the file."""
        chosen = {}
        for side in (0, 1):
            if numbers := [at for at, one in enumerate(self._channels) if one.TypeOfChannel == side + 1]:
                misses = [abs(self._channels[at].Frequency - frequency_khz) if frequency_khz else 0 for at in numbers]
                chosen[numbers[int(np.argmin(misses))]] = side
        if not chosen:
            raise Refusal(f"{self.path} has no side-scan channel; give a file from a side-scan sonar.")
        for channel in map(self._channels.__getitem__, chosen):
            if channel.CorrectionFlags == _GROUND_RANGE:
                raise Refusal(f"{self.path} is already in ground range; export it again in slant range.")
            if channel.SampleFormat == _IBM_FLOAT or channel.BytesPerSample not in xtf_dtype:
                raise Refusal(f"{self.path} has samples of an unknown kind; export it with 8, 16 or 32 bits.")
            if frequency_khz and abs(channel.Frequency / frequency_khz - 1) > 0.25:
                held = " or ".join(sorted({f"{one.Frequency:g}" for one in self._channels if one.TypeOfChannel}))
                raise Refusal(f"{self.path} has no channel at {frequency_khz:g} kHz; choose {held}.")
        return chosen

    def _packets(self, file: BinaryIO, first: int) -> Iterator[bytes]:
        """Those that hold pings. After damage it looks for the next packet that another follows."""
        position, astray = first, first != self._start
        while (left := self.size - position) > 0:
            file.seek(position)
            magic, kind, length = _START.unpack((start := file.read(_START.size)).ljust(_START.size, b"\0"))
            whole = magic == _MAGIC and _START.size <= length <= min(left, _LONGEST_PACKET)
            if whole:
                file.seek(position + length)
                follower = file.read(2)
                whole = _MAGIC.startswith(follower) or not astray
            if whole and kind == 0:
                file.seek(position)
                start = file.read(length)
                # A packet that lost its end holds the start of the next.
                whole = _MAGIC.startswith(follower) or start[:3] not in start[3:]
            if astray := not whole:
                file.seek(position + 1)
                found = file.read(_SEARCH_BYTES + 1).find(_MAGIC)
                length = min(1 + (found if found >= 0 else _SEARCH_BYTES), left)
                self.lost_bytes += length
            position, self._cut_short = position + length, astray
            if whole and kind == 0:
                yield start

    def _sides(self, header: Any, packet: bytes) -> Iterator[tuple[int, Side]]:
        at, seen = _PING_BYTES, set()
        for place in range(header.NumChansToFollow):
            channel = XTFPingChanHeader.from_buffer_copy(packet, at)
            seen.add(number := place if channel.ChannelNumber in seen else channel.ChannelNumber)
            info = self._channels[number]
            kind = sample_format_dtype.get(info.SampleFormat) or xtf_dtype[info.BytesPerSample]
            samples = np.frombuffer(packet, kind, channel.NumSamples or info.Reserved, at + _CHANNEL_BYTES)
            at += _CHANNEL_BYTES + samples.nbytes
            channel.SlantRange = channel.SlantRange or channel.TimeDuration * SOUND_SPEED / 2
            if number in self._chosen:
                if not (16 <= len(samples) <= _MOST_SAMPLES and 0.1 < channel.SlantRange < _MOST_RANGE_M):
                    raise ValueError
                yield self._chosen[number], (channel, samples)

    def _position(self, header: Any, heading_deg: float) -> tuple[float, float]:
        ship = header.ShipXcoordinate, header.ShipYcoordinate
        x, y = (header.SensorXcoordinate, header.SensorYcoordinate) if self._sensor_is_placed else ship
        known = (x or y) and not self.needs_crs
        # A sensor whose position is not the ship's has had its layback already.
        layback = _within(header.Layback, _MOST_RANGE_M) * (ship in ((x, y), (0, 0)))
        if known and self._from_grid and not self._in_degrees:
            x, y = self._from_grid.transform(x, y)
        if not (known and abs(x) <= 360 and abs(y) <= 90):
            return math.nan, math.nan
        return _WGS84.fwd(x, y, heading_deg or self._course_at(x, y), -layback)[:2] if layback else (x, y)

    def _course_at(self, x: float, y: float) -> float:
        last_x, last_y, course = self._course = self._course or (x, y, math.nan)
        bearing, _, distance = _WGS84.inv(last_x, last_y, x, y)
        if distance > _COURSE_M:
            self._course = x, y, (course := bearing)
        return course

    def _ping(self, header: Any, sides: dict[int, Side]) -> Ping:
        channel, longest = max(sides.values(), key=lambda side: (side[0].SlantRange, len(side[1])))
        delay = channel.TimeDelay * SOUND_SPEED / 2 / channel.SlantRange
        unheard = round(len(longest) * delay / (1 - delay)) if 0 < delay < 0.9 else 0
        amplitudes = np.zeros((2, unheard + len(longest)), np.float32)
        for side, (own, samples) in sides.items():
            samples = samples[::-1] if self._turned and side == 0 else samples
            if samples.dtype.kind == "f":
                samples = np.where(np.abs(samples) < _LOUDEST, np.abs(samples), 0)
            if len(samples) != len(longest) or own.SlantRange != channel.SlantRange:
                places = np.arange(len(longest)) * (channel.SlantRange / own.SlantRange * len(samples) / len(longest))
                samples = np.interp(places, np.arange(len(samples)), samples, right=0)
            amplitudes[side, unheard:] = samples * np.float32(2.0 ** -min(max(own.Weight, -40), 40))
        day = (min(max(header.Year, 1970), 9999), min(max(header.Month, 1), 12), header.Day or 1)
        time_s = calendar.timegm((*day, header.Hour, header.Minute, header.Second)) + header.HSeconds / 100
        heading_deg = _within(header.SensorHeading, 720) or _within(header.ShipGyro, 720)
        tilts_deg = (_within(one, 720) for one in (header.SensorPitch, header.SensorRoll))
        return Ping(
            time_s,
            amplitudes,
            channel.SlantRange,
            _within(self._channels[next(iter(self._chosen))].Frequency, 1e7) or channel.Frequency,
            *self._position(header, heading_deg),
            *map(math.radians, (heading_deg or math.nan, *tilts_deg)),
            *(_within(one, _MOST_RANGE_M) or math.nan for one in (header.SensorDepth, header.SensorPrimaryAltitude)),
        )

    def _groups(self, first: int) -> Iterator[tuple[Any, dict[int, Side]]]:
        """The header and the sides of each ping from a byte on. Port and starboard may come in packets of their own."""
        self.lost_bytes, self._course, last = 0, None, XTFPingHeader()
        sides: dict[int, Side] = {}
        with self.path.open("rb") as file:
            for packet in self._packets(file, first):
                try:
                    header = XTFPingHeader.from_buffer_copy(packet)
                    more = dict(self._sides(header, packet))
                except (ValueError, LookupError):
                    self.lost_bytes += len(packet)
                    continue
                later = header.PingNumber != last.PingNumber and (header.Second, header.HSeconds) != (
                    last.Second,
                    last.HSeconds,
                )
                if sides and more and (later or sides.keys() & more.keys()):
                    yield last, sides
                    sides = {}
                sides, last = sides | more, header if more else last
        if sides:
            yield last, sides

    def __iter__(self) -> Iterator[Ping]:
        self.pings = 0
        for group in self._groups(self._start):
            self.pings += 1
            yield self._ping(*group)

    def loss(self) -> str:
        """A sentence, once the file has been read; empty if it was whole."""
        if not self.lost_bytes:
            return ""
        fault = "is cut short" if self._cut_short else "is damaged"
        lost = math.ceil(self.lost_bytes * self.pings / (self.size - self._start - self.lost_bytes) - 1e-6)
        return (
            f"{self.path} {fault}: its {self.pings} intact pings were used, and {self.lost_bytes} bytes "
            f"(about {lost} ping{'s' * (lost != 1)}){', with all that followed,' * self._cut_short} were lost."
        )
