"""The move clock of a live match."""

from dicehall.core.errors import Refusal
from dicehall.games.referee import MatchKind, Moves
from dicehall.games.registry import GAMES
from dicehall.matches.records import Match

FIRST_MOVE_EXTRA = 10
GIVEN_BACK_EXTRA = 10
REPLY_PAUSE = 1
"""A page waits about this long before it shows the computer's drop."""
NETWORK_GRACE = 2
LONGEST_TURN = 90
"""More than the slowest clock with all of those."""


def check_allowed(kind: MatchKind, moves: Moves) -> None:
    if kind != "live" or not GAMES[moves.game].takes_turns:
        detail = "Only a live match that is played in turns has a clock. Leave out `move_seconds`."
        raise Refusal("invalid", detail)


def next_deadline(match: Match, now: float) -> float:
    extra = FIRST_MOVE_EXTRA if match.referee.starts_a_game else 0
    return round(now + (match.move_seconds or 0) + extra, 3)


def extra_after_reply(match: Match) -> int:
    """If the computer has opened the game, the player has yet to arrive, like any first mover."""
    return REPLY_PAUSE + (0 if is_under_way(match) else FIRST_MOVE_EXTRA)


def has_run_out(deadline: float, now: float) -> bool:
    return now > deadline + NETWORK_GRACE


def is_under_way(match: Match) -> bool:
    """Whether a clocked match can be lost: once both have moved, or at a party from the start."""
    return match.party is not None or match.referee.moves_made >= 2
