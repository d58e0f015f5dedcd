import pytest

from dicehall.accounts.limits import code_limits, guest_limits
from dicehall.matches.limits import match_limits
from dicehall.services.policy import Policy
from dicehall.services.rate_limits import RateWindow
from tests.support.people import ok, refused
from tests.support.races import at_once


def ask(who, email="ana@example.com"):
    return who.post("/auth/code", {"email": email})


def already_used(hall, limit, times):
    """Stands in for that many earlier requests, which would be slow to make."""
    hall.store.commit(RateWindow(key=limit.key, used=times, expires_at=hall.now() + limit.seconds))


def code_limit(hall, name, ip="192.0.2.1"):
    limits = code_limits(hall, "ana@example.com", ip, newcomer=False)
    return next(limit for limit in limits if limit.key.startswith(name))


def test_five_codes_an_hour_from_one_address_without_locking_the_owner_out(backend, person, clock):
    stranger = person()
    answers = at_once(*[lambda: ask(stranger)] * 7)
    assert sorted(each.status_code for each in answers) == [202] * 5 + [429] * 2
    assert len(backend.mails()) == 5
    ok(ask(person("198.51.100.7")), 202)
    clock.advance(minutes=59, seconds=59)
    answer = ask(stranger, "ANA+again@example.com")
    refused(answer, 429, "slow_down")
    assert answer.headers["retry-after"] == "1"
    clock.advance(seconds=1)
    ok(ask(stranger), 202)


def test_twenty_codes_a_day_from_one_address(backend, person):
    already_used(backend.hall, code_limit(backend.hall, "codes-day"), 19)
    ok(ask(person()), 202)
    assert ask(person()).headers["retry-after"] == "86400"


def test_a_hundred_codes_a_day_to_one_mailbox_from_everywhere(backend, person):
    already_used(backend.hall, code_limit(backend.hall, "codes-to"), 99)
    ok(ask(person("198.51.100.1")), 202)
    refused(ask(person("198.51.100.2")), 429, "slow_down")
    ok(ask(person("198.51.100.2"), "bo@example.com"), 202)


def test_a_hundred_codes_an_hour_from_one_ipv6_network(backend, person):
    already_used(backend.hall, code_limit(backend.hall, "codes-from", "2001:db8::1"), 99)
    ok(ask(person("2001:db8::2"), "a@example.com"), 202)
    refused(ask(person("2001:db8::ffff:3"), "b@example.com"), 429, "slow_down")
    ok(ask(person("2001:db8:0:1::1"), "b@example.com"), 202)


def test_a_hundred_guests_an_hour_whatever_the_caller_claims(backend, person):
    already_used(backend.hall, guest_limits(backend.hall, "192.0.2.1")[0], 99)
    person().as_guest("Bo")
    claims = {"x-forwarded-for": "198.51.100.9"}
    for ip in "192.0.2.1", "::ffff:192.0.2.1":
        answer = person(ip).request("POST", "/auth/guest", {"nickname": "Cy"}, headers=claims)
        refused(answer, 429, "slow_down")


@pytest.mark.parametrize("policy", [Policy(people_per_ip=300)])
def test_an_operator_can_let_more_people_share_an_address(backend, person):
    already_used(backend.hall, code_limit(backend.hall, "codes-from"), 299)
    already_used(backend.hall, guest_limits(backend.hall, "192.0.2.1")[0], 299)
    ok(ask(person()), 202)
    person().as_guest("Bo")
    refused(ask(person(), "cy@example.com"), 429, "slow_down")
    refused(person().post("/auth/guest", {"nickname": "Cy"}), 429, "slow_down")


def test_sixty_matches_an_hour(backend, bo):
    already_used(backend.hall, match_limits(bo.id)[0], 59)
    bo.open_match()
    refused(bo.post("/matches", {"game": "four-throws", "kind": "live"}), 429, "slow_down")


@pytest.mark.parametrize("policy", [Policy(daily_mail_cap=3)])
def test_the_site_sends_no_more_than_its_daily_cap(backend, ana, person, clock):
    statuses = [ask(person(f"192.0.2.{n}")).status_code for n in range(3)]
    assert (statuses, len(backend.mails())) == ([202, 202, 429], 3)
    clock.advance(days=1)
    ok(ask(person()), 202)


@pytest.mark.parametrize(("seconds", "status"), [(30, 429), (10 * 86400, 201)])
def test_a_window_that_opened_while_the_clock_was_ahead_starts_afresh(
    backend, bo, clock, seconds, status
):
    clock.advance(seconds=seconds)
    already_used(backend.hall, match_limits(bo.id)[0], 60)
    clock.advance(seconds=-seconds)
    ok(bo.post("/matches", {"game": "four-throws", "kind": "live"}), status)
