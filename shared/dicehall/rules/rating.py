"""A rating from a player's own drops, which the dice cannot move. docs/online.md explains it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from dicehall.rules.knucklebones import Game, drop
from dicehall.rules.oracle import chances
from dicehall.rules.stream import Face

__all__ = ["PERFECT", "PROVISIONAL_MATCHES", "START", "Outcome", "Play", "judge", "rated"]

START = 1500
WORST, PERFECT = 1000, 2000
PROVISIONAL_MATCHES = 10
_PER_POINT = 250
_FULL_WEIGHT_CHOICES = 8
_MEMORY = 25
"""From this many matches on, each new one moves a rating by this share of the way."""

Outcome = Literal["won", "drawn", "lost"]


class Play(NamedTuple):
    """How well one seat played one game, in points of win chance given away."""

    drops_cost: float
    choices: int
    forfeit: float | None = None
    """The chance that the player still had, if they resigned or ran out of time."""

    @property
    def cost(self) -> float:
        return self.drops_cost + (self.forfeit or 0)

    @property
    def performance(self) -> float:
        return max(WORST, PERFECT - _PER_POINT * self.cost / max(1, self.choices))

    @property
    def weight(self) -> float:
        return 1 if self.forfeit is not None else min(1, self.choices / _FULL_WEIGHT_CHOICES)


def judge(
    dice: Iterator[Face],
    drops: Sequence[int],
    seats: Iterable[int],
    forfeited_by: int | None = None,
) -> dict[int, Play]:
    """Those seats' play in one game that seat 0 began. A forfeit is valued on the next die."""
    game, plays = Game(first=0), dict.fromkeys(seats, Play(0, 0))
    for column, die in zip(drops, dice, strict=False):
        so_far = plays.get(game.to_move)
        if so_far and len(options := chances(game, die)) > 1:
            cost = 100 * (max(options.values()) - options[column])
            plays[game.to_move] = Play(so_far.drops_cost + cost, so_far.choices + 1)
        game = drop(game, die, column)
    if forfeited_by in plays:
        movers_chance = 100 * max(chances(game, next(dice)).values())
        left = movers_chance if game.to_move == forfeited_by else 100 - movers_chance
        plays[forfeited_by] = plays[forfeited_by]._replace(forfeit=left)
    return plays


def rated(rating: float, earlier_matches: int, play: Play, outcome: Outcome) -> float:
    """The rating after this match. A winner's never falls, and a loser's never rises."""
    change = (play.performance - rating) * play.weight / min(earlier_matches + 2, _MEMORY)
    against_the_result = (outcome == "won" and change < 0) or (outcome == "lost" and change > 0)
    return rating if against_the_result else rating + change
