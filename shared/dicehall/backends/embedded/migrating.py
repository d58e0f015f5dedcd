"""Migrating a data folder: it is copied first, and the host is told where."""

import errno
import shutil
import sys
from pathlib import Path

from dicehall.backends.embedded.backup import SCRATCH, copied
from dicehall.backends.embedded.folder import DataFolder, sync_folder
from dicehall.backends.embedded.integrity import open_unchecked
from dicehall.backends.embedded.lock import FolderLock
from dicehall.backends.embedded.signer import KeyFileSigner
from dicehall.backends.embedded.store import SqliteStore
from dicehall.core.errors import OperatorError
from dicehall.migrating import migrate
from dicehall.services.hall import Hall
from dicehall.store.interface import StoreUnavailable
from dicehall.store.migrations import CURRENT, FORMAT


def copy_before_migrating(lock: FolderLock) -> None:
    """Copies a folder in which no step has run, and which so is as good as any earlier copy."""
    folder, place = lock.folder, _place_of_copy(lock.folder)
    if not lock.exclusive:
        raise OperatorError(
            f"{folder.path} must be migrated to format {FORMAT}, but another program has it open. "
            "Stop the older server, then try again."
        )
    try:
        KeyFileSigner(folder.signing_key)  # A lost one is made anew, and a copy needs it.
        for cut_short in folder.path.glob(f"{SCRATCH}*"):
            shutil.rmtree(cut_short, ignore_errors=True)  # It may be root's, and blocks nothing.
        if place.exists():
            shutil.rmtree(place)
        with open_unchecked(lock) as database, copied(folder, database, beside=place) as copy:
            copy.path.rename(place)
        sync_folder(folder.path)
    except OSError as error:
        size = folder.database.stat().st_size // 10**6 + 1
        need = f"its disk has {2 * size:,} MB free"
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            need = f"this user has permission to change {error.filename}"
        raise OperatorError(
            f"Cannot copy {folder.path} before migrating it: {error.strerror or error}. "
            f"Nothing was changed. See that {need}, then try again."
        ) from error


def migrate_folder(hall: Hall, store: SqliteStore, folder: DataFolder) -> bool:
    """Brings the folder to the current format, unless it is there. False if it left a record."""
    try:
        if store.format() == CURRENT:
            return True
        _say(f"Migrating {folder.path} to format {FORMAT}.")
        if (copy := _place_of_copy(folder)).exists():
            _say(
                f"A copy of it as it was is in {copy.absolute()}. That holds players' addresses, "
                "so delete it once you are sure that you will not go back."
            )
        with store.in_bulk():
            return migrate(hall, _say, last_up=float(store.note("upkeep_at") or 0))
    except StoreUnavailable as error:
        raise OperatorError(
            f"The migration of {folder.path} stopped: {error}. Nothing is lost. "
            "Make room on its disk if that is full, then try again."
        ) from error


def _place_of_copy(folder: DataFolder) -> Path:
    """Inside it, since the folder above may be read-only, or not outlive a container."""
    return folder.path / f"before-format-{FORMAT}"


def _say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
