"""Live games held, against version 0.2: `python -m bench.server.capacity`, on Linux.

One server at a time takes ever more rated games, at the pace of life. It holds a number of them
if it answers 99% of their drops in 250 ms. The most that it held counts, once it has failed twice
in a row. The load's own share of a core is shown, since it must not be the limit.
"""

import argparse
import asyncio
import gc
import sys
import time
from statistics import quantiles

from bench.server.players import Players
from bench.server.versions import Server, old_and_new
from dicehall.backends.embedded.socket_registry import socket_capacity

FIRST_GAMES, MOST_GAMES = 200, 4000
JOINING_AT_ONCE = 5
LEAST_GROWTH = 1.1
LEAP_TO = 0.45
"""Until the server uses this share of a core, games are added in leaps."""
SETTLING = 3
IN_TIME = 0.25
TARGET_RATIO = 1.5


async def games_held(server: Server, seconds: float) -> int | None:
    """`None` if it failed so far above what it held that the limit is not known."""
    players, games, held, failures = Players(server, staggered=True), FIRST_GAMES, 0, 0
    async with players.playing():
        while failures < 2 and games <= MOST_GAMES:
            await _grow(players, games)
            slow, busy = await _measure(players, seconds)
            held, failures = (games, 0) if slow <= IN_TIME else (held, failures + 1)
            leapt = games > held * LEAST_GROWTH**3
            games = round(games * max(LEAST_GROWTH, 0 if failures else min(LEAP_TO / busy, 3)))
    server.process.kill()  # Its abandoned games would weigh on the next server's turn.
    return None if leapt else held


async def _grow(players: Players, games: int) -> None:
    while players.games < games or players.rushed:
        if players.queuing // 2 + len(players.rushed) < JOINING_AT_ONCE:
            players.grow_to(min(games, players.games + 1))
        await asyncio.sleep(0.005)
    gc.collect()
    await asyncio.sleep(SETTLING)


async def _measure(players: Players, seconds: float) -> tuple[float, float]:
    """The 99th percentile of a drop's seconds, and the server's share of a core."""
    server, times = players.server, players.answer_seconds
    times.clear()
    before, own_before = server.cpu_seconds(), time.process_time()
    await asyncio.sleep(seconds)
    busy = (server.cpu_seconds() - before) / seconds
    own = (time.process_time() - own_before) / seconds
    percentiles = quantiles(times, n=100)
    print(
        f"| {server.version} | {players.games:,} | {len(times) / seconds:.0f} "
        f"| {1000 * percentiles[49]:.0f} ms | {1000 * percentiles[98]:.0f} ms "
        f"| {busy:.0%} | {own:.0%} |",
        flush=True,
    )
    return percentiles[98], busy


async def main(seconds: float) -> bool:
    if socket_capacity() < 2 * MOST_GAMES:
        sys.exit("This needs a higher limit on open files (`ulimit -Hn`).")
    gc.disable()  # The load's own pauses would count against the server.
    with old_and_new(2 * MOST_GAMES) as servers:
        print("| server | games | drops a second | median | 99% | server's CPU | load's CPU |")
        print("|---|---|---|---|---|---|---|")
        old, new = [await games_held(each, seconds) for each in servers]
    if not (old and new):
        sys.exit("A server failed while it was far from busy. Try again on a quiet machine.")
    print(f"{new:,} games against {old:,}: {new / old:.2f} times, with a target of {TARGET_RATIO}")
    return new / old >= TARGET_RATIO


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=15, help="for each number of games")
    sys.exit(not asyncio.run(main(parser.parse_args().seconds)))
