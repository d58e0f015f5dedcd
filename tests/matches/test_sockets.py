"""Who hears of what, and who may listen. Both back ends' sockets are held to it."""

import json
from threading import Event
from types import SimpleNamespace

import pytest

from dicehall.core import deadline
from dicehall.services import notices as announcing
from dicehall.services.policy import Policy
from dicehall.services.sockets import FLOOD_FRAMES, FLOOD_SECONDS
from tests.backends import ORIGIN
from tests.support.people import ok
from tests.support.sockets import Refused, notices

NOTICE_TIMEOUT = announcing.NOTICE_TIMEOUT


@pytest.fixture
def room(ana, bo):
    match_id = ana.open_match("knucklebones", "live")
    ok(bo.act(match_id, "join"))
    return match_id


def seats_heard(socket):
    return [notice["view"]["you"] for notice in notices(socket)]


def refusal(person, *arguments, **options):
    with pytest.raises(Refused) as raised:
        person.listen(*arguments, **options)
    return raised.value.status


def test_each_viewer_is_told_once_of_what_they_would_read(ana, bo, person, room):
    stranger, onlooker = person(), person().as_guest("Cy")
    sockets = [(who, who.listen(room)) for who in (ana, bo, bo, stranger, onlooker)]
    sockets.append((bo, bo.listen()))
    ok(ana.move(room, drops=[1]))
    for who, socket in sockets:
        view = who.match(room)
        assert notices(socket) == [{"match": room, "version": view["version"], "view": view}]


def test_nobody_else_is_told(ana, person, room):
    cy = person().as_guest("Cy")
    sockets = [person().listen(), cy.listen(), person().listen(cy.open_match())]
    sockets[1].frames()
    ok(ana.move(room, drops=[1]))
    assert [socket.frames() for socket in sockets] == [[], [], []]


def test_a_repeated_or_refused_move_is_no_news(ana, bo, room):
    ok(ana.move(room, drops=[1]))
    socket = bo.listen(room)
    ok(ana.move(room, drops=[1]))
    ok(ana.move(room, drops=[1, 1]), 409)
    assert socket.frames() == []


def test_a_hidden_throw_is_heard_by_its_thrower_alone(ana, bo, person):
    match_id = ana.open_match(kind="live")
    ok(bo.act(match_id, "join"))
    own, *others = (who.listen(match_id) for who in (ana, bo, person()))
    ok(ana.move(match_id, holds=[[0]], bank=False))
    assert seats_heard(own) == [0]
    assert [socket.frames() for socket in others] == [[], []]
    ok(ana.move(match_id, holds=[[0]], bank=True))
    for socket in others:
        [notice] = notices(socket)
        thrower = notice["view"]["seats"][0]
        assert (thrower["finished"], thrower["turn"]) == (True, None)


def test_a_player_hears_of_matches_that_began_after_the_socket(ana, bo):
    host, guest = ana.listen(), bo.listen()
    match_id = ana.open_match(kind="live")
    ok(bo.act(match_id, "join"))
    assert [each["view"]["status"] for each in notices(host)] == ["waiting", "playing"]
    assert [(each["match"], each["view"]["you"]) for each in notices(guest)] == [(match_id, 1)]


def test_a_rematch_offer_is_heard_and_so_is_its_end(ana, bo, room):
    ok(ana.act(room, "resign"))
    socket = bo.listen()
    offer = ok(ana.act(room, "rematch"))["id"]
    assert [(each["match"], each["view"]["rematch"]) for each in notices(socket)] == [(room, offer)]
    ok(ana.act(offer, "call-off"))
    assert [(each["match"], each["view"]["status"]) for each in notices(socket)] == [
        (offer, "expired")
    ]


def test_whoever_reads_an_overdue_match_tells_the_rest(ana, bo, room, clock):
    socket = bo.listen(room)
    clock.advance(minutes=61)
    ana.match(room)
    assert [each["view"]["status"] for each in notices(socket)] == ["expired"]


@pytest.mark.parametrize("path", ["/auth/session", "/me"], ids=["sign-out", "deletion"])
def test_a_socket_whose_session_has_ended_is_a_strangers(ana, bo, room, path):
    ok(ana.move(room, drops=[1]))
    own, following = ana.listen(), ana.listen(room)
    ok(ana.request("DELETE", path), 204)
    ok(bo.move(room, drops=[1, 2]))
    assert (seats_heard(own), seats_heard(following)) == ([], [None])


def test_a_sign_out_leaves_the_players_other_devices_listening(ana, person, room):
    phone = person().sign_in("ana@example.com")
    socket = phone.listen()
    ok(ana.request("DELETE", "/auth/session"), 204)
    ok(phone.move(room, drops=[1]))
    assert seats_heard(socket) == [0]


def test_a_guests_matches_go_to_the_sockets_of_their_account(ana, bo, person, room):
    as_guest, at_home = bo.listen(), person().sign_in("bo@example.com", "Bob").listen()
    bo.sign_in("bo@example.com")
    assert seats_heard(at_home) == [1]
    as_account = bo.listen()
    ok(ana.move(room, drops=[1]))
    assert [seats_heard(each) for each in (as_guest, at_home, as_account)] == [[], [1], [1]]


def test_a_cookie_with_the_wrong_token_is_a_strangers(ana, bo, room):
    cookies = [f"__Host-dicehall={bo.id}.wrong", f"dicehall={bo.http.cookies['__Host-dicehall']}"]
    sockets = [bo.listen(room, headers={"cookie": each}) for each in (*cookies, '=;";;')]
    ok(ana.move(room, drops=[1]))
    assert [seats_heard(each) for each in sockets] == [[None]] * 3


def test_a_socket_leaves_the_renewal_of_a_session_to_a_request(bo, clock):
    clock.advance(days=2)
    bo.listen()
    assert "set-cookie" in bo.get("/me").headers


def test_ping_is_answered_and_other_text_is_not(person):
    socket = person().listen()
    for text in "ping", "PING", json.dumps({"action": "ping"}), "é" * 512:
        socket.send(text)
    assert socket.frames() == ["pong"]
    assert socket.is_open()


def test_only_this_sites_pages_may_open_one(bo):
    for origin in "https://evil.example", "null", "http://dice.example", f"{ORIGIN}.evil.example":
        assert refusal(bo, headers={"origin": origin}) == 403
    assert bo.listen(headers={"origin": ORIGIN.upper()}).is_open()


@pytest.mark.parametrize("match_id", ["short", "a/b", "x" * 500])
def test_what_cannot_be_a_match_is_refused(bo, match_id):
    assert refusal(bo, match_id) == 404


@pytest.mark.parametrize(
    "frames",
    [["x" * 1025], ["é" * 513], [b"ping"], ["ping"] * (FLOOD_FRAMES + 1)],
    ids=["oversized", "oversized in bytes", "binary", "flood"],
)
def test_a_bad_frame_or_a_flood_closes_that_socket_alone(ana, bo, room, frames):
    bad, good = bo.listen(room), bo.listen(room)
    for frame in frames:
        bad.send(frame)
    assert not bad.is_open()
    ok(ana.move(room, drops=[1]))
    assert seats_heard(good) == [1]


def test_steady_pings_are_no_flood(person, clock):
    socket = person().listen()
    for _ in range(2):
        for _ in range(FLOOD_FRAMES - 1):
            socket.send("ping")
        assert len(socket.frames()) == FLOOD_FRAMES - 1
        clock.advance(seconds=FLOOD_SECONDS)


@pytest.mark.parametrize("policy", [Policy(people_per_ip=1)])
def test_each_network_has_its_own_limit(person):
    sockets = [person(f"2001:db8::{n}").listen() for n in range(5)]
    assert refusal(person("2001:db8::9")) == 429
    assert all(each.is_open() for each in (*sockets, person("2001:db8:1::1").listen()))


def test_a_closed_socket_keeps_no_other_from_its_notice(ana, bo, room):
    closed, still_open = bo.listen(room), bo.listen(room)
    closed.close()
    ok(ana.move(room, drops=[1]))
    assert seats_heard(still_open) == [1]


@pytest.mark.parametrize("method", ["listeners", "send"])
@pytest.mark.parametrize("trouble", ["fails", "hangs"])
def test_a_move_outlives_its_notice(backend, ana, bo, room, monkeypatch, method, trouble):
    answered, called = Event(), Event()

    def broken(*_):
        called.set()
        if trouble == "hangs":
            answered.wait()
        raise OSError

    bo.listen(room)
    monkeypatch.setattr(announcing, "NOTICE_TIMEOUT", NOTICE_TIMEOUT)
    monkeypatch.setattr(type(backend.hall.sockets), method, broken)
    try:
        ok(ana.move(room, drops=[1]))
        assert called.wait(30)
    finally:
        answered.set()
    assert bo.match(room)["table"]["drops"] == [1]
    assert NOTICE_TIMEOUT < 0.5


def test_a_request_that_commits_many_matches_waits_only_once_for_notices(backend, bo, monkeypatch):
    waits = []

    for _ in range(3):
        bo.open_match()
    monkeypatch.setattr(deadline, "wait", lambda _never_ending, seconds: waits.append(seconds))
    monkeypatch.setattr(announcing, "NOTICE_TIMEOUT", NOTICE_TIMEOUT)
    monkeypatch.setattr(deadline, "time", SimpleNamespace(monotonic=lambda: sum(waits)))
    bo.sign_in("bo@example.com", "Bobby")
    bo.open_match()
    assert waits == [NOTICE_TIMEOUT, 0, 0, NOTICE_TIMEOUT]
