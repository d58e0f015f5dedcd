"""Subscribing, and all the ways in which a subscription ends."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from dicehall.accounts import sessions, sign_in
from dicehall.accounts.records import Player
from dicehall.core.ids import digest
from dicehall.push import subscriptions
from dicehall.services.policy import Policy
from tests.backends import on_aws_in_prove, on_both_hosts
from tests.push.support import (
    begin,
    give_turn,
    listed,
    put,
    subscribe,
    told,
)
from tests.support.jobs import kinds_waiting, run_prompt_jobs
from tests.support.online import drop
from tests.support.people import ok, refused
from tests.support.push_service import usual_subscription

TURN = "Your turn against Ana"


def stored(backend, *collections):
    pages = (page for each in collections for page in backend.hall.store.scan(each))
    return [record for page in pages for record in page]


def commit_only(hall, *changes):
    hall.store.commit(*changes)


def test_the_key_is_the_one_that_signs_and_needs_no_sign_in(backend, service, person, ana, bo):
    device = subscribe(bo, service)
    give_turn(ana, bo)
    assert told(backend, device) == [TURN]
    assert ok(person().get("/push/key")) == {"public_key": device.pushes[0].key}


def test_each_sign_in_has_its_own_subscription(backend, service, person, ana, bo):
    laptop = person().sign_in("ana@example.com")
    replaced, phone = subscribe(ana, service), subscribe(ana, service, language="fr")
    other = subscribe(laptop, service)
    assert listed(ana) == [
        {"service": "127.0.0.1", "language": "fr", "this_device": True},
        {"service": "127.0.0.1", "language": "en", "this_device": False},
    ]
    give_turn(bo, ana)
    assert [len(told(backend, each)) for each in (replaced, phone, other)] == [0, 1, 1]
    for _ in range(2):
        ok(ana.request("DELETE", "/me/push"), 204)
    give_turn(bo, ana)
    assert [len(told(backend, each)) for each in (phone, other)] == [1, 2]
    assert len(stored(backend, "endpoint")) == 1


@on_aws_in_prove
def test_a_stranger_has_no_subscription(service, person):
    stranger = person()
    refused(put(stranger, service.subscribe().subscription), 401, "signed_out")
    refused(stranger.get("/me/push"), 401, "signed_out")
    refused(stranger.request("DELETE", "/me/push"), 401, "signed_out")


@on_aws_in_prove
def test_whatever_a_browser_gives_is_taken(backend, service, ana, bo):
    device = service.subscribe()
    keys = {name: key + "=" * (-len(key) % 4) for name, key in device.subscription["keys"].items()}
    for more in {"expirationTime": None}, {"expirationTime": 1.9e12, "keys": keys | {"new": 1}}:
        ok(put(bo, device.subscription | more | {"encodings": ["aes128gcm"]}), 204)
    give_turn(ana, bo)
    assert told(backend, device) == [TURN]


def test_a_bad_subscription_is_refused_and_the_good_one_stays(backend, service, ana, bo):
    device = subscribe(bo, service)
    endpoint, keys = device.subscription["endpoint"], device.subscription["keys"]
    for wrong in [
        {"endpoint": "https://push.example/abc"},
        {"endpoint": endpoint + "x" * 2048},
        {"endpoint": None},
        {"keys": keys | {"p256dh": "B" + "A" * 86}},
        {"keys": keys | {"auth": "c2hvcnQ"}},
        {"keys": {}},
        {"language": "de"},
    ]:
        refused(put(bo, device.subscription | wrong), 422, "invalid")
    give_turn(ana, bo)
    assert told(backend, device) == [TURN]


@on_aws_in_prove
def test_changes_are_limited_and_a_repeat_is_none(backend, service, clock, bo):
    for _ in range(subscriptions.CHANGES_AN_HOUR):
        device = subscribe(bo, service)
    before = stored(backend, "player", "endpoint", "allowance")
    ok(put(bo, device.subscription), 204)
    refused(put(bo, device.subscription | {"language": "es"}), 429, "slow_down")
    assert stored(backend, "player", "endpoint", "allowance") == before
    ok(bo.request("DELETE", "/me/push"), 204)
    clock.advance(hours=1)
    subscribe(bo, service)


@on_aws_in_prove
def test_the_longest_endpoints_cannot_bloat_a_player(backend, service, clock, person, ana):
    for _ in range(9):
        clock.advance(minutes=20)
        device, browser = service.subscribe(), person().sign_in("ana@example.com")
        longest = device.subscription["endpoint"].ljust(2048, "x")
        ok(put(browser, device.subscription | {"endpoint": longest}), 204)
    assert [each["this_device"] for each in listed(browser)] == [False] * 6 + [True]
    assert len(stored(backend, "endpoint")) == 7


def test_an_endpoint_is_the_last_players_to_put_it(backend, service, ana, bo, cy):
    device = subscribe(bo, service)
    give_turn(ana, bo)
    ok(put(cy, device.subscription), 204)
    give_turn(ana, bo)
    assert (told(backend, device), listed(bo)) == ([], [])
    ok(bo.request("DELETE", "/me/push"), 204)
    ok(bo.request("DELETE", "/me"), 204)
    give_turn(ana, cy)
    assert told(backend, device) == [TURN]


@on_aws_in_prove
def test_a_browser_that_signs_in_twice_is_told_once(backend, service, person, ana, cy):
    device, again = subscribe(cy, service), person().sign_in("cy@example.com")
    ok(put(again, device.subscription), 204)
    give_turn(ana, cy)
    assert told(backend, device) == [TURN]
    ok(again.request("DELETE", "/auth/session"), 204)
    assert listed(cy) == []


@pytest.mark.parametrize("path", ["/auth/session", "/me"])
def test_leaving_ends_it_and_stops_what_was_waiting(backend, service, ana, bo, cy, path):
    devices = [subscribe(each, service) for each in (bo, cy)]
    for each in bo, cy:
        give_turn(ana, each)
        ok(each.request("DELETE", path), 204)
    assert [told(backend, each) for each in devices] == [[], []]
    assert service.origin not in str(stored(backend, "player", "endpoint", "job"))
    assert stored(backend, "endpoint") == []


@on_aws_in_prove
def test_it_lapses_with_the_sign_in(backend, service, clock, person, ana, cy):
    device = subscribe(cy, service)
    clock.advance(days=29)
    laptop = person().sign_in("cy@example.com")
    give_turn(ana, laptop)
    assert told(backend, device) == [TURN]
    clock.advance(days=1)
    give_turn(ana, laptop)
    assert (told(backend, device), listed(laptop)) == ([TURN], [])
    assert stored(backend, "endpoint") == []


@on_aws_in_prove
def test_a_claim_lasts_just_as_long_as_its_sign_in(backend, service, clock, bo):
    key = digest(subscribe(bo, service).endpoint)
    for _ in range(3):
        claim = backend.hall.store.get(subscriptions.EndpointClaim, key)
        assert claim.expires_at == backend.hall.now() + sessions.IDLE_LIFE
        clock.advance(days=20)
        ok(bo.get("/me/matches"))


@on_aws_in_prove
def test_the_thirty_first_sign_in_ends_it(backend, service, person, ana, cy):
    device, store = subscribe(cy, service), backend.hall.store
    table = begin(ana, cy)
    for _ in range(sessions.MAX_SESSIONS - 1):
        store.commit(sessions.begin(store.get(Player, cy.id), backend.hall.now()).player)
    person().sign_in("cy@example.com")
    drop(table)
    assert told(backend, device) == stored(backend, "endpoint") == []


@on_aws_in_prove
def test_a_companys_hall_tells_no_outsider(backend, service, ana, bo, cy):
    outsider, guest = subscribe(cy, service), subscribe(bo, service)
    for each in bo, cy:
        give_turn(ana, each)
    policy = Policy(push_origins=[service.origin], email_domains=["example.org"])
    run_prompt_jobs(replace(backend.hall, policy=policy))
    assert (len(outsider.messages), len(guest.messages)) == (0, 1)


def test_a_guest_takes_it_along_with_what_was_waiting(backend, service, ana, bo, cy):
    device = subscribe(bo, service, language="es")
    give_turn(ana, bo)
    bo.sign_in("bo@example.com")
    assert listed(bo) == [{"service": "127.0.0.1", "language": "es", "this_device": True}]
    assert told(backend, device) == ["Te toca contra Ana"]
    ok(put(cy, device.subscription), 204)
    assert listed(bo) == []


def test_nothing_is_lost_before_the_guests_seats_are_handed_over(backend, service, ana, bo):
    device, table = subscribe(bo, service), begin(ana, bo)
    give_turn(ana, bo)
    with patch.object(sign_in.jobs, "commit_and_try", commit_only):
        bo.sign_in("bo@example.com")
    drop(table)
    assert "hand-over" in kinds_waiting(backend.hall)
    assert told(backend, device) == [TURN] * 2


def test_a_guest_who_is_left_waiting_keeps_it(backend, service, ana, bo):
    device, table = subscribe(bo, service), begin(ana, bo)
    ok(bo.post("/auth/session", bo.ask_for_code("bo@example.com") | {"keep_guest": False}))
    assert listed(bo) == []
    ok(bo.request("DELETE", "/auth/session"), 204)
    drop(table)
    assert told(backend, device) == [TURN]


@on_both_hosts
def test_a_restore_brings_back_no_subscription_that_has_ended(host):
    kept, ended, taken = (host.visitor().as_guest(name) for name in ("Bo", "Di", "Ed"))
    ana = host.account("Ana")
    bodies = [usual_subscription(name) for name in "abcd"]
    for each, body in zip((kept, ended, taken, ana), bodies, strict=True):
        ok(put(each, body), 204)
    key, backup = ok(ana.get("/push/key")), host.back_up()
    ok(ended.request("DELETE", "/me/push"), 204)
    ok(put(ana, bodies[2]), 204)
    assert "ends of guests' notifications (2)" in host.restore(backup)
    assert len(stored(host, "endpoint")) == 1
    everyone = kept, ended, taken, host.account("Ana")
    assert [len(listed(each)) for each in everyone] == [1, 0, 0, 0]
    assert ok(kept.get("/push/key")) == key


@on_aws_in_prove
def test_nobody_gives_up_a_claim_that_is_anothers(backend, service, ana, bo, cy):
    device, store = subscribe(bo, service), backend.hall.store
    as_backed_up = store.get(Player, bo.id).sessions
    ok(put(cy, device.subscription), 204)
    store.commit(store.get(Player, bo.id).changed(sessions=as_backed_up))
    ok(bo.request("DELETE", "/me/push"), 204)
    ok(put(ana, device.subscription), 204)
    assert listed(cy) == []
