"""Writes a file that is whole or absent, even after a crash."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dicehall.core.ids import new_id


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[Path]:
    """Yields an empty file, which takes the path's place once it is written and on disk."""
    # A private file may have two writers. Another may be huge, so kills must not pile up copies.
    partial = path.with_name(f".{new_id()}" if private else f"{path.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(0o600 if private else 0o666)
        yield partial
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
