"""The Fréchet distance between two sets of pictures, in the features of a pretrained network."""

import numpy as np

from periscope.arrays import Array
from periscope.learning.sonar.networks import GreyNetwork

NETWORK, SIZE = "inception_v3.tv_in1k", 299


def frechet(one: Array, other: Array) -> float:
    """Between Gaussians fitted to two sets of rows. The trace of the root is a nuclear norm, exact for few rows too."""
    first, second = (
        (rows - rows.mean(0)) / np.sqrt(len(rows) - 1) for rows in (one.astype(float), other.astype(float))
    )
    spreads = (first**2).sum() + (second**2).sum() - 2 * np.linalg.norm(first @ second.T, "nuc")
    return max(float(((one.mean(0) - other.mean(0)) ** 2).sum() + spreads), 0.0)


def feature_distance(one: Array, other: Array, network: str = NETWORK) -> float:
    """Of two stacks of 8-bit grey pictures, `SIZE` square."""
    model = GreyNetwork(network, SIZE)
    return frechet(model.features(one), model.features(other))
