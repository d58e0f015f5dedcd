"""Every record in a database, for a restore."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from dicehall.core.errors import OperatorError
from dicehall.store.interface import R, StoreUnavailable
from dicehall.store.record import Record
from dicehall.store.unreadable import Stored, decode_all

_KEYS = "SELECT key FROM records WHERE collection = ?"
_RECORDS = """
SELECT key, body, revision FROM records
WHERE collection = ? AND key IN (SELECT value FROM json_each(?))
"""


@dataclass(frozen=True)
class SqliteArchive:
    connection: Callable[[], sqlite3.Connection]
    """A database that cannot be opened is one more that cannot be read."""

    def keys(self, kind: type[Record]) -> list[str]:
        return [key for (key,) in self._select(_KEYS, kind.collection)]

    def get_many(self, kind: type[R], keys: Iterable[str]) -> dict[str, R]:
        found = self._select(_RECORDS, kind.collection, json.dumps(list(keys)))
        return {each.key: each for each in decode_all(kind, [Stored(*row) for row in found])}

    def _select(self, query: str, *values: str) -> list[Any]:
        try:
            return self.connection().execute(query, values).fetchall()
        except (sqlite3.Error, OSError, OperatorError) as error:
            raise StoreUnavailable(str(error)) from error
