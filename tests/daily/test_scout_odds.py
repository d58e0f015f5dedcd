import random
from datetime import date, timedelta
from itertools import product

import pytest

from bench.scouts import Kind, simulate
from dicehall.daily.scout_odds import NAMED_FROM, odds_against, read_turn, shows_foresight
from dicehall.games.four_throws.best_play import HOLDS, cost_of, worth
from dicehall.games.four_throws.rules import replay, score
from tests.support.daily_players import HONEST, SCOUTS, dice_of

FACES = range(1, 7)
DAYS = [date(2027, 3, 1) + timedelta(days=n) for n in range(14)]


def test_best_play_has_its_known_average_and_prices_a_poor_hold():
    rolls = list(product(FACES, repeat=4))
    assert sum(worth(roll, 3) for roll in rolls) / len(rolls) == pytest.approx(31.4, abs=0.05)
    assert cost_of((0, 1, 2), (6, 6, 6, 6), 1) == pytest.approx(49 - (49 + 5 * 36) / 6)


@pytest.mark.parametrize("seed", range(12))
def test_no_hold_makes_the_next_bet_pay_on_average(seed):
    """This alone is why an honest player's odds are what the report says."""
    lots = random.Random(seed)
    holds = lots.choices(HOLDS, k=1 + seed % 3)
    seen = dice_of(lots.randbytes(32))[: 4 + sum(4 - len(hold) for hold in holds[:-1])]
    before = read_turn(replay(iter(seen), holds[:-1]), holds[:-1])
    after = [
        read_turn(replay(iter(seen + thrown), holds), holds)
        for thrown in product(FACES, repeat=4 - len(holds[-1]))
    ]
    means = [sum(each) / len(after) for each in zip(*(a.winnings for a in after), strict=True)]
    assert means == pytest.approx(before.winnings)
    assert sum(each.throws[-1].luck for each in after) == pytest.approx(0, abs=1e-6)


def test_perfect_holds_are_never_named_however_lucky():
    lucky = read_turn([(6, 6, 1, 2), (6, 6, 6, 6)], [(0, 1)])
    turns = dict.fromkeys(DAYS, lucky)
    assert odds_against(turns, DAYS[-1]) > NAMED_FROM
    assert not shows_foresight(turns, DAYS[-1])


@pytest.mark.parametrize("way", SCOUTS)
def test_a_simulated_scout_gets_the_days_best_score(way):
    lines = [line for length in range(4) for line in product(HOLDS, repeat=length)]
    for number in range(3):
        dice = dice_of(bytes([number]))
        best = max(score(replay(iter(dice), line)[-1]) for line in lines)
        assert score(replay(iter(dice), SCOUTS[way](dice))[-1]) == best


def shares_named(halls):
    return {kind: named[True] / named.total() for kind, named in simulate(halls).items()}


def test_a_few_simulated_halls_name_scouts_and_nobody_else():
    named = shares_named(3)
    assert named[Kind("every day, for 14 days", "the shortest best line")] == 1
    assert [named[Kind("never", way)] for way in HONEST] == [0] * len(HONEST)


@pytest.mark.prove
def test_scouts_are_named_and_honest_players_are_not():
    named = shares_named(250)
    for way in SCOUTS:
        assert named[Kind("every day, for 14 days", way)] >= 0.95
        assert named[Kind("on half of 35 days, else perfect", way)] >= 0.8
    for way in HONEST:
        assert named[Kind("never", way)] <= 0.001
