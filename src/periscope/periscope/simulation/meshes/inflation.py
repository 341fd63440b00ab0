"""Blows a silhouette up into a closed body."""

import numpy as np
import trimesh
from scipy import sparse
from scipy.sparse.linalg import spsolve

from periscope.arrays import Array

_WING = 0.14
"""Thickness over chord."""
_BEAM = 1 / 7
"""Over length, of a ship that is seen only from the side."""


def _round(inside: Array) -> Array:
    """Half a thickness, from Poisson's equation. A strip becomes a round bar."""
    lines = (sparse.diags([-1.0, 2.0, -1.0], [-1, 0, 1], (size, size)) for size in inside.shape[::-1])
    chosen, heights = inside.ravel(), np.zeros(inside.shape)
    if chosen.any():
        heights[inside] = np.sqrt(spsolve(sparse.kronsum(*lines, "csr")[chosen][:, chosen], np.full(chosen.sum(), 2.0)))
    return heights


def _fuselage(inside: Array) -> Array:
    """The band along the middle, as wide as she is wherever no wing joins her."""
    off_centre = np.abs(np.arange(len(inside)) - (len(inside) - 1) / 2)[:, None]
    widths = np.where(inside, np.inf, off_centre).min(0)
    bare = widths[(widths > 1) & (widths < 0.12 * inside.shape[1])]
    return np.asarray(inside & (off_centre <= (np.quantile(bare, 0.85) if len(bare) else 0.06 * inside.shape[1])))


def _bow_is_first(solid: Array, kind: str) -> bool:
    """An aircraft's wings are forward of her middle, and a ship's bow is her finer end."""
    widths = solid.sum(0)
    tenth = max(len(widths) // 10, 1)
    return bool(widths.argmax() < len(widths) / 2 if kind == "plane" else widths[:tenth].sum() < widths[-tenth:].sum())


def inflated(cover: Array, kind: str, length_m: float, *, plan: bool, reverse: bool) -> trimesh.Trimesh:
    """Her bow is towards +x and her keel at z = 0. `cover` has her length along its rows."""
    solid = np.pad(cover > 0.35, 1)
    solid = solid[:, ::-1] if _bow_is_first(solid, kind) != reverse else solid
    corners = solid[:-1, :-1], solid[1:, :-1], solid[1:, 1:], solid[:-1, 1:]
    inside = np.logical_and.reduce(corners)
    upper = lower = _round(inside)
    if kind == "plane" and plan:
        upper = lower = np.maximum(_WING * upper, _round(_fuselage(inside)))
    elif kind == "ship" and plan:
        upper, lower = np.minimum(3 * upper, 0.3 * upper.max()), 0.8 * upper
    elif kind == "ship":
        upper = lower = upper * _BEAM * cover.shape[1] / 2 / max(upper.max(), 1)
    rows, columns = np.nonzero(solid[1:-1, 1:-1])
    first = rows * inside.shape[1] + columns
    quads = first[:, None] + [0, inside.shape[1], inside.shape[1] + 1, 1]
    faces = quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    down, along = (axis.ravel() for axis in np.indices(inside.shape))
    # The two skins are a little apart at the edge, so that a thin mast keeps some body.
    points = np.r_[np.c_[along, -down, upper.ravel() + 0.25], np.c_[along, -down, -lower.ravel() - 0.25]]
    edges = trimesh.geometry.faces_to_edges(faces)
    a, b = edges[trimesh.grouping.group_rows(np.sort(edges), 1)].T
    rim = np.c_[b, a, a + inside.size, b, a + inside.size, b + inside.size].reshape(-1, 3)
    body = trimesh.Trimesh(points, np.r_[faces, faces[:, ::-1] + inside.size, rim])
    trimesh.smoothing.filter_taubin(body, iterations=8)
    if not plan:
        body.apply_transform(trimesh.transformations.rotation_matrix(np.pi / 2, (1, 0, 0)))
    body.apply_scale(length_m / body.extents[0])
    return body.apply_translation([*-body.bounds.mean(0)[:2], -body.bounds[0, 2]])
