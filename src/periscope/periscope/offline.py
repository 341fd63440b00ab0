"""Stops the libraries that would send usage data, install packages or fetch fonts by themselves."""

import os
import sys


def keep_offline() -> None:
    """Call before importing OpenVINO, NNCF or Ultralytics."""
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", HF_HUB_DISABLE_TELEMETRY="1")
    # A .pt file is a pickle, which could otherwise run any code.
    os.environ.setdefault("ULTRALYTICS_SAFE_LOAD", "1")
    # OpenVINO and NNCF fall back on a silent stand-in when this import fails.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
