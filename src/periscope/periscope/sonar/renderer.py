"""Side-scan pings: rays cast at the scene's triangles, and their echoes summed by travel time."""

import math

import numpy as np
from embreex import mesh_construction, rtcore_scene

from periscope.arrays import Array
from periscope.geometry.poses import Pose
from periscope.sonar.settings import SonarSettings

SOUND_SPEED = 1500.0
ALONG_BEAMWIDTH = math.radians(0.5)
ACROSS_BEAMWIDTH = math.radians(50)
DEPRESSION = math.radians(20)
"""Of each beam's axis below the horizontal."""
_LAMBERT = 0.01
"""Mud and sand scatter -20 dB."""
_SIDELOBES = 0.02
_NOISE = 4e-6
"""Intensity at full range, after the gain."""
_RAYS_PER_SAMPLE = 3


class Renderer:
    def __init__(self, triangles: Array, settings: SonarSettings) -> None:
        self._settings = settings
        self._scene = rtcore_scene.EmbreeScene()
        self._empty = not len(triangles)
        if not self._empty:
            mesh_construction.TriangleMesh(self._scene, triangles.astype(np.float32))
        self._rng = np.random.default_rng(settings.seed)
        # Rays crowd toward the horizontal, where a small angle spans many samples of a flat seabed.
        edges = np.radians(2 + 88 * np.linspace(0, 1, _RAYS_PER_SAMPLE * settings.samples + 1) ** 2)
        edges = np.r_[np.radians(np.linspace(-15, 2, 200, endpoint=False)), edges]
        down = (edges[1:] + edges[:-1]) / 2
        two_way_beam = np.exp(-8 * math.log(2) * ((down - DEPRESSION) / ACROSS_BEAMWIDTH) ** 2) + _SIDELOBES
        self._weight = np.tile(two_way_beam * np.diff(edges) * ALONG_BEAMWIDTH, 2)
        port = np.stack([np.zeros_like(down), np.cos(down), -np.sin(down)], -1)
        self._rays = np.concatenate([port, port * (1, -1, 1)])
        self._first_bin = np.repeat([0, settings.samples + 2], len(port))

    @property
    def sample_m(self) -> float:
        return self._settings.range_m / self._settings.samples

    def echoes(self, towfish: Pose) -> Array:
        """Mean intensity after a gain of 40 log R, for each metre of range: port then starboard, near to far."""
        samples = self._settings.samples
        if self._empty:
            return np.zeros((2, samples))
        rays = (self._rays @ towfish.orientation.as_matrix().T).astype(np.float32)
        origins = np.tile(towfish.position.astype(np.float32), (len(rays), 1))
        hits = self._scene.run(origins, rays, output=1)
        heard = (hits["primID"] >= 0) & (hits["tfar"] < self._settings.range_m)
        distance, normals = hits["tfar"][heard], hits["Ng"][heard]
        sine = np.abs((normals * rays[heard]).sum(1)) / np.linalg.norm(normals, axis=1)
        # Lambert's mu sin^2(grazing), over the area r^2 dOmega / sin(grazing) that the ray lights.
        energy = _LAMBERT * sine * distance**2 * self._weight[heard] / self.sample_m
        sample, share = np.divmod(distance / self.sample_m, 1)
        bins, size = sample.astype(int) + self._first_bin[heard], 2 * (samples + 2)
        summed = np.bincount(bins, energy * (1 - share), size) + np.bincount(bins + 1, energy * share, size)
        return summed.reshape(2, -1)[:, :samples]

    def ping(self, towfish: Pose) -> Array:
        """Amplitudes, with noise and Rayleigh speckle."""
        intensity = self.echoes(towfish) + _NOISE * np.linspace(0.3, 1, self._settings.samples) ** 2
        return np.sqrt(intensity * self._rng.exponential(size=intensity.shape)).astype(np.float32)
