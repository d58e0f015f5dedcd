from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event, current_thread
from unittest.mock import Mock

import pytest

from dicehall.core.errors import Refusal
from dicehall.matches.limits import match_limits
from dicehall.queue import pairing
from dicehall.services import rate_limits
from dicehall.store.interface import Conflict
from tests.support.online import drop, enter, pair
from tests.support.people import ok, refused
from tests.support.races import at_once
from tests.support.sockets import notices

WAITING = {"status": "waiting", "match": None}
LEFT = {"status": "left", "match": None}


def leave(person):
    return ok(person.request("DELETE", "/queue"))


def test_the_queue_needs_someone_with_a_name(person):
    refused(person().post("/queue"), 401, "signed_out")
    refused(person().request("DELETE", "/queue"), 401, "signed_out")
    refused(person().sign_in("cy@example.com").post("/queue"), 409, "nickname_needed")


def test_two_strangers_get_one_game_on_the_clock_and_the_first_hears_of_it(ana, bo, person):
    assert enter(ana) == enter(ana) == WAITING
    socket = ana.listen()
    matched = enter(bo)
    assert matched["status"] == "matched"
    assert [notice["match"] for notice in notices(socket)] == [matched["match"]]
    assert enter(ana) == enter(bo) == leave(ana) == leave(bo) == matched

    view = ana.match(matched["match"])
    terms = [view[each] for each in ("game", "kind", "best_of", "move_seconds", "status", "rated")]
    assert terms == ["knucklebones", "live", 1, 30, "playing", True]
    seats = {seat["nickname"]: seat["guest"] for seat in view["seats"]}
    assert seats == {"Ana": False, "Bo": True}
    assert enter(person().as_guest("Cy")) == WAITING


@pytest.mark.parametrize(("wait", "status"), [(14.999, "matched"), (15, "waiting")])
def test_a_place_lapses_fifteen_seconds_after_the_last_request(ana, bo, clock, wait, status):
    enter(ana)
    clock.advance(seconds=10)
    enter(ana)
    clock.advance(seconds=wait)
    assert enter(bo)["status"] == status


def test_leaving_gives_up_ones_own_place_and_no_other(ana, bo):
    enter(ana)
    assert leave(ana) == leave(ana) == LEFT
    assert enter(bo) == WAITING
    assert leave(ana) == LEFT
    assert enter(ana)["status"] == "matched"


def test_someone_who_has_erased_themselves_is_paired_with_nobody(ana, bo):
    enter(bo)
    ok(bo.request("DELETE", "/me"), 204)
    assert enter(ana) == WAITING


def test_seats_are_drawn_by_lot(ana, bo, monkeypatch):
    first_seats = []
    for lot in 0, 1:
        monkeypatch.setattr(pairing.secrets, "randbelow", lambda _, lot=lot: lot)
        table = pair(ana, bo)
        first_seats.append(table.seats[0])
        drop(table, times=2)
        ok(ana.act(table.id, "resign"))
    assert first_seats == [ana, bo]


def test_a_waiting_guest_who_signs_in_is_not_paired_with_themselves(ana, bo, backend):
    guest_id = bo.id
    enter(bo)
    bo.sign_in("ana@example.com")
    assert enter(ana) == enter(bo) == WAITING
    with pytest.raises(Refusal, match="not signed in"):  # A request that was in flight.
        pairing.enter(backend.hall, guest_id)


def test_a_guest_who_signs_in_mid_match_gets_no_second_one(ana, bo, person):
    table = pair(bo, person().as_guest("Cy"))
    assert enter(ana) == WAITING
    bo.sign_in("ana@example.com")
    assert enter(person().as_guest("Di")) == WAITING
    assert enter(ana) == {"status": "matched", "match": table.id}


def test_a_crowd_that_arrives_at_once_is_seated_once_each(person):
    crowd = [person().as_guest(f"Guest {n}") for n in range(5)]
    at_once(*(partial(enter, each) for each in [*crowd, crowd[0]]))
    seated = Counter(leave(each)["match"] for each in crowd)
    assert (seated.pop(None), list(seated.values())) == (1, [2, 2])


@pytest.mark.parametrize("how", ["resigning", "timing out"])
def test_whoever_abandons_an_unplayed_match_waits_a_minute(ana, bo, clock, how):
    table = pair(ana, bo)
    leaver, other = table.seats
    if how == "resigning":
        ok(leaver.act(table.id, "resign"))
    else:
        clock.advance(seconds=42, milliseconds=1)
    assert enter(other) == WAITING
    clock.advance(seconds=59)
    answer = leaver.post("/queue")
    refused(answer, 429, "slow_down")
    assert answer.headers["retry-after"] == "1"
    clock.advance(seconds=1)
    assert enter(leaver) == WAITING


@pytest.mark.parametrize("drops", [0, 1])
def test_calling_off_an_unplayed_match_whose_opponent_is_gone_costs_no_wait(ana, bo, drops):
    table = pair(ana, bo)
    drop(table, times=drops)
    ok(bo.request("DELETE", "/me"), 204)
    assert ok(ana.act(table.id, "call-off"))["status"] == "expired"
    assert enter(ana) == WAITING


def test_a_pairing_counts_toward_both_players_matches_an_hour(ana, bo, backend):
    for each in ana, bo:
        [window] = rate_limits.spend(backend.hall, match_limits(each.id))
        backend.hall.store.commit(window.changed(used=59))
    table = pair(ana, bo)
    drop(table, times=2)
    ok(ana.act(table.id, "resign"))
    for each in ana, bo:
        refused(each.post("/queue"), 429, "slow_down")


@pytest.fixture
def played(ana, bo):
    table = pair(ana, bo)
    drop(table, times=2)
    ok(ana.act(table.id, "resign"))
    return table


def test_the_queue_answers_with_a_rated_rematch_in_play(ana, bo, person, played):
    rematch = ok(ana.act(played.id, "rematch"))["id"]
    assert enter(bo) == WAITING
    ok(bo.act(played.id, "rematch"))
    assert enter(person().as_guest("Cy")) == WAITING
    for each in ana, bo:
        assert enter(each) == leave(each) == {"status": "matched", "match": rematch}


def test_a_pairing_withdraws_the_players_rated_offers(ana, bo, person, played):
    offer = ok(ana.act(played.id, "rematch"))["id"]
    socket = bo.listen()
    table = pair(ana, person().as_guest("Cy"))
    assert [(each["match"], each["view"]["status"]) for each in notices(socket)] == [
        (offer, "expired")
    ]
    refused(bo.act(offer, "join"), 410, "expired")
    assert [each["id"] for each in ok(ana.get("/me/matches?open=true"))["matches"]] == [table.id]


def test_nobody_in_a_rated_match_offers_or_takes_up_another(ana, bo, person, played):
    offer = ok(ana.act(played.id, "rematch"))["id"]
    pair(bo, person().as_guest("Cy"))
    for answer in bo.act(offer, "join"), bo.act(played.id, "rematch"):
        assert "another rated match" in refused(answer, 409, "full")["detail"]
    ok(ana.act(offer, "call-off"))
    refused(bo.act(played.id, "rematch"), 409, "full")
    assert enter(ana) == WAITING


def test_an_entrant_who_loses_every_race_is_not_refused(ana, backend, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(type(backend.hall.store), "commit", Mock(side_effect=Conflict))
        assert enter(ana) == WAITING


def test_a_queue_that_is_held_up_takes_no_thread_from_a_game(ana, bo, backend, monkeypatch):
    table, let_in, threads = pair(ana, bo), Event(), set()

    def held_up(*_):
        threads.add(current_thread())
        let_in.wait(30)
        return WAITING

    monkeypatch.setattr(pairing, "enter", held_up)
    with ThreadPoolExecutor(5) as crowd:
        answers = [crowd.submit(enter, ana) for _ in range(5)]
        assert drop(table, times=2)["status"] == "playing"
        let_in.set()
    assert ([each.result() for each in answers], len(threads)) == ([WAITING] * 5, 1)


def test_a_place_taken_by_a_fast_clock_does_not_last_for_days(ana, bo, clock):
    clock.advance(days=1)
    enter(ana)
    clock.advance(days=-1)
    assert enter(bo) == WAITING
