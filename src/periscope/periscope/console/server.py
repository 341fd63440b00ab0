"""The console's page and socket, on one port. docs/protocol.md gives the protocol."""

import asyncio
import contextlib
import json
import math
import socket
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from aiohttp import web

from periscope.console.access import Access
from periscope.errors import Refusal, sentence

PROTOCOL = 1
PAGE = Path(__file__).resolve().with_name("page")
_MOST_CLIENTS = 32
_SEND_BUFFER = 256 * 1024
"""The kernel would otherwise queue seconds of old pictures for a slow client."""
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
Obey = Callable[[dict[str, Any]], str]
"""Carries out a client's command and says what was done, or raises a Refusal. It may take its time."""


def _known(value: Any) -> Any:
    """JSON has no NaN."""
    if isinstance(value, Mapping):
        return {name: _known(one) for name, one in value.items()}
    if isinstance(value, list):
        return [_known(one) for one in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _pack(kind: str, fields: Mapping[str, Any], picture: Any = b"") -> bytes:
    text = json.dumps({"protocol": PROTOCOL, "type": kind, **_known(fields)}).encode()
    return b"".join((len(text).to_bytes(4, "little"), text, picture))


def answer(text: str | bytes, obey: Obey) -> bytes:
    try:
        command = dict(json.loads(text))
    except (ValueError, TypeError, RecursionError):
        return _pack("answer", {"ok": False, "message": "A command is one JSON object."})
    try:
        return _pack("answer", {"ok": True, "message": obey(command)})
    except (Refusal, OSError) as error:
        return _pack("answer", {"ok": False, "message": sentence(error)})


async def _index(_: web.Request) -> web.FileResponse:
    return web.FileResponse(PAGE / "index.html")


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


class Console:
    """Runs on its own thread. Each client is sent the newest message of each kind, so a slow one delays nobody."""

    def __init__(self, access: Access, hello: Mapping[str, Any], obey: Obey) -> None:
        self._hello, self._obey = _pack("hello", hello), obey
        self._clients: dict[asyncio.Event, dict[str, bytes]] = {}
        app = web.Application(middlewares=[access.guard])
        app.on_response_prepare.append(_add_headers)
        app.add_routes([web.get("/", _index), web.get("/socket", self._serve), web.static("/", PAGE)])
        self._loop = asyncio.new_event_loop()
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        self._loop.run_until_complete(self._runner.setup())
        self._loop.run_until_complete(
            web.TCPSite(self._runner, access.host, access.port, ssl_context=access.tls).start()
        )
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    @property
    def clients(self) -> int:
        return len(self._clients)

    def send(self, kind: str, fields: Mapping[str, Any], picture: Any = b"") -> None:
        """Nothing old is kept for a new client: it could not tell a stale picture from a live one."""
        if self._clients:
            self._loop.call_soon_threadsafe(self._offer, kind, _pack(kind, fields, picture))

    def _offer(self, kind: str, message: bytes) -> None:
        for wake, unsent in self._clients.items():
            unsent[kind] = message
            wake.set()

    async def _feed(self, link: web.WebSocketResponse, wake: asyncio.Event, unsent: dict[str, bytes]) -> None:
        with contextlib.suppress(ConnectionError):
            while await wake.wait():
                wake.clear()
                while unsent:
                    await link.send_bytes(unsent.pop(next(iter(unsent))))

    async def _serve(self, request: web.Request) -> web.WebSocketResponse:
        if len(self._clients) >= _MOST_CLIENTS or request.transport is None:
            raise web.HTTPServiceUnavailable(text=f"The console has {_MOST_CLIENTS} clients already; close one.")
        request.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
        link, wake = web.WebSocketResponse(compress=False, max_msg_size=1024, heartbeat=60), asyncio.Event()
        await link.prepare(request)
        self._clients[wake] = {"hello": self._hello}
        wake.set()
        feeding = asyncio.create_task(self._feed(link, wake, self._clients[wake]))
        try:
            with contextlib.suppress(ConnectionError):
                async for message in link:
                    await link.send_bytes(await asyncio.to_thread(answer, message.data, self._obey))
        finally:
            del self._clients[wake]
            feeding.cancel()
        return link

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
