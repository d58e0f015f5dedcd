"""Makes the computer's drop in the commit that gives it the turn, so nobody ever waits for it."""

from random import SystemRandom

from dicehall.games.knucklebones.computer import choose_column
from dicehall.games.knucklebones.referee import KnucklebonesReferee
from dicehall.matches import lifecycle
from dicehall.matches.records import COMPUTER, Match
from dicehall.services.hall import Hall
from dicehall.store.interface import Change

UNRATED_STRENGTH = 1500

_LOTS = SystemRandom()
"""Not drawn from the match's seed, or the computer's drops would say something of the dice."""


def with_reply(hall: Hall, before: Match | None, after: Match) -> tuple[Match, list[Change]]:
    seat = lifecycle.seat_of(after, COMPUTER)
    if seat is None or not lifecycle.is_open(after):
        return after, []
    referee = after.referee
    assert isinstance(referee, KnucklebonesReferee)  # The queue makes no other.
    if seat not in referee.to_move:
        return after, []
    column = choose_column(referee.game, referee.die_in_hand, _strength(after), _LOTS)
    moves = referee.play(seat, [*referee.moves.drops, column])
    return lifecycle.replied(after, moves, hall.clock()), []


def _strength(match: Match) -> int:
    """The player's rating at the start. Only the opening drop, which is no choice, precedes it."""
    return next((each.before for each in match.ratings if each), UNRATED_STRENGTH)
