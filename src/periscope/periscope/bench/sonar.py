"""Finished pings beside Gazebo's GPU-ray sensor, on one world with as many rays; and mosaics of them."""

import contextlib
import io
import math
import os
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import trimesh

from periscope.bench.figures import PERISCOPE, Figure, timed
from periscope.bench.inputs import Inputs
from periscope.bench.peers import RAYS_TOPIC, gazebo_scans_a_second
from periscope.geometry.poses import Pose
from periscope.noise import undulation
from periscope.paths import shared
from periscope.simulation.sdf import Sdf
from periscope.simulation.shapes import gridded
from periscope.simulation.sidescan import Sidescan
from periscope.simulation.towing import flight
from periscope.sonar.settings import SonarSettings
from periscope.sonar.xtf_writer import XtfWriter

_PINGS = 1200
_SURVEYS = {50: 40, 708: 140}
"""Cells along the seabed's side, and half the side of the area that is surveyed, in metres."""
_WORLD = """<sdf version="1.9"><world name="speed">
<physics name="p" type="ignored"><max_step_size>0.1</max_step_size><real_time_factor>0</real_time_factor></physics>
<plugin filename="gz-sim-sensors-system" name="gz::sim::systems::Sensors"/>
<model name="seabed"><static>true</static><link name="l">
<visual name="v"><geometry><mesh><uri>{seabed}</uri></mesh></geometry></visual></link></model>
<model name="wreck"><static>true</static><pose>0 30 -30 0 0 0.4</pose><link name="l">
<visual name="v"><geometry><mesh><uri>{wreck}</uri></mesh></geometry></visual></link></model>
<model name="fish"><static>true</static><pose>0 0 -18 0 1.570796 0</pose><link name="l">
<sensor name="rays" type="gpu_lidar"><topic>{topic}</topic><update_rate>10</update_rate><lidar>
<scan><horizontal><samples>{rays}</samples><min_angle>-3.14</min_angle><max_angle>3.14</max_angle></horizontal></scan>
<range><min>0.1</min><max>75</max></range></lidar></sensor></link></model></world></sdf>"""


def _world(inputs: Inputs, cells: int, rays: int = 1) -> Path:
    if not (seabed := inputs.folder / f"seabed{cells}.glb").exists():
        places = np.stack(np.meshgrid(*[np.linspace(-150, 150, cells + 1)] * 2, indexing="ij"), -1)
        rng = np.random.default_rng(inputs.seed)
        heights = -30 + 0.5 * undulation(rng, places, 40) + 0.04 * undulation(rng, places, 2)
        trimesh.Trimesh(**trimesh.triangles.to_kwargs(gridded(np.dstack([places, heights])))).export(seabed)
    wreck, path = shared("models") / "ship_wreck/ship_wreck.glb", seabed.with_suffix(".sdf")
    path.write_text(_WORLD.format(seabed=seabed, wreck=wreck, topic=RAYS_TOPIC, rays=rays))
    return path


@contextlib.contextmanager
def _on_one_processor() -> Iterator[None]:
    processors = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(processors)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, processors)


def _pings_a_second(sidescan: Sidescan, seed: int) -> float:
    """One at a time, as the node makes them, and written as XTF."""
    times, writer = np.arange(_PINGS) / 10, XtfWriter(io.BytesIO(), sidescan.settings)
    track = flight(np.random.default_rng(seed), np.array([-120, 0, -18]), 0, times)
    sidescan.pings(times[:1], track[:1])
    started = time.perf_counter()
    for at in range(_PINGS):
        writer.write(*sidescan.pings(times[at : at + 1], track[at : at + 1]))
    return _PINGS / (time.perf_counter() - started)


def sonar(inputs: Inputs) -> Iterator[Figure]:
    for cells, half_m in _SURVEYS.items():
        sidescan = Sidescan(Sdf(_world(inputs, cells)), SonarSettings(), ())
        rays = math.prod(sidescan.renderer.trace(Pose(np.array([0.0, 0, -18]), Pose.identity().orientation)).down.shape)
        size = f"{sum(len(part.triangles) for parts in sidescan.models.values() for part in parts):,} triangles"
        with _on_one_processor():
            ours = _pings_a_second(sidescan, inputs.seed)
        theirs = gazebo_scans_a_second(world := _world(inputs, cells, rays))
        yield Figure(f"{size}, {rays:,} rays: on one processor", ours, "pings/s", theirs, "sonar_speedup")
        xtf, area = world.with_suffix(".xtf"), (-half_m, -half_m, half_m, half_m)
        rendered = timed(*PERISCOPE, "sonar", "render", "--world", world, "--out", xtf, "--area", *area)
        pings = int(rendered.said.split()[0])
        yield Figure(f"`sonar render`, {pings:,} pings in {size}", pings / rendered.wall_s, "pings/s", theirs)
        mapped = timed(*PERISCOPE, "sonar", "mosaic", xtf, "--out", xtf.with_suffix(".tif"))
        yield Figure(f"`sonar mosaic`, {pings:,} pings", pings / mapped.wall_s, "pings/s")
