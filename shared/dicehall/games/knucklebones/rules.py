"""Knucklebones: drops, knock-outs and scores, through the games of a series."""

from collections.abc import Iterable
from typing import NamedTuple

from dicehall.core.dice_stream import Face

Column = tuple[Face, ...]
"""Dice from the middle of the table outward."""
Tray = tuple[Column, ...]

HEIGHT = 3
DICE_LIMIT = 200
EMPTY_TRAY: Tray = ((), (), ())


class Game(NamedTuple):
    first: int
    trays: tuple[Tray, Tray] = (EMPTY_TRAY, EMPTY_TRAY)
    dice_played: int = 0

    @property
    def to_move(self) -> int:
        return (self.first + self.dice_played) % 2

    @property
    def over(self) -> bool:
        return self.dice_played >= DICE_LIMIT or is_full(self.trays[0]) or is_full(self.trays[1])

    @property
    def scores(self) -> tuple[int, int]:
        return tray_score(self.trays[0]), tray_score(self.trays[1])


class Series(NamedTuple):
    """A best of so many games. Seat 0 rolls first in the first of them."""

    best_of: int
    finished: tuple[Game, ...] = ()
    current: Game = Game(first=0)

    @property
    def points(self) -> tuple[float, float]:
        scores = (game.scores for game in self.finished)
        first_seat = sum(0.5 if a == b else float(a > b) for a, b in scores)
        return first_seat, len(self.finished) - first_seat

    @property
    def over(self) -> bool:
        games_left = self.best_of - len(self.finished)
        first_seat, second_seat = self.points
        return games_left == 0 or abs(first_seat - second_seat) > games_left


def tray_score(tray: Tray) -> int:
    return sum(map(column_score, tray))


def column_score(column: Column) -> int:
    return sum(face * column.count(face) for face in column)


def is_full(tray: Tray) -> bool:
    return min(map(len, tray)) == HEIGHT


def drop(game: Game, die: Face, column: int) -> Game:
    """Drops the die and knocks out its twins opposite. Raises ValueError if the column is full."""
    seat = game.to_move
    mine, theirs = list(game.trays[seat]), list(game.trays[1 - seat])
    if len(mine[column]) == HEIGHT:
        raise ValueError("that column is full")
    mine[column] += (die,)
    if die in theirs[column]:
        theirs[column] = tuple(face for face in theirs[column] if face != die)
    trays = (tuple(mine), tuple(theirs)) if seat == 0 else (tuple(theirs), tuple(mine))
    return Game(game.first, trays, game.dice_played + 1)


def replay(best_of: int, dice: Iterable[Face], drops: Iterable[int]) -> Series:
    """Plays each drop with the next die. Raises ValueError for one that cannot be made."""
    finished: tuple[Game, ...] = ()
    game = Game(first=0)
    for column, die in zip(drops, dice, strict=False):
        if finished and game.dice_played == 0 and Series(best_of, finished).over:
            raise ValueError("the series is over")
        game = drop(game, die, column)
        if game.over:
            finished, game = (*finished, game), Game(first=1 - game.first)
    return Series(best_of, finished, game)
