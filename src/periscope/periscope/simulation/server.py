"""Runs `gz sim` on a world, as it is or staged."""

import os
import re
import shutil
import tempfile
from pathlib import Path

from periscope import processes
from periscope.errors import Refusal
from periscope.simulation.sdf import resource_folders
from periscope.simulation.staging import stage
from periscope.simulation.weather import Weather
from periscope.simulation.world import World


class Server:
    def __init__(self, world: Path, *, window: bool) -> None:
        if not shutil.which("gz"):
            raise Refusal("Gazebo's `gz` command is not on PATH; use ./run, or the image in docker/.")
        self._folder = tempfile.TemporaryDirectory(prefix="periscope-")
        running = self._stage(world, Path(self._folder.name))
        self._log = Path(self._folder.name, "gazebo.log")
        environment = os.environ | {"GZ_SIM_RESOURCE_PATH": os.pathsep.join(map(str, resource_folders(world)))}
        # With -s alone the server is this very process, so its death is seen and it dies with its parent.
        commands = [["-s", "-r", "--headless-rendering", str(running)], *([["-g"]] if window else [])]
        with self._log.open("wb") as log:
            self._children = [
                processes.start(["gz", "sim", *words], env=environment, stdout=log, stderr=log) for words in commands
            ]

    def _stage(self, world: Path, _folder: Path) -> Path:
        return world

    def last_error(self) -> str:
        """As a clause to put in a sentence; empty if Gazebo logged none."""
        text = re.sub(r"\x1b\[[\d;]*m", "", self._log.read_text(errors="replace"))
        errors = re.findall(r"\[(?:error|Err)\] (?:\[.*?\] )?(.+)", text)
        return f", after '{errors[-1].strip()[:200]}'" if errors else ""

    def check(self) -> None:
        if (code := self._children[0].poll()) is not None:
            raise Refusal(
                f"Gazebo stopped ({processes.how_it_ended(code)}{self.last_error()}); start the simulation again."
            )

    def close(self) -> None:
        processes.stop(self._children, 3)
        self._folder.cleanup()


class StagedServer(Server):
    def __init__(self, world: Path, weather: Weather, *, window: bool, smooth: bool = True) -> None:
        self._weather, self._smooth = weather, smooth
        super().__init__(world, window=window)

    def _stage(self, world: Path, folder: Path) -> Path:
        self.world = stage(World(world), self._weather, folder, smooth=self._smooth)
        return self.world.path
