"""Deleting an account by an emailed code, with no sign-in."""

from functools import partial

import pytest

from dicehall.services.rate_limits import RateWindow
from tests.support.mail import code_in
from tests.support.people import ok, refused
from tests.support.races import at_once

pytestmark = pytest.mark.usefixtures("brief_discretion")


def ask(who, email="ana@example.com", **more):
    return who.post("/auth/deletion-code", {"email": email} | more)


@pytest.fixture
def code(backend, ana, person):
    request = ok(ask(person()), 202)["request"]
    return {"request": request, "code": code_in(backend.mails()[-1])}


def test_the_answers_do_not_tell_an_account_from_a_stranger(backend, ana, person):
    def shown(answer):
        body = answer.json()
        return answer.status_code, len(body.pop("request", "")), body

    known, unknown = (
        [shown(ask(person(ip), f"{name}@example.com")) for _ in range(6)]
        for name, ip in (("ana", "203.0.113.1"), ("zed", "203.0.113.2"))
    )
    assert known == unknown
    assert [status for status, *_ in known] == [202] * 5 + [429]
    assert [mail.to for mail in backend.mails()] == ["ana@example.com"] * 6
    assert backend.hall.store.get(RateWindow, "mail").used == 6


@pytest.mark.parametrize(
    ("language", "word"), [("en", "delete"), ("fr", "supprimer"), ("es", "eliminar")]
)
def test_the_mail_says_what_the_code_does(backend, ana, person, language, word):
    ok(ask(person(), " ANA+x@example.com", language=language), 202)
    mail = backend.mails()[-1]
    assert (mail.to, word in mail.subject, word in mail.text) == ("ana@example.com", True, True)


def test_a_repeat_is_answered_alike_and_spares_a_new_account(ana, code, person):
    ok(person().post("/auth/deletion", code), 204)
    refused(ana.get("/me"), 401, "signed_out")
    ana.sign_in("ana@example.com")
    ok(person().post("/auth/deletion", code), 204)
    ok(ana.get("/me"))


def test_a_sign_in_code_deletes_nothing(ana):
    refused(ana.post("/auth/deletion", ana.ask_for_code("ana@example.com")), 401, "bad_code")
    ok(ana.get("/me"))


def test_five_wrong_guesses_end_a_code(ana, code, person):
    at_once(*[partial(person().post, "/auth/deletion", code | {"code": "1"})] * 5)
    refused(person().post("/auth/deletion", code), 401, "bad_code")
    ok(ana.get("/me"))


def test_so_do_ten_minutes(ana, code, person, clock):
    clock.advance(minutes=10)
    refused(person().post("/auth/deletion", code), 401, "bad_code")
    ok(ana.get("/me"))


def test_no_code_works_for_an_address_with_no_account(person, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 123456)
    guess = {"request": ok(ask(person()), 202)["request"], "code": "123456"}
    refused(person().post("/auth/deletion", guess), 401, "bad_code")
