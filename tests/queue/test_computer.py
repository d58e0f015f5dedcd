"""A match against the computer. What it does to a rating is in tests/ratings."""

from functools import partial
from unittest.mock import patch

import pytest

from dicehall.accounts.hooks import players_behind_link
from dicehall.matches.limits import match_limits
from dicehall.matches.records import COMPUTER
from dicehall.queue import pairing, replies
from dicehall.queue.pairing import Queue
from dicehall.services import rate_limits
from dicehall.store.interface import Conflict
from tests.support.online import (
    dice_that_never_knock_out,
    drop_against_computer,
    enter,
    meet_computer,
    seconds_left,
)
from tests.support.people import ok, refused
from tests.support.races import at_once
from tests.support.sockets import notices

either_seat = pytest.mark.parametrize("seat", [0, 1])


def play_now(person):
    return person.post("/queue", {"computer": True})


def awaiting(person):
    listed = ok(person.get("/me/matches?open=true"))
    return [[each["id"] for each in listed[part]] for part in ("matches", "unseen")]


@pytest.fixture(autouse=True)
def nothing_under_the_computers_name(backend, monkeypatch):
    """Every test here fails if a key or a socket's topic names it, which would be one hot key."""
    store, keys = type(backend.hall.store), []

    def noting(owner, name, keys_in):
        call = getattr(owner, name)

        def noted(self, *arguments, **named):
            arguments = [list(each) if hasattr(each, "__next__") else each for each in arguments]
            keys.append(str(keys_in(arguments)))
            return call(self, *arguments, **named)

        monkeypatch.setattr(owner, name, noted)

    for read in "get", "get_many", "group":
        noting(store, read, lambda arguments: arguments[1])
    noting(store, "commit", lambda changes: [getattr(each, "key", None) for each in changes])
    noting(type(backend.hall.sockets), "listeners", list)
    yield
    assert keys
    assert not [each for each in keys if COMPUTER in each]


@either_seat
def test_it_is_a_match_like_any_from_the_queue_and_the_players_turn(bo, clock, seat):
    match_id = meet_computer(bo, seat=seat)
    view = bo.match(match_id)
    terms = [view[each] for each in ("game", "kind", "best_of", "move_seconds", "status", "rated")]
    assert terms == ["knucklebones", "live", 1, 30, "playing", True]
    assert (view["you"], view["table"]["to_move"], len(view["table"]["drops"])) == (seat,) * 3
    assert (view["gone"], view["running_score"], view["seed"]) == ([], None, None)
    assert [each["computer"] for each in view["seats"]] == [seat == 1, seat == 0]
    its = view["seats"][1 - seat]
    assert [its[each] for each in ("nickname", "avatar", "rating", "guest")] == [*[None] * 3, False]
    assert seconds_left(view, clock) == 40 + seat
    assert ok(play_now(bo)) == enter(bo) == {"status": "matched", "match": match_id}
    assert awaiting(bo) == [[match_id], []]


def test_whoever_waits_comes_before_the_computer(ana, bo):
    assert ok(ana.post("/queue", {"computer": False}))["status"] == "waiting"
    view = bo.match(ok(play_now(bo))["match"])
    assert {(each["nickname"], each["computer"]) for each in view["seats"]} == {
        ("Ana", False),
        ("Bo", False),
    }


def test_it_takes_the_player_out_of_the_queue(ana, bo):
    enter(ana)
    match_id = meet_computer(ana)
    drop_against_computer(ana, match_id)
    ok(ana.act(match_id, "resign"))
    assert enter(bo)["status"] == "waiting"


def test_one_who_loses_every_race_for_the_queue_gets_the_computer(backend, ana, bo, monkeypatch):
    enter(ana)
    store = type(backend.hall.store)
    commit = store.commit

    def in_a_rush(self, *changes):
        if any(isinstance(each, Queue) for each in changes):
            raise Conflict
        commit(self, *changes)

    monkeypatch.setattr(store, "commit", in_a_rush)
    assert any(each["computer"] for each in bo.match(ok(play_now(bo))["match"])["seats"])


def test_requests_that_cross_give_one_match(backend, ana, bo):
    enter(ana)
    hall = backend.hall
    *anas, _ = at_once(
        *[partial(pairing.play_now, hall, ana.id)] * 2, partial(pairing.enter, hall, bo.id)
    )
    assert [{each.match for each in anas}, set()] == list(map(set, awaiting(ana)))
    assert anas[0] == anas[1]


def test_the_queues_refusals_hold(backend, bo, person):
    refused(play_now(person()), 401, "signed_out")
    refused(play_now(person().sign_in("cy@example.com")), 409, "nickname_needed")
    refused(bo.post("/queue", {"computer": "yes"}), 422, "invalid")
    backend.hall.store.commit(*rate_limits.spend(backend.hall, match_limits(bo.id), 59))
    match_id = meet_computer(bo)
    drop_against_computer(bo, match_id)
    ok(bo.act(match_id, "resign"))
    refused(play_now(bo), 429, "slow_down")


@either_seat
def test_the_answer_holds_the_reply_and_a_repeat_changes_nothing(backend, bo, clock, seat):
    match_id = meet_computer(bo, seat=seat)
    if seat:
        refused(bo.move(match_id, drops=[]), 409, "stale")
    socket = bo.listen(match_id)
    first, view = drop_against_computer(bo, match_id)
    assert (view["table"]["drops"][:-1], view["table"]["to_move"]) == (first, seat)
    assert seconds_left(view, clock) == 31
    clock.advance(seconds=5)
    backend.restart()
    assert ok(bo.move(match_id, drops=first)) == view
    assert [each["view"] for each in notices(socket)] == [view]
    refused(bo.move(match_id, drops=[*first[:-1], (first[-1] + 1) % 3]), 409, "stale")
    drop_against_computer(bo, match_id)
    refused(bo.move(match_id, drops=first), 409, "stale")


@pytest.mark.parametrize("last", ["the player", "the computer"])
def test_whoever_drops_last_the_result_is_seen_and_can_be_asked_for_again(bo, last):
    with dice_that_never_knock_out():
        match_id = meet_computer(bo, seat=int(last == "the computer"))
    drops, view = drop_against_computer(bo, match_id, times=9)
    assert (view["status"], view["winner"], view["running_score"]) == ("finished", 0, None)
    assert len(view["table"]["drops"]) - len(drops) == (last == "the computer")
    assert view["seed"]
    assert ok(bo.move(match_id, drops=drops)) == view
    refused(bo.move(match_id, drops=drops[:-1]), 409, "finished")
    assert awaiting(bo) == [[], []]
    assert ok(bo.get("/me/matches"))["matches"] == [view]
    refused(bo.act(match_id, "rematch"), 409, "full")
    assert meet_computer(bo) != match_id


def test_it_is_given_the_die_in_hand_and_plays_a_guest_at_1500(bo):
    match_id = meet_computer(bo)
    with patch.object(replies, "choose_column", wraps=replies.choose_column) as choose:
        _, view = drop_against_computer(bo, match_id)
    [(game, die, rating, _)] = (call.args for call in choose.call_args_list)
    assert (game.dice_played, die, rating) == (1, view["table"]["dice"][1], 1500)


@either_seat
def test_running_out_of_time_or_resigning_loses(bo, clock, seat):
    late = meet_computer(bo, seat=seat)
    drop_against_computer(bo, late)
    refused(bo.act(late, "call-off"), 409, "full")
    clock.advance(seconds=34)
    view = bo.match(late)
    assert (view["timed_out"], view["winner"], view["gone"]) == (seat, 1 - seat, [])
    given_up = meet_computer(bo, seat=seat)
    drop_against_computer(bo, given_up)
    assert ok(bo.act(given_up, "resign"))["winner"] == 1 - seat
    assert awaiting(bo) == [[], [late]]


@either_seat
def test_leaving_before_a_drop_loses_nothing_but_a_minute(bo, clock, seat):
    match_id = meet_computer(bo, seat=seat)
    refused(bo.act(match_id, "call-off"), 409, "full")
    assert ok(bo.act(match_id, "resign"))["status"] == "expired"
    refused(bo.post(f"/matches/{match_id}/rematch", {"even_if_expired": True}), 409, "full")
    refused(play_now(bo), 429, "slow_down")
    clock.advance(minutes=1)
    ok(play_now(bo))


def test_an_outage_gives_the_turn_back(bo, jump):
    match_id = meet_computer(bo)
    _, before = drop_against_computer(bo, match_id)
    jump(minutes=3)
    view = bo.match(match_id)
    assert (view["status"], view["table"]) == ("playing", before["table"])


def test_a_guest_who_signs_in_plays_on(bo):
    match_id = meet_computer(bo, seat=1)
    drop_against_computer(bo, match_id)
    bo.sign_in("bo@example.com")
    assert ok(play_now(bo))["match"] == match_id
    _, view = drop_against_computer(bo, match_id)
    assert (view["you"], len(view["table"]["drops"])) == (1, 5)


def test_others_can_only_watch_and_see_it_end_once_its_player_is_gone(backend, ana, bo, clock):
    match_id = meet_computer(ana)
    drops, _ = drop_against_computer(ana, match_id)
    reacted = ok(ana.post(f"/matches/{match_id}/reactions", {"reaction": "ouch"}))
    assert [bool(each["reaction"]) for each in reacted["seats"]] == [True, False]
    refused(bo.act(match_id, "join"), 409, "full")
    refused(bo.move(match_id, drops=drops), 403, "not_seated")
    answers = players_behind_link.answers(backend.hall, match_id)
    assert [each.player_id for found in answers for each in found] == [ana.id]
    ok(ana.request("DELETE", "/me"), 204)
    clock.advance(minutes=1)
    backend.upkeep()
    view = bo.match(match_id)
    assert (view["gone"], view["winner"]) == ([0], 1)
