"""A flood of requests for codes shuts out no account, and shows nobody who has one."""

import logging
from itertools import count

import pytest

from dicehall.accounts import sending
from dicehall.services.mail import MailFailed, RecipientRefused
from dicehall.services.policy import Policy
from tests.support.people import ok, refused

pytestmark = pytest.mark.usefixtures("brief_discretion")


@pytest.fixture
def policy():
    return Policy(daily_mail_cap=8, people_per_ip=6)


@pytest.fixture
def ask(person):
    """From a new IP address each time, unless one is given."""
    hosts = count(1)
    return lambda email, ip=None: person(ip or f"198.51.100.{next(hosts)}").post(
        "/auth/code", {"email": email}
    )


@pytest.fixture
def flooded(ana, ask):
    for n in range(8):
        ask(f"nobody{n}@example.com")


def shown(answer):
    body = answer.json()
    body["request"] = len(body.get("request", ""))
    return answer.status_code, body, answer.headers.get("retry-after")


def test_half_of_the_cap_is_kept_for_accounts(backend, ana, flooded, person, ask, clock):
    assert len(backend.mails()) == 4
    for _ in range(4):
        assert person("203.0.113.1").sign_in("ana@example.com").id == ana.id
    assert len(backend.mails()) == 8
    assert shown(ask("ana@example.com")) == shown(ask("zed@example.com"))
    refused(ask("ana@example.com"), 429, "slow_down")
    clock.advance(days=1)
    person().sign_in("zed@example.com")


def test_accounts_use_none_of_the_newcomers_half(backend, ana, ask):
    for email in ["ana@example.com"] * 4 + [f"new{n}@example.com" for n in range(3)]:
        assert not ok(ask(email), 202)["delayed"]
    assert len(backend.mails()) == 8


@pytest.mark.parametrize("failure", [None, MailFailed("down"), RecipientRefused("no such user")])
def test_the_answers_do_not_tell_an_account_from_a_stranger(
    backend, flooded, ask, monkeypatch, failure
):
    def fail(self, mail):
        raise failure

    if failure:
        monkeypatch.setattr(type(backend.hall.mailer), "send", fail)
    known, unknown = (
        [shown(ask(f"{name}@example.com", ip)) for _ in range(times)]
        for times in [6 if failure else 3]
        for name, ip in (("ana", "203.0.113.1"), ("zed", "203.0.113.2"))
    )
    assert known == unknown
    assert known[0][1]["accounts_only"]
    assert known[-1][0] == (429 if failure else 202)


def test_nor_does_the_time_that_they_take(flooded, ask, monkeypatch):
    pauses = []

    async def pause(seconds):
        pauses.append(seconds)

    monkeypatch.setattr(sending, "DISCREET_DELAY", 1000)
    monkeypatch.setattr("dicehall.accounts.routes.sleep", pause)
    for name in "ana", "zed":
        ok(ask(f"{name}@example.com"), 202)
    assert pauses == pytest.approx([1000, 1000], abs=60)


def test_a_code_that_was_not_sent_cannot_be_guessed(flooded, ask, person, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 123456)
    guess = {"request": ok(ask("zed@example.com"), 202)["request"], "code": "123456"}
    refused(person().post("/auth/session", guess), 401, "bad_code")


def test_an_outage_uses_none_of_the_newcomers_half(backend, ask, person, monkeypatch):
    def fail(self, mail):
        raise MailFailed("down")

    with monkeypatch.context() as outage:
        outage.setattr(type(backend.hall.mailer), "send", fail)
        for n in range(5):
            refused(ask(f"new{n}@example.com"), 503, "mail_failed")
    person().sign_in("zed@example.com")


def test_the_log_says_which_limit_was_met_and_names_nobody(ana, ask, caplog):
    for n in range(4):
        ask(f"nobody{n}@example.com")
    for _ in range(5):
        ask("ana@example.com")
    lines = [each.getMessage() for each in caplog.records if each.levelno == logging.WARNING]
    assert "only accounts get codes" in lines[0]
    assert "nobody can sign in" in lines[-1]
    assert "@" not in "".join(lines)


@pytest.mark.parametrize("policy", [Policy(people_per_ip=1)])
def test_an_ipv6_48_has_a_limit_too(ask, person, caplog, clock):
    subnets = [f"2001:db8:0:{n:x}00::1" for n in range(1, 5)]
    answers = [ask(f"p{n}@example.com", ip).status_code for n, ip in enumerate(subnets)]
    assert answers == [202, 202, 202, 429]
    assert "IPv6 /48" in caplog.text
    ok(ask("other@example.com", "2001:db8:1::1"), 202)
    guests = [person(ip).post("/auth/guest", {"nickname": "Bo"}).status_code for ip in subnets]
    assert guests == [201, 201, 201, 429]
    clock.advance(hours=1)
    ok(ask("late@example.com", subnets[-1]), 202)


@pytest.mark.parametrize("policy", [Policy()])
def test_one_48_cannot_use_up_a_mailboxs_codes(ask):
    answers = [ask("ana@example.com", f"2001:db8:0:{n}::1").status_code for n in range(6)]
    assert answers == [202] * 5 + [429]


@pytest.mark.parametrize("policy", [Policy(people_per_ip=1)])
def test_one_address_has_five_hours_worth_of_codes_in_a_day(ask, caplog, clock):
    answers = []
    for n in range(6):
        answers.append(ask(f"p{n}@example.com", "192.0.2.1").status_code)
        clock.advance(hours=1)
    assert answers == [202] * 5 + [429]
    assert "than it may in a day" in caplog.text
