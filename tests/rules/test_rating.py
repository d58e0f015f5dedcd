from itertools import repeat
from pathlib import Path
from statistics import fmean

import pytest

from dicehall.rules.knucklebones import Game, drop
from dicehall.rules.oracle import chances
from dicehall.rules.rating import Play, judge, rated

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
    assert judge(iter([1, 6, 6]), [0, 1, 2], (1,), forfeited_by=0) == {1: second}


def test_a_forced_drop_is_no_choice():
    dice = [face for _ in range(7) for face in (1, 2)]
    drops = [column for column in (0, 0, 0, 1, 1, 1, 2) for _ in range(2)]
    assert judge(iter(dice), drops, (0,))[0].choices == 6


def test_a_forfeit_costs_the_chance_that_was_left():
    mover, waiter = (judge(repeat(4), [0, 1], (0, 1), seat)[seat] for seat in (0, 1))
    best = 100 * max(chances(drop(drop(Game(0), 4, 0), 4, 1), 4).values())
    assert (mover.forfeit, waiter.forfeit) == (best, 100 - best)


@pytest.mark.parametrize(
    ("earlier", "play", "outcome", "after"),
    [
        (0, Play(10, 10), "won", 1625),
        (0, Play(4, 4), "won", 1562.5),
        (3, Play(10, 10), "won", 1550),
        (23, Play(10, 10), "won", 1510),
        (500, Play(10, 10), "won", 1510),
        (0, Play(10, 10), "drawn", 1625),
        (0, Play(10, 10), "lost", 1500),
        (0, Play(30, 10), "lost", 1375),
        (0, Play(30, 10), "drawn", 1375),
        (0, Play(30, 10), "won", 1500),
        (0, Play(900, 10), "lost", 1250),
        (0, Play(0, 2, forfeit=6), "lost", 1375),
    ],
)
def test_a_rating_moves_toward_the_performance(earlier, play, outcome, after):
    assert rated(1500, earlier, play, outcome) == after
