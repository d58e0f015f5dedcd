"""What only API Gateway does to a socket."""

import json
from threading import Event

import pytest

from dicehall.backends.aws.connections import LONGEST_LIFE
from dicehall.backends.aws.sockets import HANDSHAKE_SECONDS
from tests.backends.aws.faults import at_call, on, refusal, timeout_before
from tests.backends.aws.steps import stored
from tests.support.people import ok
from tests.support.sockets import Refused, notices


@pytest.fixture
def bo(person):
    return person().as_guest("Bo")


@pytest.fixture
def room(ana, bo):
    match_id = ana.open_match("knucklebones", "live")
    ok(bo.act(match_id, "join"))
    return match_id


def posts(backend, action):
    calls = backend.cloud.calls_of(action)
    return [call.reply.status for call in calls if call.operation == "PostToConnection"]


@pytest.mark.parametrize("secret", [None, "", "wrong", "é"])
def test_a_handshake_without_the_origin_secret_reaches_nothing(backend, secret):
    headers = {} if secret is None else {"x-dicehall-origin-secret": secret}
    with pytest.raises(Refused, match="403"):
        backend.cloud.gateway.connect("/ws", headers)
    assert backend.cloud.calls == []


def test_a_handshake_posts_nothing_and_is_refused_while_the_table_is_away(backend, bo):
    assert posts(backend, bo.listen) == []
    away = at_call(0, timeout_before, lasting=True)
    with backend.cloud.intercepted(away), pytest.raises(Refused, match="503"):
        bo.listen()


def test_a_disconnect_leaves_no_record(backend, bo, room):
    socket = bo.listen(room)
    assert len(stored(backend, "connection")) == 3
    socket.close()
    assert stored(backend, "connection") == []


def test_a_socket_that_is_gone_is_forgotten_unless_it_may_still_be_opening(
    backend, ana, bo, room, clock
):
    bo.listen(room).vanish()
    clock.advance(seconds=HANDSHAKE_SECONDS - 1)
    assert posts(backend, lambda: ok(ana.move(room, drops=[0]))) == [410]
    clock.advance(seconds=1)
    assert posts(backend, lambda: ok(bo.move(room, drops=[0, 0]))) == [410]
    assert stored(backend, "connection") == []


def test_a_record_expires_though_no_disconnect_comes(backend, bo, clock):
    bo.listen().vanish()
    ttls = {int(item["ttl"]["N"]) for item in stored(backend, "connection")}
    assert ttls == {clock() + LONGEST_LIFE}
    clock.advance(seconds=LONGEST_LIFE)
    assert posts(backend, bo.open_match) == []


def test_a_post_that_is_throttled_is_tried_again(backend, ana, bo, room):
    socket = bo.listen(room)
    once = at_call(0, lambda call, _: refusal(call, "LimitExceededException", 429))
    with backend.cloud.intercepted(on("PostToConnection", once)):
        ok(ana.move(room, drops=[0]))
    assert len(notices(socket)) == 1


@pytest.mark.parametrize(
    ("code", "status"),
    [
        ("ForbiddenException", 403),
        ("PayloadTooLargeException", 413),
        ("LimitExceededException", 429),
    ],
)
def test_a_refused_post_is_counted_and_loses_no_socket(
    backend, ana, bo, room, capsys, code, status
):
    socket = bo.listen(room)
    refuse = on("PostToConnection", lambda call, _: refusal(call, code, status))
    with backend.cloud.intercepted(refuse):
        ok(ana.move(room, drops=[0]))
    output = capsys.readouterr().out
    assert sum("NoticeFailed" in json.loads(line) for line in output.splitlines()) == 1
    assert code in output
    assert room not in output
    ok(bo.move(room, drops=[0, 0]))
    assert len(notices(socket)) == 1


def test_a_post_that_hangs_holds_up_no_other(backend, ana, bo, room):
    stuck, other = ana.listen(room), bo.listen(room)
    delivered, waits = Event(), []

    def post(call, carry_out):
        if call.parameters["ConnectionId"] == stuck.id:
            waits.append(delivered.wait(30))
        reply = carry_out(call)
        delivered.set()
        return reply

    with backend.cloud.intercepted(on("PostToConnection", post)):
        ok(ana.move(room, drops=[0]))
    assert (waits, len(notices(other))) == ([True], 1)


def test_a_drop_looks_for_listeners_after_its_commit_and_reads_on_only_for_some(
    backend, ana, bo, room
):
    def operations(who, drops):
        calls = backend.cloud.calls_of(lambda: ok(who.move(room, drops=drops)))
        return [call.operation for call in calls]

    start = ["GetItem", "GetItem", "PutItem", *["Query"] * 3]
    assert operations(ana, [0]) == [*start, "BatchGetItem"]
    for who in ana, bo:
        who.listen(room)
    told = ["BatchGetItem", "PostToConnection", "PostToConnection"]
    assert operations(bo, [0, 0]) == [*start, *told]  # The answer is his notice's view.
