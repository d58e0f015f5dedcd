"""Four Throws: scoring, and the replay of a player's holds on a stream."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dicehall.core.dice_stream import Face

Roll = tuple[Face, ...]
Hold = tuple[int, ...]
"""The positions that stay for the next throw, in ascending order."""

POSITIONS = range(4)
MAX_HOLDS = 3

STRAIGHT_BONUS = 20
BONUS_BY_REPEATS: dict[tuple[int, ...], int] = {(2, 1, 1): 5, (2, 2): 10, (3, 1): 15, (4,): 25}


class Choices(NamedTuple):
    """All that a player decides in a turn. The dice follow from these and the stream."""

    holds: tuple[Hold, ...] = ()
    finished: bool = False

    @property
    def steps(self) -> int:
        return len(self.holds) + self.finished


def make_choices(holds: Iterable[Iterable[int]], *, bank: bool) -> Choices:
    """Puts the holds in order. Raises ValueError for any that no turn could have."""
    ordered = tuple(tuple(sorted(hold)) for hold in holds)
    if len(ordered) > MAX_HOLDS:
        raise ValueError("a turn has at most three holds")
    for hold in ordered:
        if not set(hold) <= set(POSITIONS):
            raise ValueError("a hold lists positions from 0 to 3")
        if len(set(hold)) < len(hold):
            raise ValueError("a hold lists each position once")
        if len(hold) == len(POSITIONS):
            raise ValueError("a hold must leave at least one die to throw")
    return Choices(ordered, finished=bank or len(ordered) == MAX_HOLDS)


def replay(dice: Iterator[Face], holds: Iterable[Hold]) -> list[Roll]:
    throws = [tuple(next(dice) for _ in POSITIONS)]
    for hold in holds:
        throws.append(tuple(throws[-1][at] if at in hold else next(dice) for at in POSITIONS))
    return throws


def score(roll: Roll) -> int:
    return sum(roll) + bonus(roll)


def bonus(roll: Roll) -> int:
    repeats = tuple(sorted(Counter(roll).values(), reverse=True))
    if repeats in BONUS_BY_REPEATS:
        return BONUS_BY_REPEATS[repeats]
    return STRAIGHT_BONUS if max(roll) - min(roll) == len(roll) - 1 else 0
