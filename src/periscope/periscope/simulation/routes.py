"""Tracks through waypoints, with rounded turns."""

import xml.etree.ElementTree as ET
from dataclasses import dataclass

import numpy as np

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.geometry.frames import KNOT

_TURN_S = 40.0
"""A turn starts this long before its waypoint, and ends as long after."""


@dataclass(frozen=True)
class Route:
    """A <route> element of a world: see docs/simulation.md."""

    model: str
    label: str
    speed: float
    waypoints: Array
    loop: bool
    scatter_m: float

    @classmethod
    def parse(cls, route: ET.Element) -> "Route":
        model = route.get("model", "")
        try:
            waypoints = np.array((route.text or "").replace(",", " ").split(), float).reshape(-1, 2)
            speed, scatter = float(route.get("speed_kn", 0)) * KNOT, float(route.get("scatter_m", 0))
            if (
                not np.isfinite([speed, scatter, *waypoints.ravel()]).all()
                or speed < 0
                or (speed and not len(waypoints))
            ):
                raise ValueError
        except ValueError:
            raise Refusal(
                f"The route of '{model}' needs a speed_kn of 0 or more and waypoints as east north pairs."
            ) from None
        return cls(
            model, route.get("label", ""), speed, waypoints, route.get("loop", "").lower() in ("true", "1"), scatter
        )


class Track:
    """A route from a start. An open track runs straight on beyond both ends."""

    def __init__(self, route: Route, start: Array, yaw: float) -> None:
        corners = np.vstack([start, route.waypoints, *([start] if route.loop else [])])
        corners = corners[np.r_[True, np.linalg.norm(np.diff(corners, axis=0), axis=1) > 0]]
        if len(corners) == 1:
            corners = np.vstack([start, start + np.array([np.cos(yaw), np.sin(yaw)])])
        points = [corners[:1]]
        share = np.linspace(0, 1, 65)[:, None]
        for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
            legs = np.array([before, after]) - corner
            lengths = np.linalg.norm(legs, axis=1, keepdims=True)
            enter, leave = legs / lengths * min(route.speed * _TURN_S + 1, lengths.min() * 0.499)
            points.append(corner + enter * (1 - share) ** 2 + leave * share**2)
        self._points = np.vstack([*points, corners[-1:]])
        self._run = np.r_[0, np.cumsum(np.linalg.norm(np.diff(self._points, axis=0), axis=1))]
        self._loop = route.loop
        self.speed = route.speed

    def place(self, run_m: float) -> Array:
        if self._loop:
            run_m %= self._run[-1]
        leg = min(max(int(np.searchsorted(self._run, run_m)), 1), len(self._run) - 1)
        share = (run_m - self._run[leg - 1]) / (self._run[leg] - self._run[leg - 1])
        return np.asarray(self._points[leg - 1] * (1 - share) + self._points[leg] * share)
