"""The store on SQLite."""

import secrets
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from dicehall.backends.embedded.database import NOTE, connect
from dicehall.backends.embedded.reader import SqliteRecords
from dicehall.backends.embedded.writer import Writer
from dicehall.core.days import Instant
from dicehall.store.boards import Board, Rescore, Row
from dicehall.store.interface import Change, Conflict, Erase, Format, StoreUnavailable
from dicehall.store.record import Record

PURGE_BATCH = 1000
PROBE_BYTES = 64 * 1024
"""More than a move writes, so that a disk with a little room left does not pass for well."""
PROBE_LASTS = 1
LOG_TRIES = 10
READER_CACHE_KIB = 64
"""Any commit empties it, and each busy thread has one, whose memory is never given back."""
_NEVER = 2**63 - 1  # A board's expiry cannot be null in this format.
_SET_NOTE = "REPLACE INTO notes VALUES (?, ?)"
FINISHED = "format_finished"
_AT_REVISION = "WHERE collection = ? AND key = ? AND revision IS ?"


class SqliteStore(SqliteRecords):
    def __init__(self, path: Path) -> None:
        """The file must have been through `database.prepare`."""
        super().__init__(self._reader)
        self._path = path
        self._writer = Writer(connect(path))
        self.in_bulk = self._writer.in_bulk
        self._idle_readers: list[sqlite3.Connection] = []
        self._probed_until, self._failures_when_probed = 0.0, 0
        self.after_commit: Callable[[Iterable[Change]], None] = lambda changes: None
        """Is told what each commit stored. It must neither wait nor raise."""

    @property
    def failures(self) -> int:
        """How many writes have failed."""
        return self._writer.failures

    def commit(self, *changes: Change) -> None:
        self._writer.write(lambda connection: _apply(connection, changes))
        self.after_commit(changes)

    def rows(self, board: Board, *, limit: int, after: Row | None = None) -> list[Row]:
        found = self._select(
            "SELECT score, player_id FROM board_rows WHERE board = ? "
            "AND (score, player_id) < (?, ?) ORDER BY score DESC, player_id DESC LIMIT ?",
            (board.name, *(after or (float("inf"), "")), limit),
        )
        return [Row(*each) for each in found]

    def histogram(self, board: Board) -> Counter[int]:
        query = "SELECT score, players FROM board_counts WHERE board = ? AND players > 0"
        return Counter(dict(self._select(query, (board.name,))))

    def catch_up(self) -> None:
        """Nothing is put off here, where a count costs no more than a note of it would."""

    def purge(self, now: Instant) -> None:
        """Drops what has expired, as DynamoDB's TTL does. Short writes let players' moves in."""
        expired = "SELECT collection, key FROM records WHERE expires_at <= ? LIMIT ?"
        while self._select(expired, (now, 1)):
            self._run(
                f"DELETE FROM records WHERE (collection, key) IN ({expired})", now, PURGE_BATCH
            )
        for group in self._select(
            "SELECT board, score FROM board_counts WHERE expires_at <= ?", (now,)
        ):
            self._run("DELETE FROM board_rows WHERE board = ? AND score = ?", *group)
            self._run("DELETE FROM board_counts WHERE board = ? AND score = ?", *group)
        self.empty_log()

    def drop(self, collection: str) -> None:
        self._run("DELETE FROM records WHERE collection = ?", collection)

    def empty_log(self) -> None:
        """It still holds what was erased. While a backup reads it, the next upkeep must do this."""
        try:
            with closing(connect(self._path)) as connection:
                connection.execute("PRAGMA busy_timeout = 20")  # Every write waits while this does.
                for _ in range(LOG_TRIES):
                    connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                    if not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                        return
                    time.sleep(0.05)
        except sqlite3.DatabaseError as error:
            raise StoreUnavailable(str(error)) from error

    def probe(self) -> None:
        """Raises as a commit would. Anyone can ask, so a success stands for a moment."""
        now, failures = time.monotonic(), self._writer.failures
        if now >= self._probed_until or failures != self._failures_when_probed:
            self._run("REPLACE INTO notes VALUES ('probe', randomblob(?))", PROBE_BYTES)
            self._probed_until, self._failures_when_probed = now + PROBE_LASTS, failures

    def format(self) -> Format:
        [(number,)] = self._select("PRAGMA user_version", ())
        return Format(number, finished=int(self.note(FINISHED) or number))

    def set_format(self, format: Format) -> None:
        def write(connection: sqlite3.Connection) -> None:
            connection.execute(f"PRAGMA user_version = {format.number}")
            connection.execute(_SET_NOTE, (FINISHED, format.finished))

        self._writer.write(write)

    def note(self, name: str) -> str | None:
        return next((str(value) for (value,) in self._select(NOTE, (name,))), None)

    def set_note(self, name: str, value: str) -> None:
        self._run(_SET_NOTE, name, value)

    def close(self) -> None:
        self._writer.close()
        while self._idle_readers:
            self._idle_readers.pop().close()

    def _run(self, statement: str, *values: object) -> None:
        self._writer.write(lambda connection: connection.execute(statement, values))

    @contextmanager
    def _reader(self) -> Iterator[sqlite3.Connection]:
        """Lends the one that was given back last, whose pages are the likeliest to hold."""
        try:
            reader = self._idle_readers.pop()
        except IndexError:
            reader = connect(self._path)
            reader.execute(f"PRAGMA cache_size = -{READER_CACHE_KIB}")
        try:
            yield reader
        finally:
            self._idle_readers.append(reader)


def _apply(connection: sqlite3.Connection, changes: Iterable[Change]) -> None:
    for change in changes:
        if isinstance(change, Rescore):
            _rescore(connection, change)
        elif isinstance(change, Erase):
            _erase(connection, change.record)
        else:
            _put(connection, change)


def _put(connection: sqlite3.Connection, record: Record) -> None:
    content = (secrets.token_hex(8), record.encode(), record.expires_at)
    if record.revision is None:
        insert = "INSERT INTO records VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
        written = connection.execute(insert, (record.collection, record.key, *content))
    else:
        update = f"UPDATE records SET revision = ?, body = ?, expires_at = ? {_AT_REVISION}"
        written = connection.execute(update, (*content, *_identity(record)))
    if written.rowcount == 0:
        raise Conflict


def _erase(connection: sqlite3.Connection, record: Record) -> None:
    if connection.execute(f"DELETE FROM records {_AT_REVISION}", _identity(record)).rowcount == 0:
        raise Conflict


def _identity(record: Record) -> tuple[str, str, str | None]:
    return record.collection, record.key, record.revision


def _rescore(connection: sqlite3.Connection, change: Rescore) -> None:
    board = change.board
    for score, step, statement in (
        (change.old, -1, "DELETE FROM board_rows WHERE board = ? AND score = ? AND player_id = ?"),
        (change.new, 1, "INSERT INTO board_rows VALUES (?, ?, ?)"),
    ):
        if score is not None:
            connection.execute(statement, (board.name, score, change.player_id))
            connection.execute(
                "INSERT INTO board_counts VALUES (?, ?, ?, ?) "
                "ON CONFLICT DO UPDATE SET players = players + excluded.players",
                (board.name, score, step, board.expires_at or _NEVER),
            )
