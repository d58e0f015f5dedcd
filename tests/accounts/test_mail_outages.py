"""What a request for a code answers, and costs, when mail is slow or down."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from threading import Event

import pytest

from dicehall.accounts import sending
from dicehall.accounts.limits import code_limits
from dicehall.services import hall
from dicehall.services.mail import MailFailed, MailUnconfirmed
from dicehall.services.policy import Policy
from dicehall.services.rate_limits import RateWindow
from tests.support.people import ok, refused

LIMITS = ["codes-hour", "codes-day", "codes-to", "codes-from", "codes-from-day", "mail"]


@pytest.fixture
def policy(monkeypatch):
    monkeypatch.setattr(hall, "MAIL_WORKERS", 1)
    return Policy()


@pytest.fixture
def outage(backend, monkeypatch):
    """While it lasts, each mail fails with `error`: at once, or if `silent` as the outage ends."""

    @contextmanager
    def lasting(error, *, silent=False):
        over, jobs, submit = Event(), [], ThreadPoolExecutor.submit

        def send(self, mail):
            if silent:
                over.wait(30)
            raise error

        def noted(*arguments):
            jobs.append(submit(*arguments))
            return jobs[-1]

        with monkeypatch.context() as patch:
            patch.setattr(type(backend.hall.mailer), "send", send)
            patch.setattr(ThreadPoolExecutor, "submit", noted)
            if silent:
                patch.setattr(sending, "MAIL_TIMEOUT", 0)
            yield
            over.set()
            wait(jobs)

    return lasting


def ask(who, email="ana@example.com"):
    return who.post("/auth/code", {"email": email})


def used(backend):
    limits = code_limits(backend.hall, "ana@example.com", "192.0.2.1", newcomer=False)
    stored = backend.hall.store.get_many(RateWindow, [each.key for each in limits])
    return [key.partition(":")[0] for key, each in stored.items() if each.used]


@pytest.mark.parametrize("error", [MailFailed("down"), ValueError("ana@example.com")])
def test_an_outage_spends_none_of_any_rate_limit(backend, person, outage, caplog, error):
    with outage(error):
        for _ in range(2):
            refused(ask(person()), 503, "mail_failed")
    assert used(backend) == []
    assert "ana@" not in caplog.text
    ok(ask(person()), 202)
    assert sorted(used(backend)) == sorted(LIMITS)


def test_silence_is_answered_with_a_request_until_no_worker_is_free(backend, person, outage):
    with outage(MailFailed("timed out"), silent=True):
        assert ok(ask(person()), 202)["delayed"]
        refused(ask(person()), 503, "mail_failed")
    assert used(backend) == []


def test_an_outage_earns_no_free_guesses(backend, person, outage):
    with outage(MailFailed("timed out"), silent=True):
        guess = {"request": ok(ask(person()), 202)["request"], "code": "1"}
        refused(person().post("/auth/session", guess), 401, "bad_code")
    assert used(backend) == ["codes-to"]


def test_a_code_that_was_refunded_is_gone(backend, person, outage, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 123456)
    with outage(MailFailed("timed out"), silent=True):
        guess = {"request": ok(ask(person()), 202)["request"], "code": "123456"}
    refused(person().post("/auth/session", guess), 401, "bad_code")


def test_a_mail_that_may_have_gone_counts_only_against_its_mailbox(backend, person, outage):
    with outage(MailUnconfirmed("no answer")):
        assert ok(ask(person()), 202)["delayed"]
    assert used(backend) == ["codes-to"]
