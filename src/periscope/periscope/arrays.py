"""Names for the arrays that cross module boundaries."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Picture: TypeAlias = NDArray[Any]
"""Rows by columns by blue, green and red, 8 bits each."""
