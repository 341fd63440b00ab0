import asyncio
import json
import ssl
import stat
from contextlib import closing

import aiohttp
import pytest

from periscope.console.access import Access
from periscope.console.server import PAGE, Console
from periscope.errors import Refusal
from support import ROOT, free_port, unpack


def obey(command):
    if command != {"type": "save"}:
        raise Refusal("No such command.")
    return "Saved"


@pytest.fixture
def address():
    with closing(Console(access := Access(free_port()), {"mode": "SIM"}, obey)) as console:
        yield access.links[0], console


async def status(address, **options):
    async with aiohttp.ClientSession() as session, session.get(address, allow_redirects=False, **options) as response:
        return response.status


@pytest.mark.parametrize(
    ("path", "headers", "expected"),
    [
        ("", {}, 200),
        ("vendor/three.module.js", {}, 200),
        ("", {"Host": "rebound.example"}, 403),
        ("socket", {"Origin": "http://other.example"}, 403),
    ],
)
def test_only_its_own_page_is_answered(address, path, headers, expected):
    assert asyncio.run(status(address[0] + path, headers=headers)) == expected


def test_on_a_lan_it_needs_tls_and_the_token_which_both_outlast_a_restart(tmp_path):
    access = Access(port := free_port(), lan=True, address="127.0.0.1")
    (link,), kept = access.links, tmp_path / "state/periscope"
    trust, token = ssl.create_default_context(cafile=kept / "console.pem"), link.partition("?")[2]
    assert {stat.S_IMODE(path.stat().st_mode) for path in kept.iterdir()} == {0o600}
    again, site = Access(port, lan=True, address="127.0.0.1"), f"https://127.0.0.1:{port}/"
    with closing(Console(again, {}, obey)):
        paths = ("", "main.js", "socket", "?token=wrong", "?token=%C3%A9", f"?{token}", f"main.js?{token}")
        assert [asyncio.run(status(site + path, ssl=trust)) for path in paths] == [403] * 5 + [303, 200]
        assert (
            asyncio.run(status(f"{site}socket?{token}", ssl=trust, headers={"Origin": "https://other.example"})) == 403
        )


def test_commands_are_answered_and_a_bad_one_leaves_the_link_up(address):
    async def talk():
        async with aiohttp.ClientSession() as session, session.ws_connect(address[0] + "socket") as link:
            answers = [unpack(await link.receive_bytes())[0]]
            for text in ("[1", "3", "{}", json.dumps({"type": "save"})):
                await link.send_str(text)
                answers.append(unpack(await link.receive_bytes())[0])
            return answers

    hello, *answers = asyncio.run(talk())
    assert hello == {"protocol": 1, "type": "hello", "mode": "SIM"}
    assert [(one["ok"], one["message"][:5]) for one in answers] == [(False, "A com")] * 2 + [
        (False, "No su"),
        (True, "Saved"),
    ]


def test_a_stalled_client_delays_nobody_and_skips_to_the_newest(address):
    async def number(link):
        fields, picture = unpack(await link.receive_bytes(timeout=10))
        assert (len(picture), fields["range_m"]) == (1_000_000, None)
        return fields["number"]

    async def watch():
        async with aiohttp.ClientSession() as session:
            stalled, *quick = links = [await session.ws_connect(address[0] + "socket") for _ in range(10)]
            for link in links:
                await link.receive_bytes()
            for sent in range(60):
                address[1].send("picture", {"number": sent, "range_m": float("nan")}, bytes(1_000_000))
                assert [await number(link) for link in quick] == [sent] * 9
            late = [await number(stalled)]
            while late[-1] != 59:
                late.append(await number(stalled))
            return late

    assert len(asyncio.run(watch())) < 15


@pytest.mark.parametrize("name", ["build/three.core.js", "build/three.module.js", "LICENSE"])
def test_the_pages_library_is_the_pinned_package_unchanged(name, tools):
    pinned = json.loads((ROOT / "embedded/package.json").read_text())["dependencies"]["three"]
    assert json.loads((tools / "three/package.json").read_text())["version"] == pinned
    assert (PAGE / "vendor" / name.removeprefix("build/")).read_bytes() == (tools / "three" / name).read_bytes()
