"""Aircraft of many kinds, and their wrecks."""

import math

import numpy as np

from periscope.arrays import Array, log_uniform
from periscope.simulation.meshes.damage import broken, decayed, settled
from periscope.simulation.meshes.parts import GREY, Mesh

_AEROFOIL = np.array([(0, 0), (-0.25, 0.1), (-1, 0), (-0.25, -0.05), (0, 0)])


def wing(
    mesh: Mesh, root: tuple[float, float], span: float, chords: tuple[float, float], sweep: float, rise: float = 0.05
) -> None:
    """One side, from the x and z of its leading edge. The sweep is how far aft the tip's leading edge lies."""
    stations = ((0, chords[0], 0), (span, chords[1], sweep), (span * 1.02, 0.01, sweep + 0.7 * chords[1]))
    ribs = [
        [(root[0] - aft + along * chord, y, root[1] + abs(y) * rise + up * chord) for along, up in _AEROFOIL]
        for y, chord, aft in stations
    ]
    mesh.surface(np.array(ribs if span > 0 else ribs[::-1]), GREY)


def _engine(mesh: Mesh, rng: np.random.Generator, nose: Array, length: float, radius: float, *, jet: bool) -> None:
    mesh.tube([nose - (length * part, 0, 0) for part in (1, 0.4, 0)], [radius * 0.4, radius, radius * 0.9], GREY)
    if not jet and rng.random() < 0.5:
        for turn in rng.uniform(0, 2) + np.arange(3) * 2 * math.pi / 3:
            mesh.spar(nose, nose + 2.4 * radius * np.array([0.05, math.cos(turn), math.sin(turn)]), radius / 6, GREY)


def airframe(rng: np.random.Generator) -> Array:
    """A fighter, a light aircraft, a bomber, a twin-boom, or a swept or delta jet."""
    kinds = {"single": 0.3, "light": 0.12, "multi": 0.33, "booms": 0.05, "swept": 0.15, "delta": 0.05}
    kind = str(rng.choice(list(kinds), p=list(kinds.values())))
    jet, mesh, draw = kind in ("swept", "delta"), Mesh(), rng.uniform
    length = log_uniform(rng, *{"single": (9, 13), "light": (7, 10)}.get(kind, (12, 30)))
    radius = length * draw(0.045, 0.08)
    half_span = length * (draw(0.3, 0.52) if jet else draw(0.56, 0.8))
    chord = length * (draw(0.45, 0.6) if kind == "delta" else draw(0.2, 0.36) if jet else draw(0.17, 0.28))
    tip = chord * {"delta": 0.08, "light": draw(0.6, 1)}.get(kind, draw(0.3, 0.6))
    sweep = half_span * draw(0.45, 1) if kind == "swept" else (chord - tip) * (1 if jet else draw(0.1, 0.9))
    high = kind == "light" or rng.random() < 0.25
    root = length * draw(0.12, 0.33 - 0.12 * jet), radius * (draw(0.5, 0.9) if high else draw(-0.6, 0.1))
    tail, blunt = -0.05 if kind == "booms" else -0.5, kind in ("single", "light")
    girths = [0.6 if jet else 0.2, 0.75, 1, 1, 0.9 if blunt else 0.7, 0.6 if blunt else 0.15]
    stations = tail + (0.5 - tail) * np.array([0, 0.3, 0.55, 0.78, 0.92, 1])
    mesh.tube([(x * length, 0, 0) for x in stations], list(radius * np.array(girths)), GREY, sides=10)
    mesh.dome((length * (draw(0.05, 0.2) if blunt else draw(0.25, 0.35)), 0, radius * 0.75), radius * 0.55, GREY)
    if blunt:
        _engine(mesh, rng, np.array([length * 0.52, 0, 0]), length * 0.1, radius * 0.8, jet=False)
    engines = {"multi": int(rng.integers(1, 3)), "booms": 1, "swept": int(rng.choice([0, 0, 1, 2]))}.get(kind, 0)
    rise, tail_span, tail_chord = draw(0, 0.12), length * draw(0.14, 0.25), length * draw(0.1, 0.16)
    fins = (-tail_span, tail_span) if kind == "booms" or (kind == "multi" and rng.random() < 0.35) else (0,)
    for side in (1, -1):
        wing(mesh, root, side * half_span, (chord, tip), sweep, rise)
        if kind != "delta":
            aft = tail_chord * (1.2 if jet else 0.3)
            wing(mesh, (tail_chord - length / 2, radius * 0.3), side * tail_span, (tail_chord, tail_chord * 0.6), aft)
        for share in (0.26, 0.5)[:engines]:
            y = share * half_span
            nose = np.array([root[0] - sweep * share + chord * 0.5, side * y, root[1] + y * rise - radius * 0.15])
            _engine(mesh, rng, nose, nose[0] + length / 2 if kind == "booms" else chord * 1.2, radius * 0.6, jet=jet)
    fin = length * draw(0.1, 0.22) / len(fins) ** 0.5
    for y in fins:
        lean = tail_chord * (0.05 if y else 0.1), tail_chord * draw(0.4, 0.8), 0
        mesh.block((-length / 2, tail_chord * 1.3 - length / 2), length / 70, (0, fin), GREY, y=y, lean=lean)
    return mesh.triangles


def ditched(body: Array, rng: np.random.Generator) -> Array:
    """Upright or on its back, perhaps without a wing or its tail."""
    length, span, _ = np.ptp(body, axis=(0, 1))
    size = max(length, span)
    body = decayed(body - body.mean((0, 1)), rng, size, rng.random() ** 2 * 0.8)
    for chance, axis, sign, cut in ((0.25, 1, 1, (0.1, 0.4)), (0.15, 1, -1, (0.15, 0.4)), (0.3, 0, -1, (0.12, 0.4))):
        if rng.random() < chance:
            loose = sign * body.mean(1)[:, axis] > rng.uniform(*cut) * (length, span)[axis]
            body = body[~loose] if rng.random() < 0.5 else broken(body, rng, loose, size, rng.uniform(0.03, 0.2))
    roll = rng.normal(0, 0.09) + math.pi * (rng.random() < 0.18)
    return settled(body, roll, rng.normal(0, 0.06), 0.3 * rng.random() ** 2.5)
