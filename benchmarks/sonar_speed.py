"""Finished pings a second on one core, and Gazebo's GPU-ray sensor on the same world with as many rays.

./run exec python benchmarks/sonar_speed.py
"""

import io
import math
import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import cv2
import numpy as np
import trimesh

from periscope import processes
from periscope.geometry.poses import Pose
from periscope.memory import keep_freed_memory
from periscope.noise import undulation
from periscope.simulation.gazebo import binding
from periscope.simulation.sdf import Sdf
from periscope.simulation.shapes import gridded
from periscope.simulation.sidescan import Sidescan
from periscope.simulation.towing import flight
from periscope.sonar.settings import SonarSettings
from periscope.sonar.xtf_writer import XtfWriter

SECONDS, PINGS = 10, 2400
WORLD = """<sdf version="1.9"><world name="speed">
<physics name="p" type="ignored"><max_step_size>0.1</max_step_size><real_time_factor>0</real_time_factor></physics>
<plugin filename="gz-sim-sensors-system" name="gz::sim::systems::Sensors"/>
<model name="seabed"><static>true</static><link name="l">
<visual name="v"><geometry><mesh><uri>{folder}/seabed.glb</uri></mesh></geometry></visual></link></model>
<model name="wreck"><static>true</static><pose>0 30 -30 0 0 0.4</pose><link name="l">
<visual name="v"><geometry><mesh><uri>{wreck}</uri></mesh></geometry></visual></link></model>
<model name="fish"><static>true</static><pose>0 0 -18 0 1.570796 0</pose><link name="l">
<sensor name="rays" type="gpu_lidar"><topic>/rays</topic><update_rate>10</update_rate><lidar>
<scan><horizontal><samples>{rays}</samples><min_angle>-3.14</min_angle><max_angle>3.14</max_angle></horizontal></scan>
<range><min>0.1</min><max>75</max></range></lidar></sensor></link></model></world></sdf>"""


def write_world(folder, rays, cells):
    places = np.stack(np.meshgrid(*[np.linspace(-150, 150, cells + 1)] * 2, indexing="ij"), -1)
    rng = np.random.default_rng(0)
    heights = -30 + 0.5 * undulation(rng, places, 40) + 0.04 * undulation(rng, places, 2)
    trimesh.Trimesh(**trimesh.triangles.to_kwargs(gridded(np.dstack([places, heights])))).export(folder / "seabed.glb")
    wreck = Path(__file__).resolve().parents[1] / "models/ship_wreck/ship_wreck.glb"
    (folder / "world.sdf").write_text(WORLD.format(folder=folder, rays=rays, wreck=wreck))
    return folder / "world.sdf"


def ours(sonar, batch):
    track = flight(np.random.default_rng(0), np.array([-120, 0, -18]), 0, np.arange(PINGS) * 0.1)
    writer, times = XtfWriter(io.BytesIO(), sonar.settings), np.arange(PINGS) / 10
    sonar.pings(times[:1], track[:1])
    start = time.perf_counter()
    for first in range(0, PINGS, batch):
        for ping in sonar.pings(times[first : first + batch], track[first : first + batch]):
            writer.write(ping)
    return PINGS / (time.perf_counter() - start)


def gazebos(world):
    scans, node = threading.Semaphore(0), binding("transport").Node()
    node.subscribe(binding("msgs", "laserscan_pb2").LaserScan, "/rays", lambda _: scans.release())
    server = processes.start(["gz", "sim", "-s", "-r", "--headless-rendering", str(world)], stderr=subprocess.DEVNULL)
    try:
        assert all(scans.acquire(timeout=180) for _ in range(3))
        start, count = time.perf_counter(), 0
        while time.perf_counter() - start < SECONDS:
            count += scans.acquire(timeout=60)
        return count / (time.perf_counter() - start)
    finally:
        node.unsubscribe("/rays")
        processes.stop([server], 3)


keep_freed_memory()
cv2.setNumThreads(1)
os.environ.update(GZ_IP="127.0.0.1", GZ_PARTITION=f"periscope-{os.getpid()}")
cores = os.sched_getaffinity(0)
for cells in (50, 708):
    with tempfile.TemporaryDirectory(prefix="periscope-") as scratch:
        world = write_world(Path(scratch), 1, cells)
        sonar = Sidescan(Sdf(world), SonarSettings(), ())
        fish = Pose(np.array([0.0, 0, -18]), Pose.identity().orientation)
        rays = math.prod(sonar.renderer.trace(fish).down.shape)
        triangles = sum(len(part.triangles) for parts in sonar.models.values() for part in parts)
        os.sched_setaffinity(0, {min(cores)})
        single, batched = ours(sonar, 1), ours(sonar, 8)
        command = [sys.executable, "-m", "periscope", "sonar", "render", "--world", world, "--out", f"{scratch}/s.xtf"]
        start = time.perf_counter()
        said = subprocess.run([*command, "--area", "-140", "-140", "140", "140"], capture_output=True, text=True).stderr
        whole = int(said.splitlines()[-1].split()[0]) / (time.perf_counter() - start)
        os.sched_setaffinity(0, cores)
        theirs = gazebos(write_world(Path(scratch), rays, cells))
    print(
        f"{triangles} triangles, {rays} rays: pings/s {single:.0f} singly, {batched:.0f} in eights, {whole:.0f} by the"
    )
    print(f"  whole command; Gazebo {theirs:.1f} scans/s on {len(cores)} cores; {single / theirs:.0f} times")
