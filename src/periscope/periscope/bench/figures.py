"""What is measured, and how a command is timed."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from typing import NamedTuple

from periscope import processes
from periscope.errors import Refusal

PERISCOPE = (sys.executable, "-P", "-m", "periscope")


@dataclass(frozen=True)
class Figure:
    work: str
    value: float
    unit: str
    """A rate's ends in /s."""
    peer: float | None = None
    """In the same unit."""
    headline: str = ""
    """The name under which it, or its speed-up, stands at the top of the JSON. The least of several does."""

    @property
    def speedup(self) -> float | None:
        if self.peer is None:
            return None
        return self.value / self.peer if self.unit.endswith("/s") else self.peer / self.value


class Timed(NamedTuple):
    wall_s: float
    processor_s: float
    said: str


def timed(*command: object) -> Timed:
    """From its start to its end."""
    with tempfile.TemporaryFile("w+") as said:
        started = time.perf_counter()
        child = processes.start(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=said)
        try:
            _, status, usage = os.wait4(child.pid, 0)
            wall_s = time.perf_counter() - started
        finally:
            processes.stop([child], 10)
        said.seek(0)
        last = said.read().strip().rpartition("\n")[2]
    if status:
        raise Refusal(f"A command that was being timed failed: {last}")
    return Timed(wall_s, usage.ru_utime + usage.ru_stime, last)


def middle_of_three(*command: object) -> float:
    return sorted(timed(*command).wall_s for _ in range(3))[1]
