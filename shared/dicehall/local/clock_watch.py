"""Notices when the clock has jumped ahead, since all that is stored would then look expired."""

import logging
from datetime import UTC, datetime

from dicehall.local.store import SqliteStore
from dicehall.rules.days import DAY, Instant

__all__: list[str] = []

LONGEST_GAP = 2 * DAY
DOUBTED_FOR = DAY
SEEN_NOTE, DOUBT_NOTE = "upkeep_at", "clock_doubted_for"

log = logging.getLogger(__name__)


class ClockWatch:
    """A long stop looks like a jump, and costs no more than a day's delay to the purge."""

    def __init__(self, store: SqliteStore, now: Instant) -> None:
        self._store = store
        self._seen_at = int(store.note(SEEN_NOTE) or _last_dealt(store) or now)
        self._doubted_for = int(store.note(DOUBT_NOTE) or 0)
        self._running = False

    def trusts_clock(self) -> bool:
        return not self._doubted_for

    def look(self, now: Instant) -> None:
        gap = now - self._seen_at
        if gap > LONGEST_GAP:
            self._doubted_for = DOUBTED_FOR
            log.warning(
                "The clock says %s, %d days after the last upkeep. If that is wrong, put it "
                "right. Nothing is purged until the server has run for a day in all.",
                f"{datetime.fromtimestamp(now, UTC):%Y-%m-%d %H:%M} UTC",
                gap // DAY,
            )
        elif self._running and gap > 0:
            self._doubted_for = max(0, self._doubted_for - gap)
        self._seen_at, self._running = now, True
        self._store.set_notes({SEEN_NOTE: str(now), DOUBT_NOTE: str(self._doubted_for)})


def _last_dealt(store: SqliteStore) -> float | None:
    """Version 0.1 noted no time, but each of its upkeeps dealt the next day."""
    day = store.last_key("deal")
    return datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp() if day else None
