"""A player's lists: all of their matches, and what awaits them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from dicehall.core.days import Instant
from dicehall.core.errors import bad_cursor
from dicehall.core.ids import ID_PATTERN
from dicehall.matches import lookup
from dicehall.matches.indexes import Index, index_keys, index_of
from dicehall.matches.records import HistoryEntry, IndexEntry, Match, place_of
from dicehall.matches.timeouts_and_outages import needs_settling
from dicehall.matches.views import MatchList
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.services.jobs import AT_ONCE, JobKind
from dicehall.store.interface import Conflict, StoreUnavailable
from dicehall.store.unreadable import (
    Unreadable,
    get_readable,
    leave_out,
    readable_group,
    readable_pages,
)

PAGE = 30
LOOKED_AT = 120
SETTLED_AT_ONCE = 10
"""With `LOOKED_AT`, the bound on a request's work, however many of a player's matches lapsed."""
SETTLED_BY_UPKEEP = 500


def my_matches(hall: Hall, player_id: str, cursor: str | None) -> MatchList:
    found = readable_group(
        hall.store, HistoryEntry, player_id, limit=PAGE + 1, before=_start(cursor)
    )
    stored = get_readable(hall.store, Match, ids := [entry.match_id for entry in found[:PAGE]])
    listed = filter(None, (_settle(hall, stored[each]) for each in ids if each in stored))
    last = found[PAGE - 1].name_in_group if len(found) > PAGE else None
    return MatchList(matches=lookup.show_all(hall, list(listed), player_id), next=last)


def open_matches(hall: Hall, player_id: str, cursor: str | None) -> MatchList:
    """Lists the open matches, the rematch offers and, on the first page, the unseen results."""
    found, stopped_at = _indexed(hall, "open", player_id, _start(cursor), PAGE + 1)
    unseen = [] if cursor else _indexed(hall, "unseen", player_id, None, PAGE)[0]
    views = lookup.show_all(hall, [*found[:PAGE], *unseen], player_id)
    return MatchList(
        matches=[view for view in views if not view.invited and not view.unseen],
        offers=[view for view in views if view.invited],
        unseen=[view for view in views if view.unseen],
        next=place_of(found[PAGE - 1]) if len(found) > PAGE else stopped_at,
    )


def settle_lapsed(hall: Hall, player_id: str) -> Instant | None:
    """Settles a share of the lapsed matches that a player's list requests had no time for."""
    if not uptime.trusts_clock(hall):
        return AT_ONCE
    indexed = _with_matches(hall, index_of("open", player_id), None)
    due = (read for _, read in indexed if read and needs_settling(read, hall.clock()))
    for read in islice(due, SETTLED_BY_UPKEEP):
        _settle(hall, read)
    return AT_ONCE if next(due, None) else None


SETTLE_LAPSED = JobKind("settle-lapsed", settle_lapsed, most_per_run=4)


def _start(cursor: str | None) -> str | None:
    if cursor and not re.fullmatch(rf"[0-9]{{13}}-{ID_PATTERN}", cursor):
        raise bad_cursor()
    return cursor or None


def _indexed(
    hall: Hall, what: Index, player_id: str, before: str | None, wanted: int
) -> tuple[list[Match], str | None]:
    """An index's matches, newest first, and the place at which it gave up looking, if it did."""
    found: list[Match] = []
    lapsed, stopped_at = 0, None
    for count, (entry, read) in enumerate(
        _with_matches(hall, index_of(what, player_id), before), 1
    ):
        is_lapsed = read is not None and needs_settling(read, hall.clock())
        lapsed += is_lapsed
        match = (
            _settle(hall, read) if read and (not is_lapsed or lapsed <= SETTLED_AT_ONCE) else None
        )
        if match and entry.key in index_keys(match):
            found.append(match)
        if len(found) == wanted or count == LOOKED_AT:
            stopped_at = None if len(found) == wanted else entry.name_in_group
            break
    if lapsed > SETTLED_AT_ONCE:
        with suppress(Conflict, StoreUnavailable):  # It is there, or a later request will.
            hall.store.commit(SETTLE_LAPSED.at(AT_ONCE, player_id))
    return found, stopped_at


def _with_matches(
    hall: Hall, group: str, before: str | None
) -> Iterator[tuple[IndexEntry, Match | None]]:
    """Each entry with its match, or with `None` if that is gone, forgotten or unreadable."""
    for entries in readable_pages(hall.store, IndexEntry, group, size=PAGE + 1, before=before):
        stored = get_readable(hall.store, Match, (entry.match_id for entry in entries))
        alive = {key: match for key, match in stored.items() if match.alive(hall.now())}
        yield from ((entry, alive.get(entry.match_id)) for entry in entries)


def _settle(hall: Hall, match: Match) -> Match | None:
    """Settles a match that has just been read, if it is overdue. `None` leaves it out."""
    if uptime.has_surely_expired(hall, match):
        return None
    if not needs_settling(match, hall.clock()):
        return match
    try:
        return lookup.find_to_show(hall, match.key)
    except Unreadable as error:
        leave_out(error)
        return None
