"""The server's CPU for a drop, against version 0.2: `python -m bench.server.cpu`, on Linux.

Both servers carry the same load at once, so whatever else the machine does slows them alike.
All of their CPU time counts, from the queue to the judged result, and is divided by the drops.
A drop costs more on a server that rests between requests, so it is measured at two paces.
"""

import argparse
import asyncio
import math
import sys

from bench.server.players import Players
from bench.server.versions import NEW, OLD, Server, old_and_new

GAMES = 10
SPEEDS = {"50 drops a second": 20, "flat out": math.inf}
ACCOUNTS = 500
WARM_UP = 5
TARGET_RATIO = 0.6


async def milliseconds_a_drop(server: Server, speed: float, seconds: float) -> float:
    players = Players(server, speed, staggered=True)
    async with players.playing():
        players.grow_to(GAMES)
        await asyncio.sleep(WARM_UP)
        players.answer_seconds.clear()
        before = server.cpu_seconds()
        await asyncio.sleep(seconds)
        return 1000 * (server.cpu_seconds() - before) / len(players.answer_seconds)


async def main(seconds: float) -> bool:
    print(f"| pace | {OLD} | {NEW} | ratio, to be {TARGET_RATIO} or less |\n|---|---|---|---|")
    ratios = []
    for pace, speed in SPEEDS.items():
        with old_and_new(ACCOUNTS) as servers:
            both = (milliseconds_a_drop(each, speed, seconds) for each in servers)
            old, new = await asyncio.gather(*both)
        ratios.append(new / old)
        print(f"| {pace} | {old:.2f} ms | {new:.2f} ms | {new / old:.2f} |", flush=True)
    return max(ratios) <= TARGET_RATIO


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="for each pace")
    sys.exit(not asyncio.run(main(parser.parse_args().seconds)))
