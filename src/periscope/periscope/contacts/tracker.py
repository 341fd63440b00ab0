"""Begins, confirms, coasts and drops tracks."""

import math

import numpy as np

from periscope.arrays import Array
from periscope.contacts import evidence, kinematics, measuring, sizing
from periscope.contacts.assignment import assign
from periscope.contacts.association import GATE, Fit
from periscope.contacts.catalogue import Catalogue
from periscope.contacts.kinematics import BEARING, BEARING_RATE, RANGE, RANGE_RATE, Step
from periscope.contacts.observations import Sector
from periscope.contacts.observer import Observer
from periscope.contacts.tracks import belief_of, believe, blank_track, has_own_range, log_range
from periscope.geometry.frames import wrap

_SHARED = 3.0
"""What two contacts could both claim may be the two as one, so its deviations are this much larger."""
_SPEED_SIGMA, _OUTLINE_SPEED_SIGMA = 6.0, 8.0
"""An outline's speed is as unsure as her class."""
_FIRST_RANGE_M, _ASSUMED_RANGES_M = 500.0, (50.0, 5000.0)
_SWINGING = 0.01
"""The bearing rate's wander in a second, where the camera's heading is unknown."""
_FIX_WANDER = 0.03
"""In m^2 a second. Own position's error moves what is close aboard."""
_VAGUEST = math.radians(20)
_MOST_TRACKS = 4000
_INHERITED = ("number", "known_kind", "known_height_m", "alarms", "acknowledged", "mmsi", "name")


def _forget_range(tracks: Array) -> None:
    """Bearings alone would let the range run off to nothing or to infinity, so it is assumed.

    What swings quickly is taken to be near, and so to be able to change her swing quickly too.
    """
    unfixed = ~has_own_range(tracks)
    guessed = unfixed & (tracks["scale_sigma"] > 1) & (tracks["hits"] > 1)
    swing = np.abs(tracks["mean"][guessed, :, BEARING_RATE] * tracks["weights"][guessed]).sum(1, keepdims=True)
    tracks["mean"][guessed, :, RANGE] = np.log(np.clip(_SPEED_SIGMA / (swing + 1e-9), *_ASSUMED_RANGES_M))
    tracks["mean"][unfixed, :, RANGE_RATE] = 0
    tracks["covariance"][unfixed, :, ::2] = tracks["covariance"][unfixed, :, :, ::2] = 0


def coast(tracks: Array, step: Step, acceleration: float, *, steadied: bool) -> Array:
    """Moves tracks on in place, and gives those whose bearing is still worth having."""
    _forget_range(tracks)
    # The middle and the top of an outline wander as she turns and as her mast comes clear.
    wander = np.zeros((len(tracks), 4))
    wander[:, 0], wander[:, 1] = 0.003**2 * tracks["sized"], (0.003 * np.nan_to_num(tracks["width"])) ** 2
    wander[:, :2] += _FIX_WANDER * np.exp(-2 * log_range(tracks))[:, None]
    wander[:, 3] = 0 if steadied else _SWINGING**2
    doubt = np.minimum(tracks["scale_sigma"] * tracks["gain"], 1.0) ** 2
    believe(tracks, kinematics.predict(belief_of(tracks), step, doubt * acceleration, wander * step.seconds))
    return np.asarray((tracks["covariance"][..., BEARING, BEARING] * tracks["weights"]).sum(1) < _VAGUEST**2)


def _shed(tracks: Array) -> None:
    """Each scan weighs every track against every plot, so past the limit the least likely are lost."""
    if len(tracks) > _MOST_TRACKS:
        order = np.lexsort((tracks["seen_s"], tracks["evidence"], tracks["confirmed"], ~tracks["lost"]))
        tracks["lost"][order[:-_MOST_TRACKS]] = True


class Tracker:
    def __init__(self, catalogue: Catalogue, eye_m: float) -> None:
        self._catalogue, self._eye_m, self._blank = catalogue, eye_m, blank_track(catalogue)
        self._clutter, self._numbers = evidence.Clutter(), 0
        self.tracks = self._blank[:0]
        """Every live track, and those that the last scan lost."""

    def _begin(self, time_s: float, plots: Array, observer: Observer) -> Array:
        tracks = self._blank.repeat(len(plots))
        tracks["number"] = self._numbers + 1 + np.arange(len(plots))
        self._numbers += len(plots)
        tracks["born_s"] = tracks["seen_s"] = time_s
        outlined = np.isfinite(plots["width"])
        tracks["scale"] = np.where(outlined, self._catalogue.log_height[plots["kind"]], 0)
        by_height = sizing.log_range_at(tracks["scale"], plots["top"] - plots["bottom"], self._eye_m)
        guess = np.nan_to_num(np.where(outlined, by_height, np.log(plots["range_m"])), nan=math.log(_FIRST_RANGE_M))
        place = guess + 1j * plots["bearing"]
        speed_sigma = np.where(outlined, _OUTLINE_SPEED_SIGMA, _SPEED_SIGMA)
        believe(tracks, kinematics.start(place, np.ones((len(plots), 2)), -observer.velocity, speed_sigma))
        return tracks

    def _hidden(self, tracks: Array, mean: Array, sector: Sector, seen: Array) -> Array:
        """Behind own ship, or in the outline of a vessel that was seen."""
        bearings = np.r_[seen["bearing"], sector.bearing]
        reach = (np.r_[seen["width"], sector.width] + np.nan_to_num(tracks["width"])[:, None]) / 2
        return np.asarray((np.abs(wrap(mean[:, BEARING, None] - bearings)) < reach).any(1))

    def update(
        self,
        time_s: float,
        step: Step,
        plots: Array,
        observer: Observer,
        sector: Sector,
        *,
        steadied: bool,
        level: bool,
    ) -> None:
        """Bearings that are not `steadied` by a heading swing with the camera. Elevations count only if `level`."""
        tracks = self.tracks[~self.tracks["lost"]] if self.tracks["lost"].any() else self.tracks
        followed = coast(tracks, step, observer.acceleration, steadied=steadied)
        mean, covariance = kinematics.combine(belief_of(tracks))
        fit = Fit(tracks, (mean, covariance), plots, self._eye_m, level=level)
        fit.distance[~followed & (tracks["hits"] > 1)] = math.inf
        rows, columns = fit.pairs(tracks["confirmed"])
        missed, unclaimed = np.ones(len(tracks), bool), np.ones(len(plots), bool)
        missed[rows] = unclaimed[columns] = False
        waiting = missed & tracks["confirmed"] & followed
        hidden = waiting.copy()
        hidden[waiting] = self._hidden(tracks[waiting], mean[waiting], sector, plots[columns])
        evidence.debit(tracks, missed, hidden, time_s, step.seconds)
        tracks["lost"] = missed & (~followed | (tracks["evidence"] <= 0))
        # Waves can hide all of a vessel but her upper works, which then look like another, smaller one.
        pieces = np.abs(fit.apart[waiting]) + plots["width"] / 2 < tracks["width"][waiting, None] / 2
        born = np.flatnonzero(unclaimed & ~pieces.any(0))
        surprise = np.r_[fit.distance[rows, columns] / 2 + fit.area[rows, columns], np.full(len(born), math.nan)]
        rows, columns = np.r_[rows, len(tracks) + np.arange(len(born))], np.r_[columns, born]
        if len(born):
            tracks = np.concatenate([tracks, self._begin(time_s, plots[born], observer)])
        taken, seen = tracks[rows], plots[columns]
        shared = (fit.distance[waiting][:, columns] < GATE / 2).any(0) & taken["confirmed"]
        fresh = evidence.credit(taken, seen, surprise, step.seconds, self._clutter, self.tracks)
        for name in ("bearing_sigma", "range_sigma_m", "height_sigma"):
            seen[name][shared] *= _SHARED
        measuring.vote(taken, seen, time_s - taken["seen_s"])
        measuring.measure(taken, seen, time_s, self._eye_m, level=level)
        tracks[rows] = taken
        self.tracks = self._hand_over(tracks, np.flatnonzero(waiting), rows[fresh], fit.distance[:, columns[fresh]])
        _shed(self.tracks)

    def _hand_over(self, tracks: Array, waiting: Array, fresh: Array, distances: Array) -> Array:
        """A track confirmed just where a contact went missing is that contact, after a turn too sharp to follow."""
        old, new = assign(2.5 * GATE - distances[waiting])
        if not len(old):
            return tracks
        for name in _INHERITED:
            tracks[name][fresh[new]] = tracks[name][waiting[old]]
        return np.delete(tracks, waiting[old])
