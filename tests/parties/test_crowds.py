"""Forty at once, and all from one address, under the default settings."""

import time
from functools import partial
from threading import Event

import pytest

from dicehall.parties.limits import MOST_PRESENT
from dicehall.services import notices as sending
from tests.backends import only_on_aws
from tests.backends.aws.faults import on
from tests.backends.aws.rush import rush
from tests.backends.aws.steps import stored
from tests.parties.knucklebones.support import Tournament, resign
from tests.parties.support import bank, begin, gathered, guests, join, open_party, read
from tests.support.people import ok
from tests.support.races import at_once
from tests.support.sockets import notices

NOTICE_TIMEOUT = sending.NOTICE_TIMEOUT
PATIENCE = 8
"""Seconds. A page gives a socket no longer, and a function has 25."""


@pytest.fixture
def people(person):
    return guests(person, MOST_PRESENT)


def in_good_time(backend, *requests):
    answers, slowest, _ = rush(backend, *requests)
    assert slowest < PATIENCE
    return answers


@pytest.mark.slow
def test_forty_who_join_at_one_instant_all_get_in(people):
    party_id = open_party(people[0])
    answers = at_once(*(partial(join, each, party_id) for each in people))
    assert sorted(ok(each)["you"] for each in answers) == list(range(MOST_PRESENT))


@pytest.mark.prove
@only_on_aws
def test_forty_arrive_join_listen_and_bank_in_step_though_dynamodb_takes_its_time(backend, person):
    party_id = open_party(host := person().as_guest("Host"))
    arrivals = (partial(person().as_guest, f"Guest {each}") for each in range(MOST_PRESENT))
    people = in_good_time(backend, *arrivals)
    joins = in_good_time(backend, *(partial(join, each, party_id) for each in people))
    assert sorted(ok(each)["you"] for each in joins) == list(range(MOST_PRESENT))
    sockets = in_good_time(backend, *(partial(each.listen, party=party_id) for each in people))
    ok(begin(host, party_id, 1))
    for answer in in_good_time(backend, *(partial(bank, each, party_id, 1) for each in people)):
        ok(answer)
    for socket in sockets:
        assert [each["view"]["status"] for each in notices(socket)] == ["playing", "between"]


@pytest.mark.prove
@only_on_aws
def test_forty_who_read_just_after_a_deadline_close_the_round_once(backend, people, clock):
    party_id = gathered(people)
    ok(begin(people[0], party_id, 1))
    socket = people[0].listen(party=party_id)
    clock.advance(seconds=63)
    views = in_good_time(backend, *(partial(read, each, party_id) for each in people))
    [notice] = notices(socket)
    assert {(each["status"], each["version"]) for each in views} == {("between", notice["version"])}


@pytest.mark.prove
@only_on_aws
def test_twenty_matches_that_end_at_one_instant_all_count(backend, people):
    tournament = Tournament(people)
    in_good_time(backend, *(partial(resign, table) for table in tournament.begin()))
    assert tournament.view()["status"] == "between"
    assert sorted(tournament.of_players("total")) == [0] * 20 + [1] * 20


@pytest.mark.prove
@only_on_aws
@pytest.mark.parametrize("game", ["four-throws", "knucklebones"])
def test_forty_hear_of_a_round_before_its_function_is_frozen(backend, people, monkeypatch, game):
    party_id, frozen = gathered(people, game), Event()
    sockets = [each.listen(party=party_id) for each in people]
    stuck, gone = (people[0].listen(party=party_id) for _ in range(2))
    gone.vanish()

    def slowly(call, carry_out):
        time.sleep(0.1)
        if call.parameters["ConnectionId"] == stuck.id:
            frozen.wait()
        return carry_out(call)

    monkeypatch.setattr(sending, "NOTICE_TIMEOUT", NOTICE_TIMEOUT)
    try:
        with backend.cloud.intercepted(on("PostToConnection", slowly)):
            ok(begin(people[0], party_id, 1))
        heard = [[each["view"]["you"] for each in notices(socket)] for socket in sockets]
    finally:
        frozen.set()
    assert heard == [[seat] for seat in range(MOST_PRESENT)]
    assert len(stored(backend, "match")) == (20 if game == "knucklebones" else 0)


@pytest.mark.prove
def test_two_classes_behind_one_address_listen_and_play(person, clock):
    """Each phone changes its socket twice a round, and a round comes every 45 seconds."""
    classes = [guests(person, MOST_PRESENT) for _ in range(2)]
    parties = {gathered(people): people for people in classes}
    televisions = {party_id: person().listen(party=party_id, watch=1) for party_id in parties}
    for number in 1, 2, 3, 4:
        for party_id, people in parties.items():
            phones = [each.listen(party=party_id) for each in people]
            ok(begin(people[0], party_id, number))
            for each, phone in zip(people, phones, strict=True):
                assert notices(phone)[0]["view"]["round"] == number
                phone.close()
                ok(bank(each, party_id, number))
                each.listen(party=party_id, watch=1).close()
            assert notices(televisions[party_id])[-1]["view"]["status"] == "between"
        clock.advance(seconds=45)
