"""The store's interface. `tests/store` holds both adapters to it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeVar

from dicehall.store.boards import Board, Rescore, Row
from dicehall.store.record import Record, Stored

R = TypeVar("R", bound=Record)

LARGEST_COMMIT = 100
"""The most changes that a DynamoDB transaction takes."""


class Format(NamedTuple):
    number: int
    """Code of an earlier format must refuse the store."""
    finished: int
    """The last format whose steps have all been run. It is lower while a migration is under way."""


@dataclass(frozen=True)
class Erase:
    record: Record


Change = Record | Erase | Rescore
"""A record stands for writing it."""


class Conflict(Exception):
    """A record changed after it was read, so nothing was written."""


class StoreUnavailable(Exception):
    """The store did not answer. A write may or may not have been applied."""


class CannotWrite(StoreUnavailable):
    """Its disk is full or failing, so trying again will not help. Reads may still work."""


class Store(Protocol):
    """Reads see every commit that has returned, and include expired records not yet dropped.

    They raise `Unreadable` (see `unreadable.py`) for a record that this version cannot read.
    """

    def get(self, kind: type[R], key: str) -> R | None: ...

    def get_many(self, kind: type[R], keys: Iterable[str]) -> dict[str, R]:
        """Those of the records that exist, by key."""

    def group(self, kind: type[R], group: str, *, limit: int, before: str | None = None) -> list[R]:
        """Records keyed `group/name`, highest name first, starting below the name `before`."""

    def scan(self, collection: str) -> Iterator[list[Stored]]:
        """A whole collection, in pages that fit a commit. No request may ask for it."""

    def commit(self, *changes: Change) -> None:
        """Applies all of the changes durably, or none.

        Raises Conflict unless each record written or erased is still at its `revision`.
        A commit names a record, or a player on a board, at most once.
        """

    def rows(self, board: Board, *, limit: int, after: Row | None = None) -> list[Row]:
        """A board's rows in descending order: by score, then by player id.

        A week's must be those of the scorecards, against which a store may check them.
        """

    def histogram(self, board: Board) -> Counter[int]:
        """How many players have each score. On a crowded board it may be two seconds old."""

    def catch_up(self) -> None:
        """Does the counting that commits have put off. It changes no answer, but speeds reads."""

    def format(self) -> Format: ...

    def set_format(self, format: Format) -> None: ...
