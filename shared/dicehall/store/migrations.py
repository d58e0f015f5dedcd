"""The format of stored data, and the steps that move it forward. See docs/dev/formats.md."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import product
from typing import Any, Generic, Protocol

from dicehall.store.interface import LARGEST_COMMIT, Change, Format, R, Store, StoreUnavailable
from dicehall.store.record import Record, Stored
from dicehall.store.retries import LostRaces, retried
from dicehall.store.unreadable import decode_all

FORMAT = 2
CURRENT = Format(FORMAT, finished=FORMAT)

Map = Callable[..., Iterable[list[Change]]]
"""A pool's `map` lets a page's reads overlap."""


class HasStore(Protocol):
    """The hall, which this layer may not import."""

    @property
    def store(self) -> Store: ...


class WrongFormat(StoreUnavailable):
    """The data is newer than this code, or has yet to be migrated."""


@dataclass(frozen=True)
class Step(Generic[R]):
    """Brings each record of one kind to a format. A feature lists its own in `migrations.STEPS`."""

    format: int
    kind: type[R]
    changes: Callable[[Any, R], Iterable[Change]]
    """Takes the hall and a record, and gives what to commit: nothing, if that is done already."""


def refuse_newer(found: Format) -> None:
    if found.number > FORMAT:
        raise WrongFormat(
            f"The data was written by a newer version of Dicehall (format {found.number}). "
            "Upgrade Dicehall to open it."
        )


def require_current(store: Store) -> None:
    refuse_newer(found := store.format())
    if found != CURRENT:
        raise WrongFormat(
            f"The data is not yet in format {FORMAT}. Run `dicehall migrate`, or `make deploy`."
        )


def format_gate(store: Store) -> Callable[[], None]:
    """Like `require_current`, but reads no more once that has passed."""
    return cache(partial(require_current, store))


def run_steps(
    hall: HasStore, steps: Sequence[Step[Any]], page: list[Stored], each: Map = map
) -> list[str]:
    """Runs steps of one kind on a page of its records. Names each that it had to leave."""
    with suppress(Exception):  # Taken one by one, they will show which it was.
        _run_together(hall, steps, page, each)
        return []
    left: dict[str, Exception] = {}
    for stored, step in product(page, steps):
        try:
            _run_alone(hall, step, stored.key)
        except Exception as error:
            if isinstance(error, StoreUnavailable) and not isinstance(error, LostRaces):
                raise
            left[stored.key] = error
    return [f"{steps[0].kind.collection} {key}: {error}" for key, error in left.items()]


def _run_together(
    hall: HasStore, steps: Sequence[Step[Any]], page: list[Stored], each: Map
) -> None:
    """Uses as few commits as will take the changes. A store refuses one that repeats a record."""

    def plan(record: Record) -> list[Change]:
        return [change for step in steps for change in step.changes(hall, record)]

    batch: list[Change] = []
    for changes in each(plan, decode_all(steps[0].kind, page)):
        if len(batch) + len(changes) > LARGEST_COMMIT:
            hall.store.commit(*batch)
            batch = []
        batch += changes
    if batch:
        hall.store.commit(*batch)


@retried
def _run_alone(hall: HasStore, step: Step[Any], key: str) -> None:
    if (record := hall.store.get(step.kind, key)) and (changes := [*step.changes(hall, record)]):
        hall.store.commit(*changes)
