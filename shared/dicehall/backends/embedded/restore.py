"""Puts a backup in a data folder's place, and keeps what was there."""

import os
import sys
from contextlib import ExitStack
from datetime import UTC, datetime
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from dicehall.backends.embedded import wiring
from dicehall.backends.embedded.backup import checked_copy
from dicehall.backends.embedded.folder import DataFolder, sync_folder
from dicehall.backends.embedded.integrity import Damaged, open_unchecked
from dicehall.backends.embedded.lock import FolderLock, locked
from dicehall.backends.embedded.reader import SqliteRecords
from dicehall.backends.embedded.settings import Settings
from dicehall.core.errors import OperatorError
from dicehall.restoring import make_ready
from dicehall.services.restoring import Carried
from dicehall.store.interface import StoreUnavailable


class Restored(NamedTuple):
    aside: Path | None
    """Where the old folder is now, if there was one."""
    format: int
    carried: list[Carried]


def restore(backup: DataFolder, folder: DataFolder, *, carrying: bool = True) -> Restored:
    """All is done to a copy, which moves in last. So a failure changes nothing."""
    try:
        folder = DataFolder(Path(os.path.realpath(folder.path)))  # A link goes on pointing at it.
        _require_backup(backup)
        if not folder.path.exists():
            with checked_copy(backup, beside=folder.path) as copy:
                restored = _make_ready(copy, None)
                _move_in(copy, folder, owner=folder.path.parent)
            return restored
        _require_replaceable(backup, folder)
        return _replace(backup, folder, carrying)
    except Damaged as damage:
        raise OperatorError(f"{damage.fault}. Choose another backup.") from damage
    except (OSError, StoreUnavailable) as error:
        cause = getattr(error, "strerror", None) or error
        raise OperatorError(f"Cannot restore {backup.path} to {folder.path}: {cause}.") from error


def _require_backup(backup: DataFolder) -> None:
    if not backup.database.is_file():
        raise OperatorError(
            f"{backup.path} is not a backup. Name a folder that `dicehall backup` made."
        )
    for key in backup.secret, backup.signing_key:
        if not (key.is_file() and key.stat().st_size):
            raise Damaged(f"{key} is missing or empty")


def _require_replaceable(backup: DataFolder, folder: DataFolder) -> None:
    path = folder.path
    if not (path.is_dir() and _is_ours(folder)):
        raise OperatorError(f"{path} holds no Dicehall data. Name the data folder, or a new one.")
    if path.samefile(backup.path):
        raise OperatorError(f"{path} is the backup itself. Name the data folder with --data.")
    if path.is_mount():
        raise OperatorError(
            f"{path} is a mount point, which cannot move. Restore to a folder inside it."
        )
    if Path.cwd().is_relative_to(path):
        raise OperatorError(
            f"{path} is about to move, and you are in it. Run this from outside it."
        )


def _is_ours(folder: DataFolder) -> bool:
    """One key among other files is no sign, since other programs give theirs the same names."""
    found, keys = set(folder.path.iterdir()), {folder.secret, folder.signing_key}
    has_database = folder.database in found or folder.log in found
    return has_database or keys <= found or found <= {*keys, folder.log_index, folder.mail}


def _replace(backup: DataFolder, folder: DataFolder, carrying: bool) -> Restored:
    with locked(folder) as lock:
        if not lock.exclusive and sys.platform != "win32":  # Windows itself refuses to move it.
            raise OperatorError(f"{folder.path} is being served. Stop the server, then restore.")
        with checked_copy(backup, beside=folder.path) as copy:
            restored = _make_ready(copy, lock if carrying else None)
            aside = _free_name_beside(folder.path)
            folder.path.rename(aside)
            try:
                _move_in(copy, folder, owner=aside)
            except BaseException:
                if not folder.path.exists():
                    aside.rename(folder.path)
                raise
    return restored._replace(aside=aside)


def _make_ready(copy: DataFolder, former: FolderLock | None) -> Restored:
    with ExitStack() as held:
        hall = held.enter_context(wiring.open_embedded(copy, Settings(), migrating=False)).hall
        archive = None
        if former:
            archive = SqliteRecords(cache(lambda: held.enter_context(open_unchecked(former))))
        carried = make_ready(hall, archive)
        return Restored(None, hall.store.format().number, carried)


def _move_in(copy: DataFolder, folder: DataFolder, *, owner: Path) -> None:
    if sys.platform != "win32" and os.geteuid() == 0:  # Or the server's user could not open it.
        theirs = owner.stat()
        for path in copy.path, *copy.path.iterdir():
            os.chown(path, theirs.st_uid, theirs.st_gid)
    copy.path.rename(folder.path)
    sync_folder(folder.path.parent)


def _free_name_beside(path: Path) -> Path:
    stem = f"{path.name}.before-restore-{datetime.now(UTC):%Y-%m-%d}"
    names = (path.with_name(stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())
