"""A bar outlasts the account that it was put on."""

import pytest

from dicehall.accounts import bars, mailboxes
from dicehall.core.errors import Refusal
from tests.support.people import ok


def counts(who):
    who.finish()
    return who.get(f"/boards/daily/{who.clock.day}/me").status_code == 200


@pytest.fixture
def gone(backend, ana):
    """Barred, and then deleted."""
    bars.bar(backend.hall, ana.id)
    ok(ana.request("DELETE", "/me"), 204)
    return ana


@pytest.mark.parametrize(("days", "barred"), [(0, True), (364, True), (365, False)])
def test_a_bar_stays_with_the_mailbox_for_a_year(backend, gone, clock, days, barred):
    kept = mailboxes.mailbox_record(backend.hall, "ana@example.com")
    assert kept.expires_at == clock() + 365 * 86400
    assert "ana@" not in kept.encode()
    assert gone.id not in kept.encode()
    clock.advance(days=days)
    assert counts(gone.sign_in("Ana+again@example.com", "Ana")) is not barred


def test_it_outlasts_a_spent_day_and_a_second_deletion(backend, gone, clock):
    gone.sign_in("ana@example.com", "Ana").finish()
    ok(gone.request("DELETE", "/me"), 204)
    assert mailboxes.mailbox_record(backend.hall, "ana@example.com").alive(clock() + 364 * 86400)
    assert ok(gone.sign_in("ana@example.com", "Ana").get("/daily/overview"))["spent"]
    clock.advance(days=1)
    assert not counts(gone)


def test_readmitting_the_new_account_lifts_it_for_good(backend, gone):
    bars.readmit(backend.hall, gone.sign_in("ana@example.com").id)
    ok(gone.request("DELETE", "/me"), 204)
    assert counts(gone.sign_in("ana@example.com", "Ana"))


@pytest.mark.parametrize("signed_up", [False, True])
def test_the_operator_lifts_it_by_the_address(backend, gone, signed_up):
    if signed_up:
        gone.sign_in("ana@example.com")
    bars.readmit_address(backend.hall, " ANA@example.com")
    with pytest.raises(Refusal, match="not barred"):
        bars.readmit_address(backend.hall, "ana@example.com")
    assert counts(gone.sign_in("ana@example.com", "Ana"))


def test_lifting_it_earns_no_second_attempt_that_day(backend, ana):
    ana.finish()
    bars.bar(backend.hall, ana.id)
    ok(ana.request("DELETE", "/me"), 204)
    bars.readmit_address(backend.hall, "ana@example.com")
    assert ok(ana.sign_in("ana@example.com").get("/daily/overview"))["spent"]
