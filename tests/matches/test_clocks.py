from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event

import pytest

from dicehall.matches import actions, lookup
from dicehall.services.live_play import LivePlay
from tests.support.online import Table, clocked, drop, next_move, seconds_left
from tests.support.people import ok, refused
from tests.support.sockets import notices


@pytest.mark.parametrize(
    "terms",
    [
        {"game": "four-throws", "kind": "live", "move_seconds": 30},
        {"game": "knucklebones", "kind": "challenge", "move_seconds": 30},
        {"game": "knucklebones", "kind": "live", "move_seconds": 45},
        {"game": "knucklebones", "kind": "live", "move_seconds": "30"},
    ],
)
def test_only_live_knucklebones_has_a_clock(bo, terms):
    assert "move_seconds" in refused(bo.post("/matches", terms), 422, "invalid")["detail"]


def test_a_match_without_a_clock_keeps_its_twenty_minutes_and_can_be_lost_at_once(ana, bo, clock):
    match_id = ana.open_match("knucklebones", "live", best_of=1)
    ok(bo.act(match_id, "join"))
    clock.advance(minutes=19)
    view = ok(ana.act(match_id, "resign"))
    assert (view["status"], view["winner"]) == ("finished", 1)
    assert [view[each] for each in ("move_seconds", "move_deadline", "timed_out")] == [None] * 3


def test_the_clock_starts_on_joining_and_a_games_first_drop_has_ten_seconds_more(ana, bo, clock):
    match_id = ana.open_match("knucklebones", "live", move_seconds=15, best_of=3)
    clock.advance(minutes=59, milliseconds=250)
    assert ana.match(match_id)["move_deadline"] is None
    assert seconds_left(ok(bo.act(match_id, "join")), clock) == 25
    table = Table(match_id, ana, bo)
    assert seconds_left(drop(table), clock) == 15
    second_game = drop(table, 200, until=lambda view: view["table"]["games"])
    assert seconds_left(second_game, clock) == 25


def test_a_drop_counts_until_two_seconds_past_the_deadline(ana, bo, clock):
    table = clocked(ana, bo)
    drop(table, times=2)
    in_time = next_move(table)
    clock.advance(seconds=32)
    assert seconds_left(ok(in_time()), clock) == 30

    late = next_move(table)
    clock.advance(seconds=32, milliseconds=1)
    view = refused(late(), 409, "finished")["match"]
    assert (view["status"], view["timed_out"], view["winner"]) == ("finished", 1, 0)
    assert (len(view["table"]["drops"]), view["move_deadline"]) == (3, None)
    assert ok(in_time())["winner"] == 0


def test_a_repeated_drop_buys_no_time(ana, bo, clock):
    table = clocked(ana, bo)
    move = next_move(table)
    ok(move())
    clock.advance(seconds=20)
    assert seconds_left(ok(move()), clock) == 10


def test_a_clocked_match_has_no_other_time_limit(ana, bo, clock):
    table = clocked(ana, bo, seconds=60, best_of=3)
    for _ in range(22):
        clock.advance(seconds=60)
        view = drop(table)
    assert view["status"] == "playing"


@pytest.mark.parametrize(("drops", "status"), [(0, "expired"), (1, "expired"), (2, "finished")])
@pytest.mark.parametrize("how", ["timed_out", "resigned"])
def test_nobody_loses_until_both_have_dropped(ana, bo, clock, drops, status, how):
    table, seat = clocked(ana, bo), drops % 2
    drop(table, times=drops)
    if how == "resigned":
        ok(table.seats[seat].act(table.id, "resign"))
    clock.advance(seconds=43)
    view = table.view()
    assert (view["status"], view[how]) == (status, seat)
    assert view["winner"] == (1 - seat if status == "finished" else None)


def test_any_read_settles_an_overdue_match_and_tells_both(ana, bo, person, clock):
    table = clocked(ana, bo)
    drop(table, times=2)
    sockets = ana.listen(), bo.listen()
    clock.advance(seconds=33)
    assert person().match(table.id)["timed_out"] == 0
    for socket in sockets:
        [notice] = notices(socket)
        assert (notice["view"]["winner"], notice["view"]["unseen"]) == (1, True)


def test_a_drop_that_races_its_deadline_has_one_outcome(ana, bo, backend, clock, monkeypatch):
    table = clocked(ana, bo)
    drop(table, times=2)
    move = next_move(table)
    clock.advance(seconds=31)
    store = type(backend.hall.store)
    commit = store.commit

    def overtaken(*arguments):
        monkeypatch.setattr(store, "commit", commit)
        clock.advance(seconds=2)
        lookup.load_and_settle(
            replace(backend.hall, live_play=LivePlay()), table.id
        )  # In another process.
        commit(*arguments)

    monkeypatch.setattr(store, "commit", overtaken)
    refused(move(), 409, "finished")
    assert [(table.view(seat)["timed_out"], table.view(seat)["winner"]) for seat in (0, 1)] == [
        (0, 1),
        (0, 1),
    ]


def test_a_drop_counts_from_when_it_arrived_however_long_it_waits(ana, bo, clock, monkeypatch):
    table = clocked(ana, bo)
    drop(table, times=2)
    send, move = next_move(table), actions.move
    waiting, let_in = Event(), Event()

    def held_up(*arguments):
        waiting.set()
        let_in.wait(30)
        return move(*arguments)

    monkeypatch.setattr(actions, "move", held_up)
    clock.advance(seconds=31)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(send)
        waiting.wait(30)
        clock.advance(seconds=9)
        meanwhile = table.view(1)
        let_in.set()
    assert meanwhile["status"] == "playing"
    assert seconds_left(ok(answer.result()), clock) == 30


@pytest.mark.parametrize(("wait", "same_offer"), [(59, True), (60, False)])
def test_a_rematch_keeps_the_clock_and_its_offer_lasts_a_minute(ana, bo, clock, wait, same_offer):
    table = clocked(ana, bo, seconds=15)
    drop(table, times=2)
    ok(bo.act(table.id, "resign"))
    offer = ok(ana.act(table.id, "rematch"))
    clock.advance(seconds=wait)
    answer = ok(bo.act(table.id, "rematch"))
    assert (answer["id"] == offer["id"], answer["move_seconds"]) == (same_offer, 15)
    assert answer["status"] == ("playing" if same_offer else "waiting")
