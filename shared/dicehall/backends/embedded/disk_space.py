"""Keeps the last of the disk for play, by refusing synced progress."""

import shutil
from collections.abc import Callable

from dicehall.backends.embedded.folder import DataFolder

DISK_RESERVE = 500 * 10**6
"""The last bytes, which are kept for play. A small disk keeps a tenth of itself instead."""


def has_room_to_spare(folder: DataFolder, warn: Callable[[str], None]) -> bool:
    usage = shutil.disk_usage(folder.path)
    if usage.free >= min(DISK_RESERVE, usage.total // 10):
        return True
    warn("The disk is nearly full, so no more progress is stored. Make room.")
    return False
