"""Whether a player's holds show that they knew the dice to come. See docs/guide/fairness.md.

Before each throw we bet, at the dice's true odds, that it will suit a scout. Nobody who cannot see
that throw can make the bet pay on average, however well or badly they hold. So for such a player
the winnings multiply by N with a chance of at most 1 in N.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import prod
from statistics import fmean
from typing import NamedTuple

from dicehall.core.days import Day
from dicehall.games.four_throws.best_play import (
    HOLDS,
    cost_of,
    kept_by,
    outcomes,
    worth,
    worth_of_keeping,
)
from dicehall.games.four_throws.rules import MAX_HOLDS, Hold, Roll, score

NAMED_FROM = 2000
"""The odds against an honest player from which an account is named."""
FEWEST_POOR_HOLDS = 3
"""All perfect players share one run of luck, and would otherwise be named together."""
RECENT_DAYS = 14
"""These are also weighed alone, so that honest weeks do not hide someone who has just begun."""
_POOR_FROM = 0.01

# The rest says where to bet. Other figures would find fewer scouts, but accuse nobody more often.
_DAYS_WITH_NO_BETTER = {
    29: 0.006,
    30: 0.03,
    33: 0.07,
    34: 0.15,
    37: 0.24,
    38: 0.75,
    41: 0.84,
    45: 0.92,
    49: 1.0,
}
"""From each score up, the share of days on which no line beats it."""
_GOING_ON = 3
"""How much more a scout gets from a roll's further throws than a blind player would."""


class _Habit(NamedTuple):
    """A kind of scout: the odds that they are scouting today, and what a hold does to those."""

    odds: float
    after_best_hold: float
    after_poor_hold: float


_HABITS = (_Habit(30, 1, 1), _Habit(1, 0.6, 10), _Habit(1, 0.6, 2))
"""One who nearly always scouts, and two who play half their days blind: well, and less well."""


class Throw(NamedTuple):
    cost: float
    """The points that the hold before it gave away, on average."""
    luck: float
    """The points that it brought, beyond the average for that hold."""
    payout: float
    """What it made of a stake of 1."""

    @property
    def after_poor_hold(self) -> bool:
        return self.cost >= _POOR_FROM


class Reading(NamedTuple):
    throws: tuple[Throw, ...]
    winnings: tuple[float, ...]
    """What the whole turn made of a stake of 1, for each kind of scout."""


def read_turn(rolls: Sequence[Roll], holds: Sequence[Hold]) -> Reading:
    throws = tuple(_throws(rolls, holds))
    return Reading(throws, tuple(_winnings(throws, habit) for habit in _HABITS))


def shows_foresight(turns: Mapping[Day, Reading], last_day: Day) -> bool:
    return (
        odds_against(turns, last_day) >= NAMED_FROM
        and len(poor_throws(turns.values())) >= FEWEST_POOR_HOLDS
    )


def poor_throws(turns: Iterable[Reading]) -> list[Throw]:
    return [throw for turn in turns for throw in turn.throws if throw.after_poor_hold]


def odds_against(turns: Mapping[Day, Reading], last_day: Day) -> float:
    """The odds against such turns being honest: N has a chance of at most 1 in N.

    Leave none of a player's turns out.
    """
    recent = [turn for day, turn in turns.items() if (last_day - day).days < RECENT_DAYS]
    return fmean(
        prod(turn.winnings[habit] for turn in span)
        for span in (turns.values(), recent)
        for habit in range(len(_HABITS))
    )


def _throws(rolls: Sequence[Roll], holds: Sequence[Hold]) -> Iterator[Throw]:
    for at, hold in enumerate(holds):
        kept, left = kept_by(hold, rolls[at]), MAX_HOLDS - at
        thrown, to_beat = tuple(sorted(rolls[at + 1])), max(map(score, rolls[: at + 1]))
        yield Throw(
            cost=cost_of(hold, rolls[at], left),
            luck=worth(thrown, left - 1) - worth_of_keeping(kept, left),
            payout=_appeal(thrown, left - 1, to_beat) / _mean_appeal(kept, left, to_beat),
        )


def _winnings(throws: Sequence[Throw], habit: _Habit) -> float:
    """Stakes a share that follows the odds, and never depends on the throw that it is staked on."""
    winnings, odds = 1.0, habit.odds
    for throw in throws:
        odds *= habit.after_poor_hold if throw.after_poor_hold else habit.after_best_hold
        winnings *= (1 + odds * throw.payout) / (1 + odds)
        odds *= throw.payout
    return winnings


@cache
def _appeal(roll: Roll, throws_left: int, to_beat: int) -> float:
    """Roughly how likely a scout's line is to end on this roll, or to pass through it."""
    points = score(roll)
    shares = (share for least, share in _DAYS_WITH_NO_BETTER.items() if points >= least)
    ending = max(shares, default=0) if points > to_beat else 0
    if throws_left == 0:
        return ending + 1e-4  # No outcome loses the whole stake.
    best = max(points, to_beat)
    onward = fmean(_mean_appeal(kept_by(hold, roll), throws_left, best) for hold in HOLDS)
    return ending + _GOING_ON * onward


@cache
def _mean_appeal(kept: Roll, throws_left: int, to_beat: int) -> float:
    rolls = outcomes(kept).items()
    return sum(chance * _appeal(roll, throws_left - 1, to_beat) for roll, chance in rolls)
