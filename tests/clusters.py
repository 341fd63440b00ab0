"""A real Dask scheduler and workers, on loopback, started as docs/cluster.md starts them."""

import contextlib
import subprocess
import sys
import time

import psutil

from support import free_port

_PRIVATE = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


def until(condition):
    deadline = time.monotonic() + 90
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


class Dask(contextlib.ExitStack):
    """Its processes work in a folder of their own, and the scheduler has no Periscope on its path."""

    def __init__(self, folder):
        super().__init__()
        self._folder, port = folder, str(free_port())
        self.address, self._started = f"tcp://127.0.0.1:{port}", 0
        self.scheduler = self._start("Scheduler at", "scheduler", "--port", port, env={})

    def _start(self, ready, *words, env):
        self._started += 1
        with (log := self._folder / f"dask{self._started}.log").open("w") as output:
            command = [sys.executable, "-m", "dask", *words, *_PRIVATE]
            process = psutil.Popen(command, cwd=self._folder, env=env, stdout=output, stderr=subprocess.STDOUT)
        self.callback(self.kill, process)
        until(lambda: ready in log.read_text() or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        return process

    def worker(self, *words, env=None):
        return self._start("Registered to", "worker", self.address, "--local-directory", ".", *words, env=env)

    @staticmethod
    def kill(process):
        if process.poll() is None:
            for one in [process, *process.children(recursive=True)]:
                with contextlib.suppress(psutil.NoSuchProcess):
                    one.kill()
            process.wait()
