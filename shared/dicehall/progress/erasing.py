"""Erasing a deleted account's progress."""

from dicehall.accounts.records import Player
from dicehall.core.days import DAY
from dicehall.progress.records import ProgressLog, ProgressPage
from dicehall.services.hall import Hall
from dicehall.services.jobs import JobKind
from dicehall.store.interface import Change, Erase
from dicehall.store.retries import retried

BATCH = 48


def emptied(hall: Hall, player: Player) -> list[Change]:
    """Empties the log, which then turns away what is in flight. Its pages are left to a job."""
    log = hall.store.get(ProgressLog, player.key) or ProgressLog(key=player.key)
    log = log.without_unknown_fields().changed(
        entries=(), checksum=0, size=0, deleted=True, expires_at=hall.now() + DAY
    )
    return [log, ERASE_PAGES.at_once(player.key)] if log.has_pages else [log]


def _erase_pages(hall: Hall, player_id: str) -> None:
    while not _erase_some_pages(hall, player_id):
        pass


@retried
def _erase_some_pages(hall: Hall, player_id: str) -> bool:
    """Erases a batch, and says whether that was all of them."""
    pages = hall.store.group(ProgressPage, player_id, limit=BATCH)
    if pages:
        hall.store.commit(*map(Erase, pages))
    return len(pages) < BATCH


ERASE_PAGES = JobKind("erase-progress", _erase_pages, first_part=_erase_some_pages)
