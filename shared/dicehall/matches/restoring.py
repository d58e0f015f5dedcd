"""Ends the restored matches whose later dice have been seen."""

from typing import assert_never

from dicehall.daily.restoring import _steps
from dicehall.matches.commit import MatchChange, commit_matches
from dicehall.matches.lifecycle import is_open
from dicehall.matches.records import FourThrowsMoves, KnucklebonesMoves, Match
from dicehall.services.hall import Hall
from dicehall.store.archive import Salvage


def expire_if_moved_on(hall: Hall, former: Salvage, later: Match) -> int:
    match = hall.store.get(Match, later.key)
    if not (match and is_open(match)) or (is_open(later) and _progress(later) <= _progress(match)):
        return 0
    expired = match.changed(expired=True, deadline=min(match.deadline, hall.now()))
    commit_matches(hall, MatchChange(match, expired))
    return 1


def _progress(match: Match) -> int:
    """Taking a seat counts, since it shows dice too."""
    match match.moves:
        case FourThrowsMoves(turns=turns):
            return len(match.seats) + sum(map(_steps, turns))
        case KnucklebonesMoves(drops=drops):
            return len(match.seats) + len(drops)
        case other:
            assert_never(other)
