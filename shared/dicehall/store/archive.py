"""Reading all that a store holds, which only a restore needs."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Protocol

from dicehall.store.interface import R, StoreUnavailable
from dicehall.store.record import Record
from dicehall.store.unreadable import Unreadable

BATCH = 100
"""The most that one commit takes."""


class Archive(Protocol):
    """It raises as a `Store` does."""

    def keys(self, kind: type[Record]) -> Iterable[str]: ...

    def get_many(self, kind: type[R], keys: Iterable[str]) -> dict[str, R]: ...


class Salvage:
    """Gives what can be read of an archive that may be damaged, and notes if that was not all."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.whole = True

    def get(self, kind: type[R], key: str) -> R | None:
        return next(iter(self._some(kind, [key])), None)

    def every(self, kind: type[R], prefixes: tuple[str, ...]) -> Iterator[R]:
        for keys in batches(key for key in self._keys(kind) if key.startswith(prefixes)):
            yield from self._some(kind, keys)

    def _keys(self, kind: type[Record]) -> Iterator[str]:
        try:
            yield from self._archive.keys(kind)
        except StoreUnavailable:
            self.whole = False

    def _some(self, kind: type[R], keys: list[str]) -> list[R]:
        try:
            return list(self._archive.get_many(kind, keys).values())
        except (StoreUnavailable, Unreadable) as error:
            self.whole = False
            return error.readable if isinstance(error, Unreadable) else []


def batches(keys: Iterable[str]) -> Iterator[list[str]]:
    rest = iter(keys)
    while batch := list(islice(rest, BATCH)):
        yield batch
