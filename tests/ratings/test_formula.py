from itertools import repeat
from pathlib import Path
from statistics import fmean

import pytest

from dicehall.games.knucklebones.judging import Play, judge
from dicehall.games.knucklebones.oracle import chances
from dicehall.games.knucklebones.rules import Game, drop
from dicehall.ratings.formula import is_provisional, performance_of, rated, weight_of

POSITIONS = Path(__file__).parents[1] / "vectors/positions.tsv"


def tray(text):
    return tuple(tuple(map(int, column.strip("0"))) for column in text.split("-"))


def test_the_network_is_close_to_an_independent_solver():
    errors = []
    for line in POSITIONS.read_text().splitlines()[1:301]:
        position, *exact = line.split("\t")
        mine, theirs, die = position.split()
        found = chances(Game(0, (tray(mine), tray(theirs))), int(die))
        assert list(found) == [column for column in range(3) if exact[column] != "-"]
        errors += [abs(chance - float(exact[column])) for column, chance in found.items()]
    assert fmean(errors) < 0.006


def test_a_seat_pays_for_its_own_drops_alone():
    before = drop(drop(Game(0), 1, 0), 6, 1)
    options = chances(before, 6)
    missed_knock_out = 100 * (options[1] - options[2])
    assert missed_knock_out > 1
    first, second = judge(iter([1, 6, 6]), [0, 1, 2], (0, 1)).values()
    assert (first.choices, first.cost) == (2, pytest.approx(missed_knock_out))
    assert second.choices == 1
    assert first.stake == pytest.approx(100 * (options[1] - fmean(options.values())))
    assert judge(iter([1, 6, 6]), [0, 1, 2], (1,), forfeited_by=0) == {1: second}


@pytest.mark.parametrize("die", range(1, 7))
def test_nothing_is_at_stake_in_a_games_first_drop(die):
    play = judge(iter([die]), [1], (0,))[0]
    assert (play.stake, performance_of(play), weight_of(play)) == (0, None, 0)
    assert rated(1500, 0, play) == 1500


def test_a_forced_drop_is_no_choice():
    dice = [face for _ in range(7) for face in (1, 2)]
    drops = [column for column in (0, 0, 0, 1, 1, 1, 2) for _ in range(2)]
    assert judge(iter(dice), drops, (0,))[0].choices == 6


def test_a_forfeit_costs_the_chance_that_was_left():
    mover, waiter = (judge(repeat(4), [0, 1], (0, 1), seat)[seat] for seat in (0, 1))
    best = 100 * max(chances(drop(drop(Game(0), 4, 0), 4, 1), 4).values())
    assert (mover.forfeit, waiter.forfeit) == (best, 100 - best)
    assert (mover.cost, mover.stake) == (best, best)


@pytest.mark.parametrize(
    ("before", "earlier_weight", "play", "after"),
    [
        (1500, 0, Play(0, 50), 1750),
        (1500, 0, Play(40, 50), 1350),
        (1500, 0, Play(0, 12.5), 1600),
        (1500, 3, Play(0, 50), 1600),
        (1500, 23, Play(0, 50), 1520),
        (1500, 500, Play(0, 50), 1520),
        pytest.param(1500, 500, Play(0, 400), 1540, id="a match weighs two at most"),
        pytest.param(1500, 0, Play(900, 50), 1250, id="no worse than at random"),
        pytest.param(1500, 500, Play(8, 5), 1495.6, id="a slip at a small stake counts whole"),
        pytest.param(1500, 500, Play(14, 5), 1494, id="up to ten points"),
        pytest.param(1001, 0, Play(8, 5), 1000, id="the floor"),
        (1500, 0, Play(0, 10, forfeit=40), 1350),
        pytest.param(1500, 0, Play(0, 45, forfeit=5), 1500, id="a forfeit never gains"),
    ],
)
def test_a_rating_moves_toward_the_performance(before, earlier_weight, play, after):
    assert rated(before, earlier_weight, play) == pytest.approx(after)


def test_a_rating_is_provisional_until_it_has_both_the_matches_and_the_weight():
    careers = (9, 18), (400, 4.9), (10, 5)
    assert [is_provisional(*career) for career in careers] == [True, True, False]
