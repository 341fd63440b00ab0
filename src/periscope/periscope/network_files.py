"""Reads a network with OpenVINO."""

from pathlib import Path
from typing import Any


def read_network(path: Path, framework: str) -> Any:
    """Call after `keep_offline`. Core.read_model would try every other format too, and print each one's complaint."""
    from openvino.frontend import FrontEndManager

    reader = FrontEndManager().load_by_framework(framework)
    return reader.convert(reader.load(str(path)))
