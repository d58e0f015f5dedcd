"""Who begins a round, and when; finishing early; and how long a party waits."""

import pytest

from dicehall.core.days import DAY, HOUR
from tests.backends import on_aws_in_prove
from tests.parties.room import Room, column, seconds_until
from tests.parties.support import bank, begin, finish, guests, join, open_party, read, vacate
from tests.support.people import ok, refused


def test_the_host_begins_each_round_once_and_in_order(room):
    def refusal(number, code):
        return refused(begin(room.host, room.id, number), 409, code)["party"]["status"]

    assert refusal(2, "stale") == "waiting"
    begun = room.begin(1)
    assert (begun["status"], begun["round"]) == ("playing", 1)
    assert room.begin(1) == begun
    assert refusal(2, "not_finished") == "playing"
    between = room.play(1)
    assert ok(begin(room.people[2], room.id, 1)) == between
    assert refusal(3, "stale") == refusal(10**30, "stale") == "between"
    room.play(2, 3)
    assert refusal(4, "finished") == room.begin(3)["status"] == "finished"


@on_aws_in_prove
def test_a_round_needs_two_players_present(ana, bo):
    party_id = open_party(ana)
    for each in ana, bo:
        refused(begin(ana, party_id, 1), 409, "not_started")
        ok(join(each, party_id))
    ok(vacate(bo, party_id, 1))
    refused(begin(ana, party_id, 1), 409, "not_started")


@on_aws_in_prove
def test_the_first_round_is_the_hosts_alone_however_long_it_takes(room, clock):
    clock.advance(days=1)
    refused(begin(room.people[1], room.id, 1), 403, "not_owner")


def test_after_two_minutes_any_player_begins_and_from_then_on_at_once(room, clock):
    _, second, third = room.people
    assert seconds_until(room.play(1)["anyone_begins_at"], clock) == 120
    clock.advance(seconds=119.9)
    refused(begin(second, room.id, 2), 403, "not_owner")
    clock.advance(seconds=0.2)
    assert ok(begin(second, room.id, 2))["anyone_begins_at"] is None
    refused(begin(third, room.id, 3), 409, "not_finished")
    assert seconds_until(room.play(2)["anyone_begins_at"], clock) == 0
    assert ok(begin(third, room.id, 3))["round"] == 3


@on_aws_in_prove
def test_a_host_who_is_merely_slow_keeps_their_two_minutes(room, clock):
    room.play(1)
    clock.advance(minutes=5)
    room.play(2)
    refused(begin(room.people[1], room.id, 3), 403, "not_owner")


@on_aws_in_prove
def test_onlookers_and_leavers_never_begin_a_round(room, bo, clock):
    room.play(1)
    ok(vacate(room.people[2], room.id, 2))
    clock.advance(minutes=5)
    for caller, number in (bo, 1), (bo, 2), (room.people[2], 2):
        refused(begin(caller, room.id, number), 403, "not_owner")


@on_aws_in_prove
def test_a_host_may_only_run_the_party(ana, person):
    room = Room(guests(person, 2), host=ana)
    begun = room.begin()
    assert (begun["host"], begun["you"], begun["host_seat"]) == (True, None, None)
    refused(bank(ana, room.id, 1), 403, "not_seated")
    assert room.play(1)["status"] == "between"


def test_the_host_finishes_early_between_rounds(room):
    refused(finish(room.host, room.id), 409, "not_finished")
    room.begin()
    refused(finish(room.host, room.id), 409, "not_finished")
    between = room.play(1)
    refused(finish(room.people[1], room.id), 403, "not_owner")
    party = ok(finish(room.host, room.id))
    assert (party["status"], party["rounds"], party["seed"]) == ("finished", 1, room.seed)
    assert (party["version"] > between["version"], party["expires_at"]) == (True, None)
    assert column(party, "rank")[party["winner"]] == 1
    assert refused(finish(room.host, room.id), 409, "not_finished")["party"] == party
    refused(begin(room.host, room.id, 2), 409, "finished")


@pytest.mark.parametrize(("rounds", "wait"), [((), 7 * DAY), ((1,), HOUR)])
def test_a_party_waits_seven_days_at_first_and_then_an_hour(room, bo, clock, rounds, wait):
    if rounds:
        room.play(*rounds)
    assert seconds_until(room.view()["expires_at"], clock) == wait
    clock.advance(seconds=wait - 1)
    before = ok(join(bo, room.id))
    assert (before["status"], before["seed"]) == ("between" if rounds else "waiting", None)
    clock.advance(seconds=1)
    party = refused(join(bo, room.id), 410, "expired")["party"]
    assert (party["status"], party["winner"], party["seed"]) == ("expired", None, room.seed)
    assert party["version"] > before["version"]
    assert column(party, "cost") == [None] * 4
    refused(begin(room.host, room.id, len(rounds) + 1), 410, "expired")
    refused(finish(room.host, room.id), 409, "not_finished")
    refused(bank(room.host, room.id, 1, [[]]), 409, "finished" if rounds else "not_started")


@on_aws_in_prove
@pytest.mark.parametrize(
    ("played", "begun", "ends_after", "status"),
    [
        ((), (), 7 * DAY, "expired"),
        ((1,), (), HOUR, "expired"),
        ((), (1,), 62 + HOUR, "expired"),
        ((1, 2), (3,), 62, "finished"),
        ((1, 2, 3), (), 0, "finished"),
    ],
)
@pytest.mark.parametrize("looked_in_time", [True, False])
def test_an_ended_party_is_read_for_thirty_days(
    room, person, clock, played, begun, ends_after, status, looked_in_time
):
    for number in played:
        room.play(number)
    for number in begun:
        room.begin(number)
    clock.advance(seconds=ends_after + 30 * DAY - 1)
    if looked_in_time:
        assert read(person(), room.id)["status"] == status
    clock.advance(seconds=1)
    for path in "", "/rounds/1":
        refused(person().get(f"/parties/{room.id}{path}"), 404, "not_found")


@on_aws_in_prove
def test_the_result_is_the_same_however_late_it_is_settled(person, clock):
    people = guests(person, 2)
    watched, forgotten = rooms = Room(people, seed=1), Room(people, seed=1)
    for room in rooms:
        room.begin()
        ok(bank(people[1], room.id, 1, [[0]]))
    for seconds in 63, 120, HOUR, DAY:
        clock.advance(seconds=seconds)
        watched.view()
    assert forgotten.view() == watched.view() | {"id": forgotten.id}
    assert forgotten.stored().expires_at == watched.stored().expires_at
