"""The entries that list a match under each of its players."""

from itertools import zip_longest

from dicehall.core.days import DAY
from dicehall.matches.records import Match, Seating
from dicehall.services.hall import Hall
from dicehall.store.interface import Change, Erase

SLACK = 7 * DAY
"""A seating outlives its match by this much, so that few of a challenge's drops rewrite it."""


def seating_changes(hall: Hall, before: Match | None, after: Match) -> list[Change]:
    """Gives each seat a seating that outlives the match. If a seat changes hands, so does that."""
    needed_until = after.expires_at or 0
    if before and before.seats == after.seats and (before.expires_at or 0) >= needed_until:
        return []
    keys, old_keys = _keys(after), _keys(before) if before else []
    stored = hall.store.get_many(Seating, [*keys, *old_keys]) if before else {}
    changes: list[Change] = []
    for key, old_key in zip_longest(keys, old_keys):
        seating = stored.get(key) or Seating(key=key, match_id=after.key)
        if old_key not in keys and (old := stored.get(old_key)):
            changes.append(Erase(old))
            seating = old.changed(key=key, revision=seating.revision, expires_at=None)
        if (seating.expires_at or 0) < needed_until:
            changes.append(seating.changed(expires_at=needed_until + SLACK))
    return changes


def _keys(match: Match) -> list[str]:
    return [Seating.key_for(player_id, match) for player_id in match.seats]
