"""Between any array and the bytes that the library takes."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._core import tr
from .errors import Error


def is_same(narrow: NDArray[np.uint8], wide: NDArray[Any]) -> bool:
    if wide.dtype.kind == "f":
        return np.array_equal(narrow, wide)
    # Comparing would widen the bytes again, which takes longer.
    return bool(0 <= np.bitwise_or.reduce(wide, axis=None) <= 255)


def narrowed(array: NDArray[Any]) -> NDArray[np.uint8]:
    states = np.empty(array.shape, np.uint8)
    # A band of rows is still in the cache when it is checked, which halves the time.
    band = 1 + (1 << 16) // (1 + array.shape[1])
    for top in range(0, len(array), band):
        wide, narrow = array[top:top + band], states[top:top + band]
        with np.errstate(invalid="ignore"):
            narrow[:] = wide
        if not is_same(narrow, wide):
            row, column = np.argwhere(narrow != wide)[0] + (top, 0)
            message = tr("a state is a whole number from 0 to 255, but row {}, column {} has {}")
            raise Error(message.format(row, column, array[row, column]))
    return states


def as_states(cells: ArrayLike) -> NDArray[np.uint8]:
    """The same cells as contiguous bytes, by rows or by columns. It copies only if it must."""
    try:
        array: NDArray[Any] = np.asarray(cells)
    except ValueError as cause:
        raise Error(tr("the rows of the array are not all of one length")) from cause
    if array.ndim == 0:
        raise TypeError(tr("an array of cells was expected, not {}").format(type(cells).__name__))
    if array.ndim != 2:
        raise Error(
            tr("an array of cells has rows and columns, not the shape {}").format(array.shape))
    if array.dtype.kind not in "buif":
        raise Error(tr("an array of cells holds numbers, not {}").format(array.dtype))
    if array.dtype.kind == "b":
        array = array.view(np.uint8)
    if array.dtype != np.uint8:
        array = narrowed(array)
    return array if array.flags.forc else np.ascontiguousarray(array)
