"""A world that the director runs: own ship, the probe, and the routes."""

from pathlib import Path

import numpy as np

from periscope.errors import Refusal
from periscope.simulation.motion import OWN_SHIP, PROBE
from periscope.simulation.routes import Route
from periscope.simulation.sdf import Sdf, pose_of
from periscope.simulation.shapes import floats

_DIRECTOR = "periscope.simulation.director"


class World(Sdf):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        director = self.element.find(f"plugin[module_name='{_DIRECTOR}']")
        if director is None:
            raise Refusal(f"{path} does not load {_DIRECTOR}; copy that <plugin> from a shipped world.")
        self.director = director
        self.swing = np.radians(floats(director, "swing_deg", "0")[0])
        self.routes = {route.model: route for route in map(Route.parse, director.iter("route"))}
        for name in (PROBE, OWN_SHIP, *self.routes):
            if name not in self.models:
                raise Refusal(f"{path} has no model named '{name}'; include one.")
            if (link := self.models[name].find("link")) is None or not np.allclose(
                pose_of(link).apply(np.eye(3)), np.eye(3)
            ):
                raise Refusal(f"The first link of '{name}' in {path} is not at its origin; pose its visuals instead.")
        if OWN_SHIP not in self.routes:
            raise Refusal(f"{path} has no route for '{OWN_SHIP}'; add one.")
