"""Compilation with numba, keeping each function's type."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

import numba

P = ParamSpec("P")
R = TypeVar("R")


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """Compiles on first call. The GIL is released, so plain threads use every core."""
    return cast("Callable[P, R]", numba.njit(nogil=True, error_model="numpy")(function))
