"""Writes pings as XTF: 16-bit samples in slant range, and positions in degrees."""

import ctypes
import math
import time
from typing import BinaryIO

import numpy as np
from pyxtf import XTFFileHeader, XTFHeaderType, XTFPingChanHeader, XTFPingHeader

from periscope.geometry.frames import KNOT
from periscope.sonar.acoustics import SOUND_SPEED
from periscope.sonar.pings import SIDES, Ping
from periscope.sonar.settings import SonarSettings
from periscope.sonar.xtf_reader import DEGREES

_TYPICAL_COUNTS = 600
_SLANT_RANGE, _UINT16 = 1, 3


def _known(value: float) -> float:
    """XTF has zero for what is unknown."""
    return 0.0 if math.isnan(value) else value


class XtfWriter:
    def __init__(self, file: BinaryIO, settings: SonarSettings) -> None:
        """The settings are resolved."""
        self._file, self.pings = file, 0
        self._weight = round(math.log2(_TYPICAL_COUNTS / settings.sand_amplitude))
        header = XTFFileHeader()
        header.RecordingProgramName, header.SonarName = b"Periscop", b"Periscope"
        header.NoteString = b"Simulated side-scan"
        header.NavUnits, header.NumberOfSonarChannels = DEGREES, len(SIDES)
        for number, (side, info) in enumerate(zip(SIDES, header.ChanInfo, strict=False)):
            info.TypeOfChannel, info.SubChannelNumber, info.ChannelName = number + 1, number, side.encode()
            info.CorrectionFlags, info.UniPolar, info.BytesPerSample, info.SampleFormat = _SLANT_RANGE, 1, 2, _UINT16
            info.Frequency, info.TiltAngle = settings.frequency_khz, settings.depression_deg
            info.HorizBeamAngle, info.BeamWidth = settings.along_beam_deg, settings.across_beam_deg
            info.Reserved, info.BeamsPerArray = settings.samples, 1
        file.write(bytes(header))

    def write(self, ping: Ping) -> None:
        counts = np.minimum(ping.amplitudes * np.float32(2.0**self._weight) + 0.5, 65535).astype("<u2")
        body, channel = b"", XTFPingChanHeader()
        channel.SlantRange, channel.Frequency = ping.range_m, round(ping.frequency_khz)
        channel.TimeDuration = channel.SecondsPerPing = 2 * ping.range_m / SOUND_SPEED
        channel.NumSamples, channel.Weight = counts.shape[1], self._weight
        for number, samples in enumerate((counts[0, ::-1], counts[1])):
            channel.ChannelNumber = number
            body += bytes(channel) + samples.tobytes()
        body += bytes(-len(body) % 64)
        header = XTFPingHeader()
        header.HeaderType, header.NumChansToFollow = XTFHeaderType.sonar, len(SIDES)
        header.NumBytesThisRecord, header.PingNumber = ctypes.sizeof(header) + len(body), self.pings
        seconds, header.HSeconds = divmod(round(ping.time_s * 100), 100)
        date = time.gmtime(seconds)
        header.Year, header.Month, header.Day, header.Hour, header.Minute, header.Second = date[:6]
        header.JulianDay, header.SoundVelocity = date.tm_yday, SOUND_SPEED / 2
        header.SensorXcoordinate = header.ShipXcoordinate = _known(ping.longitude_deg)
        header.SensorYcoordinate = header.ShipYcoordinate = _known(ping.latitude_deg)
        header.SensorHeading = header.ShipGyro = math.degrees(_known(ping.heading))
        header.SensorPitch, header.SensorRoll = math.degrees(ping.pitch), math.degrees(ping.roll)
        header.SensorDepth, header.SensorPrimaryAltitude = _known(ping.depth_m), _known(ping.altitude_m)
        header.SensorSpeed = header.ShipSpeed = _known(ping.speed) / KNOT
        self._file.write(bytes(header) + body)
        self.pings += 1
