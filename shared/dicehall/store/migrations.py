"""The format of stored data, and the steps that move it forward. See docs/dev/formats.md."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Generic

from dicehall.store.boards import Rescore
from dicehall.store.interface import (
    LARGEST_COMMIT,
    Change,
    Erase,
    Format,
    R,
    Store,
    StoreUnavailable,
)
from dicehall.store.record import Stored
from dicehall.store.retries import retried

FORMAT = 2
CURRENT = Format(FORMAT, finished=FORMAT)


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
            f"The data is not yet in format {FORMAT}. Run `make deploy`, or `dicehall migrate`."
        )


def format_gate(store: Store) -> Callable[[], None]:
    """Like `require_current`, but reads no more once that has passed."""
    return cache(partial(require_current, store))


@dataclass(frozen=True)
class Runner:
    hall: object
    store: Store
    each: Callable[..., Iterable[list[Change]]] = map
    """A pool's `map` lets a page's reads overlap."""

    def run(self, steps: Sequence[Step[Any]], page: list[Stored]) -> Iterator[str]:
        """Runs steps of one kind on a page of its records. Names each that it had to leave."""
        with suppress(Exception):  # Taken one by one, they will show which it was.
            return self._run_together(steps, page)
        for stored in page:
            failure = None
            for step in steps:
                try:
                    self._run_alone(step, stored.key)
                except StoreUnavailable:
                    raise
                except Exception as error:
                    failure = error
            if failure:
                yield f"{steps[0].kind.collection} {stored.key}: {failure}"

    def _run_together(self, steps: Sequence[Step[Any]], page: list[Stored]) -> None:
        """Uses as few commits as will take the changes, and keeps each record's in one."""

        def plan(stored: Stored) -> list[Change]:
            record = steps[0].kind.decode(stored.body, stored.revision)
            return [change for step in steps for change in step.changes(self.hall, record)]

        batch: list[Change] = []
        for changes in self.each(plan, page):
            if len(batch) + len(changes) > LARGEST_COMMIT:
                self._commit(batch)
                batch = []
            batch += changes
        self._commit(batch)

    @retried
    def _run_alone(self, step: Step[Any], key: str) -> None:
        if record := self.store.get(step.kind, key):
            self._commit(list(step.changes(self.hall, record)))

    def _commit(self, changes: list[Change]) -> None:
        if len(set(map(_target, changes))) < len(changes):
            raise ValueError("one commit would change a record twice")
        if changes:
            self.store.commit(*changes)


def _target(change: Change) -> tuple[str, str]:
    if isinstance(change, Rescore):
        return change.board.name, change.player_id
    record = change.record if isinstance(change, Erase) else change
    return record.collection, record.key
