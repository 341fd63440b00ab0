"""Fuses the cues to range: class or known height, length with aspect, the waterline's dip, and AIS.

Each cue gives the scale, which is the log of a vessel's height. Its error repeats in every picture, so the cues'
deviations never shrink with time, and the filter's own is added to them only when a contact is reported.
"""

import math

import numpy as np

from periscope.arrays import Array
from periscope.contacts import kinematics, sizing
from periscope.contacts.ais import Surroundings
from periscope.contacts.catalogue import Catalogue
from periscope.contacts.kinematics import BEARING, RANGE, RANGE_RATE
from periscope.contacts.stadimeter import dip, range_from_dip
from periscope.contacts.tracks import belief_of, has_own_range, log_range, packed, smooth

CUES = ("class_height", "known_height", "measured", "length", "dip", "ais")
_CLASS, _KNOWN, _MEASURED, _LENGTH, _DIP, _AIS = range(len(CUES))
_NOTHING = 10.0
"""The deviation of a scale that nothing is known of."""
_KNOWN_SIGMA = 0.01
_MISNAMING = 3.0
"""A small outline is more often misnamed: this many times its error of measurement is added to the class's spread."""
_KINSHIP = 0.5
"""The correlation, within a class, between being tall and being long."""
_MAST_SIGMA = 0.15
_LENGTH_MEMORY_S = 20.0
_AIS_MEMORY_S, _AIS_SPEED_SIGMA = 2.0, 0.5
_EYE_SIGMA_M, _EYE_SHARE = 0.08, 0.05
_VELOCITIES = math.sqrt(2) * np.exp(1j * math.tau * (np.arange(12) + 0.5) / 12)
_NAMED_SHARE = 0.2


class _Fusion:
    def __init__(self, scale: Array, sigma: Array, cue: Array) -> None:
        self.scale, self.variance = scale, sigma**2
        self.shares = np.eye(len(CUES))[cue]

    def add(self, cue: int, scale: Array, sigma: Array, covariance: Array | float = 0.0) -> None:
        """NaN is no cue. Two that disagree cannot both be as good as they claim, so the result is made vaguer."""
        apart, total = scale - self.scale, self.variance + sigma**2 - 2 * covariance
        known = np.isfinite(apart + total)
        apart, total = np.where(known, apart, 0), np.where(known, total, 1)
        weight = np.where(known, np.clip((self.variance - covariance) / total, 0, 1), 0)
        conflict = weight * (1 - weight) * np.maximum(apart**2 - 4 * total, 0)
        self.scale, self.variance = self.scale + weight * apart, self.variance - weight**2 * total + conflict
        self.shares *= 1 - weight[:, None]
        self.shares[:, cue] += weight


class Ranging:
    def __init__(self, catalogue: Catalogue, eye_m: float) -> None:
        self._catalogue, self._eye_m = catalogue, eye_m

    def _by_class(self, tracks: Array) -> tuple[_Fusion, Array]:
        """The leading class's height, with a spread widened by the votes for others. Also that added doubt."""
        heights, told = self._catalogue.log_height, tracks["known_kind"] >= 0
        tracks["kind"] = kind = np.where(told, tracks["known_kind"], tracks["votes"].argmax(1))
        votes = tracks["votes"][:, :-1]
        rivals = (votes * (heights[:-1] - heights[kind, None]) ** 2).sum(1) / (votes.sum(1) + 1e-12)
        doubt = np.where(told, 0, rivals + np.nan_to_num(_MISNAMING * tracks["size_sigma"]) ** 2)
        measuring = np.hypot(np.nan_to_num(tracks["size_sigma"]), _KNOWN_SIGMA)
        sigma = np.sqrt(self._catalogue.height_spread[kind] ** 2 + measuring**2 + doubt)
        sized, known = tracks["sized"], np.isfinite(tracks["known_height_m"])
        cases = [sized & known, sized, tracks["measured"]]
        fusion = _Fusion(
            np.select(cases, [np.log(tracks["known_height_m"]), heights[kind], 0.0], tracks["scale"]),
            np.select(cases, [measuring, sigma, np.maximum(tracks["range_bias"], 1e-4)], _NOTHING),
            np.select(cases, [_KNOWN, _CLASS, _MEASURED], _CLASS),
        )
        return fusion, doubt

    def _note_length(self, tracks: Array, state: tuple[Array, Array], velocity: complex, share: Array) -> None:
        """She is taken to point along her course. While that is unsure, so is how long she should look."""
        mean, covariance = state
        distance, kind = np.exp(mean[:, RANGE]), tracks["kind"]
        # Along the line of sight, and across it.
        moving = distance * (mean[:, 2] + 1j * mean[:, 3]) + np.nan_to_num(velocity) * np.exp(-1j * mean[:, BEARING])
        unsure = distance * np.sqrt(covariance[:, 2, 2] + covariance[:, 3, 3]) + (5 if np.isnan(velocity) else 0.5)
        ways = moving[:, None] + unsure[:, None] * _VELOCITIES
        length, beam = self._catalogue.length_m[kind, None], self._catalogue.beam_m[kind, None]
        extents = np.log(np.hypot(length * ways.imag, beam * ways.real) / np.abs(ways) + 1e-9)
        smooth(tracks, "length_error", extents.mean(1) - np.log(tracks["width"]) - mean[:, RANGE], share)
        smooth(tracks, "length_sigma", extents.std(1) + 0.1, share)
        opening = ways.real / np.abs(ways)
        size = np.clip(np.exp(tracks["scale"] - self._catalogue.log_height[kind]), 0.3, 2) * tracks["sized"]
        # From close to, her nearest part stands taller than a mast far aft.
        length_m = np.minimum(length[:, 0] * size, distance / 2)
        smooth(tracks, "setback_m", -length_m * self._catalogue.mast_aft[kind] * opening.mean(1), share)
        tracks["setback_sigma_m"] = length_m * _MAST_SIGMA * np.sqrt((opening**2).mean(1))

    def _note_ais(
        self, tracks: Array, state: tuple[Array, Array], around: Surroundings | None, seconds: float, velocity: complex
    ) -> None:
        """Matched by the range that she would have without AIS, so that a wrong match cannot confirm itself."""
        before, tracks["mmsi"], tracks["name"] = tracks["mmsi"].copy(), 0, ""
        tracks["relayed"] = False
        if around:
            (mean, covariance), sure = state, np.flatnonzero(tracks["confirmed"])
            across = np.sqrt(covariance[:, BEARING, BEARING] + np.nan_to_num(tracks["width"] / 4) ** 2)
            along = np.hypot(tracks["unaided_sigma"], np.sqrt(covariance[:, RANGE, RANGE]))
            places = tracks["unaided_range"] + 1j * mean[:, BEARING]
            rows, columns = around.match(places[sure], across[sure], np.maximum(along, 0.05)[sure], before[sure])
            rows, distance = sure[rows], np.abs(around.places[columns])
            tracks["mmsi"][rows] = [around.targets[index].mmsi for index in columns]
            tracks["name"][rows] = [around.targets[index].name for index in columns]
            to_mast = np.maximum(distance + tracks["setback_m"][rows], 1)
            scales, sigmas = np.full((2, len(tracks)), math.nan)
            scales[rows] = tracks["scale"][rows] + (np.log(to_mast) - mean[rows, RANGE]) / tracks["gain"][rows]
            sigmas[rows] = around.sigmas_m[columns] / distance / tracks["gain"][rows]
            share = np.where(tracks["sized"] & (before == tracks["mmsi"]), -math.expm1(-seconds / _AIS_MEMORY_S), 1)
            smooth(tracks, "ais_scale", scales, share)
            smooth(tracks, "ais_sigma", sigmas, share)
            rates = ((around.velocities[columns] - velocity) * (1 / around.places[columns])).real
            rangeless = ~has_own_range(tracks)[rows] & np.isfinite(rates)
            rows = rows[rangeless]
            tracks["relayed"][rows], tracks["mean"][rows, :, RANGE_RATE] = True, rates[rangeless, None]
            tracks["covariance"][rows, :, RANGE_RATE] = tracks["covariance"][rows, :, :, RANGE_RATE] = 0
            tracks["covariance"][rows, :, RANGE_RATE, RANGE_RATE] = (_AIS_SPEED_SIGMA / distance[rangeless, None]) ** 2
        tracks["ais_scale"][tracks["mmsi"] == 0] = math.nan

    def _rescale(self, tracks: Array, scale: Array, ranges: Array) -> None:
        """Her angles and their rates stay as they are, so a change of class never looks like motion."""
        angle, eye_m = sizing.expected_angle(tracks, self._eye_m), self._eye_m
        now, then, taller = sizing.log_range_at(np.array([tracks["scale"], scale, scale + 0.01]), angle, eye_m)
        shift = np.where(tracks["sized"], then - now, scale - tracks["scale"])
        tracks["mean"][..., RANGE] += shift[:, None]
        tracks["length_error"] -= shift
        tracks["dip_error"] += dip(np.exp(ranges), eye_m) - dip(np.exp(ranges + shift), eye_m)
        tracks["scale"], tracks["gain"] = scale, np.where(tracks["sized"], np.clip((taller - then) / 0.01, 0.3, 3), 1)

    def update(
        self,
        tracks: Array,
        time_s: float,
        seconds: float,
        velocity: complex,
        level_sigma: float,
        around: Surroundings | None,
    ) -> None:
        """`velocity` is the observer's, or NaN."""
        state, ranges = kinematics.combine(belief_of(tracks)), log_range(tracks)
        scale, gain, kind_before = tracks["scale"], tracks["gain"], tracks["kind"].copy()
        fusion, doubt = self._by_class(tracks)
        share = np.maximum(-math.expm1(-seconds / _LENGTH_MEMORY_S), 1 / tracks["hits"]) * (tracks["seen_s"] == time_s)
        self._note_length(tracks, state, velocity, np.where(kind_before == tracks["kind"], share, 1))
        spread, by_class = self._catalogue.length_spread[tracks["kind"]], fusion.shares[:, _CLASS] * tracks["sized"] > 0
        fusion.add(
            _LENGTH,
            np.where(by_class, scale + tracks["length_error"] / gain, math.nan),
            np.sqrt((spread**2 + tracks["length_sigma"] ** 2) / gain**2 + doubt),
            _KINSHIP * spread / gain * self._catalogue.height_spread[tracks["kind"]] + doubt,
        )
        below = dip(np.exp(ranges), self._eye_m) + tracks["dip_error"]
        unsure = np.hypot(level_sigma, tracks["dip_sigma"] / 2) / np.maximum(below - dip(np.inf, self._eye_m), 1e-9)
        by_dip = np.where(unsure < 0.4, np.log(np.maximum(range_from_dip(below, self._eye_m), 1)), math.nan)
        heaving = math.hypot(_EYE_SIGMA_M / self._eye_m, _EYE_SHARE)
        fusion.add(_DIP, scale + (by_dip - ranges) / gain, np.hypot(unsure, heaving) / gain)
        tracks["unaided_range"] = ranges + gain * (fusion.scale - scale)
        tracks["unaided_sigma"] = gain * np.sqrt(fusion.variance)
        self._note_ais(tracks, state, around, seconds, velocity)
        fusion.add(_AIS, tracks["ais_scale"], tracks["ais_sigma"])
        tracks["scale_sigma"] = np.sqrt(np.maximum(fusion.variance, 1e-8))
        tracks["method"] = packed(fusion.shares > _NAMED_SHARE)
        self._rescale(tracks, fusion.scale, ranges)
