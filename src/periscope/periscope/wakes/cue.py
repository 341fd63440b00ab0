"""The paper's geometric cue: where in the picture to look for the wake of a known track."""

from pathlib import Path

import numpy as np
from pydantic import Field

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.settings import Settings
from periscope.tables import Table
from periscope.wakes.overlook import View, rings, swath

_STEP_S, _LONGEST_STEP_S = 0.25, 30.0


class CueSettings(Settings):
    drift_m_s: float = Field(default=0.35, ge=0, le=5)
    """The fastest that the surface may drift, in any direction."""
    half_width_m: float = Field(default=1.3, gt=0, le=100)
    """Of the wake, with the error of the track."""
    memory_s: float = Field(default=25.0, gt=0, le=600)
    """From her passing to the wake's fading."""
    offset_s: float = 0.0
    """Added to the track's times, to bring them onto the pictures'."""


class Cue:
    def __init__(self, path: Path, settings: CueSettings) -> None:
        names = ("time_s", "east_m", "north_m")
        rows = np.array(sorted([row.number(name) for name in names] for row in Table(path, names))).reshape(-1, 3)
        if len(rows) < 2:
            raise Refusal(f"{path} has {len(rows)} rows; give a track of two or more.")
        self._settings = settings
        self._times, self._places = rows[:, 0] + settings.offset_s, rows[:, 1] + 1j * rows[:, 2]

    def mask(self, view: View, time_s: float) -> Array:
        """Each past place is widened by as far as it may since have drifted."""
        settings, ages_s = self._settings, np.arange(0, self._settings.memory_s, _STEP_S)
        after = np.searchsorted(self._times, time_s - ages_s).clip(1, len(self._times) - 1)
        known = self._times[after] - self._times[after - 1] <= _LONGEST_STEP_S
        places = np.interp(time_s - ages_s, self._times, self._places, np.nan, np.nan)
        outlines = rings(np.where(known, places, np.nan), settings.half_width_m + settings.drift_m_s * ages_s)
        return swath(view.pixels(outlines), view.lens.width, view.lens.height)
