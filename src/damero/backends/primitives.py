"""What the body of a kernel may call, as it runs in plain Python.

`compiler` gives each of these functions its compiled form. They stand apart from `kernels`, which
loads the compiler, so that the imports go one way. The puzzles import them through `kernels`.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np

from damero.model.cell import Array

F = TypeVar("F", bound=Callable[..., Any])

# A helper is marked when its module is imported, and waits here until the compiler is next used.
unregistered_helpers: list[Callable[..., Any]] = []


def helper(function: F) -> F:
    """Mark a function that kernels call, which is compiled in line.

    A helper may not allocate arrays, and every call must give all its arguments.
    """
    unregistered_helpers.append(function)
    return function


def stopped(stop: Array) -> bool:
    """Whether the kernel should return at once. Its result is then thrown away."""
    return bool(stop[0])


def unsigned(index: int) -> int:
    """An index that is not negative, which compiled code then need not test."""
    return index


def fast_view(array: Array) -> Array:
    """The array itself in compiled code, and in plain Python a view of it that is read faster."""
    return cast(Array, array.data)


def int_zeros(length: int) -> Array:
    """A `fast_view` array of `length` zeros, each an int64."""
    return fast_view(np.zeros(length, np.int64))
