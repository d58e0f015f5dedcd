"""The short lists of what awaits a player, which spare a poll from reading their whole history."""

from itertools import zip_longest

from dicehall.core.days import DAY
from dicehall.matches.lifecycle import is_open
from dicehall.matches.records import HistoryEntry, IndexEntry, Match
from dicehall.services.hall import Hall
from dicehall.store.interface import Change, Erase

SLACK = 7 * DAY
"""A entry outlives its match by this much, so that few of a challenge's drops rewrite it."""


def index_keys(match: Match) -> set[str]:
    if is_open(match):
        awaited = filter(None, (*match.seats, match.invited))
        return {IndexEntry.key_for("open", player_id, match) for player_id in awaited}
    return {IndexEntry.key_for("unseen", match.seats[seat], match) for seat in match.unseen}


def new_entry(key: str, match: Match) -> IndexEntry:
    return IndexEntry(key=key, match_id=match.key, expires_at=(match.expires_at or 0) + SLACK)


def index_changes(hall: Hall, before: Match | None, after: Match) -> list[Change]:
    """Leaves the match with exactly its own entries, each of which outlives it."""
    keys, old_keys = index_keys(after), index_keys(before) if before else set()
    if before and keys == old_keys and before.expires_at == after.expires_at:
        return []
    return entry_changes(after, hall.store.get_many(IndexEntry, keys | old_keys) if before else {})


def entry_changes(match: Match, stored: dict[str, IndexEntry]) -> list[Change]:
    """Turns the stored entries into those that the match needs."""
    keys = index_keys(match)
    changes: list[Change] = [Erase(entry) for key, entry in stored.items() if key not in keys]
    for key in sorted(keys):
        fresh, entry = new_entry(key, match), stored.get(key)
        if entry is None:
            changes.append(fresh)
        elif (entry.expires_at or 0) < (match.expires_at or 0):
            changes.append(entry.changed(expires_at=fresh.expires_at))
    return changes


def history_changes(hall: Hall, before: Match | None, after: Match) -> list[Change]:
    """Gives each seat a entry that outlives the match. If a seat changes hands, so does that."""
    needed_until = after.expires_at or 0
    if before and before.seats == after.seats and (before.expires_at or 0) >= needed_until:
        return []
    keys, old_keys = _keys(after), _keys(before) if before else []
    stored = hall.store.get_many(HistoryEntry, [*keys, *old_keys]) if before else {}
    changes: list[Change] = []
    for key, old_key in zip_longest(keys, old_keys):
        entry = stored.get(key) or HistoryEntry(key=key, match_id=after.key)
        if old_key not in keys and (old := stored.get(old_key)):
            changes.append(Erase(old))
            entry = old.changed(key=key, revision=entry.revision, expires_at=None)
        if (entry.expires_at or 0) < needed_until:
            changes.append(entry.changed(expires_at=needed_until + SLACK))
    return changes


def _keys(match: Match) -> list[str]:
    return [HistoryEntry.key_for(player_id, match) for player_id in match.seats]
