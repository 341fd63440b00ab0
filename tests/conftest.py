import os
import uuid
from pathlib import Path

import pytest

pytest.register_assert_rewrite("field", "support")

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The system tests run against the clock, so they run one at a time, and the rest use what they leave idle."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group("system" if item.get_closest_marker("system") else item.path.stem))


def pytest_runtest_setup(item):
    if hasattr(item.config, "workerinput") and not item.get_closest_marker("system"):
        os.setpriority(os.PRIO_PROCESS, 0, max(os.getpriority(os.PRIO_PROCESS, 0), 10))


@pytest.fixture(autouse=True)
def private_discovery(monkeypatch, tmp_path):
    """Each test has a ROS domain and a Gazebo partition of its own, on loopback."""
    monkeypatch.setenv("ROS_DOMAIN_ID", str(1 + uuid.uuid4().int % 100))
    monkeypatch.setenv("GZ_PARTITION", f"test-{uuid.uuid4().hex[:8]}")
    monkeypatch.setenv("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST")
    monkeypatch.setenv("GZ_IP", "127.0.0.1")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def tools():
    if not (folder := Path(__file__).resolve().parents[1] / ".periscope/tools/node_modules").is_dir():
        pytest.skip("./run test installs the page's tools and its browser")
    return folder


@pytest.fixture
def data():
    if not os.path.isdir(DATA):
        pytest.skip("the real data in ../shared/data may not be redistributed, and is not on this machine")
    return DATA
