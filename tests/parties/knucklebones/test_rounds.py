from datetime import datetime

import pytest

from dicehall.core.dice_stream import stream
from dicehall.games.knucklebones.judging import judge
from dicehall.matches.records import Match
from dicehall.store.interface import StoreUnavailable
from tests.backends import on_aws_in_prove
from tests.matches.support import before_next_commit
from tests.parties.knucklebones.support import FIRST_DROP, Tournament, resign
from tests.parties.support import bank, begin, finish, guests, join, read, vacate
from tests.support.online import drop, play_out, seconds_left
from tests.support.people import ok, refused


def stored_matches(backend):
    return sorted(each.key for page in backend.hall.store.scan(Match.collection) for each in page)


def test_three_players_each_meet_the_others_and_have_a_bye(person):
    party = Tournament(guests(person, 3), rounds=5)
    met = set()
    for number in 1, 2, 3:
        [table] = party.begin(number)
        view = party.view()
        [bye] = [each for each in view["players"] if each["match"] is None]
        assert (view["status"], view["rounds"], view["deadline"]) == ("playing", 3, None)
        assert [each["scores"][-1] for each in view["players"]].count(None) == 2
        assert bye["scores"][-1] == 1
        met.add(frozenset(view["tables"][0]["seats"]))
        resign(table)
        assert party.view()["version"] > view["version"]
        shown = ok(party.host.get(f"/parties/{party.id}/rounds/{number}"))["players"]
        assert [each["match"] for each in shown] == [each["match"] for each in view["players"]]
    assert (len(met), party.view()["status"]) == (3, "finished")
    assert sum(party.of_players("total")) == 6


@on_aws_in_prove
def test_the_round_ends_with_its_last_match_and_winners_then_meet(person):
    party = Tournament(guests(person, 6), rounds=5)
    tables = party.begin()
    for table in tables:
        assert party.view()["status"] == "playing"
        resign(table, 0)
    view = party.view()
    assert (view["status"], view["rounds"]) == ("between", 5)
    assert party.of_players("scores") == [[0], [1]] * 3
    assert all(each["finished"] for each in view["tables"])
    party.begin(2)
    totals = [[at % 2 for at in each["seats"]] for each in party.view()["tables"]]
    assert totals == [[1, 1], [1, 0], [0, 0]]


@on_aws_in_prove
def test_a_latecomer_plays_from_the_next_round_and_a_leaver_does_not(person):
    party = Tournament(guests(person, 2))
    [table] = party.begin()
    party.people.append(person().as_guest("Late"))
    late = ok(join(party.people[2], party.id))["players"][2]
    assert (late["scores"], late["match"]) == ([None], None)
    assert ok(vacate(party.people[1], party.id, 1))["status"] == "playing"
    resign(table)
    assert [table.seats for table in party.begin(2)] == [(party.people[2], party.host)]
    assert party.of_players("scores") == [[1, None], [0, None], [None, None]]
    refused(bank(party.host, party.id, 2), 422, "invalid")


def test_cost_and_luck_are_judged_over_all_games_and_cost_breaks_a_tie(person):
    party = Tournament(guests(person, 2))
    [first] = party.begin()
    played = play_out(first, picks=(min, max))
    [second] = party.begin(2)
    assert second.seats == first.seats[::-1]
    drop(second, 4, picks=(max, min))
    loser = 0 if played["winner"] == 1 else 1
    given_up = resign(second, loser)
    assert party.of_players("cost") == party.of_players("luck") == [None, None]
    view = ok(finish(party.host, party.id))

    one, two = (
        judge(stream(bytes.fromhex(each["seed"])), each["table"]["drops"], (0, 1), each["resigned"])
        for each in (played, given_up)
    )
    costs = [
        (one[at].cost + two[1 - at].cost) / (one[at].choices + two[1 - at].choices) for at in (0, 1)
    ]
    luck = {0: 50, 1: -50, "draw": 0}[played["winner"]] + one[0].cost - one[1].cost
    assert party.of_players("cost") == pytest.approx(costs, abs=0.006)
    assert party.of_players("luck") == pytest.approx([luck, -luck], abs=0.006)
    places = [(-each["total"], each["cost"], each["seat"]) for each in view["players"]]
    assert view["winner"] == min(places)[2]


@on_aws_in_prove
def test_among_equal_totals_a_null_cost_is_last_and_then_the_lower_seat_is_first(person):
    party = Tournament(guests(person, 6))
    tables = party.begin()
    drop(tables[2])
    for table in tables:
        resign(table)
    view = ok(finish(party.host, party.id))
    assert party.of_players("cost") == [None, None, None, None, 0, None]
    assert party.of_players("rank") == [2, 4, 3, 5, 1, 6]
    assert (view["winner"], view["tie_breaks"]) == (4, [])
    assert party.of_players("luck") == [None] * 6


def test_a_later_request_makes_the_matches_that_were_cut_short(backend, person, clock, monkeypatch):
    monkeypatch.setattr("dicehall.parties.knucklebones.rounds.MATCHES_AT_ONCE", 1)
    party, store = Tournament(guests(person, 4)), type(backend.hall.store)
    commit = store.commit

    def failing(self, *changes):
        if stored_matches(backend):
            raise StoreUnavailable
        commit(self, *changes)

    with monkeypatch.context() as patches:
        patches.setattr(store, "commit", failing)
        assert begin(party.host, party.id, 1).status_code == 503
    clock.advance(seconds=20)
    ids = [each["match"] for each in read(person(), party.id)["tables"]]
    assert stored_matches(backend) == sorted(ids)
    assert [seconds_left(party.host.match(each), clock) for each in ids] == [5, 25]


def test_two_requests_that_race_make_each_match_once(backend, person, monkeypatch):
    party, store, seen = Tournament(guests(person, 4)), backend.hall.store, []

    def overtake():
        seen.extend(party.host.match(each["match"]) for each in party.view()["tables"])

    commit = type(store).commit

    def pairings(self, *changes):
        commit(self, *changes)
        monkeypatch.setattr(type(store), "commit", commit)
        before_next_commit(monkeypatch, store, overtake)

    monkeypatch.setattr(type(store), "commit", pairings)
    tables = party.begin()
    assert [party.host.match(each.id) for each in tables] == seen
    assert stored_matches(backend) == sorted(each.id for each in tables)


def test_the_last_two_results_cannot_miss_each_other(backend, person, monkeypatch):
    party = Tournament(guests(person, 4))
    one, other = party.begin()
    before_next_commit(monkeypatch, backend.hall.store, lambda: resign(other, 0))
    resign(one)
    assert party.view()["status"] == "between"
    assert party.of_players("scores") == [[1], [0], [0], [1]]


@on_aws_in_prove
def test_one_request_makes_twenty_matches_and_one_ends_them_all(backend, person, clock):
    party = Tournament(guests(person, 40))
    ok(begin(party.host, party.id, 1))
    assert len(stored_matches(backend)) == 20
    ended_at = clock() + FIRST_DROP
    clock.advance(minutes=1)
    view = party.view()
    assert view["status"] == "between"
    assert datetime.fromisoformat(view["anyone_begins_at"]).timestamp() == ended_at + 120
    assert [each["scores"] for each in view["players"]] == [[0], [1]] * 20
