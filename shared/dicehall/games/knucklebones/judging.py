"""What a player's drops gave away, by the Oracle's chances."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from dicehall.core.dice_stream import Face, Seed, stream
from dicehall.games.knucklebones.oracle import chances
from dicehall.games.knucklebones.rules import Game, drop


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


@lru_cache(maxsize=32)
def judge_once(
    seed: Seed, drops: tuple[int, ...], seats: tuple[int, ...], forfeited_by: int | None
) -> Mapping[int, Play]:
    """Keeps the verdict. Judging is slow enough to make a retried commit lose its next race too."""
    return judge(stream(seed), drops, seats, forfeited_by)
