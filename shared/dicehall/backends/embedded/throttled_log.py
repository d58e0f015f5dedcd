"""Throttles warnings that any caller can provoke, so that they cannot fill the log."""

import logging
import time

from dicehall.core.days import HOUR


class ThrottledLog:
    def __init__(self, log: logging.Logger) -> None:
        self._log = log
        self._quiet_until: dict[str, float] = {}

    def warn(self, line: str) -> None:
        """Logs each line at most once an hour. It must hold nothing that a caller chose."""
        if (now := time.monotonic()) >= self._quiet_until.get(line, now):
            self._quiet_until[line] = now + HOUR
            self._log.warning(line)
