"""A rating from what a player did with what was at stake. See docs/guide/online.md."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from dicehall.core.dice_stream import Face
from dicehall.games.knucklebones.oracle import chances
from dicehall.games.knucklebones.rules import Game, drop

START = 1500
WORST, PERFECT = 1000, 2000
_SETTLED_MATCHES, _SETTLED_WEIGHT = 10, 5
_USUAL_STAKE = 50
_MOST_WEIGHT = 2
UNFORGIVEN_COST = 10
"""So much counts however little was at stake, or cutting a match short would erase a slip."""
_MEMORY = 25
"""From this much weight on, a usual match moves a rating by this share of the way."""


class Play(NamedTuple):
    """How well one seat played one game, in points of win chance."""

    drops_cost: float = 0
    drops_stake: float = 0
    """What dropping at random would have given away, on average."""
    choices: int = 0
    forfeit: float | None = None
    """The chance that the player still had, if they resigned or ran out of time."""

    @property
    def cost(self) -> float:
        return self.drops_cost + (self.forfeit or 0)

    @property
    def stake(self) -> float:
        return self.drops_stake + (self.forfeit or 0)

    @property
    def performance(self) -> float | None:
        """The rating that this game alone is worth. A slip may put it below `WORST`."""
        if not self.stake:
            return None
        counted = min(self.cost, max(self.stake, UNFORGIVEN_COST))
        return PERFECT - (PERFECT - WORST) * counted / self.stake

    @property
    def weight(self) -> float:
        return min(_MOST_WEIGHT, self.stake / _USUAL_STAKE)

    def with_drop(self, game: Game, die: Face, column: int) -> "Play":
        options = chances(game, die)
        if len(options) == 1:
            return self
        best = max(options.values())
        costs = {each: 100 * (best - chance) for each, chance in options.items()}
        stake = fmean(costs.values())
        return Play(self.drops_cost + costs[column], self.drops_stake + stake, self.choices + 1)


def judge(
    dice: Iterator[Face],
    drops: Sequence[int],
    seats: Iterable[int],
    forfeited_by: int | None = None,
) -> dict[int, Play]:
    """Those seats' play in one game that seat 0 began. A forfeit is valued on the next die."""
    game, plays = Game(first=0), dict.fromkeys(seats, Play())
    for column, die in zip(drops, dice, strict=False):
        if game.to_move in plays:
            plays[game.to_move] = plays[game.to_move].with_drop(game, die, column)
        game = drop(game, die, column)
    if forfeited_by in plays:
        movers_chance = 100 * max(chances(game, next(dice)).values())
        left = movers_chance if game.to_move == forfeited_by else 100 - movers_chance
        plays[forfeited_by] = plays[forfeited_by]._replace(forfeit=left)
    return plays


def rated(rating: float, earlier_weight: float, play: Play) -> float:
    """The rating after this match. Who won plays no part, except that a forfeit never gains."""
    if play.performance is None:
        return rating
    share = play.weight / min(earlier_weight + play.weight + 1, _MEMORY)
    after = max(WORST, rating + (play.performance - rating) * share)
    return after if play.forfeit is None else min(rating, after)


def is_provisional(matches: int, weight: float) -> bool:
    return matches < _SETTLED_MATCHES or weight < _SETTLED_WEIGHT
