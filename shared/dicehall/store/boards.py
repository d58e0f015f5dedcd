"""A board is its rows in order, with a histogram of their scores from which ranks follow."""

from dataclasses import dataclass
from typing import NamedTuple

from dicehall.core.days import Day, Instant, forgotten_at


@dataclass(frozen=True)
class Board:
    """One day's scores, the totals of the seven days that end with one, or a board of no day."""

    kind: str
    day: Day | None = None
    scores: range = range(1000)

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.day}" if self.day else self.kind

    @property
    def expires_at(self) -> Instant | None:
        return forgotten_at(self.day) if self.day else None

    @property
    def digits(self) -> int:
        """The width of a stored score. So a range can never grow by a digit, or go below zero."""
        return len(str(self.scores[-1]))


class Row(NamedTuple):
    score: int
    player_id: str


@dataclass(frozen=True)
class Rescore:
    """Moves a player from one score to another, where `None` is off the board.

    It has no condition of its own: commit it with the scorecard that it was derived from.
    """

    board: Board
    player_id: str
    old: int | None
    new: int | None
    count_later: bool = False
    """Nobody reads this board for a while, so its histogram may wait for `Store.catch_up`."""
    tidy_later: bool = False
    """The old score cannot come back within a minute, so its row may go just after the commit."""

    def __post_init__(self) -> None:
        for score in self.old, self.new:
            if score is not None and not (type(score) is int and score in self.board.scores):
                raise ValueError(f"{score} is not a score of the board {self.board.name}")
