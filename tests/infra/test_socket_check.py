"""The deploy's check of a socket, with its real client."""

from contextlib import contextmanager
from threading import Thread

import pytest
from websockets.sync.server import serve

from infra.deploy import smoke


@contextmanager
def site_that(replies, **options):
    def answer(socket):
        for frame in socket:
            replies(socket, frame)

    with serve(answer, "127.0.0.1", 0, **options) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.socket.getsockname()[1]}"


def test_a_pong_passes():
    heard = []

    def pong(socket, frame):
        heard.append((socket.request.path, socket.request.headers["Origin"], frame))
        socket.send("pong")

    with site_that(pong) as site:
        assert smoke.socket_fault(site) is None
    assert heard == [("/ws", site, "ping")]


@pytest.mark.parametrize(
    ("replies", "fault"),
    [
        (lambda socket, _: socket.send('{"message": "Internal server error"}'), "Internal server"),
        (lambda socket, _: socket.close(1011), "got no answer (received 1011"),
    ],
)
def test_anything_else_is_named(replies, fault):
    with site_that(replies) as site:
        assert fault in smoke.socket_fault(site).partition("opened and its ping ")[2]


def test_a_refused_handshake_gives_its_status():
    with site_that(None, process_request=lambda socket, _: socket.respond(403, "")) as site:
        assert smoke.socket_fault(site) == "the socket at /ws answered 403, not 101"
