"""What awaits a player: open matches, rematch offers and unseen results."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from dicehall.core.days import DAY, Instant
from dicehall.matches import lookup
from dicehall.matches.deadlines import needs_settling
from dicehall.matches.indexes import index_keys, new_entry
from dicehall.matches.lifecycle import READABLE_TIME, is_open, overdue
from dicehall.matches.records import HistoryEntry, IndexEntry, Match, PinCheck, place_of
from dicehall.matches.views import MatchList
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.services.jobs import AT_ONCE, JobKind
from dicehall.store.interface import Change, Conflict, Erase, StoreUnavailable
from dicehall.store.unreadable import get_readable, readable_pages

CHECK_EVERY = DAY
"""Version 0.1 entries nothing, and may run again during a rollout or after going back."""
READ_AT_ONCE = 100
WRITTEN_AT_ONCE = 25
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
    missed = [each for each in _pin_missed(hall, player_id) if place_of(each) < (cursor or "~")]
    indexed = _indexed(hall, IndexEntry.group_for("open", player_id), cursor, size + 1)
    if indexed.left_unsettled:
        _try_to_commit(hall, SETTLE_LAPSED.at(AT_ONCE, player_id))
    by_place = {place_of(match): match for match in (*missed, *indexed.matches)}
    places = sorted((each for each in by_place if each >= (indexed.stopped_at or "")), reverse=True)
    unseen = (
        []
        if cursor
        else _indexed(hall, IndexEntry.group_for("unseen", player_id), None, size).matches
    )
    views = lookup.show_all(hall, [*(by_place[each] for each in places[:size]), *unseen], player_id)
    return MatchList(
        matches=[view for view in views if not view.invited and not view.unseen],
        offers=[view for view in views if view.invited],
        unseen=[view for view in views if view.unseen],
        next=places[size - 1] if len(places) > size else indexed.stopped_at,
    )


def settle_lapsed(hall: Hall, player_id: str) -> Instant | None:
    """Settles a share of the lapsed matches that a player's list requests had no time for."""
    if not uptime.trusts_clock(hall):
        return AT_ONCE
    indexed = _with_matches(hall, IndexEntry.group_for("open", player_id), None)
    due = ((entry, read) for entry, read in indexed if read and _needs_work(hall, entry, read))
    for entry, read in islice(due, SETTLED_BY_UPKEEP):
        _settled(hall, entry, read)
    return AT_ONCE if next(due, None) else None


SETTLE_LAPSED = JobKind("settle-lapsed", settle_lapsed, most_per_run=4)


def _indexed(hall: Hall, group: str, before: str | None, wanted: int) -> _Found:
    found: list[Match] = []
    met = 0
    for looked_at, (entry, read) in enumerate(_with_matches(hall, group, before), 1):
        if read:
            needs_work = _needs_work(hall, entry, read)
            met += needs_work
            if not needs_work or met <= SETTLED_AT_ONCE:
                found += _settled(hall, entry, read)
        if len(found) == wanted:
            break
        if looked_at == LOOKED_AT:
            return _Found(found, entry.key.partition("/")[2], met > SETTLED_AT_ONCE)
    return _Found(found, None, met > SETTLED_AT_ONCE)


def _needs_work(hall: Hall, entry: IndexEntry, read: Match) -> bool:
    return entry.key not in index_keys(read) or needs_settling(read, hall.clock())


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
    if match and entry.key in index_keys(match):
        return [match]
    if match is read:  # Settling it would have erased the entry already.
        _try_to_commit(hall, Erase(entry))
    return []


def _pin_missed(hall: Hall, player_id: str) -> list[Match]:
    """The open matches that had no entry. They are listed even if the store takes no writes."""
    now, check = hall.now(), get_readable(hall.store, PinCheck, [player_id]).get(player_id)
    if check and check.alive(now):
        return []
    missed = list(_unpinned(hall, player_id))
    entries = [new_entry(IndexEntry.key_for("open", player_id, match), match) for match in missed]
    starts = range(0, len(entries), WRITTEN_AT_ONCE)
    if all(_try_to_commit(hall, *entries[start : start + WRITTEN_AT_ONCE]) for start in starts):
        check = check or PinCheck(key=player_id)
        _try_to_commit(hall, check.changed(expires_at=now + CHECK_EVERY))
    return missed


def _unpinned(hall: Hall, player_id: str) -> Iterator[Match]:
    now, group = hall.now(), IndexEntry.group_for("open", player_id)
    for entries in readable_pages(hall.store, HistoryEntry, player_id, size=READ_AT_ONCE):
        # A entry outlives its match, which outlives its deadline by READABLE_TIME.
        ids = {
            f"{group}/{each.place}": each.match_id
            for each in entries
            if each.alive(now + READABLE_TIME)
        }
        indexed = get_readable(hall.store, IndexEntry, ids)
        found = get_readable(hall.store, Match, (ids[key] for key in ids.keys() - indexed.keys()))
        yield from (match for match in found.values() if is_open(match) and not overdue(match, now))


def _try_to_commit(hall: Hall, *changes: Change) -> bool:
    with suppress(Conflict, StoreUnavailable):  # A later request will.
        hall.store.commit(*changes)
        return True
    return False
