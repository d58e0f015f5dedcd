"""What only the embedded server does to a socket."""

import subprocess
import sys
from contextlib import closing, suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from dicehall.backends.embedded.socket_registry import SPARE_FILES, SocketRegistry
from dicehall.backends.embedded.sockets import FLOOD_BYTES
from dicehall.core.errors import Refusal
from dicehall.services.sockets import Listener, Notice, topics_of
from infra.deploy.smoke import socket_fault
from tests.support.live import live_server
from tests.support.sockets import TIMEOUT, LiveSocket, Refused, notices


@pytest.fixture
def server(tmp_path, clock):
    with live_server(tmp_path / "data", clock) as running:
        yield running


def test_plain_http_has_its_own_origin_and_cookie(server):
    with httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False) as http:
        http.post("/auth/guest", json={"nickname": "Bo"})
        headers = {"origin": server.url, "cookie": f"dicehall={http.cookies['dicehall']}"}
        with closing(LiveSocket(server.port, "/ws", headers)) as socket:
            made = http.post("/matches", json={"game": "four-throws", "kind": "live"}).json()
            assert [notice["view"] for notice in notices(socket)] == [made]


def test_the_deploys_smoke_test_makes_a_handshake_that_a_real_server_accepts(server):
    assert socket_fault(server.url) is None


@pytest.mark.parametrize("path", ["/", "/ws/more", "/api/v1/health"])
def test_no_other_path_takes_a_socket(server, path):
    with pytest.raises(Refused, match="404"):
        LiveSocket(server.port, path)


def test_a_flood_of_control_frames_closes_that_socket_alone(server):
    bad, good = (LiveSocket(server.port, "/ws") for _ in range(2))
    with suppress(ConnectionClosed):
        for _ in range(FLOOD_BYTES // 100):
            bad.connection.pong(b"x" * 100)
    assert (bad.is_open(), good.is_open()) == (False, True)
    good.close()


def test_a_page_that_stops_reading_holds_up_no_other_and_then_gets_the_latest(server):
    address = f"/ws?match={'a' * 17}"
    with (
        connect(f"ws://127.0.0.1:{server.port}{address}", proxy=None, max_queue=1) as lagging,
        closing(LiveSocket(server.port, address)) as reading,
    ):
        listeners, heard = server.hall.sockets.listeners(topics_of("a" * 17, [])), []
        for number in range(100):  # More than the kernel's buffers hold.
            text = f"{number:<500000}"
            server.hall.sockets.send([Notice(each, text) for each in listeners])
            assert reading.connection.recv(TIMEOUT) == text
        while heard[-1:] != [99]:
            heard.append(int(lagging.recv(TIMEOUT)))
    assert heard == sorted(heard)
    assert len(heard) < 100


def test_stopping_the_server_closes_its_sockets(tmp_path, clock):
    with live_server(tmp_path / "data", clock) as server:
        socket = LiveSocket(server.port, "/ws")
    assert not socket.is_open()


def test_a_full_server_refuses_a_socket_until_one_closes():
    board, first, second = SocketRegistry(1, 1), Listener("1", 0, "m"), Listener("2", 0, "m")
    with (
        board.connected(first, "here", print),
        pytest.raises(Refusal, match="no room"),
        board.connected(second, "there", print),
    ):
        pass
    with board.connected(second, "there", print):
        assert board.listeners(topics_of("m", [])) == [second]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="It has no such limit.")
def test_the_limit_on_open_files_is_raised_and_some_are_kept_for_requests():
    script = """
from resource import RLIMIT_NOFILE, getrlimit, setrlimit
from dicehall.backends.embedded.socket_registry import socket_capacity
setrlimit(RLIMIT_NOFILE, (256, 1000))
print(socket_capacity(), getrlimit(RLIMIT_NOFILE)[0])
"""
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert said.split() == [str(1000 - SPARE_FILES), "1000"]
