"""One-to-one pairing."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from periscope.arrays import Array


def assign(gains: Array) -> tuple[Array, Array]:
    """The rows and columns with the greatest total gain. A pair that gains nothing is left out."""
    rows, columns = linear_sum_assignment(np.fmax(gains, 0), maximize=True)
    paired = gains[rows, columns] > 0
    return rows[paired], columns[paired]
