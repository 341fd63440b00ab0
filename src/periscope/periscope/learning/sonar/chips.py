"""Labelled side-scan pictures of a site, each from its own range, altitude and instrument."""

import math
from typing import Any, NamedTuple

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from periscope.arrays import Array, log_uniform
from periscope.geometry.poses import Pose
from periscope.learning.sonar.sites import Site
from periscope.simulation.towing import flight
from periscope.sonar.acoustics import SOUND_SPEED
from periscope.sonar.receiver import Receiver
from periscope.sonar.renderer import PORT, STARBOARD, Renderer
from periscope.sonar.scene import Scene
from periscope.sonar.settings import PRESETS, SonarSettings

CHIP_PX, _WATERFALL_PX = 256, 1024
_BATCH = 16


class Chip(NamedTuple):
    picture: Array
    highlight: Array
    shadow: Array | None
    details: dict[str, Any]


class _Frame(NamedTuple):
    """Where the towfish passes, and what of its pings is kept. `near` is negative where both sides are."""

    altitude: float
    offset: float
    near: float
    far: float
    aft: float
    fore: float


def _frame(site: Site, rng: np.random.Generator, *, waterfall: bool) -> _Frame:
    points = site.wreck.triangles.reshape(-1, 3)
    if not len(points := points[points[:, 2] > 0]):
        points = rng.uniform(0.6, 1, 3) * site.size / 2 * [[-1, -1, 0], [1, 1, 0]]
    x, y, z = points.T
    overhead = rng.random() < 0.07
    altitude = max(
        site.size * log_uniform(rng, *((0.06, 0.3) if overhead else (0.2, 1.1))), 1.2 * np.quantile(z, 0.95) + 1
    )
    offset = max(altitude * log_uniform(rng, 1.0, 6.5), 0.3 * altitude - y.min())
    offset = rng.uniform(0, 0.5) * site.size if overhead else min(offset, 250)
    slant = np.hypot(y + offset, altitude - z)
    shadow = np.quantile(slant * altitude / np.maximum(altitude - z, 0.3 * altitude), 0.97) - slant.max()
    margins = site.size * log_uniform(rng, 0.05, 0.75) * rng.uniform(0.2, 1.6, 4)
    far = slant.max() + np.clip(shadow, 0, 0.9 * site.size) * rng.uniform(0.3, 1) + margins[0]
    near, far = slant.min() - margins[1], max(far, 1.3 * altitude, 5)
    aft, fore = x.min() - margins[2], x.max() + margins[3]
    wider, longer = (
        max(0.45 * one - other, 0) / 2 for one, other in ((fore - aft, far - near), (far - near, fore - aft))
    )
    if waterfall:
        wider, longer = max(altitude / rng.uniform(0.08, 0.2) - far, 0), longer + site.size
    far = min(far + wider, 500)
    near = -far if waterfall or offset + y.min() < 0 else np.clip(near - wider, 0, 0.9 * far)
    return _Frame(*map(float, (altitude, offset, near, far, aft - longer, fore + longer)))


def _instrument(rng: np.random.Generator, frame: _Frame, sample_m: float, ping_m: float) -> SonarSettings:
    able = [name for name, one in PRESETS.items() if 1.6 * one.range_m >= frame.far] or ["100khz"]
    preset = able[max(len(able) - 1 - int(rng.integers(2)), 0)]
    losses = SonarSettings(frequency_khz=PRESETS[preset].frequency_khz).loss_db(frame.far)
    return SonarSettings.read(
        {
            "preset": preset,
            "range_m": frame.far,
            "samples": int(np.clip(frame.far / sample_m, 64, 2048)),
            "pulse_us": 2e6 / SOUND_SPEED * min(sample_m * log_uniform(rng, 0.6, 2.5), 10),
            "along_beam_deg": np.clip(math.degrees(ping_m / frame.far) * log_uniform(rng, 0.6, 4.5), 0.05, 3),
            "across_beam_deg": rng.uniform(45, 90),
            "depression_deg": rng.uniform(12, 35),
            "gain_spreading_db": rng.uniform(25, 48),
            "noise_db": np.clip(rng.uniform(-72, -43) - losses, -300, -60),
            "surface_m": frame.altitude + frame.far * log_uniform(rng, 0.4, 8),
            "surface_loss_db": rng.uniform(10, 45),
            "seed": int(rng.integers(2**32)),
        }
    ).resolved()


def _pinged(site: Site, settings: SonarSettings, track: Pose, near: float) -> Array:
    """Layers of amplitude, mean intensity, highlight and shadow, as a waterfall with port on the left."""
    scene = Scene(site.ground, {"wreck": [site.wreck]})
    scene.poses = {"wreck": Pose.identity()}
    renderer = Renderer(scene, settings, (PORT, STARBOARD) if near < 0 else (PORT,))
    receiver, blocks = Receiver(settings), []
    for first in range(0, len(track.position), _BATCH):
        poses = track[first : first + _BATCH]
        echoes = renderer.echoes(trace := renderer.trace(poses))
        blocks.append(np.stack([receiver.hear(echoes, poses.position), echoes, *renderer.masks(trace)], -1, dtype="f4"))
    layers = np.concatenate(blocks)[::-1]
    port = layers[:, 0, max(round(near / settings.sample_m), 0) :][:, ::-1]
    return np.hstack([port, layers[:, 1]]) if near < 0 else port


def _shown(rng: np.random.Generator, amplitude: Array, mean: Array) -> Array:
    """As survey programs differ: in the looks that they average, in their gain, and in their grey scale."""
    level, calm_level = (
        gaussian_filter1d(np.median(one, 0), one.shape[1] / 6, mode="nearest") for one in (amplitude, np.sqrt(mean))
    )
    speckle = rng.choice([1, rng.uniform(0.15, 1)], p=[0.4, 0.6])
    values = speckle * amplitude + (1 - speckle) * np.sqrt(mean) * level / (calm_level + 1e-12)
    values /= (level + 0.1 * level.max()) ** rng.uniform(0, 1)
    values *= np.exp(gaussian_filter1d(rng.normal(0, 0.3 * rng.random() ** 4, (len(values), 1)), 0.8, axis=0))
    values = (values / np.quantile(values, 0.65)) ** log_uniform(rng, 0.55, 1.5) * log_uniform(rng, 0.14, 0.75)
    return np.asarray(255 * (np.minimum(values, 1) if rng.random() < 0.6 else np.tanh(values)))


def chip_of(site: Site, rng: np.random.Generator, *, waterfall: bool = False) -> Chip:
    """A crop about the wreck and some of her shadow, or with `waterfall` the whole of both sides. Pixels are square."""
    frame = _frame(site, rng, waterfall=waterfall)
    extent = frame.far - frame.near, frame.fore - frame.aft
    pixel_m = max(extent) / (_WATERFALL_PX if waterfall else CHIP_PX)
    sample_m = pixel_m * log_uniform(rng, 0.6, 1.6)
    ping_m = sample_m * log_uniform(rng, 1, 3.2)
    settings = _instrument(rng, frame, sample_m, ping_m)
    start, unsteadiness = np.array([0, -frame.offset, frame.altitude]), log_uniform(rng, 0.1, 2)
    track = flight(rng, start, 0, np.arange(frame.aft, frame.fore, ping_m), unsteadiness * min(frame.altitude / 5, 1))
    layers = _pinged(site, settings, track, frame.near)
    layers[..., 0] = _shown(rng, layers[..., 0], layers[..., 1])
    width, height = (max(round(metres / pixel_m), 16) for metres in extent)
    layers = cv2.resize(cv2.resize(layers, (width, len(layers)), interpolation=cv2.INTER_AREA), (width, height))
    side = str(rng.choice(["port", "starboard"]))
    layers = layers if side == "port" else layers[:, ::-1]
    details = {
        "side": side, "seabed": site.seabed, "preset": settings.preset, "size_m": site.size, "pixel_m": pixel_m,
        "altitude_m": frame.altitude, "ground_range_m": frame.offset, "heading_deg": math.degrees(site.heading),
        "grazing_deg": math.degrees(math.atan2(frame.altitude, frame.offset)),
    }  # fmt: skip
    return Chip(layers[..., 0].round().astype(np.uint8), layers[..., 2] > 0.5, layers[..., 3] > 0.5, details)
