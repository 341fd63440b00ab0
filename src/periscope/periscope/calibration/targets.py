"""Fits a camera that holds still to boxes round targets at known ranges."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import least_squares

from periscope.arrays import Array
from periscope.calibration import Estimate
from periscope.contacts.catalogue import TALLEST_M
from periscope.contacts.settings import Mount
from periscope.contacts.stadimeter import angle_at, dip, focal_from_target
from periscope.errors import Refusal
from periscope.geometry.frames import azimuth_elevation, wrap
from periscope.geometry.projections import Equirectangular, Pinhole, Projection
from periscope.tables import Table

_EDGES = ("x1", "y1", "x2", "y2")
_MOST_TARGETS = 100_000
_LOOSE = np.array([2.0, 3.0, 0.5, 0.5, 10.0, 3.0])
"""Deviations of the guesses at log focal length, log eye height, pitch, roll, yaw and log height of the target."""
_USEFUL = {"eye_m": 0.25, "mount_pitch_deg": 0.5, "mount_roll_deg": 1.0, "mount_yaw_deg": 2.0}
"""An estimate with a larger deviation is not given. The first is a share."""


@dataclass(frozen=True)
class Targets:
    edges: Array
    """Left, top, right and bottom of each, in pixels."""
    range_m: Array
    height_m: Array
    """NaN where it is to be found, which takes bearings."""
    bearing: Array
    """From the bow, or NaN."""

    @classmethod
    def read(cls, path: Path, size: tuple[int, int], height_m: float | None) -> "Targets":
        rows: list[tuple[float, ...]] = []
        table = Table(path, (*_EDGES, "range_m"), ("height_m", "bearing_deg"))
        if table.has_over(_MOST_TARGETS):
            raise Refusal(f"{path} has over {_MOST_TARGETS:,} targets; thin them out.")
        for row in table:
            edges = [row.number(name, 0, size[index % 2]) for index, name in enumerate(_EDGES)]
            if edges[2] < edges[0] or edges[3] <= edges[1]:
                raise row.refusal("has an empty box", "give its top left corner first")
            height = row.number("height_m", 0.01, TALLEST_M, height_m or math.nan)
            bearing = math.radians(row.number("bearing_deg", -360, 360, math.nan))
            rows.append((*edges, row.number("range_m", 0.1, 50_000), height, bearing))
        values = np.reshape(rows, (-1, 7))
        if not rows or (np.isnan(values[:, 5]).any() and np.isfinite(values[:, 6]).sum() < 3):
            raise Refusal(f"{path} has no targets, or no height for some; give --height-m, or a column height_m.")
        return cls(values[:, :4], *values[:, 4:].T)


def _spread(errors: Array) -> float:
    return float(1.48 * np.nanmedian(np.abs(errors))) if np.isfinite(errors).any() else 0.0


def fit(targets: Targets, size: tuple[int, int], *, all_round: bool) -> dict[str, Estimate]:
    """Only what the targets show well is given: height and pitch need several ranges, and roll several bearings."""
    left, top, right, bottom = targets.edges.T
    unknown = np.isnan(targets.height_m)
    focal = (
        np.median(focal_from_target(bottom - top, targets.range_m, targets.height_m)) if not unknown.any() else size[0]
    )
    tall = np.median(targets.range_m * (bottom - top) / focal)
    guess = np.array([math.log(focal), 0.0, 0.0, 0.0, 0.0, math.log(tall)])
    if np.isfinite(targets.bearing).any():
        guess[4] = np.angle(np.nanmean(np.exp(1j * targets.bearing))) * (not all_round)

    def lens(values: Array) -> Projection:
        return Equirectangular(*size) if all_round else Pinhole.of_focal_length(*size, math.exp(values[0]))

    def errors(values: Array) -> Array:
        """Of each target's log height, waterline and bearing."""
        eye_m, (pitch, roll) = math.exp(values[1]), np.degrees(values[2:4])
        tilt = Mount.model_construct(mount_pitch_deg=pitch, mount_roll_deg=roll).rotation
        rays = lens(values).directions((left + right) / 2, np.array([top, bottom]))
        azimuth, (upper, lower) = azimuth_elevation(rays @ tilt.as_matrix().T)
        expected = angle_at(np.where(unknown, math.exp(values[5]), targets.height_m), targets.range_m, eye_m)
        resized = np.log(np.abs(upper - lower) / np.maximum(expected, 1e-9))
        return np.array([resized, lower + dip(targets.range_m, eye_m), wrap(azimuth[1] + values[4] - targets.bearing)])

    least = np.array([np.median(0.5 / (bottom - top)), *[0.5 / lens(guess).pixels_per_radian] * 2])
    values, spreads = guess, np.array([0.1, 0.01, 0.05])
    for _ in range(3):
        result = least_squares(
            lambda values, spreads: np.r_[
                np.nan_to_num(errors(values) / spreads[:, None]).ravel(), (values - guess) / _LOOSE
            ],
            values,
            args=(spreads,),
            loss="soft_l1",
            f_scale=2,
        )
        values, spreads = result.x, np.maximum([_spread(kind) for kind in errors(result.x)], least)
    sigmas = np.sqrt(np.diag(np.linalg.inv(result.jac.T @ result.jac)))
    mount = ("mount_pitch_deg", "mount_roll_deg", "mount_yaw_deg")
    found = {name: Estimate(*np.degrees([wrap(values[at]), sigmas[at]])) for at, name in enumerate(mount, 2)}
    found = {name: one for name, one in found.items() if one.sigma < _USEFUL[name]}
    for name, at, wanted in (
        ("focal_px", 0, not all_round),
        ("eye_m", 1, sigmas[1] < _USEFUL["eye_m"]),
        ("height_m", 5, unknown.any()),
    ):
        if wanted:
            found[name] = Estimate(math.exp(values[at]), math.exp(values[at]) * sigmas[at])
    if isinstance(fitted := lens(values), Pinhole):
        found["fov_deg"] = Estimate(math.degrees(fitted.fov), math.degrees(math.sin(fitted.fov) * sigmas[0]))
    if {"eye_m", *mount[:2]} <= found.keys() and len(left) >= 10:
        found["level_sigma_deg"], found["box_sigma_pct"] = (
            Estimate(math.degrees(spreads[1])),
            Estimate(100 * spreads[0]),
        )
    return found
