"""Measures the embedded server: `python -m bench.embedded throws|scale [--pin] [--folder DIR]`.

The server is a process of its own, with two empty routes added for comparison. The sides of each
comparison take turns, and the median round counts. The folder must be on the disk to be measured.
"""

import argparse
import json
import multiprocessing
import os
import socket
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench.crowd import Member, crowd
from bench.load import request, seconds_for
from dicehall.backends.embedded.folder import DataFolder
from dicehall.backends.embedded.server import http_server, listen
from dicehall.backends.embedded.settings import Settings
from dicehall.backends.embedded.site import Site
from dicehall.backends.embedded.wiring import open_embedded
from dicehall.core.days import day_at

ROUNDS = 7
CONNECTIONS = 32
TURNS_A_ROUND = 600
REQUESTS_A_ROUND = 200
DAY = day_at(int(time.time()))


class Where(NamedTuple):
    folder: Path
    pin: bool


def put(member: Member, holds: int, *, bank: bool = False) -> bytes:
    body = json.dumps({"holds": [[0], [1, 2], [3]][:holds], "bank": bank})
    return request("PUT", f"/daily/{DAY}/attempt", member.token, body)


def throws(where: Where) -> None:
    rates = defaultdict(list)
    with hosting(where, finished=0, playing=2 * ROUNDS * TURNS_A_ROUND) as (port, _, playing):
        for _ in range(ROUNDS):
            loads = {
                "empty route, `def`": [[request("GET", "/empty")]] * 3000,
                "empty route, `async def`": [[request("GET", "/empty-async")]] * 3000,
                "throws that do not finish": [
                    [put(each, 1), put(each, 2)] for each in take(playing, TURNS_A_ROUND)
                ],
                "whole turns: every third throw finishes": [
                    [put(each, holds) for holds in (1, 2, 3)]
                    for each in take(playing, TURNS_A_ROUND)
                ],
            }
            for name, visits in loads.items():
                rates[name].append(sum(map(len, visits)) / seconds_for(port, visits, CONNECTIONS))
    plain, asynchronous, *_ = map(median, rates.values())
    print("| load | a second | of `def` | of `async def` |\n|---|---|---|---|")
    for name, each in rates.items():
        rate = median(each)
        print(f"| {name} | {rate:,.0f} | {rate / plain:.0%} | {rate / asynchronous:.0%} |")


def scale(where: Where) -> None:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        sites = {
            size: stack.enter_context(hosting(where, size, ROUNDS * REQUESTS_A_ROUND // 4))
            for size in (1_000, 100_000)
        }
        for _ in range(ROUNDS):
            for size, (port, ranked, playing) in sites.items():
                some = ranked[:: size // REQUESTS_A_ROUND]
                loads = {
                    "board page": [request("GET", f"/boards/week/{DAY}")] * REQUESTS_A_ROUND,
                    "own rank": [
                        request("GET", f"/boards/week/{DAY}/me", each.token) for each in some
                    ],
                    "finishing": [
                        put(each, 0, bank=True) for each in take(playing, REQUESTS_A_ROUND // 4)
                    ],
                }
                for name, visit in loads.items():
                    times[name][size].append(1000 * seconds_for(port, [visit], 1) / len(visit))
    print("| request | 1,000 players | 100,000 players | ratio |\n|---|---|---|---|")
    for name, by_size in times.items():
        small, large = map(median, by_size.values())
        print(f"| {name} | {small:.2f} ms | {large:.2f} ms | {large / small:.2f} |")


def take(members: list[Member], count: int) -> list[Member]:
    return [members.pop() for _ in range(count)]


@contextmanager
def hosting(
    where: Where, finished: int, playing: int
) -> Iterator[tuple[int, list[Member], list[Member]]]:
    with TemporaryDirectory(dir=where.folder) as path, listen("127.0.0.1", 0) as listener:
        folder = DataFolder(Path(path))
        with open_embedded(folder, Settings()) as embedded:
            ranked = crowd(embedded.hall, finished, finished=True)
            started = crowd(embedded.hall, playing, finished=False)
        server = multiprocessing.get_context("spawn").Process(target=serve, args=(folder, listener))
        if where.pin:  # The server inherits this core, and the load then moves to another.
            os.sched_setaffinity(0, {0})
        server.start()
        if where.pin:
            os.sched_setaffinity(0, {1})
        try:
            port = listener.getsockname()[1]
            seconds_for(port, [[request("GET", "/health")]], 1)
            yield port, ranked, started
        finally:
            server.terminate()
            server.join()


def serve(folder: DataFolder, listener: socket.socket) -> None:
    with open_embedded(folder, Settings()) as embedded:
        site = Site(embedded.hall, Settings())

        @site.api.get("/api/v1/empty")
        def empty() -> None: ...

        @site.api.get("/api/v1/empty-async")
        async def empty_async() -> None: ...

        # First in the list, so that matching other routes does not slow the comparison's base.
        site.api.router.routes.sort(key=lambda route: "empty" not in getattr(route, "path", ""))
        http_server(site).run([listener])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["throws", "scale"])
    parser.add_argument("--folder", type=Path, default=Path())
    parser.add_argument("--pin", action="store_true", help="give the server one core (Linux)")
    arguments = parser.parse_args()
    {"throws": throws, "scale": scale}[arguments.what](Where(arguments.folder, arguments.pin))
