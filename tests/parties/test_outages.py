"""Restarts, wrong clocks and a full disk."""

from unittest.mock import patch

import pytest

from dicehall.core.days import DAY, HOUR
from dicehall.services import uptime
from dicehall.services.uptime import Uptime
from dicehall.store.interface import CannotWrite
from tests.backends import on_aws_in_prove, only_embedded
from tests.parties.room import Room, column, seconds_until
from tests.parties.support import bank, begin, finish, join, lock, read, throw
from tests.support.people import ok, refused
from tests.support.uptime import stay_away, stay_up


@pytest.fixture
def begun(room, backend):
    """The party, whose first round began at a note that the server is up."""
    backend.restart()
    room.begin()
    return ok(throw(room.host, room.id, 1, [[0]]))


def full_disk(room):
    return patch.object(type(room.store), "commit", side_effect=CannotWrite)


@pytest.mark.parametrize("away", [90, 3 * HOUR, 21 * DAY])
def test_a_round_that_ran_out_in_an_outage_gets_sixty_seconds_from_the_return(
    room, begun, backend, clock, away
):
    stay_away(backend, clock, away)
    stay_up(backend, clock, 4)
    party = room.view()
    assert (party["status"], seconds_until(party["deadline"], clock)) == ("playing", 56)
    assert (party["players"], party["version"] > begun["version"]) == (begun["players"], True)
    stay_up(backend, clock, 58)
    ok(throw(room.host, room.id, 1, [[0], []]))
    stay_up(backend, clock, 1)
    assert room.view()["status"] == "between"


@on_aws_in_prove
def test_two_outages_each_give_it_back_and_it_then_ends_unseen(room, begun, backend, clock):
    for _ in range(2):
        stay_away(backend, clock, 200)
    stay_up(backend, clock, 100)
    assert seconds_until(room.view()["anyone_begins_at"], clock) == 62 + 120 - 100


@on_aws_in_prove
def test_a_round_that_ran_out_before_the_outage_stays_over(room, begun, backend, clock):
    stay_up(backend, clock, 120)
    stay_away(backend, clock, 600)
    assert room.view()["status"] == "between"


@on_aws_in_prove
def test_no_round_is_closed_by_the_clock_while_a_note_is_overdue(room, begun, clock):
    clock.advance(seconds=100)
    assert room.view() == begun
    statuses = [ok(bank(each, room.id, 1, [[0]]))["status"] for each in room.people]
    assert statuses == ["playing", "playing", "between"]


@only_embedded
def test_a_quick_restart_is_made_up_for_and_the_notes_then_slow_down(room, backend, clock):
    def notes_in(seconds):
        times = set()
        for _ in range(seconds // 2):
            stay_up(backend, clock, 2)
            room.view()  # As a television would.
            times.add(room.store.get(Uptime, uptime.KEY).noted_at)
        return len(times)

    backend.restart()
    stay_up(backend, clock, 100)
    room.begin()
    assert notes_in(30) == 15
    stay_away(backend, clock, 5)
    assert notes_in(28) == 14
    assert seconds_until(room.view()["deadline"], clock) == 60 - 28
    stay_up(backend, clock, 36)
    assert room.view()["status"] == "between"
    stay_up(backend, clock, 90)
    assert notes_in(60) <= 2


@on_aws_in_prove
def test_a_party_that_a_doubted_clock_expires_keeps_its_seed_and_returns(room, bo, jump):
    before = room.play(1)
    jump(days=10)
    party = refused(join(bo, room.id), 410, "expired")["party"]
    assert (party["status"], party["seed"], party["expires_at"]) == ("expired", None, None)
    refused(begin(room.host, room.id, 2), 410, "expired")
    refused(finish(room.host, room.id), 409, "not_finished")
    assert ok(room.host.get("/me/parties"))["parties"][0]["status"] == "expired"
    assert ok(lock(room.host, room.id))["seed"] is None
    jump(days=-10)
    assert (room.view()["status"], room.view()["players"]) == ("between", before["players"])


@on_aws_in_prove
def test_its_seed_is_shown_once_the_clock_is_confirmed(room, person, backend, jump):
    jump(days=400)
    assert read(person(), room.id)["seed"] is None
    jump(days=-390)
    uptime.confirm_clock(backend.hall)
    assert read(person(), room.id)["seed"] == room.seed


@on_aws_in_prove
def test_a_wait_that_is_wholly_before_or_after_the_jump_ends_as_usual(room, backend, clock):
    room.play(1)
    clock.advance(hours=2)
    backend.restart()
    stay_away(backend, clock, 10 * DAY)
    later = Room(room.people)
    later.play(1)
    clock.advance(hours=1)
    assert (room.view()["seed"], later.view()["seed"]) == (room.seed, later.seed)


@on_aws_in_prove
def test_a_round_and_a_break_from_a_clock_since_put_back_start_again(room, clock, jump):
    other = Room(room.people)
    jump(days=3)
    room.begin()
    other.play(1)
    jump(days=-3)
    assert seconds_until(room.view()["deadline"], clock) == 60
    assert seconds_until(other.view()["anyone_begins_at"], clock) == 120


@on_aws_in_prove
@pytest.mark.parametrize(("played", "status"), [((1,), "between"), ((1, 2), "playing")])
def test_on_a_full_disk_reads_go_on_and_show_no_seed(room, clock, played, status):
    room.play(*played)
    if status == "playing":
        room.begin(3)
    before = room.view()
    clock.advance(hours=2)
    with full_disk(room):
        assert room.view() == before
        assert room.turns(before["round"]) == column(before, "turn")
        assert ok(room.host.get("/me/parties"))["parties"][0]["status"] == status
        refused(lock(room.host, room.id), 503, "unavailable")
    assert room.view()["seed"] == room.seed


@on_aws_in_prove
def test_a_throw_that_cannot_be_saved_shows_no_dice_and_can_be_sent_again(room):
    before = room.begin()
    with full_disk(room):
        problem = refused(throw(room.host, room.id, 1, [[]]), 503, "unavailable")
    assert (problem["reason"], "party" in problem, room.view()) == ("cannot_save", False, before)
    ok(throw(room.host, room.id, 1, [[]]))
