"""A board is its rows in order, with a histogram of their scores from which ranks follow.

All that a store asks of a board is its `name`, its range of `scores` and when it `expires_at`.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from dicehall.core.days import Day, Instant, forgotten_at

Span = Literal["daily", "week"]


class Board(NamedTuple):
    """Of the ranked daily: one day's scores, or the totals of the seven days that end with it."""

    span: Span
    day: Day

    @property
    def name(self) -> str:
        return f"{self.span}:{self.day}"

    @property
    def scores(self) -> range:
        return range(1000)

    @property
    def expires_at(self) -> Instant:
        return forgotten_at(self.day)


class PermanentBoard(NamedTuple):
    """Belongs to no day. A row stays until it is taken off."""

    name: str
    scores: range

    @property
    def expires_at(self) -> None:
        return None


AnyBoard = Board | PermanentBoard


def score_digits(board: AnyBoard) -> int:
    """Part of the stored format: a board's range can never grow by a digit, or go below zero."""
    return len(str(board.scores[-1]))


class Row(NamedTuple):
    score: int
    player_id: str


@dataclass(frozen=True)
class Rescore:
    """Moves a player from one score to another, where `None` is off the board.

    It has no condition of its own: commit it with the scorecard that it was derived from.
    """

    board: AnyBoard
    player_id: str
    old: int | None
    new: int | None
    count_later: bool = False
    """Nobody reads this board for a while, so its histogram may wait for `Store.catch_up`."""

    def __post_init__(self) -> None:
        for score in self.old, self.new:
            if score is not None and not (type(score) is int and score in self.board.scores):
                raise ValueError(f"{score} is not a score of the board {self.board.name}")
