"""The embedded server's notes that it is up: frequent while a clock runs, and rare otherwise."""

from dicehall.backends.embedded.store import SqliteStore
from dicehall.core.days import MINUTE
from dicehall.matches.move_clock import LONGEST_TURN
from dicehall.services import uptime
from dicehall.services.hall import Hall

BEAT = 0.5
"""Seconds between calls of `beat`."""
BUSY_EVERY, IDLE_EVERY = 2, MINUTE
LEEWAY = 3


class Heartbeat:
    def __init__(self, hall: Hall, store: SqliteStore) -> None:
        self._hall, self._store = hall, store
        self._noted_at: float | None = None
        self._every: float = BUSY_EVERY
        self._returned_at = 0.0
        self._failures = store.failures

    def beat(self) -> None:
        """Makes a note if one is due. Raises as a commit does."""
        now, failures = self._hall.clock(), self._store.failures
        if failures != self._failures:
            self._store.probe()  # A disk may have room for a note, and none for a move.
        returning = self._noted_at is None or failures != self._failures
        since = abs(now - (self._noted_at or 0))
        if returning or since > self._every + LEEWAY:
            self._returned_at = now  # From which turns may be given back.
        latest_turn = max(self._returned_at, self._hall.live_play.latest_turn_at)
        every = BUSY_EVERY if now <= latest_turn + LONGEST_TURN else IDLE_EVERY
        if returning or every < self._every or since >= self._every:
            uptime.note(self._hall, next_within=every + LEEWAY, returning=returning)
            self._noted_at, self._every, self._failures = now, every, failures
