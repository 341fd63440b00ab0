"""A running graph, as the clients of its console see it."""

import asyncio
import contextlib
import json
import socket
import subprocess
import threading
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

import aiohttp
import psutil

from periscope import processes
from periscope.bench.figures import PERISCOPE

_RETRY_S = 0.1


class Heard(NamedTuple):
    at_s: float
    """Since the command was given."""
    fields: dict[str, Any]


class Watched:
    """The first client keeps what it hears, and connects again if it must. The rest only count their pictures."""

    def __init__(self, words: list[str], clients: int) -> None:
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.heard: list[Heard] = []
        self.pictures, self._started = [0] * clients, time.monotonic()
        command = [*PERISCOPE, *words, "--no-rviz", "--port", str(self.port)]
        self.process = processes.start(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        self.log: list[bytes] = []
        self._threads = [
            threading.Thread(target=self.log.extend, args=[self.process.stderr]),
            threading.Thread(target=asyncio.run, args=[self._listen()]),
        ]
        for thread in self._threads:
            thread.start()

    @property
    def now_s(self) -> float:
        return time.monotonic() - self._started

    async def _client(self, session: aiohttp.ClientSession, number: int) -> None:
        while self.process.poll() is None:
            with contextlib.suppress(aiohttp.ClientError):
                async for message in await session.ws_connect(f"http://127.0.0.1:{self.port}/socket"):
                    fields = json.loads(message.data[4 : 4 + int.from_bytes(message.data[:4], "little")])
                    self.pictures[number] += fields["type"] == "picture"
                    if not number:
                        self.heard.append(Heard(self.now_s, fields))
            await asyncio.sleep(_RETRY_S)

    async def _listen(self) -> None:
        async with aiohttp.ClientSession() as session:
            await asyncio.gather(*(self._client(session, number) for number in range(len(self.pictures))))

    def of_type(self, kind: str, since_s: float = 0.0) -> list[Heard]:
        return [one for one in self.heard if one.fields["type"] == kind and one.at_s >= since_s]

    def scans(self, since_s: float = 0.0) -> list[Heard]:
        """Those that are not blind."""
        return [one for one in self.of_type("scan", since_s) if not one.fields["blind"]]

    def ages_s(self, since_s: float = 0.0) -> list[float]:
        """From each picture to its contacts."""
        shown = {one.fields["time_s"]: one.at_s for one in reversed(self.of_type("picture", since_s))}
        return [one.at_s - shown[stamp] for one in self.scans(since_s) if (stamp := one.fields["time_s"]) in shown]

    def nodes(self) -> dict[str, psutil.Process]:
        words = {child: child.cmdline() for child in psutil.Process(self.process.pid).children()}
        return {line[line.index("--ros-args") - 1]: child for child, line in words.items() if "--ros-args" in line}

    def close(self) -> None:
        processes.stop([self.process], 15)
        for thread in self._threads:
            thread.join()


@contextlib.contextmanager
def watching(*words: object, clients: int = 1) -> Iterator[Watched]:
    with contextlib.closing(Watched(list(map(str, words)), clients)) as watched:
        yield watched
