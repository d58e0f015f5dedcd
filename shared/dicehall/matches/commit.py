"""The one way in which a use case writes a match. The tests fail any other."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from dicehall.matches.hooks import match_changed, matches_changed
from dicehall.matches.indexes import list_changes
from dicehall.matches.notices import Views, announce
from dicehall.matches.records import Match
from dicehall.services.hall import Hall
from dicehall.store.interface import Change

MATCHES_AT_ONCE = 10
"""So many unrated matches can begin or end in one commit, with all that follows from that."""


class MatchChange(NamedTuple):
    before: Match | None
    """As it was read, or `None` for a new match."""
    after: Match


class Committed(NamedTuple):
    match: Match
    """As stored, with what its beginning or end has added to it."""
    views: Views
    """Those that were made for its notices."""


def commit_matches(
    hall: Hall, *changes: MatchChange, also: Iterable[Change] = ()
) -> list[Committed]:
    """Commits the matches, all that follows from their changes, and `also`: all of it, or none."""
    completed = [_completed(hall, *change) for change in changes]
    amended = [change for change, _ in completed]
    stored = [change.after for change in amended]
    sequels = [*chain.from_iterable(matches_changed.answers(hall, amended))]
    following = [*(more for _, more in completed), *(each.changes for each in sequels)]
    hall.store.commit(*stored, *chain.from_iterable(following), *also)
    if any(each.move_deadline for each in stored):
        hall.live_play.latest_turn_at = hall.clock()
    views = announce(hall, amended)
    for each in sequels:
        each.announce()
    return list(map(Committed, stored, views))


def _completed(hall: Hall, before: Match | None, after: Match) -> tuple[MatchChange, list[Change]]:
    """Adds whatever must be stored together with this change, whichever request made it."""
    after, following = match_changed.amend(hall, before, after)
    return MatchChange(before, after), [*following, *list_changes(hall, before, after)]
