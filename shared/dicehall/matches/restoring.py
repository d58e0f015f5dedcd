"""Ends the restored matches whose later dice have been seen."""

from dicehall.matches.commit import MatchChange, commit_matches
from dicehall.matches.lifecycle import is_open
from dicehall.matches.records import Match
from dicehall.services.hall import Hall
from dicehall.services.restoring import CarryStep, Salvage


def expire_if_moved_on(hall: Hall, former: Salvage, later: Match) -> int:
    match = hall.store.get(Match, later.key)
    if not (match and is_open(match)) or (is_open(later) and _progress(later) <= _progress(match)):
        return 0
    expired = match.changed(expired=True, deadline=min(match.deadline, hall.now()))
    commit_matches(hall, MatchChange(match, expired))
    return 1


def _progress(match: Match) -> int:
    """Counts the moves, and the seats taken, since taking one shows dice too."""
    return len(match.seats) + match.referee.moves_made


STEPS = [CarryStep("ends of matches", Match, expire_if_moved_on)]
