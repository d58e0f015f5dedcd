"""Each game's play within a match."""

from functools import partial
from hashlib import sha256
from itertools import islice

import pytest

from dicehall.core.dice_stream import stream
from dicehall.games.four_throws.rules import replay
from dicehall.matches.records import HistoryEntry, Match
from tests.support.online import unrated_seat
from tests.support.people import ok, refused
from tests.support.races import at_once


def test_four_throws_turns_stay_hidden_until_both_are_finished(ana, bo):
    match_id = ana.open_match()
    before = bo.match(match_id)
    first_throw = ok(ana.move(match_id, holds=[[0]], bank=False))["seats"][0]["turn"]["throws"][0]
    assert bo.match(match_id) == before
    ana.move(match_id, holds=[[0]], bank=True)
    hers, his = ok(bo.act(match_id, "join"))["seats"]
    assert hers == unrated_seat("Ana", finished=True, to_move=False, turn=None)
    assert his["turn"]["throws"] == [first_throw]

    match = ok(bo.move(match_id, holds=[[], [2, 1], [3]], bank=False))
    seed = bytes.fromhex(match["seed"])
    assert sha256(seed).hexdigest() == before["commitment"]
    turns = [seat["turn"] for seat in match["seats"]]
    for turn in turns:
        assert turn["throws"] == [list(each) for each in replay(stream(seed), turn["holds"])]
    lead = turns[0]["score"] - turns[1]["score"]
    assert (match["status"], match["winner"]) == (
        "finished",
        0 if lead > 0 else 1 if lead else "draw",
    )
    assert ok(ana.get("/boards/daily/2027-03-01"))["players"] == 0


def test_racing_players_both_finish_and_the_same_holds_draw(ana, bo):
    match_id = ana.open_match(kind="live")
    bo.act(match_id, "join")
    moves = [partial(each.move, match_id, holds=[[1]], bank=True) for each in (ana, bo)]
    assert [each.status_code for each in at_once(*moves, *moves)] == [200] * 4
    assert ana.match(match_id)["winner"] == "draw"
    refused(ana.move(match_id, holds=[], bank=True), 409, "finished")


def test_a_stale_four_throws_tab_catches_up(ana):
    match_id = ana.open_match()
    current = ok(ana.move(match_id, holds=[[0]], bank=False))
    assert refused(ana.move(match_id, holds=[], bank=True), 409, "stale")["match"] == current
    refused(ana.move(match_id, drops=[0]), 422, "invalid")


@pytest.mark.parametrize(
    ("game", "move"),
    [("four-throws", {"holds": [], "bank": True}), ("knucklebones", {"drops": [0]})],
)
def test_nobody_sees_a_die_in_a_lobby(ana, game, move):
    match_id = ana.open_match(game, "live")
    match = refused(ana.move(match_id, **move), 409, "not_started")["match"]
    assert match["seats"][0]["turn"] is None
    assert (match["table"] or {}).get("die") is None


def test_the_server_checks_every_drop(ana, bo):
    match_id = ana.open_match("knucklebones")
    first = ok(ana.move(match_id, drops=[0]))
    assert (first["status"], first["best_of"]) == ("waiting", 1)
    assert ok(ana.move(match_id, drops=[0])) == first
    refused(ana.move(match_id, drops=[0, 1]), 409, "not_your_turn")
    bo.act(match_id, "join")
    for drops in [], [1], [1, 1], [0, 1, 2]:
        assert refused(bo.move(match_id, drops=drops), 409, "stale")["match"]["table"]["drops"] == [
            0
        ]
    refused(bo.move(match_id, drops=[0, 3]), 422, "invalid")
    refused(bo.move(match_id, holds=[], bank=True), 422, "invalid")
    for length in range(2, 7):
        ok((bo, ana)[length % 2].move(match_id, drops=[0, 1, 0, 1, 0, 1][:length]))
    assert "full" in refused(ana.move(match_id, drops=[0, 1] * 3 + [0]), 422, "invalid")["detail"]


def test_two_tabs_dropping_at_once_play_one_die(ana):
    match_id = ana.open_match("knucklebones")
    answers = at_once(*(partial(ana.move, match_id, drops=[column]) for column in range(3)))
    assert sorted(each.status_code for each in answers) == [200, 409, 409]


def test_a_best_of_three_is_played_to_its_end_in_plain_view(backend, ana, bo, person):
    match_id = ana.open_match("knucklebones", "live")
    bo.act(match_id, "join")
    store = backend.hall.store
    store.commit(store.get(Match, match_id).changed(seed="00" * 32))
    match = person().match(match_id)
    while match["status"] == "playing":
        table = match["table"]
        column = next(
            at for at, dice in enumerate(table["trays"][table["to_move"]]) if len(dice) < 3
        )
        mover, drops = (ana, bo)[table["to_move"]], [*table["drops"], column]
        match = ok(mover.move(match_id, drops=drops))
        assert match["table"]["dice"][-1] == table["die"]
        if len(match["table"]["games"]) > len(table["games"]) == 0:
            assert (match["table"]["trays"], match["table"]["to_move"]) == ([[[]] * 3] * 2, 1)

    table = match["table"]
    assert ok(mover.move(match_id, drops=drops)) == match
    assert person().match(match_id)["table"] == table
    assert table["dice"] == list(islice(stream(bytes(32)), len(drops)))
    wins = [
        sum(game["scores"][seat] > game["scores"][1 - seat] for game in table["games"])
        for seat in (0, 1)
    ]
    assert table["points"] == wins
    assert (wins[match["winner"]], table["die"], table["to_move"]) == (2, None, None)


def test_each_drop_renews_a_challenge_and_keeps_it_listed(backend, ana, bo, clock):
    match_id = ana.open_match("knucklebones")
    bo.act(match_id, "join")
    for length in 1, 2, 3:
        clock.advance(days=7, seconds=-1)
        ok((bo, ana)[length % 2].move(match_id, drops=[0] * length))
        match = backend.hall.store.get(Match, match_id)
        for who in ana, bo:
            (seating,) = backend.hall.store.group(HistoryEntry, who.id, limit=5)
            assert seating.expires_at >= match.expires_at
    clock.advance(days=7)
    refused(bo.move(match_id, drops=[0] * 4), 410, "expired")


@pytest.mark.parametrize("body", [{}, {"columns": [0]}, [0]], ids=str)
def test_a_move_of_no_game_is_not_taken_for_four_throws(ana, body):
    answer = ana.request("PUT", f"/matches/{ana.open_match('knucklebones')}/moves", body)
    assert "`holds` and `bank`, or `drops`" in refused(answer, 422, "invalid")["detail"]


@pytest.mark.parametrize(
    ("game", "move", "at_first", "after"),
    [
        ("knucklebones", {"drops": [0]}, [True, False], [False, True]),
        ("four-throws", {"holds": [], "bank": True}, [True, True], [False, True]),
    ],
)
def test_a_seat_says_whether_it_is_to_move(ana, bo, game, move, at_first, after):
    def to_move(answer):
        return [seat["to_move"] for seat in ok(answer)["seats"]]

    match = ana.open_match(game, "live")
    assert to_move(ana.get(f"/matches/{match}")) == [False]
    assert to_move(bo.act(match, "join")) == at_first
    assert to_move(ana.move(match, **move)) == after
    assert to_move(bo.act(match, "resign")) == [False, False]


def test_a_match_is_under_way_once_each_has_had_a_turn(ana, bo):
    match = ana.open_match("knucklebones", "live")
    answers = bo.act(match, "join"), ana.move(match, drops=[0]), bo.move(match, drops=[0, 0])
    assert [ok(each)["under_way"] for each in answers] == [False, False, True]
