"""Refuses, before anything has started, what a node would refuse later."""

import socket
from pathlib import Path

from periscope.camera.lenses import Optics
from periscope.console.access import bound_address
from periscope.contacts.catalogue import Catalogue
from periscope.contacts.settings import EstimatorSettings
from periscope.nmea.links import Address
from periscope.nmea.logs import Log
from periscope.node_settings import (
    CameraSettings,
    ConsoleSettings,
    DetectorNodeSettings,
    NmeaSettings,
    SidescanSettings,
    SimSettings,
    ThermalSettings,
    XtfSettings,
    results_of,
)
from periscope.paths import require_unused
from periscope.recordings.feed import Feed
from periscope.recordings.frames import Recording, opening_of, views
from periscope.recordings.settings import RecordingSettings
from periscope.recordings.sources import open_recording, require_pictures
from periscope.recordings.streams import is_stream
from periscope.settings import Settings
from periscope.simulation.sdf import Sdf, find_world
from periscope.simulation.world import World
from periscope.sonar.xtf_reader import XtfReader
from periscope.wakes.simulation.world import ThermalWorld

_FOLDERS = ("record", "capture", "frames")


def playable(path: str, settings: RecordingSettings) -> Recording:
    recording = open_recording(Path(path).expanduser(), settings)
    if recording.has_pictures or not recording.sonar:
        require_pictures(recording)
        opening_of(recording, views(recording.frames(settings.from_s), Optics(recording.lens)))
    recording.notes += Feed(recording, settings, settings.from_s).notes
    return recording


def check(settings: Settings) -> None:
    match settings:
        case SimSettings():
            World(find_world(settings.world))
        case SidescanSettings():
            settings.resolved()
            if settings.vehicle and settings.world:
                Sdf(find_world(settings.world))
        case XtfSettings():
            XtfReader(Path(settings.xtf).expanduser(), settings.crs or None, settings.frequency_khz or None)
        case CameraSettings() if settings.video and not is_stream(settings.video):
            playable(settings.video, RecordingSettings.over(settings.model_dump()))
        case ThermalSettings():
            ThermalWorld(settings.world)
        case DetectorNodeSettings():
            settings.model_path()
        case EstimatorSettings():
            Catalogue.read(settings.catalogue)
        case NmeaSettings():
            if settings.nmea and not Address.parse(settings.nmea):
                Log(Path(settings.nmea).expanduser())
        case ConsoleSettings():
            try:
                socket.create_server(
                    (bound_address(lan=settings.headset, address=settings.address), settings.port)
                ).close()
            except OSError as error:
                raise settings.refusal(error) from error
    for name, place in results_of(settings).items():
        require_unused(place, folder=name in _FOLDERS)
