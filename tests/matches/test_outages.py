"""Time that the server was away costs nobody a clocked match."""

import pytest

from dicehall.services import uptime
from dicehall.services.uptime import Uptime
from tests.support.online import clocked, drop, enter, next_move, pair, seconds_left
from tests.support.people import ok, refused
from tests.support.sockets import notices
from tests.support.uptime import stay_away, stay_up


@pytest.fixture
def table(ana, person, backend):
    """A queued match whose third turn, of 30 seconds, begins at a note."""
    table = pair(ana, person().sign_in("cy@example.com", "Cy"))
    drop(table, times=2)
    backend.restart()
    return table


def test_a_turn_that_ran_out_in_an_outage_is_given_back_from_the_return(table, backend, clock):
    before, socket = table.view(1), table.seats[1].listen()
    stay_away(backend, clock, 90)
    stay_up(backend, clock, 4)
    view = table.view(1)
    assert (view["status"], view["seed"], seconds_left(view, clock)) == ("playing", None, 36)
    assert view["version"] == before["version"] + 1
    assert [each["view"] for each in notices(socket)] == [view]
    stay_up(backend, clock, 38)
    assert len(ok(next_move(table)())["table"]["drops"]) == 3


def test_it_is_given_back_once_and_then_lost_as_usual_even_if_nobody_looked(table, backend, clock):
    stay_away(backend, clock, 90)
    stay_up(backend, clock, 42.5)
    assert (table.view()["status"], table.view()["timed_out"]) == ("finished", 0)


def test_a_turn_that_outlasted_the_outage_is_given_back_when_it_runs_out(ana, bo, backend, clock):
    backend.restart()
    clock.advance(seconds=backend.beat_every)
    table = clocked(ana, bo, seconds=60)
    drop(table, times=2)
    stay_away(backend, clock, 45)
    assert seconds_left(table.view(), clock) == 15
    stay_up(backend, clock, 18)
    assert seconds_left(table.view(), clock) == 70 - 18


@pytest.mark.parametrize(("late_by", "status"), [(300, "playing"), (301, "expired")])
def test_after_five_minutes_the_match_ends_with_no_winner(table, backend, clock, late_by, status):
    stay_away(backend, clock, 30 + late_by)
    view = table.view()
    assert (view["status"], view["winner"], view["timed_out"]) == (status, None, None)
    assert enter(table.seats[0])["status"] == ("matched" if status == "playing" else "waiting")


def test_a_turn_that_was_overdue_at_the_last_note_is_lost(ana, bo, backend, clock):
    table = clocked(ana, bo)
    drop(table, times=2)
    backend.restart()
    stay_up(backend, clock, 34)
    stay_away(backend, clock, 90)
    assert table.view()["timed_out"] == 0


def test_a_turn_that_began_after_the_return_is_lost(table, backend, clock):
    stay_away(backend, clock, 90)
    drop(table)
    stay_up(backend, clock, 33)
    assert table.view()["timed_out"] == 1


def test_no_time_out_is_stored_while_a_note_is_overdue(table, backend, clock):
    clock.advance(seconds=100)
    assert (table.view()["status"], table.view()["seed"]) == ("playing", None)
    assert len(ok(next_move(table)())["table"]["drops"]) == 3


def test_each_of_two_outages_gives_the_turn_back(table, backend, clock):
    for _ in range(2):
        stay_away(backend, clock, 200)
    assert seconds_left(table.view(), clock) == 40


def test_an_outage_is_not_forgotten_however_many_follow(ana, bo, backend, clock, monkeypatch):
    monkeypatch.setattr(uptime, "OUTAGES_KEPT", 3)
    table = clocked(ana, bo)
    drop(table, times=2)
    backend.restart()
    for _ in range(5):
        stay_away(backend, clock, 600)
    assert len(backend.hall.store.get(Uptime, uptime.KEY).outages) == 3
    assert (table.view()["status"], table.view()["winner"]) == ("expired", None)


def test_a_note_and_a_return_from_the_future_are_ignored(ana, bo, backend, clock):
    clock.advance(hours=5)
    backend.restart()
    stay_away(backend, clock, 3600)
    clock.advance(hours=-6)
    table = clocked(ana, bo)
    drop(table, times=2)
    clock.advance(seconds=33)
    assert table.view()["timed_out"] == 0


def test_challenges_and_lobbies_keep_their_limits(ana, backend, clock):
    challenge, lobby = ana.open_match(), ana.open_match("knucklebones", "live", move_seconds=30)
    clock.advance(days=6)
    backend.restart()
    clock.advance(days=1)
    for match_id in challenge, lobby:
        assert ana.match(match_id)["status"] == "expired"
        assert ana.match(match_id)["seed"]


def test_a_drop_that_beats_the_servers_late_return_revives_nothing(table, clock):
    move = next_move(table)
    clock.advance(hours=1)
    view = refused(move(), 410, "expired")["match"]
    assert (view["winner"], len(view["table"]["drops"])) == (None, 2)
