"""What the manifests declare, and the wheel, away from the checkout."""

import ast
import functools
import importlib.metadata
import json
import re
import runpy
import subprocess
import sys
import tomllib
import xml.etree.ElementTree as ET

import pytest

from periscope import needs
from periscope.graph import GRAPHS
from support import ROOT, assert_refused

SOURCE = ROOT / "src/periscope"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
MANIFEST = ET.parse(SOURCE / "package.xml").getroot()
DISTRIBUTIONS = {
    "PIL": "pillow", "cv2": "opencv-python-headless", "dateutil": "python-dateutil", "pywt": "pywavelets",
    "sklearn": "scikit-learn", "ultralytics": "ultralytics-opencv-headless", "yaml": "pyyaml",
}  # fmt: skip
ROSDEP_NAMES = {
    "collada": "pycollada", "dateutil": "python-dateutil", "opencv": "opencv-python-headless", "pil": "pillow",
    "yaml": "pyyaml",
}  # fmt: skip
USED_BY_OTHERS = {"pycollada", "nncf", "dask"}
"""By trimesh, by Ultralytics' export, and by distributed."""


@functools.cache
def imported():
    modules = set()
    for path in (SOURCE / "periscope").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    return {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"periscope"}


def is_ros(module):
    return bool(re.fullmatch(r"rclpy|launch(_ros)?|ament_\w+|\w+_(msgs|srvs|interfaces)", module))


def distributions(modules):
    return {DISTRIBUTIONS.get(module, module.replace("_", "-")) for module in modules}


def names(requirements):
    return {re.match(r"[\w-]+", requirement)[0] for requirement in requirements}


def test_pyproject_declares_what_is_imported_and_no_more():
    declared = names(PROJECT["dependencies"]).union(*map(names, PROJECT["optional-dependencies"].values()))
    assert distributions(module for module in imported() if not is_ros(module)) | USED_BY_OTHERS == declared


def test_each_extra_is_named_when_any_part_of_it_is_missing():
    for extra, need in (("train", needs.TRAINING), ("cluster", needs.CLUSTER)):
        assert distributions(need.modules) == names(PROJECT["optional-dependencies"][extra])
        assert f"[{extra}]" in str(needs.refusal_for(ModuleNotFoundError(name=f"{need.modules[-1]}.part")))


def test_package_xml_names_every_ros_package_and_library():
    keys = {one.text for one in MANIFEST.iter("exec_depend")}
    libraries = {key.removeprefix("python3-").removesuffix("-pip") for key in keys if key.startswith("python3-")}
    keyless = re.search("From pip: (.*)", (SOURCE / "package.xml").read_text())[1].split()
    assert {ROSDEP_NAMES.get(name, name) for name in libraries} | {*keyless} == names(PROJECT["dependencies"])
    assert set(filter(is_ros, keys)) == set(filter(is_ros, imported()))


def test_colcon_installs_every_node_at_the_same_version(monkeypatch):
    monkeypatch.chdir(SOURCE)
    monkeypatch.setattr("setuptools.setup", (described := {}).update)
    runpy.run_path("setup.py")
    scripts = {script.split()[0] for script in described["entry_points"]["console_scripts"]}
    assert scripts == {"periscope"}.union(*GRAPHS.values())
    assert described["version"] == MANIFEST.findtext("version") == PROJECT["version"]


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    builders = pytest.importorskip("hatchling.builders.wheel", reason="hatchling builds the wheel")
    folder = tmp_path_factory.mktemp("installed")
    [wheel] = builders.WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    options = ("--no-deps", "--no-index", "--no-compile", "--target", folder / "prefix")
    subprocess.run([sys.executable, "-m", "pip", "install", *options, wheel], check=True, capture_output=True)
    return folder / "prefix"


def installed(prefix, folder, *words):
    """The wheel's command, with ROS and Gazebo out of its reach."""
    absent = [*needs.ROS.modules, *needs.GAZEBO.modules]
    [command] = next(importlib.metadata.distributions(path=[str(prefix)])).entry_points
    code = (
        f"import sys; sys.path.insert(0, {str(prefix)!r}); sys.modules.update(dict.fromkeys({absent}))\n"
        f"import {command.module} as cli; assert cli.__file__.startswith(sys.path[0]); sys.exit(cli.{command.attr}())"
    )
    return subprocess.run([sys.executable, "-c", code, *map(str, words)], capture_output=True, text=True, cwd=folder)


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.*") if "__pycache__" not in path.parts}


def test_the_wheel_holds_every_file_of_the_package_and_what_it_shares(prefix):
    assert files_in(prefix / "periscope") == files_in(SOURCE / "periscope")
    for folder in ("launch", "models", "worlds"):
        assert files_in(prefix / "share/periscope" / folder) == files_in(ROOT / folder)


def test_the_wheel_detects_and_renders_without_ros(prefix, tmp_path):
    found = installed(prefix, tmp_path, "detect", ROOT / "tests/recordings/ships.jpg", "--json")
    assert found.returncode == 0, found.stderr
    assert json.loads(found.stdout)["boxes"]
    rendered = installed(prefix, tmp_path, "sonar", "render", "--out", "a.xtf", "--area", 0, 0, 30, 20)
    assert rendered.returncode == 0, rendered.stderr
    assert (tmp_path / "a.xtf").stat().st_size > 100_000


def test_the_wheel_says_that_it_lacks_ros_before_it_writes(prefix, tmp_path):
    assert_refused(installed(prefix, tmp_path, "sim", "--record", "runs/first"), "ROS 2")
    assert not any(tmp_path.iterdir())
