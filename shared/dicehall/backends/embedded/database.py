"""The SQLite file: its tables, and how a connection is opened."""

import sqlite3
from contextlib import closing
from pathlib import Path

from dicehall.core.errors import OperatorError
from dicehall.core.files import replacing
from dicehall.store.migrations import FORMAT

BUSY_SECONDS = 10
NOTE = "SELECT value FROM notes WHERE name = ?"

_TABLES = """
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS records (
    collection TEXT NOT NULL,
    key TEXT NOT NULL,
    revision TEXT NOT NULL,
    body TEXT NOT NULL,
    expires_at INTEGER,
    PRIMARY KEY (collection, key)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS board_rows (
    board TEXT NOT NULL,
    score INTEGER NOT NULL,
    player_id TEXT NOT NULL,
    PRIMARY KEY (board, score, player_id)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS board_counts (
    board TEXT NOT NULL,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (board, score)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value NOT NULL);
CREATE INDEX IF NOT EXISTS records_by_expiry ON records (expires_at) WHERE expires_at IS NOT NULL;
COMMIT;
"""


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA synchronous = FULL")  # A commit survives a power cut too.
    connection.execute("PRAGMA secure_delete = ON")  # An erased address leaves no trace.
    return connection


def prepare(path: Path) -> None:
    """Creates the file if it is new, and any table that it lacks."""
    try:
        if not path.exists():  # Whole or absent, so that an empty file is always damage.
            with replacing(path, private=True) as new, closing(connect(new)) as connection:
                connection.executescript(f"{_TABLES} PRAGMA user_version = {FORMAT};")
        with closing(connect(path)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            if not _has_notes(connection):
                connection.executescript(_TABLES)
    except sqlite3.Error as error:
        raise OperatorError(f"Cannot use the database {path}: {error}.") from error


def read_format(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def read_note(connection: sqlite3.Connection, name: str) -> str | None:
    """Notes are what the server knows of the folder itself. Version 0.1 has none."""
    found = _has_notes(connection) and connection.execute(NOTE, (name,)).fetchall()
    return str(found[0][0]) if found else None


def _has_notes(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'notes'").fetchall())
