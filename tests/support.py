"""Helpers that several test files share."""

import json
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import pynmea2

from periscope.geometry.projections import Equirectangular

ROOT = Path(__file__).resolve().parents[1]
PERISCOPE = [sys.executable, "-m", "periscope"]


def periscope(*words, timeout=120):
    return subprocess.run([*PERISCOPE, *map(str, words)], capture_output=True, text=True, timeout=timeout)


def lookout(start, **arguments):
    code = f"from periscope import graph, supervisor; supervisor.supervise(graph.describe('lookout', {arguments!r}))"
    return start(sys.executable, "-c", code)


def assert_refused(result, *mentions):
    """One sentence on standard error, naming these things."""
    assert result.returncode == 2, result.stderr
    assert len(result.stderr.strip().splitlines()) == 1, result.stderr
    for mention in mentions:
        assert str(mention) in result.stderr


def recorded(bag):
    """How many messages of each topic a bag holds so far."""
    if not (bag / "metadata.yaml").exists():
        return {}
    listed = json.loads((bag / "metadata.yaml").read_text())["rosbag2_bagfile_information"]["topics_with_message_count"]
    return {one["topic_metadata"]["name"]: one["message_count"] for one in listed}


def sentence(body):
    return f"${body}*{pynmea2.NMEASentence.checksum(body):02X}"


def unpack(message):
    """The fields and the picture of one of the console's messages."""
    length = int.from_bytes(message[:4], "little")
    return json.loads(message[4 : 4 + length]), message[4 + length :]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def sea_and_sky(width=1920, tilt=None):
    """A panorama whose horizon is exactly level once `tilt` is taken out."""
    panorama = Equirectangular(width, width // 2)
    rays = panorama.directions(np.arange(width) + 0.5, np.arange(width // 2)[:, None] + 0.5)
    up = rays[..., 2] if tilt is None else rays @ tilt.as_matrix()[2]
    sky = np.clip(0.5 + up * panorama.pixels_per_radian, 0, 1)[..., None]
    return (sky * (230, 200, 170) + (1 - sky) * (110, 70, 40)).round().astype(np.uint8)


def tilt_error_deg(found, true):
    """The angle between two tilts' verticals."""
    return np.degrees(np.arccos(min(found.as_matrix()[2] @ true.as_matrix()[2], 1)))
