"""Reading records from SQLite: for the store, and from the database that a restore replaces."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any

from dicehall.backends.embedded.integrity import Damaged
from dicehall.store.interface import LARGEST_COMMIT, R, StoreUnavailable
from dicehall.store.record import Stored
from dicehall.store.unreadable import decode_all

# As bytes, so that a body which is not UTF-8 is one damaged record, and not a failed query.
_RECORDS = "SELECT key, CAST(body AS BLOB), revision FROM records WHERE collection = ? AND "


class SqliteRecords:
    def __init__(self, connect: Callable[[], AbstractContextManager[sqlite3.Connection]]) -> None:
        self._connect = connect

    def get(self, kind: type[R], key: str) -> R | None:
        return next(iter(decode_all(kind, self._stored(kind.collection, "key = ?", key))), None)

    def get_many(self, kind: type[R], keys: Iterable[str]) -> dict[str, R]:
        among = "key IN (SELECT value FROM json_each(?))"
        found = self._stored(kind.collection, among, json.dumps(list(keys)))
        return {each.key: each for each in decode_all(kind, found)}

    def group(self, kind: type[R], group: str, *, limit: int, before: str | None = None) -> list[R]:
        end = f"{group}/{before}" if before else f"{group}0"  # "0" sorts just after "/".
        between = "key > ? AND key < ? ORDER BY key DESC LIMIT ?"
        return decode_all(kind, self._stored(kind.collection, between, f"{group}/", end, limit))

    def scan(self, collection: str) -> Iterator[list[Stored]]:
        next_page, after = "key > ? ORDER BY key LIMIT ?", ""
        while page := self._stored(collection, next_page, after, LARGEST_COMMIT):
            yield page
            after = page[-1].key

    def _stored(self, collection: str, condition: str, *values: object) -> list[Stored]:
        return [Stored(*row) for row in self._select(_RECORDS + condition, (collection, *values))]

    def _select(self, query: str, values: Sequence[object]) -> list[Any]:
        """A database that cannot be opened is one more that cannot be read."""
        try:
            with self._connect() as connection:
                return connection.execute(query, values).fetchall()
        except (sqlite3.Error, OSError, Damaged) as error:
            raise StoreUnavailable(str(error)) from error
