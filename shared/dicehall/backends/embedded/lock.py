"""Locks a data folder. It makes no file, so it works on a full or read-only disk."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from dicehall.backends.embedded.folder import DataFolder
from dicehall.core.errors import OperatorError

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

SQLITE_SHARED_BYTES = (510, 2**30 + 2)
"""The length and start of the range that each open connection to a database keeps locked."""


@dataclass(frozen=True)
class FolderLock:
    folder: DataFolder
    exclusive: bool
    """Nobody else has the folder open, and whoever comes must wait."""
    handle: int | None = None

    def share(self) -> None:
        """Makes the lock a shared one. Others may then come, and will find the folder in use."""
        if self.handle is not None:
            with suppress(OSError):
                fcntl.flock(self.handle, fcntl.LOCK_SH)


@contextmanager
def locked(folder: DataFolder) -> Iterator[FolderLock]:
    """Locks the folder: exclusively if it is free, or else shared. Waits out an exclusive lock."""
    if sys.platform == "win32":
        yield FolderLock(folder, exclusive=not folder.log.exists())
        return
    while True:
        handle = os.open(folder.path, os.O_RDONLY)  # Afresh, as a restore may have replaced it.
        try:
            if _try_lock(handle, fcntl.LOCK_EX):
                yield FolderLock(folder, not _open_elsewhere(folder), handle)
                return
            if _try_lock(handle, fcntl.LOCK_SH):
                yield FolderLock(folder, False, handle)
                return
        finally:
            os.close(handle)
        time.sleep(0.05)


@contextmanager
def sole_server(folder: DataFolder) -> Iterator[None]:
    """Refuses a second server, which would miss the first's sockets, by a lock on the secret."""
    advice = "Stop that one first, or name another folder with --data."
    served = OperatorError(f"Another server is using {folder.path}. {advice}")
    with folder.secret.open("rb", buffering=0) as file:
        if sys.platform == "win32":
            file.seek(2**20)  # Past the end, since nobody else can read what is locked.
            try:
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            except PermissionError:
                raise served from None
        elif not _try_lock(file.fileno(), fcntl.LOCK_EX):
            raise served
        yield


def _try_lock(handle: int, kind: int) -> bool:
    try:
        fcntl.flock(handle, kind | fcntl.LOCK_NB)
    except OSError as error:  # Where folders cannot be locked, SQLite's own lock still tells.
        return not isinstance(error, BlockingIOError)
    return True


def _open_elsewhere(folder: DataFolder) -> bool:
    """Finds version 0.1, or any other program, which locks only the database."""
    try:
        with folder.database.open("rb+") as file:
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, *SQLITE_SHARED_BYTES)
    except (FileNotFoundError, IsADirectoryError):
        return False
    except OSError:  # It is locked, or else it is read-only and we cannot ask.
        return folder.log_index.exists()
    return False
