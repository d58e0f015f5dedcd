from functools import partial
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from dicehall.accounts import bars
from dicehall.games.knucklebones import judging
from dicehall.matches import lifecycle
from dicehall.migrating import migrate
from dicehall.ratings import ratings
from dicehall.ratings.records import RatedMatch, Rating
from dicehall.ratings.suspects import Evidence, Suspect, evidence_in, find_suspects
from dicehall.services.migrations import Reminder
from dicehall.store.interface import Conflict
from tests.ratings.support import give_rating
from tests.support.jobs import kinds_waiting
from tests.support.newer import newer_format, raw, rewrite
from tests.support.online import Table, clocked, drop, pair, play_out
from tests.support.people import ok, refused
from tests.support.players import new_account
from tests.support.races import at_once


@pytest.fixture(autouse=True)
def dice_that_favour_seat_1(monkeypatch):
    monkeypatch.setattr(lifecycle, "secrets", SimpleNamespace(token_hex=lambda _: "04" * 32))


def rating_of(person):
    answer = ok(person.get("/me/rating"))
    return answer["rating"], answer["matches"], answer["provisional"]


def board(person, **query):
    page = ok(person.get("/boards/rating", params=query))
    return [(entry["rank"], entry["nickname"], entry["score"]) for entry in page["entries"]]


def leftmost(columns, key):
    return min(columns)


def resign_early(table, seat=0):
    drop(table, times=2)
    return ok(table.seats[seat].act(table.id, "resign"))


def test_an_account_starts_at_1500_and_a_guest_has_no_rating(ana, bo, person):
    assert rating_of(ana) == (1500, 0, True)
    refused(bo.get("/me/rating"), 403, "account_needed")
    refused(person().get("/me/rating"), 401, "signed_out")


def test_each_seat_is_rated_by_its_own_drops_so_a_winner_can_fall(ana, cy):
    table = pair(ana, cy)
    view = play_out(table, picks=(max, leftmost))
    careful, careless = view["seats"]
    assert view["winner"] == 1
    assert careless["rating_change"] < 0 < careful["rating_change"]
    assert (careful["cost"], careful["performance"]) == (0, 2000)
    assert careless["cost"] > careless["stake"] > 10
    assert careless["performance"] == 1000
    for seat, shown in enumerate(view["seats"]):
        weight = min(2, shown["stake"] / 50)
        change = (shown["performance"] - 1500) * weight / (weight + 1)
        assert shown["rating_change"] == pytest.approx(change, abs=1)
        assert (shown["rating"], shown["rating_after"]) == (1500, 1500 + shown["rating_change"])
        assert rating_of(table.seats[seat]) == (shown["rating_after"], 1, True)


def test_a_friend_who_resigns_after_one_die_adds_nothing(ana, bo):
    table = pair(ana, bo)
    for _ in range(12):
        drop(table, times=2, picks=(min, min))
        view = ok(bo.act(table.id, "resign"))
        seat = view["seats"][1 - view["you"]]
        assert seat["rating_change"] <= 0
        assert seat["performance"] == (None if view["you"] == 1 else 1000)
        ok(ana.act(table.id, "rematch"))
        table = Table(ok(bo.act(table.id, "rematch"))["id"], ana, bo)
    assert rating_of(ana)[1:] == (12, True)
    assert board(ana) == []


def test_a_rating_of_version_0_2_weighs_its_number_of_matches(ana, cy, backend):
    backend.hall.store.commit(Rating(key=ana.id, value=1700, matches=12))
    migrate(backend.hall, pytest.fail)
    assert rating_of(ana) == (1700, 12, False)
    table = pair(ana, cy)
    seat = resign_early(table, table.seats.index(ana))["seats"][table.seats.index(ana)]
    weight = backend.hall.store.get(Rating, ana.id).weight
    assert weight == pytest.approx(12 + seat["stake"] / 50, abs=0.01)


def test_resigning_costs_the_chance_that_was_left_and_counts_once(ana, cy, clock):
    table = pair(ana, cy)
    drop(table, times=2)
    answers = at_once(*[partial(table.seats[0].act, table.id, "resign")] * 3)
    loser, winner = ok(answers[0])["seats"]
    assert (loser["choices"], loser["rating_change"], winner["rating_change"]) == (1, -252, 1)
    assert 30 < loser["cost"] < 70
    history = ok(table.seats[0].get("/me/rating"))["history"]
    assert history == [{"at": "2027-03-01T12:00:00Z", "rating": 1248}]


def test_a_game_against_a_guest_counts_and_one_by_a_friends_link_does_not(ana, bo):
    view = resign_early(clocked(ana, bo))
    assert (view["rated"], view["seats"][0]["rating"], rating_of(ana)[1]) == (False, None, 0)
    resign_early(pair(ana, bo))
    assert rating_of(ana)[1] == 1


def test_a_rematch_is_rated_and_changes_the_rating_as_it_then_is(ana, bo, backend):
    first = pair(ana, bo)
    resign_early(first, first.seats.index(ana))
    at_the_start = rating_of(ana)[0]
    ok(ana.act(first.id, "rematch"))
    rematch = Table(ok(bo.act(first.id, "rematch"))["id"], ana, bo)
    stored = ratings.read(backend.hall, ana.id)  # As a match that version 0.2 began could.
    backend.hall.store.commit(stored.changed(value=stored.value - 100))
    by_now = rating_of(ana)[0]
    seat = resign_early(rematch)["seats"][0]
    assert seat["rating"] == at_the_start > by_now
    assert seat["rating_after"] == by_now + seat["rating_change"] < by_now


def test_an_unplayed_match_rates_nobody(ana, cy, clock, backend):
    table = pair(ana, cy)
    drop(table)
    clock.advance(minutes=1)
    assert [seat["rating_change"] for seat in table.view()["seats"]] == [None, None]
    assert rating_of(ana) == rating_of(cy) == (1500, 0, True)
    backend.upkeep()
    assert kinds_waiting(backend.hall) == []


def test_the_upkeep_settles_a_rated_match_that_nobody_reads(ana, cy, clock, backend):
    table = pair(ana, cy)
    drop(table, times=2)
    for wait, expected in (32, (1500, 0, True)), (1, (1248, 1, True)), (600, (1248, 1, True)):
        clock.advance(seconds=wait)
        backend.upkeep()
        assert rating_of(table.seats[0]) == expected


def test_the_tenth_match_puts_both_on_the_board(ana, cy, person, backend):
    give_rating(backend.hall, person().sign_in("di@example.com", "Di").id, 1001, matches=30)
    for each in ana, cy:
        give_rating(backend.hall, each.id, 1550, matches=9)
    assert board(ana) == [(1, "Di", 1001)]
    table = pair(ana, cy)
    loser, winner = (seat["nickname"] for seat in resign_early(table)["seats"])
    assert board(ana) == [(1, winner, 1550), (2, loser, 1499), (3, "Di", 1001)]
    assert rating_of(table.seats[0]) == (1499, 10, False)

    page = ok(ana.get("/boards/rating", params={"limit": 1}))
    assert board(ana, cursor=page["next"], limit=1) == [(2, loser, 1499)]
    assert ok(table.seats[1].get("/me/rating"))["standing"]["tag"] == page["entries"][0]["tag"]


@pytest.mark.parametrize("noticed_by", ["a reader", "the upkeep"])
def test_the_board_holds_those_who_played_in_the_last_30_days(
    ana, cy, bo, backend, clock, noticed_by
):
    for each in ana, cy:
        give_rating(backend.hall, each.id, 1600, matches=10)
    clock.advance(days=29)
    resign_early(pair(cy, bo))
    assert ok(ana.get("/me/rating"))["standing"]["players"] == 2
    clock.advance(days=1, seconds=-1)
    assert len(board(ana)) == 2
    clock.advance(seconds=1)
    if noticed_by == "the upkeep":
        backend.upkeep()
        assert not backend.hall.store.get(Rating, ana.id).listed
    assert [name for _, name, _ in board(bo)] == ["Cy"]
    assert (rating_of(ana), ok(ana.get("/me/rating"))["standing"]) == ((1600, 10, False), None)
    clock.advance(days=29)
    assert board(bo) == []


@pytest.mark.parametrize("how", ["barred", "deleted"])
def test_a_match_in_play_does_not_bring_back_a_withdrawn_account(ana, cy, backend, how):
    give_rating(backend.hall, ana.id, 1600, matches=10)
    table = pair(ana, cy)
    drop(table, times=2)
    if how == "barred":
        bars.bar(backend.hall, ana.id)
    else:
        ok(ana.request("DELETE", "/me"), 204)
        assert backend.hall.store.get(Rating, ana.id).latest == ()
    view = ok(cy.act(table.id, "resign"))
    assert view["seats"][1 - view["you"]]["rating_change"] == 0
    assert ok(cy.get("/boards/rating")) == {"players": 0, "entries": [], "next": None}


def test_a_barred_account_plays_unrated(ana, cy, backend):
    bars.bar(backend.hall, ana.id)
    seats = pair(ana, cy).view()["seats"]
    assert {seat["nickname"]: seat["rating"] for seat in seats} == {"Ana": None, "Cy": 1500}


def test_only_a_long_run_of_near_perfect_drops_is_suspect(ana, cy, person, backend):
    di = person().sign_in("di@example.com", "Di")
    give_rating(backend.hall, ana.id, 1990, matches=15, cost=0.03)
    give_rating(backend.hall, cy.id, 1920, matches=40, cost=0.3)
    give_rating(backend.hall, di.id, 1990, matches=10, cost=0)
    evidence = Evidence(15, 150, pytest.approx(0.006))
    assert find_suspects(backend.hall) == [Suspect(ana.id, "Ana", 1990, evidence)]
    assert len(board(ana)) == 3


def test_choices_that_hardly_mattered_neither_accuse_nor_excuse():
    def matches(count, cost, stake):
        return [
            RatedMatch(at=0, rating=1900, drops_cost=cost, drops_stake=stake, choices=10)
        ] * count

    assert evidence_in(matches(50, cost=0.9, stake=12)) is None
    assert evidence_in(matches(12, cost=0.5, stake=50) + matches(30, cost=0.1, stake=0.1))


@pytest.mark.parametrize(("count", "cost", "suspect"), [(13, 0.3, True), (50, 4, False)])
def test_the_matches_of_version_0_2_count_as_usual_ones(backend, count, cost, suspect):
    latest = [RatedMatch(at=0, rating=1900, drops_cost=cost, choices=10)] * count
    backend.hall.store.commit(Rating(key="p", matches=count, latest=latest))
    migrate(backend.hall, pytest.fail)
    rating = backend.hall.store.get(Rating, "p")
    assert (rating.weight, bool(evidence_in(rating.latest))) == (count, suspect)


def test_the_reminders_of_version_0_2_become_its_jobs(backend):
    reminders = (
        Reminder(key=f"{topic}/01800000000-p", subject="p") for topic in ("rated", "listed")
    )
    backend.hall.store.commit(*reminders)
    migrate(backend.hall, pytest.fail)
    keys = {each.key for page in backend.hall.store.scan("job") for each in page}
    assert keys == {"settle-rated/00000000000-p", "unlist-idle/01800000000-p"}


def test_whoever_erases_themselves_in_mid_match_loses_it_on_time(ana, bo, clock):
    table = pair(ana, bo)
    seat = table.seats.index(ana)
    drop(table, times=3 + seat)
    ok(bo.request("DELETE", "/me"), 204)
    refused(ana.act(table.id, "call-off"), 409, "full")
    clock.advance(seconds=33)
    assert ana.match(table.id)["winner"] == seat
    assert rating_of(ana)[1] == 1


def test_a_finish_that_loses_a_race_judges_the_game_only_once(ana, cy, backend, monkeypatch):
    table = pair(ana, cy)
    drop(table, times=2)
    commit, losses = type(backend.hall.store).commit, [Conflict(), Conflict()]

    def contended(store, *changes):
        if losses:
            raise losses.pop()
        commit(store, *changes)

    monkeypatch.setattr(type(backend.hall.store), "commit", contended)
    judging.judge_once.cache_clear()
    monkeypatch.setattr(judging, "judge", judge := Mock(wraps=judging.judge))
    seats = ok(ana.act(table.id, "resign"))["seats"]
    assert ([seat["choices"] for seat in seats], losses, judge.call_count) == ([1, 1], [], 1)


def test_a_newer_rating_stays_as_it_is_and_lets_its_match_finish(backend, ana, cy):
    store = backend.hall.store
    ana.finish()
    give_rating(backend.hall, ana.id, 1600, matches=3)
    table = pair(ana, cy)
    drop(table, times=2)
    rewrite(store, Rating, ana.id, newer_format)
    stored = raw(store, Rating, ana.id)
    view = ok(ana.act(table.id, "resign"))
    assert (view["status"], view["seats"][view["you"]]["rating_change"]) == ("finished", 0)
    assert raw(store, Rating, ana.id) == stored
    assert ok(cy.get("/me/rating"))["matches"] == 1
    again = pair(ana, cy).view()["seats"]
    assert [seat["nickname"] for seat in again if seat["rating"]] == ["Cy"]


def test_suspects_are_listed_with_their_evidence_and_nobody_is_barred(dicehall, hall, tmp_path):
    data = "--data", tmp_path
    assert dicehall("moderate", "suspects", *data).startswith("No account")
    ana = new_account(hall, "Ana").player
    give_rating(hall, ana.key, 1990, matches=15, cost=0.03)
    assert dicehall("moderate", "suspects", *data).startswith(
        f"Ana (id {ana.key}), rated 1990: gave away 0.6% of what was at stake, "
        "over 150 drops in their last 15 rated matches."
    )
    assert ratings.board_page(hall, 9, None).players == 1


def test_an_account_takes_its_rating_to_the_table_and_a_guest_has_none(ana, bo):
    seats = pair(ana, bo).view()["seats"]
    assert {seat["nickname"]: seat["rating"] for seat in seats} == {"Ana": 1500, "Bo": None}


def test_a_guest_who_signs_in_mid_match_stays_unrated_in_it(ana, bo, person):
    table = pair(bo, person().as_guest("Cy"))
    bo.sign_in("ana@example.com")
    assert [seat["rating"] for seat in table.view()["seats"]] == [None, None]
