"""Joining, leaving, removing and locking."""

import pytest

from dicehall.parties.limits import change_limits
from dicehall.parties.records import Seat
from dicehall.services import rate_limits
from tests.backends import on_aws_in_prove
from tests.parties.room import Room, column
from tests.parties.support import bank, finish, guests, join, lock, open_party, vacate
from tests.support.people import ok, refused


def add_seats(room, number, **fields):
    party = room.stored()
    seats = [Seat(since=1, scores=(), **fields)] * number
    room.store.commit(party.changed(seats=[*party.seats, *seats]))


def test_players_are_seated_in_the_order_of_joining_and_once(ana, bo):
    party_id = open_party(ana)
    first, second = ok(join(bo, party_id)), ok(join(ana, party_id))
    assert (first["you"], first["host"], first["host_seat"]) == (0, False, None)
    assert (second["you"], second["host"], second["host_seat"]) == (1, True, 1)
    assert second["version"] > first["version"] > 0
    assert ok(join(ana, party_id)) == second
    assert second["players"][0] == {
        "seat": 0,
        "nickname": "Bo",
        "left": False,
        "removed": False,
        "idle": False,
        "since": 1,
        "scores": [],
        "total": 0,
        "rank": 1,
    } | dict.fromkeys(("avatar", "turn", "match", "cost", "luck"))


@on_aws_in_prove
def test_a_player_needs_a_nickname(room, person):
    problem = refused(join(person().sign_in("cy@example.com"), room.id), 409, "nickname_needed")
    assert len(problem["party"]["players"]) == 3


@on_aws_in_prove
def test_a_nickname_like_another_players_is_refused_even_if_they_left(room, person):
    ok(vacate(room.people[1], room.id, 1))
    for name in "Guest 1", "gUEST 1", "Gu\N{CYRILLIC SMALL LETTER IE}st 1":
        twin = person().as_guest(name)
        refused(join(twin, room.id), 409, "nickname_taken")
    ok(twin.rename("Guest 11"))
    assert ok(join(twin, room.id))["you"] == 3


@on_aws_in_prove
def test_joining_again_brings_a_new_nickname_unless_it_is_taken_or_the_party_over(room):
    def rejoined_as(name):
        ok(room.people[1].rename(name))
        return column(ok(join(room.people[1], room.id)), "nickname")[1]

    assert (rejoined_as("Dee"), rejoined_as("guest 2")) == ("Dee", "Dee")
    room.play(1, 2, 3)
    assert rejoined_as("Eve") == "Dee"


@on_aws_in_prove
def test_it_is_full_at_forty_who_have_not_left(room, ana, bo):
    add_seats(room, 36)
    assert ok(join(ana, room.id))["you"] == 39
    refused(join(bo, room.id), 409, "full")
    ok(join(ana, room.id))
    ok(vacate(ana, room.id, 39))
    assert ok(join(bo, room.id))["you"] == 40
    refused(join(ana, room.id), 409, "full")


@on_aws_in_prove
def test_it_is_full_at_eighty_seats_for_newcomers_alone(room, ana, bo):
    add_seats(room, 76, left=True)
    assert ok(join(ana, room.id))["you"] == 79
    ok(vacate(ana, room.id, 79))
    refused(join(bo, room.id), 409, "full")
    assert ok(join(ana, room.id))["you"] == 79


@on_aws_in_prove
def test_no_newcomer_joins_once_the_last_round_has_begun(room, ana, bo):
    room.play(1, 2)
    ok(join(ana, room.id))
    room.begin(3)
    assert refused(join(bo, room.id), 409, "finished")["party"]["status"] == "playing"
    assert room.play(3, people=[*room.people, ana])["status"] == "finished"
    refused(join(bo, room.id), 409, "finished")
    assert ok(join(ana, room.id))["you"] == 3


@on_aws_in_prove
def test_nor_after_an_early_finish(room, bo):
    room.play(1)
    ok(finish(room.host, room.id))
    refused(join(bo, room.id), 409, "finished")


def test_a_lock_shuts_out_newcomers_alone(room, bo):
    guest = room.people[1]
    assert not refused(lock(guest, room.id), 403, "not_owner")["party"]["locked"]
    locked = ok(lock(room.host, room.id))
    assert locked["locked"]
    assert ok(lock(room.host, room.id)) == locked
    assert refused(join(bo, room.id), 409, "full")["party"]["locked"]
    ok(vacate(guest, room.id, 1))
    ok(join(guest, room.id))
    assert not ok(lock(room.host, room.id, False))["locked"]
    ok(join(bo, room.id))


@on_aws_in_prove
def test_a_host_can_join_their_own_locked_party(bo):
    party_id = open_party(bo)
    ok(lock(bo, party_id))
    assert ok(join(bo, party_id))["you"] == 0


@on_aws_in_prove
@pytest.mark.parametrize("rounds", [(1,), (1, 2, 3)])
def test_leaving_keeps_the_seat_and_joining_takes_it_back(room, rounds):
    before, guest = room.play(*rounds)["players"], room.people[1]
    left = ok(vacate(guest, room.id, 1))
    assert (left["you"], left["players"][1]) == (1, before[1] | {"left": True})
    assert ok(vacate(guest, room.id, 1)) == left
    assert ok(join(guest, room.id))["players"] == before


@on_aws_in_prove
def test_a_host_who_leaves_still_runs_the_party(room):
    left = ok(vacate(room.host, room.id, 0))
    assert (left["host"], left["players"][0]["nickname"]) == (True, "Guest 0")
    assert room.play(1, people=room.people[1:])["status"] == "between"


@on_aws_in_prove
def test_only_the_host_removes_and_only_a_seat_that_exists(room, bo):
    before = room.view()
    for caller, seat in (room.people[1], 0), (room.people[1], 9), (bo, 1):
        refused(vacate(caller, room.id, seat), 403, "not_owner")
    for seat in 3, -1, 10**30:
        refused(vacate(room.host, room.id, seat), 404, "not_found")
    assert room.view() == before


def test_one_who_is_removed_loses_their_name_and_rank_for_good(person):
    room = Room(guests(person, 4), seed=33)
    host, other = room.host, room.people[1]
    room.play(1)
    removed = ok(vacate(host, room.id, 1))
    shown = [removed["players"][1][each] for each in ("nickname", "left", "removed", "scores")]
    assert (shown, column(removed, "rank")) == ([None, True, True, [19]], [1, None, 2, 3])
    assert ok(vacate(host, room.id, 1)) == removed
    assert refused(join(other, room.id), 403, "not_seated")["party"]["you"] == 1
    room.begin(2)
    refused(bank(other, room.id, 2), 403, "not_seated")
    assert ok(join(person().as_guest("Guest 1"), room.id))["you"] == 4


@on_aws_in_prove
@pytest.mark.parametrize("finished_first", [False, True])
def test_a_removal_changes_the_result_only_before_the_finish(ana, person, finished_first):
    room = Room(guests(person, 4), seed=33, host=ana)
    room.play(1)
    if finished_first:
        ok(finish(ana, room.id))
    ok(vacate(ana, room.id, 0))
    if not finished_first:
        ok(finish(ana, room.id))
    ok(vacate(ana, room.id, 0))
    party = room.view()
    assert (column(party, "nickname")[0], column(party, "total")) == (None, [25, 19, 19, 14])
    if finished_first:
        assert (party["winner"], column(party, "rank")) == (0, [1, 2, 2, 4])
    else:
        assert (party["winner"] in (1, 2), column(party, "rank")[::3]) == (True, [None, 3])


@on_aws_in_prove
def test_a_party_whose_players_were_all_removed_has_no_winner(ana, person):
    room = Room(guests(person, 2), host=ana)
    room.begin()
    assert [ok(vacate(ana, room.id, at))["status"] for at in (0, 1)] == ["playing", "between"]
    party = ok(finish(ana, room.id))
    assert (party["winner"], party["tie_breaks"], column(party, "rank")) == (None, [], [None] * 2)


@on_aws_in_prove
def test_coming_back_locking_and_renaming_share_a_limit_that_stops_no_play(backend, room, clock):
    host, hall = room.host, backend.hall
    hall.store.commit(*rate_limits.spend(hall, change_limits(host.id), 117))
    ok(vacate(host, room.id, 0))
    ok(join(host, room.id))
    ok(lock(host, room.id))
    ok(host.rename("Ana"))
    ok(join(host, room.id))
    refused(host.rename("Anna"), 429, "slow_down")
    assert refused(lock(host, room.id, False), 429, "slow_down")["party"]["locked"]
    assert room.play(1)["status"] == "between"
    ok(vacate(host, room.id, 0))
    refused(join(host, room.id), 429, "slow_down")
    clock.advance(minutes=59)
    room.begin(2)
    clock.advance(minutes=1)
    assert not ok(join(host, room.id))["players"][0]["left"]
