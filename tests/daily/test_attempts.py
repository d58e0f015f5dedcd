from base64 import b64decode
from functools import partial
from hashlib import sha256
from unittest.mock import ANY

import pytest
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding

from dicehall.core.dice_stream import stream
from dicehall.games.four_throws.rules import replay, score
from tests.support.people import ok, refused
from tests.support.races import at_once

DAY = "2027-03-01"


def test_the_servers_clock_names_the_day(person):
    response = person().get("/daily")
    assert ok(response) == {
        "day": DAY,
        "now": "2027-03-01T12:00:00Z",
        "ends_at": "2027-03-02T00:00:00Z",
    }
    assert response.headers["server-time"] == "2027-03-01T12:00:00.000Z"


def test_the_dice_played_are_those_of_the_published_proof(ana, clock):
    key = ok(ana.get("/daily/key"))["public_key"]
    assert len(ok(ana.start(), 201)["throws"]) == 1
    attempt = ok(ana.throw([[3, 1], [], [0]]))
    clock.set("2027-03-02T00:09:59")
    refused(ana.get(f"/daily/{DAY}/proof"), 409, "day_open")
    clock.advance(seconds=1)
    proof = ok(ana.get(f"/daily/{DAY}/proof"))

    assert (proof["message"], proof["public_key"]) == (f"dicehall/daily/v1/{DAY}", key)
    signature = b64decode(proof["signature"])
    serialization.load_der_public_key(b64decode(key)).verify(
        signature, proof["message"].encode(), padding.PKCS1v15(), hashes.SHA256()
    )
    throws = replay(stream(sha256(signature).digest()), [(1, 3), (), (0,)])
    assert attempt == {
        "day": DAY,
        "throws": [list(each) for each in throws],
        "holds": [[1, 3], [], [0]],
        "finished": True,
        "score": score(throws[-1]),
    }


def test_a_day_has_a_proof_only_if_it_was_dealt(backend, person, clock):
    backend.upkeep()
    refused(person().get("/daily/2027-03-02/proof"), 409, "day_open")
    clock.advance(days=400)
    ok(person().get("/daily/2027-03-02/proof"))
    refused(person().get("/daily/2027-03-03/proof"), 404, "not_found")


def test_a_request_sent_again_gets_the_same_dice_and_uses_no_throw(ana):
    assert ok(ana.start(), 201) == ok(ana.start())
    second = ok(ana.throw([[0, 2]]))
    assert ok(ana.throw([[2, 0]])) == second == ok(ana.start())
    banked = ok(ana.throw([[0, 2]], bank=True))
    assert ok(ana.throw([[0, 2]], bank=True)) == banked == second | {"finished": True}
    assert ok(ana.get(f"/boards/daily/{DAY}"))["players"] == 1


def test_a_stale_tab_cannot_take_back_a_throw_and_catches_up(ana):
    ana.start()
    current = ok(ana.throw([[0]]))
    for holds, bank in ([], True), ([], False), ([[1]], False), ([[1], [0]], False):
        assert refused(ana.throw(holds, bank), 409, "stale")["attempt"] == current
    finished = ok(ana.throw([[0]], bank=True))
    for holds, bank in ([[0]], False), ([[0], []], True), ([], True):
        assert refused(ana.throw(holds, bank), 409, "finished")["attempt"] == finished


def test_an_attempt_resumes_on_another_device(ana, person):
    ana.start()
    attempt = ok(ana.throw([[1]]))
    phone = person().sign_in("ana@example.com")
    assert ok(phone.get(f"/daily/{DAY}/attempt")) == attempt
    assert ok(phone.get("/daily/overview"))["attempt"] == attempt


def test_racing_tabs_make_one_attempt_and_one_score(ana):
    assert sorted(each.status_code for each in at_once(*[ana.start] * 4)) == [200, 200, 200, 201]
    answers = at_once(*(partial(ana.throw, [[at]], bank=True) for at in range(4)))
    assert sorted(each.status_code for each in answers) == [200, 409, 409, 409]
    points = ok(ana.get(f"/daily/{DAY}/attempt"))["score"]
    for span in "daily", "week":
        entries = ok(ana.get(f"/boards/{span}/{DAY}"))["entries"]
        assert entries == [
            {"rank": 1, "nickname": "Ana", "avatar": None, "score": points, "tag": ANY}
        ]


def test_impossible_moves_are_refused_and_change_nothing(ana):
    first = ok(ana.start(), 201)
    for body in (
        {"holds": [[0, 1, 2, 3]], "bank": False},
        {"holds": [[1, 1]], "bank": False},
        {"holds": [[], [], [], []], "bank": False},
        {"holds": [[4]], "bank": False},
        {"holds": [[True]], "bank": False},
        {"holds": [["1"]], "bank": False},
        {"holds": [], "bank": "yes"},
        {"holds": [], "bank": True, "score": 49},
    ):
        refused(ana.request("PUT", f"/daily/{DAY}/attempt", body), 422, "invalid")
    assert ok(ana.start()) == first


def test_an_attempt_must_be_started_first_and_only_today(ana):
    refused(ana.throw([]), 404, "not_found")
    refused(ana.get(f"/daily/{DAY}/attempt"), 404, "not_found")
    for day in "2027-02-28", "2027-03-02", "0001-01-01", "9999-12-31":
        refused(ana.start(day), 409, "day_closed")
    for day in "20270301", "2027-02-30", "1803859200", "2027-03-01T00:00:00":
        refused(ana.start(day), 422, "invalid")


@pytest.mark.parametrize(("moment", "status"), [("00:09:59", 200), ("00:10:00", 409)])
def test_an_attempt_can_be_finished_until_ten_past_midnight(ana, clock, moment, status):
    clock.set("2027-03-01T23:59:59")
    ana.start()
    clock.set(f"2027-03-02T{moment}")
    offered = ok(ana.get("/daily/overview"))["attempt"]
    assert (offered and offered["day"]) == (DAY if status == 200 else None)
    answer = ok(ana.throw([], bank=True, day=DAY), status)
    assert answer.get("code") == (None if status == 200 else "day_closed")
    for board in f"daily/{DAY}", "week/2027-03-02":
        assert ok(ana.get(f"/boards/{board}"))["players"] == (status == 200)
    assert ok(ana.get("/daily/overview"))["attempt"] is None


def test_yesterday_cannot_be_started_in_its_minutes_of_grace(ana, clock):
    clock.set("2027-03-02T00:00:00")
    refused(ana.start(DAY), 409, "day_closed")


def test_the_finish_can_be_confirmed_after_the_day_closes(ana, clock):
    finished = ana.finish()
    clock.advance(days=1)
    assert ok(ana.throw([], bank=True, day=DAY)) == finished


def test_only_a_named_account_plays_ranked(person, bo):
    nameless = person().sign_in("new@example.com")
    for who, status, code in (
        (person(), 401, "signed_out"),
        (bo, 403, "account_needed"),
        (nameless, 409, "nickname_needed"),
    ):
        refused(who.start(), status, code)
        refused(who.throw([]), status, code)
        assert ok(who.get("/daily/overview"))["attempt"] is None


def test_attempts_and_boards_expire_35_days_after_their_day(ana, clock):
    ana.finish()
    clock.advance(days=20)
    ana.get("/me")
    paths = f"/daily/{DAY}/attempt", f"/boards/daily/{DAY}", f"/boards/week/{DAY}/me"
    clock.set("2027-04-05T23:59:59")
    for path in paths:
        ok(ana.get(path))
    clock.advance(seconds=1)
    for path in paths:
        refused(ana.get(path), 404, "not_found")
