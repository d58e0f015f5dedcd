"""Group commit: writes that arrive together share one transaction, and so one wait for the disk."""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Lock

from dicehall.store.interface import CannotWrite, StoreUnavailable

_DISK_FAULTS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)


@dataclass
class _Write:
    apply: Callable[[sqlite3.Connection], object]
    settled: bool = False
    error: Exception | None = None


class Writer:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._waiting: deque[_Write] = deque()
        self._turn = Lock()
        self.failures = 0

    def write(self, apply: Callable[[sqlite3.Connection], object]) -> None:
        """Applies a write and waits until it is on disk. If it raises, only its work is undone."""
        write = _Write(apply)
        self._waiting.append(write)
        with self._turn:
            if not write.settled:
                self._commit([self._waiting.popleft() for _ in range(len(self._waiting))])
        if write.error:
            raise write.error

    @contextmanager
    def in_bulk(self) -> Iterator[None]:
        """Waits less for the disk. A power cut may then undo the last writes, but only in order."""
        self._connection.executescript("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -16000")
        try:
            yield
        finally:
            self._connection.executescript("PRAGMA synchronous = FULL; PRAGMA cache_size = -2000")

    def close(self) -> None:
        with self._turn:
            self._connection.close()

    def _commit(self, batch: list[_Write]) -> None:
        try:
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                for write in batch:
                    self._apply(write)
        except Exception as error:
            self.failures += 1
            of_the_disk = getattr(error, "sqlite_errorcode", 0) & 0xFF in _DISK_FAULTS
            for write in batch:
                write.error = (CannotWrite if of_the_disk else StoreUnavailable)(str(error))
        for write in batch:
            write.settled = True

    def _apply(self, write: _Write) -> None:
        self._connection.execute("SAVEPOINT write")
        try:
            write.apply(self._connection)
        except sqlite3.DatabaseError:
            raise  # A full or failing disk ends the whole transaction.
        except Exception as error:
            self._connection.execute("ROLLBACK TO write")
            write.error = error
