"""Runs ministack, in its own environment, so that it unpacks a bundle only once.

It would unpack 4,000 files for each instance of each function, which slows every cold start and
leaves gigabytes to delete.
"""

import runpy
import tempfile
from pathlib import Path
from threading import Lock
from zipfile import ZipFile

_extract_all = ZipFile.extractall
_unpacked: dict[tuple[tuple[str, int], ...], Path] = {}
_unpacking = Lock()


def _link_all(archive: ZipFile, folder: str) -> None:
    contents = tuple((each.filename, each.CRC) for each in archive.infolist())
    with _unpacking:
        if contents not in _unpacked:
            shared = Path(tempfile.mkdtemp(prefix="bundle-"))
            _extract_all(archive, shared)
            _unpacked[contents] = shared
    for entry in _unpacked[contents].iterdir():
        Path(folder, entry.name).symlink_to(entry)


if __name__ == "__main__":
    ZipFile.extractall = _link_all  # type: ignore[assignment]
    runpy.run_module("ministack", run_name="__main__")
