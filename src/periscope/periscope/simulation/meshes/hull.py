"""A hull lofted through stations, with flare, sheer, a raked stem and a transom."""

from dataclasses import dataclass

import numpy as np

from periscope.arrays import Array
from periscope.simulation.meshes.parts import GREY, OXIDE, Colour, Mesh


@dataclass(frozen=True)
class Hull:
    length: float
    beam: float
    freeboard: float
    draught: float
    entry: float = 0.3
    """Share of the length over which the bow narrows."""
    sheer: float = 0.25
    """Rise of the deck at the stem, in freeboards."""
    transom: float = 0.8
    """Width of the stern, in beams."""

    def points(self, station: Array, level: Array) -> Array:
        """On the port side. Stations run from 0 aft to 1 forward; levels are -1 keel, 0 waterline, 1 deck."""
        above, below = np.maximum(level, 0), np.maximum(-level, 0)
        bow = np.clip((station - 1 + self.entry) / self.entry, 0, 1)
        stern = np.clip(1 - station / 0.2, 0, 1)
        plan = (1 - bow ** (1.6 + 1.2 * above)) * (1 - (1 - self.transom + 0.15 * (1 - above)) * stern**2)
        bilge = (1 - below ** (6 - 4 * np.maximum(bow, stern))) ** 0.5
        rake = 0.9 * self.freeboard * (1 + self.sheer) * bow**2 - 0.3 * self.freeboard * stern**2
        x = (station - 0.5) * self.length - rake * (1 - above)
        z = above * self.freeboard * (1 + self.sheer * bow**1.5) - below * self.draught * (1 - 0.7 * stern**2)
        return np.stack(np.broadcast_arrays(x, plan * bilge * self.beam / 2, z), -1)

    def width_at(self, x: float) -> float:
        """Of the deck."""
        return 2 * float(self.points(np.array(x / self.length + 0.5), np.array(1.0))[1])

    def loft(self, paint: Colour, *, stripe: Colour | None = None, deck: Colour = GREY, boot: Colour = OXIDE) -> Mesh:
        mesh = Mesh()
        stations = np.r_[np.linspace(0, 0.2, 5), np.linspace(1 - self.entry, 1, 12)][:, None]
        mirror = np.array([1, -1, 1])
        strakes = (([-1, -0.9, -0.5, 0, 0.12], boot), ([0.12, 0.45, 0.78], paint), ([0.78, 1], stripe or paint))
        for levels, colour in strakes:
            port = self.points(stations, np.array(levels, float))
            mesh.surface(port[::-1], colour)
            mesh.surface(port * mirror, colour)
            mesh.surface(np.stack([port[0], port[0] * mirror]), colour)
        edge = self.points(stations[:, 0], np.array(1.0))
        mesh.surface(np.stack([edge * mirror, edge], 1), deck)
        return mesh
