"""Opens a data folder for use: a new one is made, and an old one must first be found sound."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from dicehall.backends.embedded.database import prepare, read_format
from dicehall.backends.embedded.folder import RESTORE, DataFolder, new_secret, read_or_create
from dicehall.backends.embedded.integrity import SECRET_NOTE, fingerprint, open_checked
from dicehall.backends.embedded.lock import FolderLock, locked
from dicehall.backends.embedded.migrating import copy_before_migrating
from dicehall.backends.embedded.signer import KeyFileSigner
from dicehall.backends.embedded.store import SqliteStore
from dicehall.core.errors import OperatorError
from dicehall.store.interface import StoreUnavailable
from dicehall.store.migrations import FORMAT

Opened = tuple[SqliteStore, KeyFileSigner, bytes, FolderLock]


@contextmanager
def opened(folder: DataFolder, *, migrating: bool) -> Iterator[Opened]:
    """Gives the store, signer, secret and lock. Share the lock once any migration is done."""
    with ExitStack() as held:
        try:
            folder.path.mkdir(0o700, parents=True, exist_ok=True)
            lock = held.enter_context(locked(folder))
            if folder.database.exists():
                with open_checked(lock) as database:
                    is_older = read_format(database) < FORMAT
                if is_older and migrating:
                    copy_before_migrating(lock)
            else:
                _require_new(folder)
                read_or_create(folder.secret, new_secret)  # First: no database may be without it.
            secret = folder.read_secret()
            prepare(folder.database)
            signer = KeyFileSigner(folder.signing_key)
            store = held.enter_context(closing(SqliteStore(folder.database)))
            if store.note(SECRET_NOTE) is None:
                store.set_note(SECRET_NOTE, fingerprint(secret))
        except OSError as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
            raise OperatorError(f"Cannot use the data folder {folder.path}: {cause}.") from error
        except StoreUnavailable as error:
            raise OperatorError(f"Cannot use the database {folder.database}: {error}.") from error
        yield store, signer, secret, lock


def _require_new(folder: DataFolder) -> None:
    """The signing key is made last, so a first start that was cut short leaves only the secret."""
    has_keys = folder.secret.exists() and folder.signing_key.exists()
    if has_keys or folder.log.exists():  # SQLite would replay an old log into a new database.
        raise OperatorError(
            f"{folder.database} is missing. {RESTORE} "
            "To start an empty hall instead, name a new folder with --data."
        )
    if (inside := DataFolder(folder.path / "data")).database.exists():
        raise OperatorError(
            f"{folder.path} holds no Dicehall data, but {inside.path} does. Name that with --data."
        )
