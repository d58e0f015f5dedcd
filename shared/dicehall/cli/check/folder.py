"""Whether the data folder can be served, and go on being."""

import os
import shutil
import sys
import time
from contextlib import nullcontext

from dicehall.backends.embedded.database import read_format, read_note
from dicehall.backends.embedded.folder import DataFolder
from dicehall.backends.embedded.integrity import open_checked
from dicehall.backends.embedded.lock import locked
from dicehall.backends.embedded.reader import SqliteRecords
from dicehall.backends.embedded.signer import KeyFileSigner
from dicehall.backends.embedded.store import FINISHED
from dicehall.cli.check.finding import Finding
from dicehall.core.errors import OperatorError
from dicehall.services.restoring import Salvage
from dicehall.services.uptime import KEY, Uptime, timeline_at
from dicehall.store.interface import Format
from dicehall.store.migrations import FORMAT

MB = 10**6
FULL, LOW = 1 * MB, 200 * MB
_ACCOUNTS = "SELECT count(*) FROM records WHERE collection = 'mailbox' AND expires_at IS NULL"


def check_folder(folder: DataFolder) -> tuple[Finding, bytes | None]:
    """Examines the folder. Its public key comes too, to recognise the site at the address by."""
    try:
        folder.require_existing()
        with locked(folder) as lock, open_checked(lock) as database:
            (accounts,) = database.execute(_ACCOUNTS).fetchone()
            notes = Salvage(SqliteRecords(lambda: nullcontext(database))).get(Uptime, KEY)
            number = read_format(database)
            found = Format(number, int(read_note(database, FINISHED) or number))
        timeline = timeline_at(notes, time.time())
        finding = _on_sound(folder, accounts, timeline.jumped_from is not None, found)
        return finding, KeyFileSigner(folder.signing_key).public_key()
    except OperatorError as error:
        return Finding("FAIL", str(error)), None
    except OSError as error:
        cause = f"Cannot read {error.filename or folder.path}: {error.strerror}."
        return Finding("FAIL", f"{cause} Run this as the user who runs the server."), None


def _on_sound(folder: DataFolder, accounts: int, clock_doubted: bool, found: Format) -> Finding:
    path, free = folder.path, shutil.disk_usage(folder.path).free
    if not (os.access(path, os.W_OK) and os.access(folder.database, os.W_OK)):
        return Finding("FAIL", f"{path} cannot be written. Give it to the server's user.")
    if free < LOW:
        advice = f"The disk of {path} has {free // MB} MB free. Make room."
        return Finding("FAIL" if free < FULL else "note", advice)
    if _open_to_all(folder):
        return Finding("note", f"Any user can read {path}, keys included. Run chmod 700 on it.")
    if clock_doubted:
        advice = "The clock has jumped ahead. Put it right, or run `dicehall clock confirm`."
        return Finding("note", advice)
    counted = f"{accounts:,} account{'' if accounts == 1 else 's'}"
    sound = f"{path} is sound, with {counted} and {free // MB:,} MB free."
    if found.number < FORMAT:
        sound += f" The next start will copy it, and migrate it to format {FORMAT}."
    elif found.finished < FORMAT:
        sound += " It is half migrated, and the next start will go on with that."
    return Finding("ok", sound)


def _open_to_all(folder: DataFolder) -> bool:
    files = folder.database, folder.secret, folder.signing_key
    can_enter = sys.platform != "win32" and bool(folder.path.stat().st_mode & 0o001)
    return can_enter and any(each.stat().st_mode & 0o004 for each in files)
