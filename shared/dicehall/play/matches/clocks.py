"""The move clock of live Knucklebones."""

from dicehall.play.matches.knucklebones import series_of
from dicehall.play.refusal import Refusal
from dicehall.storage.matches import KnucklebonesMoves, Match, MatchKind, Moves

__all__ = ["check_allowed", "has_run_out", "is_under_way", "next_deadline", "seat_to_move"]

FIRST_DROP_EXTRA = 10
NETWORK_GRACE = 2


def check_allowed(kind: MatchKind, moves: Moves) -> None:
    if kind != "live" or not isinstance(moves, KnucklebonesMoves):
        raise Refusal("invalid", "Only live Knucklebones has a clock. Leave out `move_seconds`.")


def next_deadline(match: Match, seconds: int, now: float) -> float:
    extra = FIRST_DROP_EXTRA if series_of(match).current.dice_played == 0 else 0
    return round(now + seconds + extra, 3)


def has_run_out(deadline: float, now: float) -> bool:
    return now > deadline + NETWORK_GRACE


def seat_to_move(match: Match) -> int:
    return series_of(match).current.to_move


def is_under_way(match: Match) -> bool:
    """Whether both have dropped a die. Until then, nobody can lose a clocked match."""
    series = series_of(match)
    return bool(series.finished) or series.current.dice_played >= 2
