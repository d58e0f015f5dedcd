"""Reading the store that a restore replaces, which may be damaged."""

from collections.abc import Iterator
from typing import Protocol

from dicehall.store.interface import R, StoreUnavailable
from dicehall.store.record import Stored
from dicehall.store.unreadable import Unreadable, decode_all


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
