"""Four Throws played for the highest average score, by someone who cannot see the dice to come."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, product

from dicehall.games.four_throws.rules import MAX_HOLDS, POSITIONS, Hold, Roll, score

HOLDS: tuple[Hold, ...] = tuple(
    hold for size in range(len(POSITIONS)) for hold in combinations(POSITIONS, size)
)


def kept_by(hold: Hold, roll: Roll) -> Roll:
    return tuple(sorted(roll[at] for at in hold))


@cache
def outcomes(kept: Roll) -> dict[Roll, float]:
    """The chance of each roll, in ascending order, that a throw beside these dice can give."""
    throws = product(range(1, 7), repeat=len(POSITIONS) - len(kept))
    counts = Counter(tuple(sorted(kept + thrown)) for thrown in throws)
    return {roll: count / counts.total() for roll, count in counts.items()}


@cache
def worth(roll: Roll, throws_left: int) -> float:
    """The average final score from here."""
    holds = HOLDS if throws_left else ()
    return max([score(roll), *(worth_of_keeping(kept_by(h, roll), throws_left) for h in holds)])


@cache
def worth_of_keeping(kept: Roll, throws_left: int) -> float:
    """The average final score with these dice kept. `throws_left` counts the next throw."""
    return sum(chance * worth(roll, throws_left - 1) for roll, chance in outcomes(kept).items())


def cost_of(hold: Hold, roll: Roll, throws_left: int) -> float:
    """How many points the hold gives away, on average, against the best choice."""
    return worth(roll, throws_left) - worth_of_keeping(kept_by(hold, roll), throws_left)


def cost_of_turn(throws: Sequence[Roll], holds: Sequence[Hold]) -> float:
    """What a banked turn gave away: by each hold, and by the bank itself."""
    by_holds = sum(cost_of(hold, throws[at], MAX_HOLDS - at) for at, hold in enumerate(holds))
    return by_holds + worth(throws[-1], MAX_HOLDS - len(holds)) - score(throws[-1])


def worth_of_a_turn() -> float:
    return worth_of_keeping((), MAX_HOLDS + 1)
