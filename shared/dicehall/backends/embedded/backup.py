"""Copies a data folder while it is in use. The copy is itself a data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from dicehall.backends.embedded.folder import DataFolder, sync_folder, write_private
from dicehall.backends.embedded.integrity import open_checked
from dicehall.backends.embedded.lock import locked
from dicehall.core.errors import OperatorError
from dicehall.core.files import replacing

SCRATCH = ".backup-"


def back_up(folder: DataFolder, destination: Path) -> None:
    """Copies a sound folder to the destination, which appears whole or not at all."""
    try:
        folder.require_existing()
        if destination.exists() and (destination.is_file() or any(destination.iterdir())):
            raise OperatorError(f"{destination} already exists. Name a new folder for the backup.")
        with checked_copy(folder, beside=destination) as copy:
            copy.path.replace(destination)
        sync_folder(destination.parent)
    except OSError as error:
        cause = error.strerror or error
        raise OperatorError(f"Cannot back up {folder.path} to {destination}: {cause}.") from error


@contextmanager
def checked_copy(folder: DataFolder, *, beside: Path) -> Iterator[DataFolder]:
    """Like `copied`, once the folder has been found sound."""
    with (
        locked(folder) as lock,
        open_checked(lock) as database,
        copied(folder, database, beside=beside) as copy,
    ):
        yield copy


@contextmanager
def copied(folder: DataFolder, source: sqlite3.Connection, *, beside: Path) -> Iterator[DataFolder]:
    """Yields a copy on disk, for the caller to move into place. Otherwise it is removed."""
    beside.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=beside.parent, prefix=SCRATCH) as scratch:
        copy = DataFolder(Path(scratch) / "data")
        copy.path.mkdir(0o700)
        write_private(copy.secret, folder.secret.read_bytes())
        write_private(copy.signing_key, folder.signing_key.read_bytes())
        _snapshot(source, copy.database)
        sync_folder(copy.path)
        yield copy


def _snapshot(database: sqlite3.Connection, copy: Path) -> None:
    try:
        with replacing(copy, private=True) as partial:
            database.execute("VACUUM INTO ?", (str(partial.resolve()),))
    except sqlite3.OperationalError as error:  # The source has just been read whole.
        raise OSError(f"the copy could not be written ({error})") from error
