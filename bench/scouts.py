"""Whom `dicehall moderate suspects` names as a scout: `python -m bench.scouts [HALLS]`.

Each simulated hall has its own dice, which all of its players share. The dice, the replay and the
judging are the server's own code. It is seeded, and times nothing.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from dicehall.core.days import KEPT_DAYS, WEEK_DAYS
from dicehall.daily.scout_odds import Reading, read_turn, shows_foresight
from dicehall.games.four_throws.rules import Hold, replay
from tests.support.daily_players import HONEST, SCOUTS, dice_of, perfect

DAYS = [date(2027, 3, 1) + timedelta(days=n) for n in range(KEPT_DAYS)]
FORTNIGHT = 14
HONEST_ALIKE = 4
"""How many of each honest kind a hall has."""
SLIPPING = HONEST["a random hold one time in four"]


class Kind(NamedTuple):
    habit: str
    way: str


def simulate(halls: int) -> dict[Kind, Counter[bool]]:
    """For each kind of player, how many were named and how many were not."""
    named: dict[Kind, Counter[bool]] = defaultdict(Counter)
    for hall in range(halls):
        for kind, was_named in _hall(random.Random(f"hall {hall}")):
            named[kind][was_named] += 1
    return named


def _hall(lots: random.Random) -> Iterator[tuple[Kind, bool]]:
    dice = [dice_of(lots.randbytes(32)) for _ in DAYS]

    @cache
    def read(day: int, holds: tuple[Hold, ...]) -> Reading:
        return read_turn(replay(iter(dice[day]), holds), holds)

    def career(play: Callable[..., tuple[Hold, ...]]) -> list[Reading]:
        return [read(day, play(each, lots)) for day, each in enumerate(dice)]

    def half_and_half(known: list[Reading], blind: list[Reading]) -> list[Reading]:
        return [lots.choice(pair) for pair in zip(known, blind, strict=True)]

    flawless, flawed = career(perfect), career(SLIPPING)
    for way, play in SCOUTS.items():
        known = career(play)
        for habit, turns in {
            "every day, for 14 days": known[:FORTNIGHT],
            "for 14 days, after 21 perfect ones": flawless[:-FORTNIGHT] + known[-FORTNIGHT:],
            "on half of 35 days, else perfect": half_and_half(known, flawless),
            "on half of 35 days, else with slips": half_and_half(known, flawed),
            "one day a week, else perfect": [
                (flawless if day % WEEK_DAYS else known)[day] for day in range(KEPT_DAYS)
            ],
        }.items():
            yield Kind(habit, way), _is_named_on_any_day(turns)
    for way, play in HONEST.items():
        for _ in range(HONEST_ALIKE):
            yield Kind("never", way), _is_named_on_any_day(career(play))


def _is_named_on_any_day(turns: Sequence[Reading]) -> bool:
    """As if the operator looked every morning."""
    so_far = {}
    for day, turn in zip(DAYS, turns, strict=False):
        so_far[day] = turn
        if shows_foresight(so_far, day):
            return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("halls", type=int, nargs="?", default=500)
    print("| scouts | plays | accounts | named |\n|---|---|---|---|")
    for (habit, way), named in simulate(parser.parse_args().halls).items():
        share = named[True] / named.total()
        print(f"| {habit} | {way} | {named.total():,} | {named[True]:,} ({share:.2%}) |")


if __name__ == "__main__":
    main()
