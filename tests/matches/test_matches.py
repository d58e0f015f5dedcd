"""What every match has, whichever the game: seats, deadlines, resigning, rematches and lists."""

from functools import partial

import pytest

from dicehall.matches import lists
from tests.support.online import unrated_seat
from tests.support.people import ok, refused
from tests.support.races import at_once


@pytest.fixture
def finished(ana, bo):
    match_id = ana.open_match("knucklebones", "live", best_of=5)
    bo.act(match_id, "join")
    ok(ana.act(match_id, "resign"))
    return match_id


def listed(who):
    return [each["id"] for each in ok(who.get("/me/matches"))["matches"]]


def test_looking_at_a_link_takes_no_seat(ana, bo, person):
    match_id = ana.open_match()
    for onlooker in person(), bo:
        seen = onlooker.match(match_id)
        assert (seen["status"], seen["you"]) == ("waiting", None)
        assert seen["seats"] == [unrated_seat("Ana", finished=False, to_move=True, turn=None)]
    assert ok(bo.act(match_id, "join")) == ok(bo.act(match_id, "join"))
    assert bo.match(match_id)["you"] == 1


def test_of_people_joining_at_once_one_gets_the_seat(ana, person):
    match_id = ana.open_match()
    guests = [person().as_guest(f"Guest {n}") for n in range(3)]
    answers = at_once(*(partial(each.act, match_id, "join") for each in guests))
    assert sorted(each.json().get("code", "seated") for each in answers) == [
        "full",
        "full",
        "seated",
    ]
    assert [listed(each) for each in guests].count([match_id]) == 1


def test_only_a_seated_player_acts(ana, bo, person):
    match_id = ana.open_match()
    refused(bo.move(match_id, holds=[], bank=True), 403, "not_seated")
    for action in "resign", "rematch":
        refused(bo.act(match_id, action), 403, "not_seated")
    refused(person().act(match_id, "join"), 401, "signed_out")
    for unknown in "A" * 17, "short", "x" * 3000:
        refused(bo.get(f"/matches/{unknown}"), 404, "not_found")


def test_a_match_with_impossible_settings_is_refused(ana):
    for more in (
        {"best_of": 2},
        {"best_of": True},
        {"kind": "ranked"},
        {"game": "four-throws", "best_of": 3},
    ):
        refused(
            ana.post("/matches", {"game": "knucklebones", "kind": "live"} | more), 422, "invalid"
        )


@pytest.mark.parametrize(
    ("game", "kind", "joined", "minutes"),
    [
        ("four-throws", "challenge", False, 7 * 24 * 60),
        ("four-throws", "challenge", True, 7 * 24 * 60),
        ("four-throws", "live", False, 60),
        ("four-throws", "live", True, 5 + 20),
        ("knucklebones", "live", True, 5 + 3 * 20),
    ],
)
def test_a_match_expires_on_the_second_with_no_winner(ana, bo, clock, game, kind, joined, minutes):
    match_id = ana.open_match(game, kind)
    clock.advance(minutes=5)
    if joined:
        bo.act(match_id, "join")
    clock.advance(minutes=minutes - 5, seconds=-1)
    before = ana.get(f"/matches/{match_id}")
    assert (ok(before)["status"], ok(before)["seed"]) == ("playing" if joined else "waiting", None)

    clock.advance(seconds=1)
    after = ok(ana.get(f"/matches/{match_id}", headers={"if-none-match": before.headers["etag"]}))
    assert (after["status"], after["winner"], len(after["seed"])) == ("expired", None, 64)
    assert after["expires_at"] == ok(ana.get("/daily"))["now"]
    refused(bo.act(match_id, "join"), 410, "expired")
    refused(ana.move(match_id, holds=[], bank=True), 410, "expired")
    refused(ana.act(match_id, "resign"), 410, "expired")


@pytest.mark.parametrize("ending", ["finished", "expired"])
def test_an_ended_match_is_readable_for_30_days(ana, bo, clock, ending):
    match_id = ana.open_match(kind="live")
    bo.act(match_id, "join")
    ana.act(match_id, "resign") if ending == "finished" else clock.advance(minutes=20)
    clock.advance(days=15)
    assert listed(bo) == [match_id]
    clock.advance(days=15, seconds=-1)
    assert bo.match(match_id)["status"] == ending
    clock.advance(seconds=1)
    refused(bo.get(f"/matches/{match_id}"), 404, "not_found")
    assert listed(bo) == []


def test_an_unchanged_view_answers_304(ana, bo):
    path = f"/matches/{ana.open_match()}"
    tag = ana.get(path).headers["etag"]
    for sent in tag, f"W/{tag}":
        unchanged = ana.get(path, headers={"if-none-match": sent})
        assert (unchanged.status_code, unchanged.content) == (304, b"")
        assert "server-time" in unchanged.headers
    ok(bo.get(path, headers={"if-none-match": tag}))


def test_resigning_gives_the_other_the_win_or_ends_a_waiting_match(ana, bo, finished):
    match = ok(ana.act(finished, "resign"))
    assert (match["status"], match["winner"], match["resigned"]) == ("finished", 1, 0)
    refused(bo.act(finished, "resign"), 409, "finished")
    refused(ana.move(finished, drops=[0]), 409, "finished")
    waiting = ana.open_match()
    for _ in range(2):
        match = ok(ana.act(waiting, "resign"))
        assert (match["status"], match["winner"]) == ("expired", None)


def test_pressing_rematch_together_makes_one_match_like_the_last(ana, bo, finished):
    first, second = map(
        ok, at_once(*(partial(each.act, finished, "rematch") for each in (ana, bo)))
    )
    last, again = ana.match(finished), ok(bo.act(finished, "rematch"))
    assert first["id"] == second["id"] == again["id"] == last["rematch"]
    assert {first["you"], second["you"]} == {0, 1}
    assert (again["best_of"], again["kind"], again["status"]) == (5, "live", "playing")
    assert again["commitment"] != last["commitment"]
    refused(ana.act(again["id"], "rematch"), 409, "not_finished")


def test_a_rematch_is_kept_for_its_players_and_can_be_offered_again(
    ana, bo, person, clock, finished
):
    offer = ok(ana.act(finished, "rematch"))["id"]
    refused(person().as_guest("Cy").act(offer, "join"), 409, "full")
    clock.advance(hours=1)
    fresh = ok(bo.act(finished, "rematch"))["id"]
    assert fresh != offer
    assert ok(ana.act(fresh, "join"))["status"] == "playing"


def test_a_rematch_that_is_over_gives_way_to_a_new_one_wherever_it_is_asked_for(ana, bo, finished):
    ana.act(finished, "rematch")
    second = ok(bo.act(finished, "rematch"))["id"]
    ok(bo.act(second, "resign"))
    third = ok(ana.act(finished, "rematch"))
    assert third["status"] == "waiting"
    assert ok(bo.act(second, "rematch"))["id"] == third["id"] != second
    ok(bo.act(third["id"], "resign"))
    fourth = ok(bo.act(third["id"], "rematch"))["id"]
    assert ok(ana.act(finished, "rematch"))["id"] == fourth


def test_a_match_that_ran_out_of_time_has_a_rematch_for_those_who_ask(ana, bo, clock):
    played, unjoined = ana.open_match(kind="live"), ana.open_match(kind="live")
    bo.act(played, "join")
    clock.advance(hours=1)
    body = {"even_if_expired": True}
    refused(ana.act(played, "rematch"), 409, "not_finished")
    refused(ana.post(f"/matches/{unjoined}/rematch", body), 409, "not_finished")
    offer = ok(ana.post(f"/matches/{played}/rematch", body))["id"]
    joined = ok(bo.post(f"/matches/{played}/rematch", body))
    assert (joined["id"], joined["status"]) == (offer, "playing")


def test_calling_off_is_never_a_loss(ana, bo):
    waiting, joined, raced = (ana.open_match() for _ in range(3))
    for _ in range(2):
        match = ok(ana.act(waiting, "call-off"))
        assert (match["status"], match["winner"], match["resigned"]) == ("expired", None, 0)
    bo.act(joined, "join")
    assert refused(ana.act(joined, "call-off"), 409, "full")["match"]["status"] == "playing"
    answers = at_once(partial(ana.act, raced, "call-off"), partial(bo.act, raced, "join"))
    outcome = (*(each.status_code for each in answers), ana.match(raced)["status"])
    assert outcome in [(200, 410, "expired"), (409, 200, "playing")]


def test_a_friend_who_erases_their_name_is_gone_and_the_match_can_be_called_off(ana, bo):
    match_id = ana.open_match()
    assert ok(bo.act(match_id, "join"))["gone"] == []
    ok(bo.request("DELETE", "/me"), 204)
    assert ana.match(match_id)["gone"] == ok(ana.get("/me/matches"))["matches"][0]["gone"] == [1]
    match = ok(ana.act(match_id, "call-off"))
    assert (match["status"], match["winner"]) == ("expired", None)


def test_a_match_against_oneself_is_called_off_and_says_why(ana, bo):
    match_id = ana.open_match("knucklebones")
    bo.act(match_id, "join")
    match = bo.sign_in("ana@example.com").match(match_id)
    assert (match["status"], match["winner"], match["same_player"]) == ("expired", None, True)


def test_my_matches_come_newest_first_in_pages(bo, clock, monkeypatch):
    monkeypatch.setattr(lists, "PAGE", 2)
    ids = []
    for _ in range(3):
        clock.advance(milliseconds=5)
        ids.insert(0, bo.open_match())
    first = ok(bo.get("/me/matches"))
    last = ok(bo.get("/me/matches", params={"cursor": first["next"]}))
    assert [each["id"] for each in first["matches"] + last["matches"]] == ids
    assert last["next"] is None
    refused(bo.get("/me/matches?cursor=x"), 422, "invalid")


def test_a_guest_who_signs_in_keeps_their_matches_but_not_one_against_that_account(ana, bo):
    own, against = bo.open_match(), ana.open_match()
    bo.act(against, "join")
    turn = ok(bo.move(own, holds=[[0]], bank=False))["seats"][0]["turn"]
    bo.sign_in("ana@example.com")
    assert ana.match(own)["seats"] == [unrated_seat("Ana", finished=False, to_move=True, turn=turn)]
    assert [seat["nickname"] for seat in bo.match(against)["seats"]] == ["Ana", "Bo"]
    assert sorted(listed(ana)) == sorted([own, against])


def test_a_guests_nickname_stands_until_the_new_account_has_one(bo):
    match_id = bo.open_match()
    bo.sign_in("bo@example.com")
    assert ok(bo.get("/me"))["nickname"] is None
    assert bo.match(match_id)["seats"][0]["nickname"] == "Bo"


def test_opening_a_match_is_safe_to_repeat_with_an_id(ana, bo):
    first = ana.open_match(id="one-press")
    assert ana.open_match(id="one-press") == first
    assert len({first, ana.open_match(id="another"), bo.open_match(id="one-press")}) == 3
    assert len(ok(ana.get("/me/matches"))["matches"]) == 2
