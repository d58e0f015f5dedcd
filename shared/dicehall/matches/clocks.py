"""The move clock of live Knucklebones."""

from dicehall.core.errors import Refusal
from dicehall.games.knucklebones.referee import series_of
from dicehall.matches.records import KnucklebonesMoves, Match, MatchKind, Moves

FIRST_DROP_EXTRA = 10
GIVEN_BACK_EXTRA = 10
NETWORK_GRACE = 2
LONGEST_TURN = 90
"""More than the slowest clock with all of those."""


def check_allowed(kind: MatchKind, moves: Moves) -> None:
    if kind != "live" or not isinstance(moves, KnucklebonesMoves):
        raise Refusal("invalid", "Only live Knucklebones has a clock. Leave out `move_seconds`.")


def next_deadline(match: Match, now: float) -> float:
    extra = FIRST_DROP_EXTRA if series_of(match).current.dice_played == 0 else 0
    return round(now + (match.move_seconds or 0) + extra, 3)


def turn_began_at(match: Match) -> float:
    """Version 0.2 stored only the deadline."""
    return match.turn_began_at or (match.move_deadline or 0) - next_deadline(match, 0)


def has_run_out(deadline: float, now: float) -> bool:
    return now > deadline + NETWORK_GRACE


def seat_to_move(match: Match) -> int:
    return series_of(match).current.to_move


def is_under_way(match: Match) -> bool:
    """Whether both have dropped a die. Until then, nobody can lose a clocked match."""
    series = series_of(match)
    return bool(series.finished) or series.current.dice_played >= 2
