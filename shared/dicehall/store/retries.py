"""Optimistic concurrency: read, decide, commit, and start again if another writer came first."""

import random
import time
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from dicehall.store.interface import Conflict, StoreUnavailable

P = ParamSpec("P")
T = TypeVar("T")

TRIES = 60
FIRST_PAUSE = 0.002
LONGEST_PAUSE = 0.15


class LostRaces(StoreUnavailable):
    """Another writer came first every time, so nothing was written."""


def back_off(earlier_tries: int, first: float, longest: float) -> None:
    """Sleeps for a random time, up to a limit that doubles with each try."""
    time.sleep(random.uniform(0, min(longest, first * 2**earlier_tries)))


def retried(step: Callable[P, T], tries: int = TRIES) -> Callable[P, T]:
    """Runs a step again whenever it loses a race. It must read afresh whatever it commits."""

    @wraps(step)
    def until_it_lands(*args: P.args, **kwargs: P.kwargs) -> T:
        for lost in range(tries):
            try:
                return step(*args, **kwargs)
            except Conflict:
                back_off(lost, FIRST_PAUSE, LONGEST_PAUSE)
        raise LostRaces(f"{step.__name__} lost {tries} races in a row")

    return until_it_lands
