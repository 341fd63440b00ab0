"""Sends a panorama through xr_bridge 30 times a second to ten clients, one of them stalled. Prints what they got.

./run exec python benchmarks/bridge_speed.py PANORAMA.jpg [SECONDS]
"""

import asyncio
import json
import socket
import sys
import threading
import time
from pathlib import Path

import aiohttp
import numpy as np
import psutil
import rclpy

from periscope import processes
from periscope.nodes import convert, topics

_RATE_HZ = 30
_READERS = 9


def publish(jpeg: bytes, seconds: float) -> None:
    rclpy.init()
    publisher = rclpy.create_node("camera").create_publisher(
        topics.PICTURES.type, topics.PICTURES.name, topics.PICTURES.qos(reading=False)
    )
    while not publisher.get_subscription_count():
        time.sleep(0.1)
    data, start = convert.octets(jpeg), time.time() + 1
    for frame in range(round(seconds * _RATE_HZ)):
        time.sleep(max(start + frame / _RATE_HZ - time.time(), 0))
        publisher.publish(topics.PICTURES.type(header=convert.header(time.time(), convert.OPTICAL), data=data))


async def read(link: aiohttp.ClientWebSocketResponse, delays: list[float]) -> None:
    async for message in link:
        fields = json.loads(message.data[4 : 4 + int.from_bytes(message.data[:4], "little")])
        if fields["type"] == "picture":
            delays.append(time.time() - fields["time_s"])


async def watch(port: int, bridge: psutil.Process, camera: threading.Thread) -> tuple[list[float], list[float]]:
    delays, megabytes = [], []
    async with aiohttp.ClientSession() as session:
        links = [await session.ws_connect(f"http://127.0.0.1:{port}/socket") for _ in range(_READERS + 1)]
        readers = [asyncio.create_task(read(link, delays)) for link in links[:_READERS]]
        camera.start()
        while camera.is_alive():
            await asyncio.sleep(1)
            megabytes.append(bridge.memory_info().rss / 1e6)
        for reader in readers:
            reader.cancel()
    return delays, megabytes


def main(picture: str, seconds: str = "30") -> None:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "-m", "periscope.nodes", "xr_bridge", "--ros-args", "-p", f"port:={port}"]
    bridge, jpeg = processes.start(command, stdout=-1), Path(picture).read_bytes()
    try:
        bridge.stdout.readline()
        camera = threading.Thread(target=publish, args=(jpeg, float(seconds)))
        delays, megabytes = asyncio.run(watch(port, psutil.Process(bridge.pid), camera))
    finally:
        processes.stop([bridge], 5)
    print(f"{len(jpeg) // 1000} kB a picture; each reader got {len(delays) / _READERS / float(seconds):.1f} a second")
    print(
        "From publishing to a reader, ms: median {:.1f}, 99th percentile {:.1f}".format(
            *1000 * np.percentile(delays, [50, 99])
        )
    )
    print(f"The bridge's memory, MB: {megabytes[len(megabytes) // 5]:.0f} early, {megabytes[-1]:.0f} at the end")


if __name__ == "__main__":
    main(*sys.argv[1:])
