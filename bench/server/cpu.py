"""The server's CPU for a drop, against version 0.2: `python -m bench.server.cpu`, on Linux.

Both servers carry the same load at once, so whatever else the machine does slows them alike.
All of their CPU time counts, from the queue to the judged result, and is divided by the drops.
"""

import argparse
import asyncio
import sys

from bench.server.players import Players
from bench.server.versions import Server, old_and_new

GAMES, SPEED = 10, 20
"""As many drops a second as 200 games make in life."""
ACCOUNTS = 400
WARM_UP = 10
TARGET_RATIO = 0.6


async def milliseconds_a_drop(server: Server, seconds: float) -> float:
    players = Players(server, SPEED, staggered=True)
    async with players.playing():
        players.grow_to(GAMES)
        await asyncio.sleep(WARM_UP)
        players.answer_seconds.clear()
        before, matches = server.cpu_seconds(), players.matches
        await asyncio.sleep(seconds)
        drops, matches = len(players.answer_seconds), players.matches - matches
        spent = 1000 * (server.cpu_seconds() - before) / drops
    print(f"{server.version}: {spent:.2f} ms a drop, over {drops:,} drops and {matches} matches")
    return spent


async def main(seconds: float) -> bool:
    with old_and_new(ACCOUNTS) as servers:
        old, new = await asyncio.gather(*(milliseconds_a_drop(each, seconds) for each in servers))
    print(f"ratio {new / old:.2f}, with a target of {TARGET_RATIO} or less")
    return new / old <= TARGET_RATIO


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    sys.exit(not asyncio.run(main(parser.parse_args().seconds)))
