"""`GET /me/parties`."""

import pytest

from dicehall.parties.records import Party, PartyEntry, Turn
from tests.backends import on_aws_in_prove
from tests.parties.support import bank, join, open_party, vacate
from tests.support.newer import newer_format, rewrite
from tests.support.people import ok


def listed(person, field="id"):
    return [each[field] for each in ok(person.get("/me/parties"))["parties"]]


def test_it_has_the_latest_ten_hosted_or_joined(ana, bo, clock):
    assert listed(bo) == []
    ids = []
    for host in [ana, bo] * 6:
        clock.advance(seconds=0.01)
        ids.append(open_party(host))
        ok(join(bo, ids[-1]))
    assert (listed(bo), listed(ana)) == (ids[:1:-1], ids[-2::-2])


@on_aws_in_prove
def test_it_shows_each_as_it_now_stands_until_it_is_too_old(room, ana, clock):
    ok(join(ana, room.id))
    ok(vacate(ana, room.id, 3))
    room.begin()
    assert ok(ana.get("/me/parties"))["parties"] == [
        {
            "id": room.id,
            "game": "four-throws",
            "status": "playing",
            "round": 1,
            "rounds": 3,
            "created_at": "2027-03-01T12:00:00Z",
            "host": False,
            "left": True,
            "players": 3,
        }
    ]
    for hours, statuses in (1, ["between"]), (360, ["expired"]), (361, []):
        clock.advance(hours=hours)
        assert listed(ana, "status") == statuses


@on_aws_in_prove
@pytest.mark.parametrize("kind", [Party, PartyEntry, Turn])
@pytest.mark.parametrize("edit", [newer_format, lambda body: body.update(revision=[])])
def test_an_unreadable_record_costs_the_list_one_party(room, clock, kind, edit):
    room.begin()
    ok(bank(room.host, room.id, 1))
    [entry] = room.store.group(PartyEntry, room.host.id, limit=1)
    clock.advance(seconds=1)
    other = open_party(room.host)
    key = {Party: room.id, PartyEntry: entry.key, Turn: f"{room.id}:1/00"}[kind]
    rewrite(room.store, kind, key, edit)
    assert listed(room.host) == [other]
