"""Tracks and observations as NumPy record arrays, so that a scan is a few array operations however busy it is."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from periscope.arrays import Array
from periscope.contacts.catalogue import Catalogue
from periscope.contacts.kinematics import MODES, Belief
from periscope.contacts.observations import Observation

ALARMS = ("collision", "guard_zone", "steady_bearing")
"""Gravest first."""
_NAN = math.nan


def _fields(classes: int) -> dict[str, tuple[Any, tuple[int, ...], Any]]:
    """Each field's type, shape and first value."""
    numbers = {
        "born_s": _NAN, "seen_s": _NAN, "ranged_s": _NAN, "evidence": 0.0, "score": _NAN,
        # The latest outline, and how wide she usually looks for her height.
        "width": _NAN, "top": _NAN, "bottom": _NAN, "slenderness": _NAN,
        # How far her outline has lately been from the filter's bearing, which is kept slow for the sake of its rate.
        "lead": 0.0,
        # The log of the height that ranges rest on, or of the factor on measured ones; its deviation; and by how
        # much the log range follows it.
        "scale": 0.0, "scale_sigma": math.inf, "gain": 1.0,
        # What the share of a measurement's error that repeats is, and what her class alone says of the range.
        "size_sigma": _NAN, "range_bias": 0.0, "range_sigma_m": _NAN,
        "unaided_range": _NAN, "unaided_sigma": math.inf,
        # How far above the horizon her waterline lies at its lowest, and for how much of the time it has been there.
        "level": _NAN, "clear": 1.0,
        # How far beyond her middle her masthead is, which is what the filter follows.
        "setback_m": 0.0, "setback_sigma_m": 0.0,
        # Running means for the cues of range.
        "dip_error": _NAN, "dip_sigma": _NAN, "length_error": _NAN, "length_sigma": _NAN,
        "ais_scale": _NAN, "ais_sigma": _NAN, "known_height_m": _NAN,
    }  # fmt: skip
    return {name: (float, (), first) for name, first in numbers.items()} | {
        "mean": (float, (MODES, 4), 0),
        "covariance": (float, (MODES, 4, 4), 0),
        "weights": (float, (MODES,), 0),
        "votes": (float, (classes,), 0),
        "alarm_since_s": (float, (len(ALARMS),), _NAN),
        **dict.fromkeys(("number", "hits", "kind", "method", "mmsi"), (int, (), 0)),
        "known_kind": (int, (), -1),
        "unlisted": (object, (), ""),
        "name": (object, (), ""),
        "alarms": (bool, (len(ALARMS),), False),
        **dict.fromkeys(("confirmed", "lost", "sized", "measured", "relayed", "acknowledged"), (bool, (), False)),
    }


def blank_track(catalogue: Catalogue) -> Array:
    """A track is `sized` once her height in the picture gives a range, and `measured` once a range is given.

    She is `relayed` while AIS alone gives her range and its rate.
    """
    fields = _fields(len(catalogue.log_height))
    track = np.zeros(1, np.dtype([(name, kind, shape) for name, (kind, shape, _) in fields.items()], align=True))
    for name, (_, _, first) in fields.items():
        track[name] = first
    return track


def belief_of(tracks: Array) -> Belief:
    return Belief(tracks["mean"], tracks["covariance"], tracks["weights"])


def believe(tracks: Array, belief: Belief) -> None:
    tracks["mean"], tracks["covariance"], tracks["weights"] = belief


def log_range(tracks: Array) -> Array:
    return np.asarray((tracks["mean"][..., 0] * tracks["weights"]).sum(1))


def has_own_range(tracks: Array) -> Array:
    """From her own plots, and not assumed or relayed."""
    return np.asarray(tracks["sized"] | tracks["measured"])


def packed(flags: Array) -> Array:
    """Each row of flags as one number, which indexes `spellings`."""
    return np.asarray(flags @ (1 << np.arange(flags.shape[1])))


def spellings(names: Sequence[str]) -> Array:
    """Every choice from some names, joined by +."""
    codes = range(1 << len(names))
    return np.array(["+".join(name for bit, name in enumerate(names) if code >> bit & 1) for code in codes])


def smooth(tracks: Array, name: str, values: Array, share: Any) -> None:
    """Moves a running mean by a share of the way to each value. NaN is no value, on either side."""
    held = tracks[name]
    tracks[name] = np.where(np.isnan(held), values, np.where(np.isnan(values), held, held + share * (values - held)))


_ECHO_M = 3.0
"""An echo comes from any part of a hull, which close aboard is more than the bearing's stated error."""
_PLOT = np.dtype([*((name, float) for name in Observation._fields[:-1]), ("label", object), ("kind", int)])


def plots_of(observations: Sequence[Observation], catalogue: Catalogue) -> Array:
    plots = np.array([(*one, catalogue.index(one.label)) for one in observations], _PLOT)
    plots["bearing_sigma"] = np.hypot(plots["bearing_sigma"], np.nan_to_num(_ECHO_M / plots["range_m"]))
    return plots
