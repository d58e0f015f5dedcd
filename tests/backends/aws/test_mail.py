import pytest

from dicehall.accounts.limits import code_limits
from dicehall.backends.aws import clients
from dicehall.services.rate_limits import RateWindow
from tests.backends.aws.faults import (
    error_after,
    on,
    refusal,
    throttle,
    timeout_after,
    timeout_before,
)
from tests.support.people import ok, refused


@pytest.fixture(autouse=True)
def _two_tries(monkeypatch):
    monkeypatch.setattr(clients, "TRIES", 2)


def ask(who):
    return who.post("/auth/code", {"email": "ana@example.com"})


@pytest.mark.parametrize("fault", [timeout_after, error_after])
def test_a_code_that_ses_took_without_saying_so_signs_in(backend, person, fault):
    with backend.cloud.intercepted(on("SendEmail", fault)):
        answer = ok(ask(person()), 202)
    sent = next(call for call in backend.cloud.calls if call.operation == "SendEmail")
    code = sent.parameters["Content"]["Simple"]["Subject"]["Data"][:6]
    ok(person().post("/auth/session", {"request": answer["request"], "code": code}))
    assert answer["delayed"]


def malformed(call, carry_out):
    return refusal(call, "BadRequestException")


@pytest.mark.parametrize(("fault", "used"), [(timeout_before, 0), (throttle, 0), (malformed, 2)])
def test_a_code_that_ses_never_took_is_refused_and_only_a_bad_address_counts(
    backend, person, fault, used
):
    with backend.cloud.intercepted(on("SendEmail", fault)):
        refused(ask(person()), 503, "mail_failed")
    limits = code_limits(backend.hall, "ana@example.com", "192.0.2.1", newcomer=False)
    stored = backend.hall.store.get_many(RateWindow, [each.key for each in limits])
    assert sum(each.used for each in stored.values()) == used


def test_a_player_whose_address_is_suppressed_is_told(backend, person, capsys):
    backend.cloud.suppressed.add("Ana+x@example.com")
    answer = person().post("/auth/code", {"email": "Ana+x@example.com"})
    assert "will not deliver to that address" in refused(answer, 503, "mail_failed")["detail"]
    assert backend.mails() == []
    logged = capsys.readouterr().out
    assert "suppression list" in logged
    assert "@example.com" not in logged
    backend.cloud.suppressed.clear()
    person().sign_in("Ana+x@example.com")


@pytest.mark.parametrize("fault", [throttle, timeout_before, malformed])
def test_a_code_is_sent_when_the_suppression_list_cannot_be_read(backend, person, fault):
    with backend.cloud.intercepted(on("GetSuppressedDestination", fault)):
        person().sign_in("ana@example.com")
    assert [call.operation for call in backend.cloud.calls].count("GetSuppressedDestination") == 1
