"""Watches the disk's free space, so that the last of it is kept for play."""

import logging
import shutil
from pathlib import Path

from dicehall.backends.embedded.throttled_log import ThrottledLog

RESERVE = 500 * 10**6
"""In bytes. A small disk keeps a tenth of itself instead."""


class Disk:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._log = ThrottledLog(logging.getLogger(__name__))

    def has_room_to_spare(self) -> bool:
        usage = shutil.disk_usage(self._folder)
        if usage.free >= min(RESERVE, usage.total // 10):
            return True
        self._log.warn("The disk is nearly full, so no more progress is stored. Make room.")
        return False
