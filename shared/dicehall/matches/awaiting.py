"""What awaits a player: open matches, rematch offers and unseen results."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from dicehall.core.days import Instant
from dicehall.matches import lookup
from dicehall.matches.deadlines import needs_settling
from dicehall.matches.indexes import index_keys
from dicehall.matches.records import IndexEntry, Match, place_of
from dicehall.matches.views import MatchList
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.services.jobs import AT_ONCE, JobKind
from dicehall.store.interface import Conflict, StoreUnavailable
from dicehall.store.unreadable import get_readable, readable_pages

LOOKED_AT = 120
SETTLED_AT_ONCE = 10
"""With `LOOKED_AT`, the bound on a request's work, however many of a player's matches lapsed."""
SETTLED_BY_UPKEEP = 500


class _Found(NamedTuple):
    matches: list[Match]
    """Newest first."""
    stopped_at: str | None
    """The place of the last entry looked at, if there may be others beyond it."""
    left_unsettled: bool


def open_matches(hall: Hall, player_id: str, cursor: str | None) -> MatchList:
    lookup.check_cursor(cursor)
    size = lookup.PAGE
    indexed = _indexed(hall, IndexEntry.group_for("open", player_id), cursor, size + 1)
    if indexed.left_unsettled:
        with suppress(Conflict, StoreUnavailable):  # It is there, or a later request will.
            hall.store.commit(SETTLE_LAPSED.at(AT_ONCE, player_id))
    found = indexed.matches
    unseen = (
        []
        if cursor
        else _indexed(hall, IndexEntry.group_for("unseen", player_id), None, size).matches
    )
    views = lookup.show_all(hall, [*found[:size], *unseen], player_id)
    return MatchList(
        matches=[view for view in views if not view.invited and not view.unseen],
        offers=[view for view in views if view.invited],
        unseen=[view for view in views if view.unseen],
        next=place_of(found[size - 1]) if len(found) > size else indexed.stopped_at,
    )


def settle_lapsed(hall: Hall, player_id: str) -> Instant | None:
    """Settles a share of the lapsed matches that a player's list requests had no time for."""
    if not uptime.trusts_clock(hall):
        return AT_ONCE
    indexed = _with_matches(hall, IndexEntry.group_for("open", player_id), None)
    due = (read for _, read in indexed if read and needs_settling(read, hall.clock()))
    for read in islice(due, SETTLED_BY_UPKEEP):
        lookup.settle_for_list(hall, read)
    return AT_ONCE if next(due, None) else None


SETTLE_LAPSED = JobKind("settle-lapsed", settle_lapsed, most_per_run=4)


def _indexed(hall: Hall, group: str, before: str | None, wanted: int) -> _Found:
    found: list[Match] = []
    met = 0
    for looked_at, (entry, read) in enumerate(_with_matches(hall, group, before), 1):
        if read:
            lapsed = needs_settling(read, hall.clock())
            met += lapsed
            if not lapsed or met <= SETTLED_AT_ONCE:
                found += _settled(hall, entry, read)
        if len(found) == wanted:
            break
        if looked_at == LOOKED_AT:
            return _Found(found, entry.key.partition("/")[2], met > SETTLED_AT_ONCE)
    return _Found(found, None, met > SETTLED_AT_ONCE)


def _with_matches(
    hall: Hall, group: str, before: str | None
) -> Iterator[tuple[IndexEntry, Match | None]]:
    """`None` stands for a match that is gone, forgotten or unreadable."""
    for entries in readable_pages(
        hall.store, IndexEntry, group, size=lookup.PAGE + 1, before=before
    ):
        stored = get_readable(hall.store, Match, (entry.match_id for entry in entries))
        alive = {key: match for key, match in stored.items() if match.alive(hall.now())}
        yield from ((entry, alive.get(entry.match_id)) for entry in entries)


def _settled(hall: Hall, entry: IndexEntry, read: Match) -> list[Match]:
    """The match, if it still belongs on the entry's list."""
    match = lookup.settle_for_list(hall, read)
    return [match] if match and entry.key in index_keys(match) else []
