"""Who hears of what in a party, on both back ends."""

from threading import Event
from unittest.mock import patch

import pytest

from dicehall.parties.views import PartyView
from dicehall.services import notices as sending
from tests.backends import on_aws_in_prove
from tests.parties.support import (
    bank,
    begin,
    finish,
    gathered,
    guests,
    join,
    lock,
    open_party,
    read,
    throw,
    vacate,
)
from tests.support.people import ok, refused
from tests.support.sockets import Refused, notices

NOTICE_TIMEOUT = sending.NOTICE_TIMEOUT


@pytest.fixture
def people(person):
    return guests(person, 3)


@pytest.fixture
def party_id(people):
    return gathered(people)


def test_all_hear_of_rounds_and_watchers_of_every_change(person, people, party_id, clock):
    host, bo, cy = people
    stranger, late = person(), person().as_guest("Late")
    playing = [(who, who.listen(party=party_id)) for who in (host, bo, stranger)]
    watching = [(who, who.listen(party=party_id, watch=1)) for who in (host, cy, late, stranger)]
    elsewhere = [bo.listen(), bo.listen(party=open_party(bo), watch=1), bo.listen(watch=1)]

    def check(answer, told):
        assert answer.is_success, answer.text
        for who, socket in playing + watching:
            view = read(who, party_id)
            notice = {"party": party_id, "version": view["version"], "view": view}
            assert notices(socket) == ([notice] if (who, socket) in told else [])

    everyone = playing + watching
    check(lock(host, party_id, locked=False), [])
    check(join(late, party_id), watching)
    check(vacate(late, party_id, 3), watching)
    check(vacate(host, party_id, 3), everyone)
    check(begin(host, party_id, 1), everyone)
    check(begin(host, party_id, 1), [])
    check(throw(bo, party_id, 1, [[0]]), watching)
    check(throw(bo, party_id, 1, [[0]]), [])
    check(bank(bo, party_id, 1, [[0]]), watching)
    check(bank(cy, party_id, 1), watching)
    check(bank(host, party_id, 1), everyone)
    check(begin(host, party_id, 2), everyone)
    clock.advance(seconds=63)
    check(stranger.get(f"/parties/{party_id}"), everyone)
    check(finish(host, party_id), everyone)
    check(host.post("/parties", {"game": "four-throws", "after": party_id}), everyone)
    assert not any(map(notices, elsewhere))


@on_aws_in_prove
def test_a_socket_on_a_party_still_hears_of_matches(people, party_id):
    host, bo, _ = people
    followed = bo.open_match("knucklebones", "live")
    socket = host.listen(followed, party=party_id)
    own = host.open_match()
    ok(bo.act(followed, "resign"))
    assert [notice["match"] for notice in notices(socket)] == [own, followed]


@on_aws_in_prove
def test_a_refusal_tells_nobody(people, party_id):
    socket = people[0].listen(party=party_id, watch=1)
    refused(begin(people[1], party_id, 1), 403, "not_owner")
    assert notices(socket) == []


@pytest.mark.parametrize("malformed", ["", "a/b", "é" * 17, "a" * 999])
@on_aws_in_prove
def test_a_malformed_party_is_refused(person, malformed):
    with pytest.raises(Refused, match="404"):
        person().listen(party=malformed)


@on_aws_in_prove
@pytest.mark.parametrize("listeners", [0, 1, 6])
def test_the_view_is_serialised_once_however_many_listen(people, party_id, listeners):
    sockets = [people[each % 3].listen(party=party_id) for each in range(listeners)]
    dump = PartyView.model_dump_json
    with patch.object(PartyView, "model_dump_json", autospec=True, side_effect=dump) as dumped:
        ok(begin(people[0], party_id, 1))
    assert dumped.call_count == min(1, listeners)
    assert all(len(notices(each)) == 1 for each in sockets)


@on_aws_in_prove
@pytest.mark.parametrize("trouble", ["fails", "hangs"])
def test_a_throw_outlives_its_notice(backend, people, party_id, monkeypatch, trouble):
    answered, called = Event(), Event()

    def broken(*_):
        called.set()
        if trouble == "hangs":
            answered.wait()
        raise OSError

    ok(begin(people[0], party_id, 1))
    people[0].listen(party=party_id, watch=1)
    monkeypatch.setattr(sending, "NOTICE_TIMEOUT", NOTICE_TIMEOUT)
    monkeypatch.setattr(type(backend.hall.sockets), "send", broken)
    try:
        assert ok(bank(people[1], party_id, 1))["players"][1]["turn"]["finished"]
        assert called.wait(30)
    finally:
        answered.set()
