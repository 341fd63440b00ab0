"""Painted triangles, and the shapes that every generator builds from."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from periscope.arrays import Array

Colour: TypeAlias = tuple[int, int, int]

WHITE: Colour = (238, 238, 232)
CREAM: Colour = (226, 214, 180)
GREY: Colour = (140, 146, 150)
BLACK: Colour = (28, 30, 34)
GLASS: Colour = (30, 44, 60)
NAVY: Colour = (24, 40, 86)
BLUE: Colour = (30, 92, 160)
GREEN: Colour = (30, 98, 70)
RED: Colour = (176, 40, 34)
OXIDE: Colour = (120, 48, 38)
ORANGE: Colour = (232, 106, 28)
YELLOW: Colour = (232, 190, 48)


def pick(rng: np.random.Generator, *colours: Colour) -> Colour:
    return colours[rng.integers(len(colours))]


def shade(colour: Colour, factor: float) -> Colour:
    red, green, blue = (min(255, round(part * factor)) for part in colour)
    return red, green, blue


def cells(grid: Array) -> Array:
    """The four corners of each cell."""
    return np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], 2)


class Mesh:
    """Triangles wound anticlockwise as seen from outside, with an sRGB colour at each corner."""

    def __init__(self) -> None:
        self._triangles: list[Array] = []
        self._colours: list[Array] = []

    @property
    def triangles(self) -> Array:
        return np.concatenate(self._triangles)

    @property
    def colours(self) -> Array:
        return np.concatenate(self._colours)

    def add(self, triangles: Array, colours: Any) -> None:
        self._triangles.append(np.asarray(triangles, float))
        self._colours.append(np.broadcast_to(colours, np.shape(triangles)))

    def place(self, other: "Mesh", offset: Any = 0.0, matrix: Array | None = None) -> None:
        self.add((other.triangles if matrix is None else other.triangles @ matrix.T) + offset, other.colours)

    def quads(self, corners: Any, colours: Any) -> None:
        """`colours` is one colour, or anything that broadcasts to (quads, 4, 3)."""
        corners = np.reshape(corners, (-1, 4, 3))
        halves = [0, 1, 2, 0, 2, 3]
        painted = np.broadcast_to(colours, corners.shape)
        self.add(corners[:, halves].reshape(-1, 3, 3), painted[:, halves].reshape(-1, 3, 3))

    def surface(self, grid: Array, colours: Any) -> None:
        """Joins a grid of points. Its outside faces along (first axis) x (second axis)."""
        self.quads(cells(grid), cells(np.broadcast_to(colours, grid.shape)).reshape(-1, 4, 3))

    def sheet(self, corners: Any, colour: Colour) -> None:
        """A quadrilateral that shows from both sides."""
        self.quads([corners, corners[::-1]], colour)

    def block(
        self,
        x: tuple[float, float],
        width: float,
        z: tuple[float, float],
        colour: Colour,
        *,
        y: float = 0.0,
        lean: tuple[float, float, float] = (0.0, 0.0, 0.0),
    ) -> Array:
        """A box whose top is drawn in by `lean` (aft, forward, sides). Returns its four walls for `panels`."""

        def ring(aft: float, fore: float, half: float, level: float) -> Array:
            return np.array(
                [(aft, y - half, level), (fore, y - half, level), (fore, y + half, level), (aft, y + half, level)]
            )

        low = ring(x[0], x[1], width / 2, z[0])
        high = ring(x[0] + lean[0], x[1] - lean[1], width / 2 - lean[2], z[1])
        walls = np.stack([low, np.roll(low, -1, 0), np.roll(high, -1, 0), high], 1)
        self.quads([*walls, high, low[::-1]], colour)
        return walls

    def panels(
        self,
        walls: Array,
        rows: int,
        pitch: float,
        colour: Any,
        *,
        fill: tuple[float, float] = (0.6, 0.4),
        span: tuple[float, float] = (0.0, 1.0),
    ) -> None:
        """Windows, stripes or container ends, one every `pitch` metres, over a span of each wall's height.

        `colour` is a colour, or a function from a count to that many.
        """
        for a, b, c, d in walls:
            columns = max(1, round(float(np.linalg.norm(b - a)) / pitch))
            across, up = (index.reshape(-1, 1, 1) + 0.5 for index in np.mgrid[:columns, :rows])
            u = (across + np.array([[-0.5], [0.5], [0.5], [-0.5]]) * fill[0]) / columns
            v = span[0] + (span[1] - span[0]) * (up + np.array([[-0.5], [-0.5], [0.5], [0.5]]) * fill[1]) / rows
            normal = np.cross(b - a, d - a)
            proud = normal / np.linalg.norm(normal) * 0.04
            corners = (a + (b - a) * u) * (1 - v) + (d + (c - d) * u) * v + proud
            self.quads(corners, colour(len(corners))[:, None] if callable(colour) else colour)

    def tube(self, path: Sequence[Any], radii: Sequence[float], colour: Any, sides: int = 8) -> None:
        """A closed body of revolution about the line from the first point of `path` to the last."""
        centres = np.array([path[0], *path, path[-1]], float)
        axis = (centres[-1] - centres[0]) / np.linalg.norm(centres[-1] - centres[0])
        first = np.cross(axis, (0.0, 1.0, 0.0) if abs(axis[1]) < 0.9 else (1.0, 0.0, 0.0))
        first /= np.linalg.norm(first)
        turn = np.linspace(0, 2 * np.pi, sides + 1)[:, None]
        circle = np.cos(turn) * first + np.sin(turn) * np.cross(axis, first)
        self.surface(centres + circle[:, None] * np.array([0.0, *radii, 0.0])[:, None], colour)

    def spar(self, start: Any, end: Any, radius: float, colour: Colour) -> None:
        self.tube([start, end], [radius, radius], colour, sides=5)

    def dome(self, centre: Any, radius: float, colour: Colour) -> None:
        latitude = np.linspace(-1.3, 1.3, 6)
        path = [np.add(centre, (0, 0, radius * np.sin(angle))) for angle in latitude]
        self.tube(path, list(radius * np.cos(latitude)), colour)

    def mast(self, x: float, z: tuple[float, float], colour: Colour) -> None:
        """A tapered pole with two yards and a radar scanner."""
        height = z[1] - z[0]
        self.tube([(x, 0, z[0]), (x, 0, z[1])], [height * 0.07, height * 0.025], colour, sides=6)
        for level, reach in ((0.55, 0.3), (0.8, 0.18)):
            up = z[0] + height * level
            self.spar((x, -height * reach, up), (x, height * reach, up), height * 0.018, colour)
        low = z[0] + height * 0.35
        self.block((x, x + height * 0.22), height * 0.3, (low, low + height * 0.04), colour)
