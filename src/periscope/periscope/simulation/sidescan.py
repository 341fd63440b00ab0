"""A side-scan sonar in an SDF world: its echoes, and the navigation that it reports."""

import cmath
import math
from collections.abc import Collection, Mapping

import numpy as np

from periscope.arrays import Array
from periscope.geometry.geodesy import Anchor
from periscope.geometry.poses import Pose
from periscope.simulation.sdf import Sdf
from periscope.sonar.materials import material_named
from periscope.sonar.pings import Ping
from periscope.sonar.receiver import Receiver
from periscope.sonar.renderer import Renderer
from periscope.sonar.scene import Part, Scene
from periscope.sonar.settings import SonarSettings

_WATER = ("sea", "sky", "water", "waves", "ocean", "coast_waves", "water_plane")
"""Models that only draw the sea's surface, which the renderer has for itself."""
_SEABED_M = 100
"""Whatever is this wide both ways, and names no material, is seabed."""
_WANDER_S, _WAVES = 20.0, 6


class Sidescan:
    def __init__(self, world: Sdf, settings: SonarSettings, unseen: Collection[str]) -> None:
        self.settings, self._starts = settings.resolved(), world.poses
        self.models = {
            name: [
                Part(triangles, material_named(names, self._unnamed(triangles), settings.seabed))
                for triangles, names in world.visuals(model)
                if len(triangles)
            ]
            for name, model in world.models.items()
            if name not in (*_WATER, *unseen)
        }
        """Each in its own frame."""
        self._anchor, self._grid = Anchor(*world.origin), math.radians(world.geographic("heading"))
        rng = np.random.default_rng([settings.seed, 1])
        self._wander = rng.normal(0, math.tau / _WANDER_S, (3, _WAVES)), rng.uniform(0, math.tau, (3, _WAVES))
        """The rates and phases of the errors in east, north and heading."""
        self._moving: set[str] = set()
        self.renderer = Renderer(self._scene(), self.settings)
        self._receiver = Receiver(self.settings)
        self._last: tuple[float, Array] | None = None

    def _unnamed(self, triangles: Array) -> str:
        return self.settings.seabed if np.ptp(triangles, axis=(0, 1))[:2].min() >= _SEABED_M else "steel"

    def _scene(self) -> Scene:
        fixed = [
            Part(self._starts[name].apply(part.triangles), part.material)
            for name, parts in self.models.items()
            if name not in self._moving
            for part in parts
        ]
        return Scene(fixed, {name: self.models[name] for name in sorted(self._moving)})

    def move(self, poses: Mapping[str, Pose]) -> None:
        """Models are cast at as one body, which is quicker, until they leave the place that the file gives them."""
        known = {name: pose for name, pose in poses.items() if self.models.get(name)}
        if stirred := {name for name in known.keys() - self._moving if not known[name].is_near(self._starts[name])}:
            self._moving |= stirred
            self.renderer.scene = self._scene()
        self.renderer.scene.poses = known

    def pings(self, times_s: Array, towfish: Pose) -> list[Ping]:
        """From a stack of poses that are close together."""
        settings, places = self.settings, towfish.position
        amplitudes = self._receiver.hear(self.renderer.echoes(trace := self.renderer.trace(towfish)), places)
        errors = np.sin(times_s[:, None, None] * self._wander[0] + self._wander[1]).sum(-1)
        errors *= settings.position_sigma_m * math.sqrt(2 / _WAVES)
        on_grid = (places[:, 0] + 1j * places[:, 1]) * cmath.exp(1j * self._grid)
        east, north = on_grid.real + errors[:, 0], on_grid.imag + errors[:, 1]
        yaw, down, roll = towfish.orientation.as_euler("ZYX").T
        heading = (math.pi / 2 - yaw - self._grid + np.radians(errors[:, 2] / 2)) % math.tau
        first_s, start = self._last or (times_s[0], places[0])
        speed = math.dist(start[:2], places[-1, :2]) / (times_s[-1] - first_s) if times_s[-1] > first_s else math.nan
        self._last = times_s[-1], places[-1]
        depths = np.maximum(settings.surface_m - places[:, 2], 0)
        altitudes = np.where(trace.altitudes < np.float32(settings.range_m), trace.altitudes, np.nan)
        navigation = np.array([*self._anchor.locate(east, north), heading, -down, roll, depths, altitudes]).T
        return [
            Ping(time_s, sides, settings.range_m, settings.frequency_khz, *row, speed)  # type: ignore[call-arg]
            for time_s, sides, row in zip(times_s.tolist(), amplitudes, navigation.tolist(), strict=True)
        ]
