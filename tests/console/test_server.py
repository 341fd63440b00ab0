import asyncio
import json
from contextlib import closing

import aiohttp
import pytest

from periscope.console.server import Console
from support import free_port


@pytest.fixture
def console():
    with closing(Console(free_port())) as served:
        yield served


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("", {}, 200),
        ("main.js", {}, 200),
        ("", {"Host": "rebound.example"}, 403),
        ("socket", {"Origin": "http://other.example"}, 403),
    ],
)
def test_only_its_own_page_is_answered(console, path, headers, status):
    async def ask():
        async with aiohttp.ClientSession() as session, session.get(console.address + path, headers=headers) as response:
            return response.status

    assert asyncio.run(ask()) == status


def test_a_stalled_client_delays_nobody_and_skips_to_the_newest(console):
    async def number(socket):
        message = await socket.receive_bytes(timeout=10)
        length = int.from_bytes(message[:4], "little")
        assert len(message) == 4 + length + 1_000_000
        return json.loads(message[4 : 4 + length])["number"]

    async def watch():
        async with aiohttp.ClientSession() as session:
            quick, stalled = [await session.ws_connect(console.address + "socket") for _ in range(2)]
            for sent in range(100):
                console.send("scan", {"number": sent}, bytes(1_000_000))
                assert await number(quick) == sent
            late = [await number(stalled)]
            while late[-1] != 99:
                late.append(await number(stalled))
            return late

    assert len(asyncio.run(watch())) < 50
