"""Players who never come or go away, and a server that does."""

from datetime import datetime

import pytest

from dicehall.parties import lifecycle
from dicehall.parties.records import Party
from dicehall.store.unreadable import Unreadable
from tests.backends import on_aws_in_prove
from tests.parties.knucklebones.support import FIRST_DROP, LATER_DROP, Tournament, resign
from tests.parties.support import begin, guests, join, read, vacate
from tests.support.online import drop, seconds_left
from tests.support.people import ok, refused
from tests.support.uptime import stay_away, stay_up

pytestmark = on_aws_in_prove


@pytest.fixture
def party(person):
    return Tournament(guests(person, 2))


@pytest.fixture
def table(party):
    return party.begin()[0]


def break_began_at(view):
    return datetime.fromisoformat(view["anyone_begins_at"]).timestamp() - 120


@pytest.mark.parametrize(
    ("drops", "seconds", "scores", "left"),
    [
        (0, FIRST_DROP, [[0], [1]], [True, False]),
        (1, LATER_DROP, [[1], [0]], [False, True]),
        (2, LATER_DROP, [[0], [1]], [False, False]),
    ],
)
def test_running_out_of_time_loses_and_without_a_drop_is_leaving(
    party, table, clock, drops, seconds, scores, left
):
    table.view(1)
    drop(table, drops)
    clock.advance(seconds=seconds)
    assert party.view()["status"] == "playing"
    clock.advance(milliseconds=1)
    assert party.view()["status"] == "between"
    assert (party.of_players("scores"), party.of_players("left")) == (scores, left)


def test_a_winner_who_never_read_the_match_has_left_too(party, table, person, clock):
    person().match(table.id)
    read(party.people[1], party.id)
    clock.advance(seconds=FIRST_DROP + 1)
    assert table.view(1)["winner"] == 1
    assert party.of_players("left") == [True, True]
    refused(begin(party.host, party.id, 2), 409, "not_started")
    for each in party.people:
        ok(join(each, party.id))
    assert party.of_players("total") == [0, 1]
    assert len(party.begin(2)) == 1


def test_reading_a_match_changes_nothing_that_is_shown(party, table):
    before = table.view(0), party.view()
    table.view(1)
    assert (table.view(0), party.view()) == before


def test_a_reaction_shows_that_a_player_has_come(party, table, clock):
    ok(table.seats[1].post(f"/matches/{table.id}/reactions", {"reaction": "hello"}))
    clock.advance(seconds=FIRST_DROP + 1)
    assert party.of_players("left") == [True, False]


def test_nobody_has_left_when_one_resigns_at_once(party, table):
    assert resign(table, 0)["winner"] == 1
    assert party.of_players("left") == [False, False]


@pytest.mark.parametrize("noticed_after", [LATER_DROP + 1, 1800])
def test_the_break_begins_with_the_last_time_out_whenever_that_is_noticed(
    person, clock, noticed_after
):
    party = Tournament(guests(person, 4))
    last, first = party.begin()
    clock.advance(seconds=FIRST_DROP - 1)
    drop(last)
    ends_at = clock() + LATER_DROP
    clock.advance(seconds=noticed_after)
    assert [each.view()["timed_out"] for each in (last, first)] == [1, 0]
    assert break_began_at(party.view()) == ends_at


@pytest.mark.parametrize(("late_by", "status"), [(3599, "between"), (3600, "expired")])
def test_a_round_that_all_walk_away_from_is_followed_by_the_hour(
    party, table, clock, late_by, status
):
    clock.advance(seconds=FIRST_DROP + late_by)
    assert party.view()["status"] == status


def test_a_short_outage_gives_the_turn_back(backend, party, table, clock):
    drop(table, 2)
    backend.restart()
    stay_away(backend, clock, 90)
    assert party.view()["status"] == "playing"
    assert seconds_left(table.view(), clock) == 25


def test_a_long_outage_scores_half_each_and_the_break_begins_after_it(backend, party, table, clock):
    backend.restart()
    stay_away(backend, clock, 7200)
    returned_at = clock()
    stay_up(backend, clock, 30)
    view = party.view()
    assert (view["status"], break_began_at(view)) == ("between", returned_at)
    assert party.of_players("scores") == [[0.5], [0.5]]
    assert party.of_players("left") == [False, False]


def test_nothing_is_settled_until_the_server_has_noted_its_return(backend, party, table, clock):
    backend.restart()
    clock.advance(seconds=100)
    assert party.view()["status"] == "playing"


def test_a_leavers_match_runs_out_by_its_clock(party, table, clock):
    drop(table, 3)
    assert ok(vacate(party.people[1], party.id, 1))["status"] == "playing"
    clock.advance(seconds=LATER_DROP + 1)
    assert party.of_players("scores") == [[1], [0]]


def test_so_does_a_deleted_players_and_it_cannot_be_called_off(party, table, clock):
    drop(table)
    ok(party.people[1].request("DELETE", "/me"), 204)
    refused(party.host.act(table.id, "call-off"), 409, "full")
    clock.advance(seconds=LATER_DROP + 1)
    assert party.of_players("scores") == [[1], [0]]


def test_a_sign_in_that_makes_both_seats_one_players_scores_half_each(ana, bo, clock):
    party = Tournament([ana, bo])
    [table] = party.begin()
    clock.advance(minutes=0.25)
    bo.sign_in("ana@example.com")
    assert table.view()["same_player"]
    assert (party.view()["status"], party.of_players("scores")) == ("between", [[0.5], [0.5]])


def test_two_matches_that_a_sign_in_gave_one_player_can_run_out_together(ana, person, clock):
    party = Tournament([ana, *guests(person, 3)])
    party.begin()
    party.people[2].sign_in("ana@example.com")
    clock.advance(seconds=FIRST_DROP + 1)
    assert party.of_players("scores") == [[0], [1], [0], [1]]


def test_a_result_that_could_not_enter_the_party_enters_later(backend, party, table, monkeypatch):
    store = type(backend.hall.store)
    get = store.get

    def without_parties(self, kind, key):
        if kind is Party:
            raise Unreadable("a party record is unreadable", [], key)
        return get(self, kind, key)

    with monkeypatch.context() as patches:
        patches.setattr(store, "get", without_parties)
        resign(table)
    assert (party.view()["status"], party.of_players("scores")) == ("between", [[1], [0]])


def test_a_party_that_a_restore_has_ended_takes_no_further_result(backend, party, table, clock):
    store = backend.hall.store
    store.commit(lifecycle.expired(store.get(Party, party.id), clock()))
    ended = party.view()
    resign(table)
    assert party.view() == ended
