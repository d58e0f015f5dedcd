"""Lanes: a column together with the one that faces it. A position is three of them."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicehall.games.knucklebones.oracle import every_lane, lane_key
from dicehall.games.knucklebones.rules import Column, column_score

Lane = tuple[Column, Column]
"""The column of the side about to roll, then the other side's. Both are sorted."""

NO_ROOM = -1


class Moves(NamedTuple):
    """The rules as arrays indexed by lane number, for compiled code."""

    mirror: NDArray[np.int64]
    """The same lane as the other side sees it."""
    after: NDArray[np.int64]
    """By lane and face - 1: the lane after that drop, as the other side sees it, or NO_ROOM."""
    margin: NDArray[np.int64]
    mine_full: NDArray[np.bool_]
    theirs_full: NDArray[np.bool_]


@dataclass(frozen=True)
class Game:
    faces: int = 6
    height: int = 3


class Lanes:
    """Numbers a game's lanes by their count of dice, with mirror images adjacent.

    Nobody can touch a lane again once both its columns are full, so such lanes share a number when
    their margins are equal. That makes the table a third of the size, and loses nothing.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.examples: list[Lane] = []
        self._numbers: dict[str, int] = {}
        lanes = every_lane(game.faces, game.height)
        for mine, theirs in sorted(lanes, key=lambda lane: len(lane[0]) + len(lane[1])):
            for lane in (mine, theirs), (theirs, mine):
                if self.key(lane) not in self._numbers:
                    self._numbers[self.key(lane)] = len(self.examples)
                    self.examples.append(lane)
        self.moves = self._tabulate()

    def __len__(self) -> int:
        return len(self.examples)

    def number(self, mine: Column, theirs: Column) -> int:
        return self._numbers[self.key((mine, theirs))]

    def key(self, lane: Lane) -> str:
        return lane_key(*lane, self.game.height)

    def _after(self, lane: Lane, face: int) -> int:
        mine, theirs = lane
        if len(mine) == self.game.height:
            return NO_ROOM
        return self.number(tuple(die for die in theirs if die != face), (*mine, face))

    def _tabulate(self) -> Moves:
        lanes, faces = self.examples, range(1, self.game.faces + 1)
        return Moves(
            mirror=np.array([self.number(theirs, mine) for mine, theirs in lanes]),
            after=np.array([[self._after(lane, face) for face in faces] for lane in lanes]),
            margin=np.array([column_score(a) - column_score(b) for a, b in lanes]),
            mine_full=np.array([len(mine) == self.game.height for mine, _ in lanes]),
            theirs_full=np.array([len(theirs) == self.game.height for _, theirs in lanes]),
        )
