"""What the privacy page says of a deletion, checked against every record in the store."""

import pytest

from dicehall.core.ids import digest
from dicehall.services.policy import Policy
from dicehall.store.record import Record
from tests.parties.support import begin, gathered, play_round
from tests.push.support import subscribe
from tests.rivals.support import beat
from tests.support.people import ok
from tests.turn_mail.support import challenge, drop, first_mail

MAY_KEEP_THE_ID = {"allowance", "deletion", "job", "match", "pin", "seating"}
"""Past matches stay until they expire, and the rest hold nothing but ids and counts."""
EMPTIED = {"attempt", "progress", "puzzle-card", "rating", "scorecard"}
"""Kept empty for a while, so that a request in flight can bring nothing back."""


@pytest.fixture
def policy(service):
    return Policy(push_origins=[service.origin])


def collections(kind=Record):
    own = {kind.collection} if hasattr(kind, "collection") else set()
    return own.union(*map(collections, kind.__subclasses__()))


def everything(store):
    """Each record's collection, and its key and body as text."""
    pages = ((name, page) for name in collections() for page in store.scan(name))
    return [(name, f"{each.key} {each.body}") for name, page in pages for each in page]


def holding(records, text):
    return {name for name, record in records if text in record}


def test_a_deleted_account_and_guest_leave_nothing_of_theirs(backend, clock, person, service):
    leavers = [person().sign_in("ana@example.com", "Ana Ray"), person().as_guest("Gus Oak")]
    friend, blocked, blocker = (person().as_guest(name) for name in ("Bo", "Cy", "Di"))
    link = first_mail(backend, clock, leavers[0], friend).unsubscribe_url
    personal = ["ana@example.com", "Ana Ray", "Gus Oak", link.rpartition("-")[2]]
    beat(*leavers)
    for leaver in leavers:
        for other in friend, blocked, blocker:
            beat(leaver, other)
        ok(leaver.request("PUT", f"/me/blocks/{blocked.id}"), 204)
        ok(blocker.request("PUT", f"/me/blocks/{leaver.id}"), 204)
        subscription = subscribe(leaver, service).subscription
        endpoint = subscription["endpoint"]
        personal += [endpoint, digest(endpoint), *subscription["keys"].values()]
        leaver.open_match(opponent=friend.id)
        friend.open_match(opponent=leaver.id)
        drop(friend, challenge(friend, leaver))
        play_round([leaver, friend], gathered([leaver, friend]), 1)
        ok(begin(friend, gathered([friend, leaver], "knucklebones"), 1))
    phone = person().as_guest("Ana Phone")
    gathered([friend, leavers[0], phone])
    phone.sign_in("ana@example.com")
    personal.append("Ana Phone")
    laptop = person().sign_in("ana@example.com")
    signed_out = digest(subscribe(laptop, service).endpoint)
    assert holding(everything(backend.hall.store), signed_out)
    ok(laptop.request("DELETE", "/auth/session"), 204)
    before = everything(backend.hall.store)
    assert not holding(before, signed_out)
    assert [each for each in personal if not holding(before, each)] == []

    for leaver in leavers:
        assert {"pair", "party", "party-entry", "rival", "rivalry"} <= holding(before, leaver.id)
        ok(leaver.request("DELETE", "/me"), 204)
    backend.run_prompt_jobs()
    backend.upkeep()

    left = everything(backend.hall.store)
    assert {each: found for each in personal if (found := holding(left, each))} == {}
    for leaver in leavers:
        assert holding(left, leaver.id) - MAY_KEEP_THE_ID - EMPTIED == set()
