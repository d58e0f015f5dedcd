"""The ladder's Player, Expert and Master, who grade a puzzle's difficulty.

They are copies of the client's `ai/opponents.ts`. The client's own are what the tests try on the
finished puzzles.
"""

from math import exp
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicehall.games.knucklebones.rules import Column, column_score
from dicehall.games.knucklebones.solver.compiled import compiled
from dicehall.games.knucklebones.solver.lanes import NO_ROOM, Lane, Lanes, Moves

_ILLEGAL = -1.0


class Style(NamedTuple):
    """How many dice are read, and the weights that the client's `ai/evaluation.ts` explains."""

    dice: int
    my_exposure: float
    their_exposure: float
    open_pip: float
    free_cell: float
    roll: float
    doubt: float
    doubt_per_cell: float


PLAYER = Style(1, 0.2, 0.1, 0.2, 0.0, 0.0, 20.0, 0.0)
EXPERT = Style(2, 0.3, 0.3, 0.3, 2.0, 9.0, 10.0, 0.0)
MASTER = Style(4, 0.22, 0.24, 0.34, 1.8, 7.5, 3.5, 2.0)


class _Judge(NamedTuple):
    style: Style
    worths: NDArray[np.float64]
    rooms: NDArray[np.int64]
    """By lane: the free cells of the side about to roll."""


class Reader:
    def __init__(self, lanes: Lanes, style: Style) -> None:
        height = lanes.game.height
        self._lanes = lanes
        self._judge = _Judge(
            style,
            np.array([_lane_worth(lane, style, height) for lane in lanes.examples]),
            np.array([height - len(mine) for mine, _ in lanes.examples]),
        )

    def merits(self, mine: list[Column], theirs: list[Column], die: int) -> list[float]:
        """Its guess at the mover's chance after each drop; below zero for a full column."""
        moves, judge = self._lanes.moves, self._judge
        a, b, c = map(self._lanes.number, mine, theirs)
        return [
            _after_drop(moves, judge, into, die - 1, second, third, judge.style.dice)
            for into, second, third in ((a, b, c), (b, a, c), (c, a, b))
        ]


def _lane_worth(lane: Lane, style: Style, height: int) -> float:
    mine, theirs = lane
    i_have_room, they_have_room = len(mine) < height, len(theirs) < height
    return (
        column_score(mine) * (1 - style.my_exposure * they_have_room)
        - column_score(theirs) * (1 - style.their_exposure * i_have_room)
        + style.open_pip * (sum(mine) * i_have_room - sum(theirs) * they_have_room)
        - style.free_cell * (len(theirs) - len(mine))
    )


@compiled
def _after_drop(
    moves: Moves, judge: _Judge, into: int, face: int, second: int, third: int, dice: int
) -> float:
    a, b, c = moves.after[into, face], moves.mirror[second], moves.mirror[third]
    if a == NO_ROOM:
        return _ILLEGAL
    rooms, style = judge.rooms, judge.style
    room_left = rooms[moves.mirror[a]] + rooms[second] + rooms[third]
    if room_left == 0:
        return float(1 - np.sign(moves.margin[a] + moves.margin[b] + moves.margin[c])) / 2
    if dice == 1:
        lead = judge.worths[a] + judge.worths[b] + judge.worths[c] + style.roll
        drops_to_go = min(room_left, rooms[a] + rooms[b] + rooms[c])
        return 1 - 1 / (1 + exp(-lead / (style.doubt + style.doubt_per_cell * drops_to_go)))
    faces, replies = moves.after.shape[1], 0.0
    for reply in range(faces):
        replies += max(
            _after_drop(moves, judge, a, reply, b, c, dice - 1),
            _after_drop(moves, judge, b, reply, a, c, dice - 1),
            _after_drop(moves, judge, c, reply, a, b, dice - 1),
        )
    return float(1 - replies / faces)
