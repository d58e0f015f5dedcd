"""Nobody fills the store with progress, and a first sync meets no limit."""

import pytest

from dicehall.progress import limits
from dicehall.progress.limits import progress_limits
from dicehall.progress.shapes import size_of
from tests.support.people import ok, refused
from tests.support.progress import fetch_all, send, send_all, turn


def padded(number):
    return [turn(f"practice:{number}", padding="x" * 13_000)]


def sent_until_refused(who):
    """How many records were stored, and the answer to the next."""
    cursor = None
    for number in range(20):
        answer = send(who, padded(number), cursor)
        if answer.status_code != 200:
            return number, answer, cursor
        cursor = answer.json()["cursor"]
    pytest.fail("Nothing was refused.")


@pytest.fixture
def small_limits(monkeypatch):
    """An account may send three padded records a day, and an address five."""
    monkeypatch.setattr(limits, "PROGRESS_BYTES", 40_000)
    monkeypatch.setattr(limits, "PROGRESS_BYTES_A_NEIGHBOUR", 300)


@pytest.mark.usefixtures("small_limits")
def test_an_accounts_bytes_a_day_are_limited_wherever_it_is(ana, person, clock):
    stored, answer, cursor = sent_until_refused(ana)
    assert "progress" in refused(answer, 429, "slow_down")["detail"]
    assert (stored, len(fetch_all(ana)), answer.headers["retry-after"]) == (3, 3, "86400")
    elsewhere = person("203.0.113.1").sign_in("ana@example.com")
    refused(send(elsewhere, padded(3), cursor), 429, "slow_down")
    ana.finish()
    clock.advance(days=1)
    assert ok(send(ana, padded(3), cursor))["stored"]


@pytest.mark.usefixtures("small_limits")
def test_small_records_count_too(ana):
    cursor = send_all(ana, [*padded(0), *padded(1), *padded(2)], at_once=1)
    for number in range(40):
        answer = send(ana, [turn(f"practice:small{number}")], cursor)
        cursor = answer.json().get("cursor", cursor)
    refused(answer, 429, "slow_down")


@pytest.mark.usefixtures("small_limits")
@pytest.mark.parametrize(
    ("addresses", "stored"),
    [
        (["192.0.2.1"] * 3 + ["192.0.2.2"], [3, 2, 0, 3]),
        ([f"2001:db8:0:{n}::1" for n in range(6)], [3, 3, 3, 3, 3, 0]),
    ],
)
def test_so_are_an_ip_addresses_bytes_whatever_the_accounts(person, addresses, stored):
    people = [person(ip).sign_in(f"p{n}@example.com") for n, ip in enumerate(addresses)]
    assert [sent_until_refused(each)[0] for each in people] == stored


def test_a_first_sync_of_five_thousand_long_series_is_within_every_limit(backend):
    series = {
        "at": 1803902400000,
        "first": 0,
        "moves": "61" * 5 * 35,
        "opponent": "online",
        "name": "é" * 20,
        "bestOf": 5,
        "seat": 0,
    }
    needed = 5000 * size_of("games", "f" * 64, series)
    for limit in progress_limits(backend.hall, "anyone", "2001:db8::1"):
        assert 1.5 * needed < limit.uses < 40 * needed
