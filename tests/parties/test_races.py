"""Two requests at once. The second is made between the first's reading and its commit."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import pytest

from dicehall.parties.lookup import find_party
from dicehall.services.live_play import LivePlay
from tests.backends import on_aws_in_prove, only_embedded
from tests.matches.support import before_next_commit
from tests.parties.dice import turn_of
from tests.parties.room import column
from tests.parties.support import bank, begin, finish, join, open_party, throw, vacate
from tests.support.people import ok, refused


@pytest.fixture
def race(backend, monkeypatch):
    """Gives the answers of the overtaken request and of the other."""

    def run(slow, quick):
        overtook = []
        before_next_commit(monkeypatch, backend.hall.store, lambda: overtook.append(quick()))
        return slow(), overtook[0]

    return run


@pytest.mark.parametrize("earlier", [[], [[1]]])
def test_a_throw_that_another_process_closes_the_round_on_is_refused(
    room, backend, clock, race, earlier
):
    def close():
        clock.advance(seconds=2)
        find_party(replace(backend.hall, live_play=LivePlay()), room.id)

    room.begin()
    ok(throw(room.host, room.id, 1, earlier))
    clock.advance(seconds=61)
    answer, _ = race(partial(throw, room.host, room.id, 1, [*earlier, []]), close)
    player = refused(answer, 409, "finished")["party"]["players"][0]
    turn = turn_of(room.seed, 1, 0, earlier, timed_out=True)
    assert (player["turn"], player["scores"]) == (turn, [turn["score"]])


@pytest.mark.parametrize("earlier", [[], [[1]]])
def test_a_throw_that_lands_before_the_close_counts(room, clock, race, earlier):
    def throw_by_a_slower_clock():
        clock.advance(seconds=-2)
        answer = throw(room.host, room.id, 1, [*earlier, []])
        clock.advance(seconds=2)
        return answer

    room.begin()
    ok(throw(room.host, room.id, 1, earlier))
    clock.advance(seconds=63)
    party, answer = race(room.view, throw_by_a_slower_clock)
    turn = turn_of(room.seed, 1, 0, [*earlier, []], timed_out=True)
    assert ok(answer)["version"] < party["version"]
    assert (column(party, "turn")[0], column(party, "scores")[0]) == (turn, [turn["score"]])


@only_embedded
def test_a_throw_in_flight_holds_the_deadline_and_then_closes_the_round(room, clock, race):
    def look_late():
        clock.advance(seconds=5)
        return room.view()

    room.begin()
    clock.advance(seconds=61)
    answer, meanwhile = race(partial(throw, room.host, room.id, 1, [[0]]), look_late)
    assert (meanwhile["status"], room.stored().status) == ("playing", "between")
    assert column(ok(answer), "turn")[0] == turn_of(room.seed, 1, 0, [[0]], timed_out=True)


@only_embedded
def test_overlapping_throws_hold_it_only_while_one_that_came_in_time_is_left(room, backend, clock):
    room.begin()
    clock.advance(seconds=60)
    flights, statuses = [ExitStack() for _ in range(40)], []
    for number, flight in enumerate(flights):
        flight.enter_context(backend.hall.live_play.move_in_flight(room.id, clock()))
        if number:
            flights[number - 1].close()
        clock.advance(seconds=1)
        statuses.append(room.view()["status"])
    assert statuses == ["playing"] * 3 + ["between"] * 37


@pytest.mark.parametrize("other", ["bank", "leave", "removal"])
@pytest.mark.parametrize("bank_is_slow", [True, False])
@on_aws_in_prove
def test_the_last_two_who_are_awaited_cannot_miss_each_other(room, race, other, bank_is_slow):
    host, second, third = room.people
    room.play(1, people=[host])
    requests = [
        partial(bank, second, room.id, 1),
        {
            "bank": partial(bank, third, room.id, 1),
            "leave": partial(vacate, third, room.id, 2),
            "removal": partial(vacate, host, room.id, 2),
        }[other],
    ]
    slow, quick = map(ok, race(*(requests if bank_is_slow else requests[::-1])))
    assert (quick["status"], slow["status"]) == ("playing", "between")
    assert column(slow, "scores") == [[turn_of(room.seed, 1, at)["score"]] for at in range(3)]


@on_aws_in_prove
def test_two_tabs_cannot_both_throw(room, race):
    room.begin()
    slow, quick = race(*(partial(throw, room.host, room.id, 1, [[at]]) for at in (0, 1)))
    assert refused(slow, 409, "stale")["party"] == ok(quick)


@on_aws_in_prove
def test_two_beginnings_begin_one_round(room, clock, race):
    room.play(1)
    clock.advance(minutes=2)
    slow, quick = map(ok, race(*(partial(begin, each, room.id, 2) for each in room.people[1:])))
    assert slow == quick | {"you": 1}
    assert (slow["round"], len(slow["players"][0]["scores"])) == (2, 2)


@on_aws_in_prove
@pytest.mark.parametrize("join_is_slow", [True, False])
def test_one_who_joins_as_a_round_begins_either_plays_it_or_is_late(room, bo, race, join_is_slow):
    requests = partial(join, bo, room.id), partial(begin, room.host, room.id, 1)
    slow, _ = map(ok, race(*(requests if join_is_slow else requests[::-1])))
    player = slow["players"][3]
    assert (player["since"], player["turn"] is None) == (1 + join_is_slow, join_is_slow)
    assert room.play(1)["status"] == ("between" if join_is_slow else "playing")


@on_aws_in_prove
def test_one_who_joins_as_a_round_closes_gets_its_lowest(room, bo, race):
    room.play(1, people=room.people[1:])
    slow, quick = map(ok, race(partial(join, bo, room.id), partial(bank, room.host, room.id, 1)))
    assert column(slow, "total") == [*column(quick, "total"), min(column(quick, "total"))]


@on_aws_in_prove
def test_two_with_one_name_cannot_both_join(room, person, race):
    slow, quick = race(*(partial(join, person().as_guest("Dee"), room.id) for _ in range(2)))
    assert refused(slow, 409, "nickname_taken")["party"] == ok(quick) | {"you": None}


@on_aws_in_prove
def test_a_round_that_begins_first_stops_an_early_finish(room, race):
    room.play(1)
    slow, _ = race(partial(finish, room.host, room.id), partial(room.begin, 2))
    assert refused(slow, 409, "not_finished")["party"]["seed"] is None


@on_aws_in_prove
def test_two_taps_on_play_again_open_one_party(room, race):
    slow, quick = race(*[partial(open_party, room.host, after=room.id)] * 2)
    assert slow == quick == room.view()["next"]


@pytest.fixture
def last_bank(room, clock):
    """The bank that ends round 2, which does not wait for seat 2."""
    room.play(1, people=room.people[:2])
    clock.advance(seconds=63)
    room.play(2, people=[room.host])
    return partial(bank, room.people[1], room.id, 2)


@on_aws_in_prove
def test_an_idle_players_throw_after_an_early_close_is_refused(room, race, last_bank):
    slow, quick = race(partial(throw, room.people[2], room.id, 2, [[]]), last_bank)
    assert refused(slow, 409, "finished")["party"] == ok(quick) | {"you": 2}


@on_aws_in_prove
def test_an_idle_players_throw_before_it_keeps_the_round_open(room, monkeypatch, last_bank):
    def wake():
        ok(throw(room.people[2], room.id, 2, [[]]))

    # The bank's own commit comes first, and then the close.
    commit = type(room.store).commit

    def then_the_close(store, *changes):
        monkeypatch.setattr(type(store), "commit", commit)
        commit(store, *changes)
        before_next_commit(monkeypatch, store, wake)

    monkeypatch.setattr(type(room.store), "commit", then_the_close)
    party = ok(last_bank())
    assert party["status"] == "playing"
    assert column(party, "turn")[2] == turn_of(room.seed, 2, 2, [[]], finished=False)
