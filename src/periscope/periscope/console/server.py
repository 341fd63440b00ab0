"""The console's page and socket, on one loopback port. docs/console.md gives the protocol."""

import asyncio
import contextlib
import json
import threading
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from aiohttp import web

from periscope.console import HOST

PROTOCOL = 1
_PAGE = Path(__file__).resolve().with_name("page")
_LOCAL_NAMES = (HOST, "localhost")


@web.middleware
async def _only_local_pages(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    """Any site open in the user's browser can reach a loopback port, directly or by rebinding its own name."""
    own_origin = f"http://{request.host}"
    if request.host.partition(":")[0] not in _LOCAL_NAMES or request.headers.get("Origin", own_origin) != own_origin:
        raise web.HTTPForbidden(text="The console answers only its own page, on this machine.")
    return await handler(request)


async def _index(_: web.Request) -> web.FileResponse:
    return web.FileResponse(
        _PAGE / "index.html", headers={"Content-Security-Policy": "default-src 'self'; img-src data:"}
    )


class Console:
    """Runs on its own thread. Each client is sent the newest message of each kind, so a slow one delays nobody."""

    def __init__(self, port: int) -> None:
        self.address = f"http://{HOST}:{port}/"
        self._newest: dict[str, bytes] = {}
        self._clients: dict[asyncio.Event, set[str]] = {}
        app = web.Application(middlewares=[_only_local_pages])
        app.add_routes([web.get("/", _index), web.get("/socket", self._serve), web.static("/", _PAGE)])
        self._loop = asyncio.new_event_loop()
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        self._loop.run_until_complete(self._runner.setup())
        self._loop.run_until_complete(web.TCPSite(self._runner, HOST, port).start())
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def send(self, kind: str, fields: dict[str, Any], picture: bytes) -> None:
        text = json.dumps({"protocol": PROTOCOL, "type": kind, **fields}).encode()
        self._loop.call_soon_threadsafe(self._offer, kind, len(text).to_bytes(4, "little") + text + picture)

    def _offer(self, kind: str, message: bytes) -> None:
        self._newest[kind] = message
        for wake, unsent in self._clients.items():
            unsent.add(kind)
            wake.set()

    async def _feed(self, socket: web.WebSocketResponse, wake: asyncio.Event, unsent: set[str]) -> None:
        with contextlib.suppress(ConnectionError):
            while await wake.wait():
                wake.clear()
                for kind in list(unsent):
                    unsent.remove(kind)
                    await socket.send_bytes(self._newest[kind])

    async def _serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, max_msg_size=1024)
        await socket.prepare(request)
        wake = asyncio.Event()
        # Nothing old is sent to a new client: it could not tell a stale picture from a live one.
        self._clients[wake] = set()
        feeding = asyncio.create_task(self._feed(socket, wake, self._clients[wake]))
        try:
            async for _ in socket:
                pass
        finally:
            del self._clients[wake]
            feeding.cancel()
        return socket

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
