"""Hulls of many kinds as they are found on the seabed."""

import math

import numpy as np

from periscope.arrays import Array, log_uniform
from periscope.simulation.meshes.damage import RUST, broken, decayed, settled
from periscope.simulation.meshes.hull import Hull
from periscope.simulation.meshes.parts import Mesh, cells

_KINDS = {
    # Chance; length in metres; length over beam.
    "steamer": (0.34, (30, 130), (5, 9)),
    "timber": (0.26, (18, 65), (3.5, 6.5)),
    "workboat": (0.15, (10, 35), (2.8, 4.5)),
    "open_boat": (0.1, (5, 12), (2.4, 4)),
    "barge": (0.11, (15, 60), (2.8, 7)),
    "submarine": (0.04, (40, 90), (8, 12)),
}
_MIRROR = np.array([1, -1, 1])


def _deck(mesh: Mesh, rng: np.random.Generator, hull: Hull, level: float, hatches: int, lost: float) -> None:
    """Plating with open hatches, on beams that show where it has gone."""
    stations = np.linspace(0, 1, 41)
    edge = hull.points(stations, np.array(level))
    grid = edge[:, None] * np.stack(np.broadcast_arrays(1, np.linspace(-1, 1, 9), 1), -1)
    kept = np.ones((40, 8), bool)
    for _ in range(round(lost * 6)):
        first, strake = rng.integers(36), rng.integers(-2, 5)
        kept[first : first + rng.integers(4, 18), max(strake, 0) : strake + rng.integers(3, 10)] = False
    pitch, coaming = 26 // max(hatches, 1), hull.beam * rng.uniform(0.03, 0.09)
    for first in 8 + pitch * np.arange(hatches):
        last = first + max(round(pitch * 0.6), 1)
        kept[first:last, 2:6] = False
        rim = grid[[first, last, last, first, first], [2, 2, 6, 6, 2]]
        mesh.surface(np.stack([rim, np.add(rim, (0, 0, coaming))]), RUST)
    if lost < 1:
        mesh.quads(cells(grid)[kept], RUST)
    thickness, standing = hull.length * rng.uniform(0.002, 0.005), rng.uniform(0.3, 1.3)
    for end in edge[1 : -1 : rng.integers(1, 6)]:
        if rng.random() < standing:
            mesh.block((end[0], end[0] + 2 * thickness), 2 * end[1], (end[2] - thickness, end[2] + thickness), RUST)
    for stringer in ((), (4,), (2, 6))[rng.integers(3)]:
        mesh.spar(grid[3, stringer], grid[-5, stringer], thickness, RUST)


def _frames(mesh: Mesh, rng: np.random.Generator, hull: Hull, top: float) -> None:
    """Ribs, which stand up past the planking."""
    depth, standing = np.array([hull.length * rng.uniform(0.005, 0.01), 0, 0]), rng.uniform(0.6, 1.1)
    for station in np.linspace(0.03, 0.95, rng.integers(14, 44)):
        for mirror in (1, _MIRROR):
            if rng.random() < standing:
                rib = hull.points(np.array(station), np.array([-1, -0.95, -0.6, 0, top + rng.uniform(0, 0.4)])) * mirror
                inner = rib * (1, 0.9, 1) + depth[::-1]
                mesh.surface(np.stack([rib, inner, inner + depth, rib + depth]), RUST)
    mesh.spar((-hull.length * 0.45, 0, -hull.draught), (hull.length * 0.45, 0, -hull.draught), hull.beam / 22, RUST)


def _upperworks(mesh: Mesh, rng: np.random.Generator, hull: Hull, deck: float, houses: int) -> None:
    draw, length, beam = rng.uniform, hull.length, hull.beam
    for _ in range(houses):
        middle, half, floor, width = draw(-0.35, 0.2) * length, draw(0.04, 0.16) * length, deck, draw(0.45, 0.85) * beam
        for _ in range(rng.integers(1, 4)):
            roof = floor + beam * draw(0.12, 0.35)
            mesh.block((middle - half, middle + half), width, (floor, roof), RUST)
            floor, half, width = roof, half * draw(0.4, 0.8), width * draw(0.6, 0.9)
        if rng.random() < 0.35:
            mesh.spar((middle - half, 0, deck), (middle - half, 0, floor + beam * draw(0.1, 0.5)), beam * 0.1, RUST)
    for _ in range(rng.integers(0, 4)):
        foot, tall = np.array([draw(-0.35, 0.4) * length, 0, deck]), length * draw(0.08, 0.3)
        fallen = np.array([rng.normal(), rng.normal(), -deck / tall])
        mesh.spar(foot, foot + tall * (fallen if rng.random() < 0.5 else np.array([0, 0, 1])), length / 220, RUST)
    for _ in range(rng.integers(0, 30)):
        x, size = draw(-0.45, 0.42) * length, beam * log_uniform(rng, 0.04, 0.22)
        y = draw(-0.4, 0.4) * hull.width_at(x)
        mesh.block((x, x + size * draw(0.5, 2)), size, (deck, deck + size * draw(0.3, 1.2)), RUST, y=y)


def hulk(rng: np.random.Generator) -> Array:
    """A steamer, a timber ship, a workboat, an open boat, a barge or a submarine, upright."""
    kind = str(rng.choice(list(_KINDS), p=[chance for chance, *_ in _KINDS.values()]))
    mesh, draw, length = Mesh(), rng.uniform, log_uniform(rng, *_KINDS[kind][1])
    beam = length / draw(*_KINDS[kind][2])
    if kind == "submarine":
        girths = beam / 2 * np.array([0.1, 0.75, 1, 1, 0.7, 0.15])
        mesh.tube([(x * length, 0, 0) for x in (-0.5, -0.3, -0.1, 0.2, 0.42, 0.5)], list(girths), RUST, sides=12)
        mesh.block((-0.35 * length, 0.42 * length), beam * 0.35, (0, beam * 0.58), RUST)
        mesh.block((0, 0.1 * length), beam * 0.3, (0, beam * draw(0.9, 1.3)), RUST, lean=(length / 50, 0, 0))
        return mesh.triangles
    entry, transom = (draw(0.01, 0.1), 1.0) if kind == "barge" else (draw(0.15, 0.55), draw(0.15, 0.9))
    hull = Hull(length, beam, beam * draw(0.12, 0.35), beam * draw(0.15, 0.35), entry, draw(0, 0.7), transom)
    rotten = rng.random() < (0.4 if kind == "timber" else 0.1)
    top = draw(-0.9, 0.2) if rotten else 1.0
    port = hull.points(np.linspace(0, 1, 29)[:, None], np.minimum([-1, -0.9, -0.5, 0, 0.5, 1], top))
    for skin in (port[::-1], port * _MIRROR, np.stack([port[0], port[0] * _MIRROR])):
        mesh.surface(skin, RUST)
    if rotten or rng.random() < 0.5:
        _frames(mesh, rng, hull, max(top, 0.1) if rotten else 0.7)
    level = 0.0 if rotten else draw(0.35, 0.95)
    if not rotten:
        hatches = 0 if kind == "workboat" else int(rng.choice([0, 2, 3, 4, 6, 9]))
        _deck(mesh, rng, hull, level, hatches, 1 if kind == "open_boat" else 1.3 * rng.random() ** 1.5)
    houses = {"steamer": int(rng.integers(0, 4)), "workboat": 1}.get(kind, int(rng.random() < 0.3))
    _upperworks(mesh, rng, hull, level * hull.freeboard - rotten * hull.draught * 0.7, houses)
    return mesh.triangles


def sunk(body: Array, rng: np.random.Generator) -> Array:
    """Listing, on her side or capsized; perhaps broken or half buried."""
    length = float(np.ptp(body[..., 0]))
    body = decayed(body - body.mean((0, 1)), rng, length, rng.random() ** 1.5)
    for chance in (0.22, 0.08):
        if rng.random() < chance:
            loose = body.mean(1) @ (rng.choice([-1, 1]), *rng.normal(0, 0.4, 2)) > rng.uniform(0, 0.3) * length
            body = body[~loose] if rng.random() < 0.2 else broken(body, rng, loose, length, rng.uniform(0.02, 0.14))
    rolls = [rng.normal(0, 0.2), rng.uniform(-1.6, 1.6), math.pi + rng.normal(0, 0.2)]
    roll = float(rng.choice(rolls, p=[0.72, 0.2, 0.08]))
    return settled(body, roll, rng.normal(0, 0.025), 0.03 + 0.55 * rng.random() ** 2)
