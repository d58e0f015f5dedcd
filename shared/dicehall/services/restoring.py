"""Brings into a restored hall what must not be undone, from the store that it replaces.

Nothing else may write to either meanwhile. It is safe to repeat.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, Self

from dicehall.core.days import Day, Instant, open_days
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.services.uptime import Uptime
from dicehall.store.interface import R, StoreUnavailable
from dicehall.store.record import Record, Stored
from dicehall.store.unreadable import Unreadable, decode_all


class Deletion(Record):
    """Notes, by its key alone, that a record was deleted."""

    collection = "deletion"

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(key=cls.key_for(type(record), record.key))

    @staticmethod
    def key_for(kind: type[Record], key: str) -> str:
        return f"{kind.collection}:{key}"


class Archive(Protocol):
    """The part of a `Store` that a restore reads."""

    def get(self, kind: type[R], key: str) -> R | None: ...

    def scan(self, collection: str) -> Iterator[list[Stored]]: ...


class Salvage:
    """Gives what can be read of an archive, and notes if that was not all."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.whole = True

    def get(self, kind: type[R], key: str) -> R | None:
        try:
            return self._archive.get(kind, key)
        except (StoreUnavailable, Unreadable):
            self.whole = False
            return None

    def every(self, kind: type[R], prefixes: tuple[str, ...] = ("",)) -> Iterator[R]:
        try:
            for page in self._archive.scan(kind.collection):
                try:
                    yield from decode_all(kind, [it for it in page if it.key.startswith(prefixes)])
                except Unreadable as error:
                    self.whole = False
                    yield from error.readable
        except StoreUnavailable:
            self.whole = False


class Carried(NamedTuple):
    what: str
    number: int
    whole: bool
    """If not, some could not be read."""


@dataclass(frozen=True)
class CarryStep(Generic[R]):
    what: str
    kind: type[R]
    carry: Callable[[Hall, Salvage, R], int]
    """Takes one of the former store's records, and says how many things it carried over."""
    prefixes: Callable[[list[Day]], tuple[str, ...]] = lambda open_days: ("",)
    """Of the keys to look at."""


def deletions_of(kind: type[Record], delete: Callable[[Hall, str], bool]) -> CarryStep[Deletion]:
    """The step that repeats deletions. `delete` says whether the backup had such a record."""

    def carry(hall: Hall, former: Salvage, deletion: Deletion) -> int:
        if delete(hall, deletion.key.partition(":")[2]):
            return 1
        if hall.store.get(Deletion, deletion.key) is None:  # For a next restore, of a later backup.
            hall.store.commit(deletion.changed(revision=None))
        return 0

    return CarryStep("deletions", Deletion, carry, lambda _: (Deletion.key_for(kind, ""),))


def carry_over(hall: Hall, former: Archive, steps: Iterable[CarryStep[Any]]) -> list[Carried]:
    trusted = _carry_trust_in_the_clock(hall, Salvage(former))
    days = [*open_days(trusted), *open_days(hall.now())]
    carried: dict[str, Carried] = {}
    for step in steps:
        salvage = Salvage(former)
        _, number, whole = carried.get(step.what, Carried(step.what, 0, True))
        for record in salvage.every(step.kind, step.prefixes(days)):
            try:
                number += step.carry(hall, salvage, record)
            except Unreadable:  # The backup's own record.
                whole = False
        carried[step.what] = Carried(step.what, number, whole and salvage.whole)
    return list(carried.values())


def _carry_trust_in_the_clock(hall: Hall, former: Salvage) -> Instant:
    """A backup's age is no jump if the hall has run since. Gives the last time that it trusted."""
    notes = former.get(Uptime, uptime.KEY)
    jumped_from = uptime.timeline_at(notes, hall.clock()).jumped_from
    if notes and jumped_from is None:
        if hall.store.get(Uptime, uptime.KEY) is None:  # As in format 1.
            hall.store.commit(notes.changed(revision=None))
        uptime.confirm_clock(hall)
    return uptime.trusted_now(hall) if jumped_from is None else int(jumped_from)
