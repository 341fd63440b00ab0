"""NMEA over UDP and TCP. Nothing here blocks, so a silent instrument or a stalled plotter holds up nobody."""

import contextlib
import math
import re
import socket
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from periscope.errors import Refusal
from periscope.paths import require_unused

LONGEST_LINE = 1024
_LOOPBACK = "127.0.0.1"
_BREAKS = re.compile(r"[\r\n]+|(?<=\*[0-9A-Fa-f]{2})(?=[$!]|$)")
"""Some gateways end a datagram at the checksum."""
_RETRY_S = 2.0
_STALLED_S = 20.0
_MOST_READS = 200
_MOST_PLOTTERS = 16


@dataclass(frozen=True)
class Address:
    text: str
    stream: bool
    place: tuple[str, int]

    @classmethod
    def parse(cls, text: str) -> "Address | None":
        """None for a file's path. With no host, it is this machine alone."""
        if "://" not in text:
            return None
        try:
            parts = urlsplit(text)
            if parts.scheme not in ("udp", "tcp") or not parts.port:
                raise ValueError
            return cls(text, parts.scheme == "tcp", (socket.gethostbyname(parts.hostname or _LOOPBACK), parts.port))
        except (ValueError, OSError):
            raise Refusal(
                f"'{text}' is no address that can be found; write udp://HOST:PORT or tcp://HOST:PORT."
            ) from None

    def open(self, *, bound: bool) -> socket.socket:
        link = socket.socket(type=socket.SOCK_STREAM if self.stream else socket.SOCK_DGRAM)
        link.setblocking(False)
        link.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR if self.stream else socket.SO_BROADCAST, 1)
        try:
            if bound:
                link.bind(self.place)
        except OSError as error:
            link.close()
            raise Refusal(f"Cannot listen on {self.text} ({error.strerror}); choose another port or host.") from error
        return link


class Inlet:
    """Listens on UDP, or connects to a TCP server and connects again when that ends or falls silent."""

    def __init__(self, address: Address) -> None:
        self._address, self._rest = address, ""
        self._link = address.open(bound=not address.stream)
        self._retry_at = -math.inf if address.stream else math.inf

    def lines(self) -> list[str]:
        now, lines = time.monotonic(), []
        if now > self._retry_at:
            self._link.close()
            self._link, self._rest, self._retry_at = self._address.open(bound=False), "", now + _STALLED_S
            self._link.connect_ex(self._address.place)
        for _ in range(_MOST_READS):
            try:
                data = self._link.recv(65_536)
            except BlockingIOError:
                break
            except OSError:
                data = b""
            if self._address.stream:
                self._retry_at = now + _STALLED_S if data else min(self._retry_at, now + _RETRY_S)
            if not data:
                break
            *whole, rest = _BREAKS.split(self._rest + data.decode("ascii", "replace"))
            lines += whole
            self._rest = rest[-LONGEST_LINE:]
        return [line[:LONGEST_LINE] for line in lines if line]

    def close(self) -> None:
        self._link.close()


class Outlet:
    """Sends to a UDP address, serves the plotters that connect over TCP, or writes a new file."""

    def __init__(self, place: str) -> None:
        self._address = Address.parse(place)
        self._plotters: list[socket.socket] = []
        if self._address is None:
            require_unused(path := Path(place).expanduser())
            self._file = path.open("xb", buffering=0)
            return
        self._link = self._address.open(bound=self._address.stream)
        if self._address.stream:
            self._link.listen()

    def send(self, sentences: Iterable[str]) -> None:
        """A plotter that falls behind is dropped, and may connect again."""
        lines = [f"{sentence}\r\n".encode("ascii") for sentence in sentences]
        if self._address is None:
            self._file.write(b"".join(lines))
        elif not self._address.stream:
            for line in lines:
                self._link.sendto(line, self._address.place)
        else:
            with contextlib.suppress(BlockingIOError):
                while len(self._plotters) < _MOST_PLOTTERS:
                    self._plotters.append(self._link.accept()[0])
                    self._plotters[-1].setblocking(False)
            for plotter in list(self._plotters):
                try:
                    plotter.sendall(b"".join(lines))
                except OSError:
                    plotter.close()
                    self._plotters.remove(plotter)

    def close(self) -> None:
        for link in (self._link if self._address else self._file, *self._plotters):
            link.close()
