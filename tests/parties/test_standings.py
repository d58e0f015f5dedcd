"""Ranks, tie-breaks, and who played best."""

import json
from pathlib import Path
from statistics import mean

import pytest

from tests.backends import on_aws_in_prove
from tests.parties.dice import score_of, throws_of
from tests.parties.room import Room, column
from tests.parties.support import bank, finish, guests, join, throw, vacate
from tests.support.people import ok

VECTOR = json.loads((Path(__file__).parents[1] / "vectors/four-throws.json").read_text())["party"]


@on_aws_in_prove
def test_equal_totals_share_a_rank_and_only_a_tie_for_the_top_is_broken(person):
    room = Room(guests(person, 4), seed=33)
    between = room.play(1)
    assert (column(between, "total"), between["winner"]) == ([25, 19, 19, 14], None)
    ok(vacate(room.host, room.id, 0))
    party = ok(finish(room.host, room.id))
    assert column(between, "rank") == column(party, "rank") == [1, 2, 2, 4]
    assert (party["winner"], party["tie_breaks"]) == (0, [])


@on_aws_in_prove
@pytest.mark.parametrize(
    ("seed", "rounds", "tied", "ranks"),
    [(22440, 3, [(0, 2, 3), (0, 2)], [2, 4, 1, 2]), (656, 1, [(0, 2, 3), (2, 3)], [2, 4, 2, 1])],
)
def test_those_tied_for_the_top_roll_until_one_is_left(person, seed, rounds, tied, ranks):
    room = Room(guests(person, 4), seed=seed, rounds=3)
    party = room.play(*range(1, rounds + 1))
    if rounds < 3:
        assert (column(party, "rank"), party["tie_breaks"]) == ([1, 4, 1, 1], [])
        party = ok(finish(room.host, room.id))

    def roll(number, at):
        [dice] = throws_of(room.seed, number, at)
        return {"seat": at, "dice": dice, "score": score_of(dice)}

    rolls = [[roll(number, at) for at in seats] for number, seats in enumerate(tied, rounds + 1)]
    assert party["tie_breaks"] == rolls
    assert (column(party, "rank"), party["winner"]) == (ranks, ranks.index(1))


@pytest.mark.parametrize("by_the_clock", [False, True])
def test_cost_and_luck_are_the_averages_of_the_clients_reviews(person, clock, by_the_clock):
    room = Room(guests(person, 2), seed=int(VECTOR["seed"], 16), rounds=3)
    for number in 1, 2, 3:
        begun = room.begin(number)
        assert column(begun, "cost") == column(begun, "luck") == [None, None]
        ok(join(room.host, room.id))  # So that the round waits for them.
        turns = [each for each in VECTOR["turns"] if each["round"] == number]
        for player, turn in zip(room.people, turns, strict=True):
            ok(throw(player, room.id, number, turn["holds"], bank=not by_the_clock))
        clock.advance(seconds=63)
        assert [each["throws"] for each in room.turns(number)] == [each["throws"] for each in turns]
    for field in "cost", "luck":
        means = [mean(each[field] for each in VECTOR["turns"][at::2]) for at in (0, 1)]
        assert room.of_players(field) == [round(each, 2) for each in means]


@on_aws_in_prove
def test_awarded_rounds_have_no_cost(person, ana, bo):
    room = Room(guests(person, 2), seed=1)
    room.play(1)
    ok(join(ana, room.id))
    room.play(2)
    dice = ok(bank(ana, room.id, 2))["players"][2]["turn"]["throws"]
    ok(join(bo, room.id))
    *_, once, never = ok(finish(room.host, room.id))["players"]
    assert (never["cost"], never["luck"], never["total"] > 0) == (None, None, True)
    par = 31.37
    assert par + once["luck"] - once["cost"] == pytest.approx(score_of(dice[0]), abs=0.011)
