"""Work that takes many commits. It is done at once if it can be, and otherwise by the upkeep."""

import logging
from collections.abc import Callable, Iterator

from dicehall.accounts.records import Chore
from dicehall.clubs import erasing
from dicehall.core.ids import new_id
from dicehall.daily import scorecards
from dicehall.matches.handover import hand_over, hand_over_first_page
from dicehall.progress import sync
from dicehall.services.hall import Hall
from dicehall.store.interface import Change, Erase, StoreUnavailable
from dicehall.store.retries import retried
from dicehall.store.unreadable import FromNewerVersion, readable_pages

KINDS: dict[str, Callable[[Hall, Chore], None]] = {
    "clear-boards": lambda hall, chore: scorecards.clear_boards(hall, chore.player_id),
    "erase-club": lambda hall, chore: erasing.erase(hall, str(chore.club_id)),
    "erase-progress": lambda hall, chore: sync.erase_pages(hall, chore.player_id),
    "hand-over": lambda hall, chore: hand_over(hall, chore.player_id, str(chore.heir_id)),
}
"""The work of each kind. It must be safe to repeat, and to run twice at once."""

_FIRST_PARTS: dict[str, Callable[[Hall, Chore], bool]] = {
    "erase-progress": lambda hall, chore: sync.erase_some_pages(hall, chore.player_id),
    "hand-over": lambda hall, chore: hand_over_first_page(
        hall, chore.player_id, str(chore.heir_id)
    ),
}
"""For work of no fixed size, the part that a request waits for. It says whether that was all."""

GROUP = "due"
"""Version 0.1 reads no `kind`, and takes whatever is in this group for one of its own two."""
_KINDS_IN_GROUP = ("clear-boards", "hand-over")
_LATER_GROUP = "later"
BATCH = 25

log = logging.getLogger(__name__)


def plan(kind: str, player_id: str, **details: str) -> Chore:
    """Commit it with the change that calls for it, then `try_now`."""
    if kind not in KINDS:
        raise ValueError(f"no chore is of the kind {kind}")
    group = GROUP if kind in _KINDS_IN_GROUP else _LATER_GROUP
    return Chore(key=f"{group}/{new_id()}", kind=kind, player_id=player_id).changed(**details)


def try_now(hall: Hall, chore: Chore) -> None:
    """Never fails: the request's own commit has landed, and the upkeep will do the rest."""
    _try(hall, chore, _FIRST_PARTS.get(chore.kind, _do_whole))


def commit_and_try(hall: Hall, *changes: Change) -> None:
    """Commits the changes, then tries each chore among them."""
    hall.store.commit(*changes)
    for change in changes:
        if isinstance(change, Chore):
            try_now(hall, change)


def resume_all(hall: Hall) -> None:
    """Tries each chore once. Only then does it raise the first failure, for the alarm's sake."""
    failures = [failure for chore in _waiting(hall) if (failure := _try(hall, chore, _do_whole))]
    if failures:
        raise failures[0]


def _waiting(hall: Hall) -> Iterator[Chore]:
    for group in GROUP, _LATER_GROUP:
        for page in readable_pages(hall.store, Chore, group, size=BATCH):
            yield from page


def _do_whole(hall: Hall, chore: Chore) -> bool:
    KINDS[chore.kind](hall, chore)
    return True


def _try(hall: Hall, chore: Chore, work: Callable[[Hall, Chore], bool]) -> Exception | None:
    if chore.kind not in KINDS:
        log.warning("A %s chore is left for a newer version.", chore.kind)
        return None
    try:
        if work(hall, chore):
            _tick_off(hall, chore.key)
    except FromNewerVersion as error:
        log.warning("A %s chore is left for a newer version: %s", chore.kind, error)
    except StoreUnavailable as error:
        log.warning("A %s chore was cut short, and will resume: %s", chore.kind, error)
        return error
    except Exception as error:
        log.exception("A %s chore crashed, and will be tried again", chore.kind)
        return error
    return None


@retried
def _tick_off(hall: Hall, key: str) -> None:
    if chore := hall.store.get(Chore, key):
        hall.store.commit(Erase(chore))
