"""Games between players of mixed skill, which supply the positions to learn from."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicehall.games.knucklebones.solver.compiled import compiled
from dicehall.games.knucklebones.solver.lanes import NO_ROOM, Moves
from dicehall.games.knucklebones.solver.layout import CERTAIN, Values, index
from dicehall.games.knucklebones.solver.table import Table

EMPTY_LANE = 0


class Turns(NamedTuple):
    """Rolls met in play. Each array is indexed by roll, then by the column dropped in."""

    lanes: NDArray[np.int16]
    """The three lanes that the drop leaves to the opponent."""
    chances: NDArray[np.float32]
    """The opponent's exact win chance then."""
    legal: NDArray[np.bool_]
    goes_on: NDArray[np.bool_]
    """Whether the drop is legal and leaves the game unfinished."""

    def take(self, rolls: NDArray[np.int64]) -> "Turns":
        return Turns._make(field[rolls] for field in self)


def mixed_turns(table: Table, count: int, random: np.random.Generator) -> Turns:
    turns = Turns(
        lanes=np.zeros((count, 3, 3), np.int16),
        chances=np.zeros((count, 3), np.float32),
        legal=np.zeros((count, 3), np.bool_),
        goes_on=np.zeros((count, 3), np.bool_),
    )
    _play(turns, table.values, table.lanes.moves, random)
    return turns


@compiled
def _play(turns: Turns, values: Values, moves: Moves, random: np.random.Generator) -> None:
    """Each side of each game has its own mix of perfect, greedy and random drops."""
    position = np.full(3, EMPTY_LANE)
    skill, other_skill = random.random(), random.random()
    for roll in range(len(turns.lanes)):
        face = int(random.random() * moves.after.shape[1])
        perfect = random.random() < skill
        greedy = not perfect and random.random() < 2 * skill
        choice, least = 0, np.inf
        for column in range(3):
            if moves.after[position[column], face] == NO_ROOM:
                continue
            for i in range(3):
                lane = position[i]
                turns.lanes[roll, column, i] = (
                    moves.after[lane, face] if i == column else moves.mirror[lane]
                )
            a, b, c = turns.lanes[roll, column]
            chance = values[index(a, b, c)] / CERTAIN
            turns.chances[roll, column] = chance
            turns.legal[roll, column] = True
            turns.goes_on[roll, column] = not (
                moves.theirs_full[a] and moves.theirs_full[b] and moves.theirs_full[c]
            )
            lead = moves.margin[a] + moves.margin[b] + moves.margin[c]
            cost = (chance if perfect else lead if greedy else 0) + random.random() / CERTAIN
            if cost < least:
                choice, least = column, cost
        if turns.goes_on[roll, choice]:
            for i in range(3):
                position[i] = turns.lanes[roll, choice, i]
            skill, other_skill = other_skill, skill
        else:
            position[:] = EMPTY_LANE
            skill, other_skill = random.random(), random.random()
