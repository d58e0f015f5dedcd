"""The data folder, which holds all that an embedded server keeps."""

import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from dicehall.core.errors import OperatorError
from dicehall.core.files import replacing

SECRET_BYTES = 32
RESTORE = "Put a backup in its place with `dicehall restore`."


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / "dicehall.sqlite3"
        self.log = path / "dicehall.sqlite3-wal"
        """SQLite's write-ahead log, which is there while in use and after a crash."""
        self.log_index = path / "dicehall.sqlite3-shm"
        self.signing_key = path / "signing-key.pem"
        self.secret = path / "secret.key"
        self.mail = path / "mail"

    def read_secret(self) -> bytes:
        secret = self.secret.read_bytes().strip() if self.secret.exists() else b""
        if len(secret) != 2 * SECRET_BYTES:
            raise OperatorError(
                f"{self.secret} is missing or damaged, and accounts need it. Copy it from a backup."
            )
        return secret

    def require_existing(self) -> None:
        if not self.database.is_file():
            raise OperatorError(f"{self.path} holds no Dicehall data. Name the folder with --data.")
        if not self.signing_key.is_file():
            raise OperatorError(
                f"{self.signing_key} is missing. Restore it, or serve to make a new one."
            )


def new_secret() -> bytes:
    return secrets.token_hex(SECRET_BYTES).encode()


def read_or_create(path: Path, make: Callable[[], bytes]) -> bytes:
    if not path.exists():
        write_private(path, make())
    return path.read_bytes()


def write_private(path: Path, content: bytes) -> None:
    with replacing(path, private=True) as partial:
        partial.write_bytes(content)


def sync_folder(path: Path) -> None:
    """Makes the names in a folder survive a power cut, where the system can."""
    with suppress(OSError):  # Windows cannot open a folder.
        handle = os.open(path, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
