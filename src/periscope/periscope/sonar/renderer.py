"""Mean echoes: rays cast at a scene, and what they bring back summed by travel time."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from scipy.special import ndtri

from periscope.arrays import Array
from periscope.geometry.poses import Pose
from periscope.sonar.acoustics import across_beam
from periscope.sonar.fan import LEAVES, Fan, fan_for
from periscope.sonar.scene import SURFACE, Hits, Scene
from periscope.sonar.settings import SonarSettings

PORT, STARBOARD = 1, -1
"""The sign of each side on the towfish's y axis."""
_TWO_WAY_SIGMA = 1 / math.sqrt(16 * math.log(2))
"""Of a Gaussian beam, in one-way widths at half power."""
_GLINT_WIDTH = 0.03
_WIDEST_SAMPLES = 16
_ROUGH_BOUNCE = 0.04
"""Waves smear an echo by way of the surface over this share of its range."""
_VOLUME_BACKSCATTER = 10**-7.8
"""Of each cubic metre of water."""
_GOLDEN = (math.sqrt(5) - 1) / 2
_DOWN = np.array([[0, 0, -1]], np.float32)


class Trace(NamedTuple):
    """Arrays are pings by sides by leaves by rays."""

    origins: Array
    fan: Fan
    down: Array
    """Below the towfish's own horizontal."""
    rays: Array
    hits: Hits
    altitudes: Array
    """Of each ping, over what is fixed; the range if there is nothing nearer."""


class Renderer:
    def __init__(self, scene: Scene, settings: SonarSettings, sides: Sequence[int] = (PORT, STARBOARD)) -> None:
        self.scene, self.settings = scene, (settings := settings.resolved())
        self._sides = np.array(sides, np.float32)[:, None, None]
        self._beam = math.radians(settings.depression_deg), math.radians(settings.across_beam_deg)
        self._along = math.radians(settings.along_beam_deg)
        self._pings = 0
        reach = math.ceil((pulse := max(settings.pulse_m / settings.sample_m, 1)) / 2 - 0.5)
        self._pulse = np.clip(pulse / 2 + 0.5 - np.abs(np.arange(-reach, reach + 1)), 0, 1)[None] / pulse
        ranges = np.arange(settings.samples) * settings.sample_m
        self._water = _VOLUME_BACKSCATTER * ranges**2 * self._along * self._beam[1]

    def trace(self, towfish: Pose) -> Trace:
        """The pose may be a stack of them, for several pings that are close together."""
        settings, origins = self.settings, towfish.position.reshape(-1, 3)
        axes = towfish.orientation.as_matrix().reshape(-1, 3, 3).transpose(0, 2, 1).astype(np.float32)
        reach = np.full(len(origins), settings.range_m, np.float32)
        altitudes = self.scene.cast(origins, _DOWN.repeat(len(origins), 0), reach).beyond
        fan = fan_for(settings.samples, float(altitudes[len(origins) // 2]) / settings.range_m)
        roll = np.arctan2(axes[:, 1, 2], axes[:, 2, 2])[:, None, None, None]
        down = fan.down + roll * self._sides
        # Each leaf samples its own third of the beam along the track, at another place in each ping.
        turns = (0.5 + _GOLDEN * (self._pings + np.arange(len(origins))[:, None])) % 1
        self._pings += len(origins)
        ahead = ndtri((np.arange(LEAVES) + 0.05 + 0.9 * turns) / LEAVES) * _TWO_WAY_SIGMA * self._along
        forward, out, up = ahead[:, None, :, None].astype(np.float32), np.cos(down) * self._sides, -np.sin(down)
        rays = np.empty((*down.shape, 3), np.float32)
        for axis, (x, y, z) in enumerate(axes.T[..., None, None, None]):
            rays[..., axis] = forward * x + out * y + up * z
        to_surface = self._depth(origins) / np.maximum(rays[..., 2], 1e-6)
        reach = np.minimum(to_surface, settings.range_m + _WIDEST_SAMPLES * settings.sample_m)
        flat = self.scene.cast(origins, rays.reshape(-1, 3), reach.ravel())
        hits = Hits(*(one.reshape(down.shape + one.shape[1:]) for one in flat))
        at_surface = hits.distance >= to_surface
        hits.part[at_surface], hits.normal[at_surface] = SURFACE, (0, 0, 1)
        return Trace(origins, fan, down, rays, hits, altitudes)

    def _depth(self, origins: Array) -> Array:
        depth = self.settings.surface_m - origins[:, 2]
        return np.where(depth > 0, depth, 1e6).astype(np.float32)[:, None, None, None]

    def _spread(self, distance: Array, extent: Array, energy: Array) -> Array:
        """Shares each ray's energy evenly over its extent in range, as steps that are then summed."""
        samples, scale = self.settings.samples, 1 / self.settings.sample_m
        half = np.maximum(extent * (scale / 2), 0.05)
        ends = np.clip(distance * scale + 0.5 + np.stack([-half, half]), 0, samples + 1)
        density = (energy * (scale / 2) / half).astype(np.float64)
        steps, whole = np.stack([density, -density]), np.floor(ends)
        lines, length = distance.shape[0] * distance.shape[1], samples + 2
        bins = (whole.astype(np.intp).reshape(2, lines, -1) + length * np.arange(lines)[:, None]).ravel()
        full, late = (
            np.bincount(bins, weights.ravel(), lines * length).reshape(lines, length)
            for weights in (steps, steps * (ends - whole))
        )
        return np.maximum(full.cumsum(1) - late, 0)[:, :samples]

    def echoes(self, trace: Trace) -> Array:
        """Backscattering cross-section for each metre of range, as pings by sides by samples, near to far."""
        origins, fan, down, rays, (distance, normal, part, _), _ = trace
        (x, y, z), (nx, ny, nz) = np.moveaxis(rays, -1, 0), np.moveaxis(normal, -1, 0)
        east, north, up = origins.T.astype(np.float32)[..., None, None, None]
        distance = np.maximum(distance, 0.01)
        sine = np.abs(nx * x + ny * y + nz * z) / np.sqrt(nx * nx + ny * ny + nz * nz + 1e-30)
        sine = np.where(part < 0, 1, np.clip(sine, 1e-3, 1))
        # Height shifts the texture, so that it does not run in streaks down a wall.
        shift = 0.3 * (up + distance * z)
        mu, glint, relief = self.scene.surface_at(part, east + distance * x + shift, north + distance * y + shift)
        # Relief lifts each ray's edge. A ray lights only what stands clear of all that is nearer.
        horizon = np.minimum.accumulate(fan.far_edge - relief * np.cos(fan.down) / distance, -1)
        lit = -np.diff(horizon, axis=-1, prepend=horizon[..., :1] + fan.width[:, :1])
        tilted, cos2 = sine * lit / fan.width, 1 - sine * sine
        sin2 = tilted * tilted / (tilted * tilted + cos2 + 1e-9)
        # Lambert's mu sin^2(grazing), over the area r^2 dOmega / sin(grazing) that the ray lights.
        scatter = mu * np.sqrt(sin2) + glint * np.exp(np.maximum((sin2 - 1) / _GLINT_WIDTH, -30))
        beam = across_beam(down, *self._beam)
        energy = scatter * beam * distance * distance * lit * (part >= 0) * (self._along / LEAVES)
        # A ray that grazes a facet would seem to reach far past its edge. The surface has no edge.
        extent = distance * fan.width * np.sqrt(cos2) / sine
        np.minimum(extent, _WIDEST_SAMPLES * self.settings.sample_m, out=extent, where=part != SURFACE)
        summed = self._spread(distance + relief * z, extent, energy) + self._by_the_surface(trace, energy / beam, beam)
        return cv2.filter2D(summed, -1, self._pulse).reshape(*down.shape[:2], -1) + self._water

    def _by_the_surface(self, trace: Trace, scattered: Array, beam: Array) -> Array:
        """Echoes that go out or come back by way of the surface. Nothing is taken to block that leg."""
        leaf = np.s_[:, :, LEAVES // 2 : LEAVES // 2 + 1]
        distance, rise = np.maximum(trace.hits.distance[leaf], 0.01), trace.rays[..., 2][leaf]
        from_image = 2 * self._depth(trace.origins) - distance * rise
        other = np.sqrt(distance * distance * np.maximum(1 - rise * rise, 0) + from_image * from_image)
        upward = trace.down[leaf] - trace.fan.down[LEAVES // 2] - np.arcsin(np.minimum(from_image / other, 1))
        middle = (distance + other) / 2
        # The gain that is set for the travel time makes up the absorption, and a little more than the spreading.
        spreading = np.square(np.minimum(middle * middle / (distance * other), 10))
        bounce = 2 * LEAVES * 10 ** (-self.settings.surface_loss_db / 10)
        energy = scattered[leaf] * np.sqrt(beam[leaf] * across_beam(upward, *self._beam)) * spreading * bounce
        return self._spread(middle, _ROUGH_BOUNCE * middle, energy * (trace.hits.part[leaf] > SURFACE))

    def masks(self, trace: Trace) -> tuple[Array, Array]:
        """Where the moving bodies echo, and where they hide all the rest."""
        distance, _, part, beyond = trace.hits
        met, extent = distance < beyond, np.full_like(distance, LEAVES * self.settings.sample_m)
        own, hidden, seen = (
            self._spread(where, extent, (which * self.settings.sample_m).astype(np.float32))
            for where, which in ((distance, met), (beyond, met), (distance, ~met & (part > SURFACE)))
        )
        shape = (*distance.shape[:2], -1)
        return (own > 0.2).reshape(shape), ((hidden > seen + 1e-3) & (own <= 0.2)).reshape(shape)
