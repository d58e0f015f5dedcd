"""Reads a data folder without changing it, and refuses one that would lose accounts."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from dicehall.accounts.mailboxes import mailbox_of
from dicehall.backends.embedded.database import BUSY_SECONDS, read_format, read_note
from dicehall.backends.embedded.folder import RESTORE, DataFolder
from dicehall.backends.embedded.lock import FolderLock
from dicehall.backends.embedded.signer import KeyFileSigner
from dicehall.core.errors import OperatorError
from dicehall.core.ids import keyed_digest
from dicehall.store.migrations import FORMAT

SECRET_NOTE = "secret"
_TABLES = {"records", "board_rows", "board_counts"}
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_ADDRESSES = """
SELECT json_extract(body, '$.address') AS address FROM records
WHERE collection = 'player' AND json_valid(body) AND address IS NOT NULL
"""


class Damaged(OperatorError):
    """A fault that only a backup can put right."""

    def __init__(self, fault: str) -> None:
        super().__init__(f"{fault}. {RESTORE}")
        self.fault = fault


@contextmanager
def open_checked(lock: FolderLock) -> Iterator[sqlite3.Connection]:
    """A read-only connection to the database, once it and the keys have been found sound."""
    folder = lock.folder
    try:
        with open_unchecked(lock) as database:
            _require_whole(database, folder)
            _require_own_secret(database, folder)
            if folder.signing_key.exists():
                KeyFileSigner(folder.signing_key)
            yield database
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
            raise Damaged(f"{folder.database} is damaged ({error})") from error
        raise OperatorError(f"Cannot use the database {folder.database}: {error}.") from error


@contextmanager
def open_unchecked(lock: FolderLock) -> Iterator[sqlite3.Connection]:
    """A read-only connection, for saving what can be read of a folder that may not be sound."""
    _require_own_files(lock)
    with closing(_connect_to_read(lock)) as database:
        if (found := read_format(database)) > FORMAT:
            raise OperatorError(
                f"{lock.folder.path} was written by a newer version of Dicehall (format {found}). "
                "Upgrade Dicehall to open it."
            )
        yield database


def fingerprint(secret: bytes) -> str:
    """A hash that ties a database to its secret, and gives nothing of the secret away."""
    return keyed_digest(secret, "the data folder")


def _require_own_files(lock: FolderLock) -> None:
    """Refuses an empty database or another's log, which SQLite would accept without a word."""
    folder = lock.folder
    if folder.database.stat().st_size == 0:
        raise Damaged(f"{folder.database} is empty")
    # Only when alone: closing the file would drop the locks of this process's own connections.
    if lock.exclusive and folder.log.exists() and folder.log.stat().st_size:
        with folder.database.open("rb") as file:
            keeps_no_log = file.read(20)[18:] == b"\1\1"  # As a backup's header says.
        if keeps_no_log:
            raise Damaged(f"{folder.database} was copied in beside another database's -wal file")


def _connect_to_read(lock: FolderLock) -> sqlite3.Connection:
    """Connects read-only. An idle database gets no file beside it, so its disk may be full."""
    if not lock.exclusive:
        options = ""
    elif lock.folder.log.exists() and sys.platform != "win32":
        options = "&vfs=unix-none"
    else:
        options = "&immutable=1"
    address = f"{lock.folder.database.resolve().as_uri()}?mode=ro{options}"
    database = sqlite3.connect(address, BUSY_SECONDS, isolation_level=None, uri=True)
    if lock.exclusive:
        database.execute("PRAGMA locking_mode = EXCLUSIVE")  # The log's index stays in memory.
    return database


def _require_whole(database: sqlite3.Connection, folder: DataFolder) -> None:
    if not {name for (name,) in database.execute("SELECT name FROM sqlite_master")} >= _TABLES:
        raise Damaged(f"{folder.database} is not a Dicehall database")
    if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged(f"{folder.database} is damaged (its pages are malformed)")


def _require_own_secret(database: sqlite3.Connection, folder: DataFolder) -> None:
    secret, noted = folder.read_secret(), read_note(database, SECRET_NOTE)
    if not (noted == fingerprint(secret) if noted else _finds_accounts(database, secret)):
        raise OperatorError(
            f"{folder.secret} is another folder's, and would find none of these accounts. "
            "Put back the one that was made with this database: each of its backups has it."
        )


def _finds_accounts(database: sqlite3.Connection, secret: bytes) -> bool:
    """Version 0.1 noted no fingerprint. Any secret will do for a folder with no account."""
    mailbox, has_accounts = "SELECT 1 FROM records WHERE collection = 'mailbox' AND key = ?", False
    with closing(database.execute(_ADDRESSES)) as addresses:
        for (address,) in addresses:
            if database.execute(mailbox, (keyed_digest(secret, mailbox_of(address)),)).fetchall():
                return True
            has_accounts = True
    return not has_accounts
