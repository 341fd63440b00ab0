"""The camera's focal length, height, mount and delay, from targets at known ranges or from the horizon."""

from typing import NamedTuple


class Estimate(NamedTuple):
    value: float
    sigma: float = 0.0
