"""Positions from games of mixed skill, and which of them would make a good puzzle."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicehall.games.knucklebones.rules import Column, column_score
from dicehall.games.knucklebones.solver.lanes import Lane
from dicehall.games.knucklebones.solver.table import Table

LEAST_GAP = 0.031
"""Three points of win chance, and enough over that rounding never shows fewer."""
UNDECIDED = (0.2, 0.9)
"""Outside these chances after the best drop, the game is as good as over."""
FEWEST_DICE = 6


class Candidate(NamedTuple):
    mine: list[Column]
    theirs: list[Column]
    die: int
    chances: list[float | None]

    @property
    def ranked(self) -> list[float]:
        return sorted((chance for chance in self.chances if chance is not None), reverse=True)

    @property
    def best(self) -> int:
        return self.chances.index(self.ranked[0])

    @property
    def gap(self) -> float:
        return self.ranked[0] - self.ranked[1]

    @property
    def identity(self) -> tuple[int, tuple[Lane, ...]]:
        """The same for any order of the columns, or of the dice in them."""
        lanes = zip(map(sorted, self.mine), map(sorted, self.theirs), strict=True)
        return self.die, tuple(sorted((tuple(own), tuple(facing)) for own, facing in lanes))

    @property
    def swings(self) -> list[float]:
        """What each drop gains and knocks out, which is all that the Apprentice weighs."""
        return [
            -1 if chance is None else _swing(own, facing, self.die)
            for own, facing, chance in zip(self.mine, self.theirs, self.chances, strict=True)
        ]

    def reordered(self, order: Sequence[int]) -> "Candidate":
        mine, theirs = [self.mine[i] for i in order], [self.theirs[i] for i in order]
        return Candidate(mine, theirs, self.die, [self.chances[i] for i in order])

    def line(self) -> str:
        """As in tests/vectors/positions.tsv."""
        cells = ("-" if chance is None else f"{chance:.4f}" for chance in self.chances)
        return "\t".join([f"{_write(self.mine)} {_write(self.theirs)} {self.die}", *cells])


def game_candidates(table: Table, dice: random.Random) -> list[Candidate]:
    """Plays one game, and gives the positions in it that are worth asking about."""
    return [position for position in _play(table, dice) if _is_interesting(position)]


def _is_interesting(position: Candidate) -> bool:
    return (
        len(position.ranked) > 1
        and position.gap >= LEAST_GAP
        and UNDECIDED[0] <= position.ranked[0] <= UNDECIDED[1]
        and sum(map(len, position.mine + position.theirs)) >= FEWEST_DICE
        and len(set(position.identity[1])) == 3  # Two like columns could both be ruled out.
    )


def _play(table: Table, dice: random.Random) -> Iterator[Candidate]:
    """Each side has its own mix of perfect, greedy and random drops."""
    game = table.lanes.game
    mine: list[Column] = [(), (), ()]
    theirs: list[Column] = [(), (), ()]
    skill, other_skill = dice.random(), dice.random()
    while any(len(column) < game.height for column in theirs):
        die = dice.randint(1, game.faces)
        position = Candidate(list(mine), list(theirs), die, table.drops(mine, theirs, die))
        yield position
        if dice.random() < skill:
            column = position.best
        elif dice.random() < 2 * skill:
            column = position.swings.index(max(position.swings))
        else:
            column = dice.choice([i for i in range(3) if position.chances[i] is not None])
        mine[column] = (*mine[column], die)
        theirs[column] = tuple(face for face in theirs[column] if face != die)
        mine, theirs, skill, other_skill = theirs, mine, other_skill, skill


def _swing(own: Column, facing: Column, die: int) -> int:
    return column_score((*own, die)) - column_score(own) + die * facing.count(die) ** 2


def _write(tray: list[Column]) -> str:
    return "-".join("".join(map(str, column)) or "0" for column in tray)
