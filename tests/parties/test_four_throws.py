"""A round of Four Throws."""

import pytest

from tests.backends import on_aws_in_prove
from tests.parties.dice import turn_of
from tests.parties.room import column, seconds_until
from tests.parties.support import bank, begin, gathered, join, read, throw, vacate
from tests.support.people import ok, refused


def first_scores(room, number, seats=(0, 1, 2)):
    return [turn_of(room.seed, number, at)["score"] for at in seats]


def test_each_seat_throws_its_own_dice_in_public(room, person):
    holds = [], [[3], [0, 2]], [[], [1], [0, 1, 3]]
    versions, rounds = [room.view()["version"]], {}
    for number in 1, 2:
        party = room.begin(number)
        versions.append(party["version"])
        assert column(party, "turn") == [
            turn_of(room.seed, number, at, finished=False) for at in range(3)
        ]
        for at, player in enumerate(room.people):
            for made in range(1, len(holds[at]) + 1):
                versions.append(ok(throw(player, room.id, number, holds[at][:made]))["version"])
                expected = turn_of(room.seed, number, at, holds[at][:made], finished=made == 3)
                shown = read(person(), room.id)["players"][at]
                assert shown["turn"] == expected
                assert shown["scores"][-1] == (expected["score"] if made == 3 else None)
            if len(holds[at]) < 3:
                versions.append(ok(bank(player, room.id, number, holds[at]))["version"])
        rounds[number] = [turn_of(room.seed, number, at, holds[at]) for at in range(3)]
    assert versions == sorted(set(versions))
    assert {number: room.turns(number) for number in rounds} == rounds
    scores = [[turns[at]["score"] for turns in rounds.values()] for at in range(3)]
    assert (room.of_players("scores"), room.of_players("total")) == (scores, [*map(sum, scores)])


@on_aws_in_prove
def test_a_throw_can_be_repeated_and_never_taken_back(room):
    room.begin()
    party = ok(throw(room.host, room.id, 1, [[1, 0]]))
    assert ok(throw(room.host, room.id, 1, [[0, 1]])) == party
    for holds in [], [[0]], [[2], [0, 1]]:
        assert refused(bank(room.host, room.id, 1, holds), 409, "stale")["party"] == party
    party = ok(bank(room.host, room.id, 1, [[0, 1]]))
    assert ok(bank(room.host, room.id, 1, [[0, 1]])) == party
    assert refused(throw(room.host, room.id, 1, [[0, 1], []]), 409, "finished")["party"] == party


@on_aws_in_prove
def test_a_throw_must_be_a_players_and_for_the_latest_round(room, bo):
    def refusal(caller, number, status, code):
        problem = refused(throw(caller, room.id, number, [[0]]), status, code)
        assert problem["party"] == read(caller, room.id)

    refusal(room.host, 1, 409, "not_started")
    room.play(1)
    refusal(room.host, 1, 409, "finished")
    refusal(room.host, 2, 409, "not_started")
    room.begin(2)
    refusal(room.host, 1, 409, "stale")
    refusal(room.host, 10**30, 409, "not_started")
    refusal(bo, 2, 403, "not_seated")
    party = room.play(2, 3)
    refusal(room.host, 3, 409, "finished")
    assert ok(bank(room.people[2], room.id, 3)) == party


@on_aws_in_prove
def test_knucklebones_has_no_turns(ana, bo):
    party_id = gathered([ana, bo], "knucklebones")
    assert refused(bank(ana, party_id, 1), 422, "invalid")["party"]["id"] == party_id


@on_aws_in_prove
def test_only_a_round_that_has_begun_can_be_read(room):
    room.begin()
    assert room.turns(1) == room.of_players("turn")
    for number in 2, 10**30:
        refused(room.host.get(f"/parties/{room.id}/rounds/{number}"), 404, "not_found")


def test_after_sixty_two_seconds_open_turns_are_banked_as_they_stand(room, clock):
    first, second, third = room.people
    assert seconds_until(room.begin()["deadline"], clock) == 60
    ok(bank(first, room.id, 1))
    clock.advance(seconds=62)
    before = ok(throw(second, room.id, 1, [[0]]))
    assert before["status"] == "playing"
    clock.advance(seconds=0.01)
    party = refused(bank(third, room.id, 1), 409, "finished")["party"]
    refused(throw(second, room.id, 1, [[0], []]), 409, "finished")
    assert (party["status"], party["deadline"]) == ("between", None)
    assert party["version"] > before["version"]
    turns = [
        turn_of(room.seed, 1, 0),
        turn_of(room.seed, 1, 1, [[0]], timed_out=True),
        turn_of(room.seed, 1, 2, timed_out=True),
    ]
    assert column(party, "scores") == [[turn["score"]] for turn in turns]
    assert column(party, "idle") == [False, False, True]
    room.begin(2)
    assert column(party, "turn") == room.turns(1) == turns


@on_aws_in_prove
def test_a_latecomer_plays_from_the_next_round_and_gets_each_missed_rounds_lowest(room, bo):
    lowest = [min(first_scores(room, number)) for number in (1, 2)]
    room.play(1)
    room.begin(2)
    late = ok(join(bo, room.id))["players"][3]
    assert (late["scores"], late["turn"], late["since"]) == ([lowest[0], None], None, 3)
    refused(bank(bo, room.id, 2), 409, "not_started")
    party = room.play(2)
    assert (party["status"], party["players"][3]["scores"]) == ("between", lowest)
    assert room.play(3)["status"] == "playing"
    late = ok(bank(bo, room.id, 3))["players"][3]
    assert late["scores"] == [*lowest, *first_scores(room, 3, [3])]
    assert (late["total"], room.turns(1)[3]) == (sum(late["scores"]), None)


@on_aws_in_prove
def test_a_leavers_turn_is_banked_when_the_round_ends_and_later_ones_score_nothing(room):
    *staying, leaver = room.people
    room.begin()
    ok(throw(leaver, room.id, 1, [[2]]))
    assert not ok(vacate(leaver, room.id, 2))["players"][2]["turn"]["finished"]
    refused(bank(leaver, room.id, 1, [[2]]), 403, "not_seated")
    turn = turn_of(room.seed, 1, 2, [[2]], timed_out=True)
    assert room.play(1, people=staying)["players"][2]["turn"] == turn
    room.begin(2)
    ok(join(leaver, room.id))
    refused(bank(leaver, room.id, 2), 409, "not_started")
    assert room.play(2, people=staying)["status"] == "between"
    assert room.play(3)["players"][2]["scores"] == [
        turn["score"],
        None,
        *first_scores(room, 3, [2]),
    ]


@on_aws_in_prove
def test_one_who_leaves_and_returns_within_a_round_carries_on(room):
    *staying, leaver = room.people
    room.begin()
    ok(vacate(leaver, room.id, 2))
    ok(join(leaver, room.id))
    assert room.play(1, people=staying)["status"] == "playing"
    assert ok(bank(leaver, room.id, 1))["status"] == "between"


@on_aws_in_prove
@pytest.mark.parametrize("by", [0, 2])
def test_a_round_ends_when_the_last_who_is_awaited_leaves_or_is_removed(room, clock, by):
    room.play(1, people=room.people[:2])
    clock.advance(seconds=10)
    party = ok(vacate(room.people[by], room.id, 2))
    assert column(party, "total") == first_scores(room, 1)
    assert (party["status"], seconds_until(party["anyone_begins_at"], clock)) == ("between", 120)


@on_aws_in_prove
@pytest.mark.parametrize("act", [None, "throw", "join", "begin"])
def test_rounds_do_not_wait_for_an_idle_player_until_they_act(room, clock, act):
    *active, idler = room.people
    room.play(1, people=active)
    clock.advance(seconds=62 + 120)
    ok(begin(idler if act == "begin" else room.host, room.id, 2))
    if act in ("throw", "join"):
        ok(throw(idler, room.id, 2, [[]]) if act == "throw" else join(idler, room.id))
    party = room.play(2, people=active)
    assert column(party, "idle") == [False, False, not act]
    assert party["status"] == ("playing" if act else "between")
    assert party["players"][2]["scores"][1] == (None if act else first_scores(room, 2)[2])


@on_aws_in_prove
def test_if_all_are_idle_a_round_lasts_until_one_of_them_has_played(room, clock):
    room.begin()
    clock.advance(seconds=63)
    ok(vacate(room.host, room.id, 0))
    assert room.begin(2)["status"] == "playing"
    assert ok(bank(room.people[1], room.id, 2))["status"] == "between"
