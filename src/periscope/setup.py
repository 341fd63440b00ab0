"""The colcon build. launch/, models/ and worlds/ here are links to the workspace's own."""

import os

from setuptools import find_packages, setup

NODES = (
    "sim_bridge", "probe_camera", "vessel_detector", "contact_estimator", "annotator", "sidescan", "xr_bridge",
    "recorder", "scorer", "data_capture", "nmea_bridge", "xtf_player", "wreck_finder", "player", "relay",
    "thermal_camera", "wake_detector",
)  # fmt: skip

setup(
    name="periscope",
    version="0.1.0",
    packages=find_packages(include=["periscope*"]),
    package_data={"periscope": ["**/*"]},
    exclude_package_data={"": ["*.pyc"]},
    data_files=[
        ("share/ament_index/resource_index/packages", ["resource/periscope"]),
        ("share/periscope", ["package.xml"]),
        *(
            (f"share/periscope/{folder}", [f"{folder}/{name}" for name in names])
            for top in ("hooks", "launch", "models", "worlds")
            for folder, _, names in os.walk(top)
            if "__pycache__" not in folder
        ),
    ],
    extras_require={"test": ["pytest"]},
    zip_safe=False,
    entry_points={
        "console_scripts": [
            "periscope = periscope.cli.main:main",
            *(f"{node} = periscope.nodes.__main__:main" for node in NODES),
        ]
    },
)
