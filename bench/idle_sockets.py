"""Times a drop beside 2,000 idle sockets, against none: `python -m bench.idle_sockets`.

After `make setup`. Two real servers take turns, and the median round counts. A drop is timed
from its request until both its answer and the opponent's notice have come. Each idle socket
follows a match of its own.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from socket import create_connection, socket
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import psutil
from websockets.client import ClientProtocol
from websockets.protocol import State
from websockets.uri import parse_uri

from dicehall.backends.embedded.socket_registry import socket_capacity
from dicehall.core.ids import new_id
from tests.support.process import serving
from tests.support.sockets import LiveSocket

IDLE = 2000
ROUNDS = 9
TARGET_RATIO, TARGET_MB = 1.5, 300


class Crowd:
    """Sockets that only answer the server's keep-alive, and that need no thread each."""

    def __init__(self, port: int, opened: ExitStack) -> None:
        self._sockets: dict[socket, ClientProtocol] = {}
        for number in range(IDLE):
            protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/ws?match={new_id()}"))
            handshake = protocol.connect()
            handshake.headers["X-Forwarded-For"] = f"192.0.2.{number % 250}"
            protocol.send_request(handshake)
            connection = opened.enter_context(create_connection(("127.0.0.1", port)))
            connection.sendall(b"".join(protocol.data_to_send()))
            protocol.receive_data(connection.recv(4096))
            connection.setblocking(False)
            self._sockets[connection] = protocol

    def keep_alive(self) -> None:
        for connection, protocol in self._sockets.items():
            try:
                protocol.receive_data(connection.recv(4096))
            except BlockingIOError:
                pass
            else:
                connection.sendall(b"".join(protocol.data_to_send()))
            assert protocol.state is State.OPEN, "An idle socket was refused or closed."


@contextmanager
def server() -> Iterator[Any]:
    proxied = {"DICEHALL_TRUSTED_PROXIES": "127.0.0.1"}  # So that the crowd has many addresses.
    with TemporaryDirectory() as folder, serving(Path(folder), env=proxied) as process:
        yield process


def time_one_game(url: str) -> list[float]:
    with ExitStack() as opened:
        players, sockets = [], []
        for nickname in "Ana", "Bo":
            http = opened.enter_context(httpx.Client(base_url=f"{url}/api/v1", trust_env=False))
            http.post("/auth/guest", json={"nickname": nickname}).raise_for_status()
            players.append(http)
        settings = {"game": "knucklebones", "kind": "live", "best_of": 5}
        path = f"/matches/{players[0].post('/matches', json=settings).json()['id']}"
        table = players[1].post(f"{path}/join", json={}).json()["table"]
        for http in players:
            cookie = {"cookie": f"dicehall={http.cookies['dicehall']}"}
            listening = LiveSocket(httpx.URL(url).port, "/ws", cookie)
            sockets.append(opened.enter_context(closing(listening)).connection)
        seconds = []
        while (seat := table["to_move"]) is not None:
            column = next(at for at, dice in enumerate(table["trays"][seat]) if len(dice) < 3)
            began = time.perf_counter()
            answer = players[seat].put(f"{path}/moves", json={"drops": [*table["drops"], column]})
            sockets[1 - seat].recv(5)
            seconds.append(time.perf_counter() - began)
            sockets[seat].recv(5)
            table = answer.json()["table"]
        return seconds


def main() -> int:
    if socket_capacity() < IDLE:
        sys.exit(f"This needs a higher limit on open files (`ulimit -Hn`) for {IDLE} sockets.")
    rounds = defaultdict(list)
    with server() as empty, server() as busy, ExitStack() as opened:
        crowd = Crowd(httpx.URL(busy.url).port or 0, opened)
        for _ in range(ROUNDS):
            for process in empty, busy:
                rounds[process].append(1000 * median(time_one_game(process.url)))
                crowd.keep_alive()
        megabytes = {each: psutil.Process(each.pid).memory_info().rss / 2**20 for each in rounds}
    ratio = median(rounds[busy]) / median(rounds[empty])
    for name, process in ("no idle socket", empty), (f"{IDLE:,} idle sockets", busy):
        print(f"{name}: a drop in {median(rounds[process]):.2f} ms, {megabytes[process]:.0f} MB")
    print(f"ratio {ratio:.2f}")
    return int(ratio > TARGET_RATIO or megabytes[busy] >= TARGET_MB)


if __name__ == "__main__":
    sys.exit(main())
