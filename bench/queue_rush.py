"""Times the drops of ten clocked games while 1,000 enter the queue in five seconds.

After `make setup`: `python -m bench.queue_rush`. The server is `dicehall serve`, in a process of
its own, and each request has a connection of its own. Both players drop without thinking.
"""

import asyncio
import json
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from bench.crowd import Member, crowd
from bench.load import exchange, request
from dicehall.backends.embedded.folder import DataFolder
from dicehall.backends.embedded.settings import Settings
from dicehall.backends.embedded.wiring import open_embedded
from tests.support.process import serving

GAMES, ENTRANTS, RUSH_SECONDS = 10, 1000, 5
BETWEEN_DROPS = 0.3
TARGET_SECONDS = 3
TERMS = {"game": "knucklebones", "kind": "live", "best_of": 5, "move_seconds": 15}


class Answer(NamedTuple):
    status: int
    body: dict[str, Any]
    seconds: float


async def ask(port: int, who: Member, method: str, path: str, body: object = None) -> Answer:
    began = time.perf_counter()
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    sent = request(method, path, who.token, json.dumps(body or {}))
    status, _, text = await exchange(reader, writer, sent)
    writer.close()
    return Answer(status, json.loads(text), time.perf_counter() - began)


async def play(port: int, seats: list[Member], rush_over: asyncio.Event) -> list[Answer]:
    path = f"/matches/{(await ask(port, seats[0], 'POST', '/matches', TERMS)).body['id']}"
    view, drops = (await ask(port, seats[1], "POST", f"{path}/join")).body, []
    while view.get("status") == "playing" and not rush_over.is_set():
        await asyncio.sleep(BETWEEN_DROPS)
        table = view["table"]
        column = next(at for at in range(3) if len(table["trays"][table["to_move"]][at]) < 3)
        move = {"drops": [*table["drops"], column]}
        drops.append(await ask(port, seats[table["to_move"]], "PUT", f"{path}/moves", move))
        view = drops[-1].body
    return drops


async def enter(port: int, who: Member, after: float) -> Answer:
    await asyncio.sleep(after)
    return await ask(port, who, "POST", "/queue")


async def rush(port: int, members: list[Member]) -> tuple[list[Answer], list[Answer]]:
    over = asyncio.Event()
    games = asyncio.gather(*(play(port, members[2 * n : 2 * n + 2], over) for n in range(GAMES)))
    arrivals = enumerate(members[2 * GAMES :])
    entries = await asyncio.gather(
        *(enter(port, who, 1 + n * RUSH_SECONDS / ENTRANTS) for n, who in arrivals)
    )
    over.set()
    return [drop for game in await games for drop in game], entries


def main() -> int:
    with TemporaryDirectory(dir=".") as path:
        with open_embedded(DataFolder(Path(path)), Settings()) as embedded:
            members = crowd(embedded.hall, 2 * GAMES + ENTRANTS, finished=False)
        with serving(path) as server:
            drops, entries = asyncio.run(rush(int(server.url.rpartition(":")[2]), members))
    for name, answers in ("drops", drops), ("entries", entries):
        seconds = [each.seconds for each in answers]
        outcomes = Counter(each.body.get("code") or each.body["status"] for each in answers)
        print(f"{name}: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s, {outcomes}")
    refused = any(each.status != 200 for each in (*drops, *entries))
    return int(refused or max(each.seconds for each in drops) > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
