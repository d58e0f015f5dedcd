"""The server's memory over many rated matches: `python -m bench.server.memory`, on Linux.

Nobody stops to think, and to save time four matches in five are resigned after six drops. They are
judged and rated all the same. Version 0.2 plays beside it, for a fifth as many matches.
"""

import argparse
import asyncio
import math
import sys
from statistics import median

from bench.server.players import Players
from bench.server.versions import Server, old_and_new

GAMES, RESIGNING = 10, 0.8
MATCHES_AN_ACCOUNT = 20
"""Well under the limit for an hour."""
READINGS = 10
TARGET_MB = 1
"""The most growth over the second half."""


async def readings(server: Server, matches: int, count: int) -> list[float]:
    """The median resident megabytes during each stretch of so many matches."""
    players, medians = Players(server, math.inf, RESIGNING), []
    async with players.playing():
        players.grow_to(GAMES)
        for stretch in range(1, count + 1):
            samples = [server.megabytes()]
            while players.matches < stretch * matches:
                await asyncio.sleep(0.2)
                samples.append(server.megabytes())
            medians.append(median(samples))
            print(f"| {server.version} | {stretch * matches:,} | {medians[-1]:.1f} |", flush=True)
    return medians


async def main(matches: int) -> bool:
    stretch = matches // READINGS
    with old_and_new(max(10 * GAMES, 2 * matches // MATCHES_AN_ACCOUNT)) as (old, new):
        print("| server | matches | MB |\n|---|---|---|")
        _, megabytes = await asyncio.gather(
            readings(old, stretch, READINGS // 5), readings(new, stretch, READINGS)
        )
    growth = megabytes[-1] - megabytes[READINGS // 2 - 1]
    print(f"{growth:+.1f} MB over the second half, with a target of {TARGET_MB} or less")
    return growth <= TARGET_MB


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=20_000)
    sys.exit(not asyncio.run(main(parser.parse_args().matches)))
