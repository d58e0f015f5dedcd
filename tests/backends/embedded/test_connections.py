"""Connections that say nothing, or say it slowly."""

import gc
import socket
import time
from contextlib import ExitStack, closing
from functools import partial
from resource import RLIMIT_NOFILE, setrlimit

import httpx
import pytest

from dicehall.backends.embedded.parsing import CheckedProtocol
from dicehall.backends.embedded.socket_registry import socket_capacity
from dicehall.daily import deals
from tests.support.live import live_server
from tests.support.process import serving
from tests.support.sockets import LiveSocket

POST = b"POST /api/v1/auth/guest HTTP/1.1\r\nHost: here\r\nContent-Length: 900\r\n\r\n"
GET = b"GET /api/v1/health HTTP/1.1\r\nHost: here\r\n\r\n"


def connect(port):
    return socket.create_connection(("127.0.0.1", port), timeout=30)


@pytest.fixture
def short_timeout(tmp_path, clock, monkeypatch):
    monkeypatch.setattr("dicehall.backends.embedded.timeouts.REQUEST_TIMEOUT", 0.3)
    with live_server(tmp_path, clock) as server:
        yield server


@pytest.mark.parametrize("start", [GET[:-2] + b"X-Slow: ", POST, GET + GET[:-2] + b"X-Slow: "])
def test_a_request_that_trickles_in_is_dropped(short_timeout, start):
    def trickle(connection):
        connection.sendall(start)
        for _ in range(600):
            connection.sendall(b"x")
            time.sleep(0.05)

    with connect(short_timeout.port) as connection, pytest.raises(ConnectionError):
        trickle(connection)


def test_silence_is_dropped_but_not_a_websocket_nor_a_slow_answer(short_timeout, monkeypatch):
    key = deals.public_key
    monkeypatch.setattr(deals, "public_key", lambda hall: time.sleep(0.8) or key(hall))
    with (
        closing(LiveSocket(short_timeout.port, "/ws")) as page,
        connect(short_timeout.port) as silent,
    ):
        assert httpx.get(f"{short_timeout.url}/api/v1/daily/key", trust_env=False).is_success
        assert silent.recv(1) == b""
        assert page.is_open()


@pytest.mark.slow
@pytest.mark.parametrize("to_the_end", [False, pytest.param(True, marks=pytest.mark.prove)])
def test_more_silent_connections_than_files_stall_nobody(tmp_path, to_the_end):
    socket_capacity()  # This process needs the files that the server is denied.
    few_files = partial(setrlimit, RLIMIT_NOFILE, (1024, 1024))
    log = tmp_path / "log"
    with (
        log.open("w") as errors,
        serving(tmp_path / "data", stderr=errors, preexec_fn=few_files) as server,
        ExitStack() as opened,
    ):
        port = httpx.URL(server.url).port
        page = opened.enter_context(closing(LiveSocket(port, "/ws")))
        silent = [opened.enter_context(connect(port)) for _ in range(1030)]
        for path in "/", "/api/v1/health":
            assert httpx.get(server.url + path, trust_env=False, timeout=15).is_success
        for connection in silent if to_the_end else silent[:100]:
            assert connection.recv(1) == b""
        assert page.is_open()
    (line,) = log.read_text().splitlines()
    assert "raise the limit on open files" in line


def test_nothing_is_kept_of_the_request_that_opened_a_socket(tmp_path, clock):
    """It would outlive the young collections, and so pile up until a full one."""
    with live_server(tmp_path, clock) as server, ExitStack() as opened:
        gc.collect()
        gc.disable()
        opened.callback(gc.enable)
        for _ in range(3):
            assert opened.enter_context(closing(LiveSocket(server.port, "/ws"))).is_open()
        kept = [each for each in gc.get_objects() if issubclass(type(each), CheckedProtocol)]
        assert [each for each in kept if each.server[1] == server.port] == []
