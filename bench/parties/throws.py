"""The server's CPU for a throw in a party of 40 and in one of 2: `python -m bench.parties.throws`.

After `make setup`, on Linux. A television listens. Everyone holds twice and banks, and the bank
that closes a round is left out, since it would weigh far more among two. The sizes take turns, and
the median counts.
"""

import sys
from collections import defaultdict
from statistics import mean, median

from bench.parties.served import Served, Untyped, served
from tests.parties.support import begin, gathered, throw
from tests.support.people import ok
from tests.support.process import cpu_seconds
from tests.support.sockets import TIMEOUT

REPEATS, ROUNDS = 5, 5
PARTIES = {2: 4, 40: 1}
"""By size, how many a repeat plays."""
TURN = [([[0]], False), ([[0], [0, 1]], False), ([[0], [0, 1]], True)]
TARGET_RATIO = 2


def time_party(site: Served, people: list[Untyped], *, phones_watch: bool) -> list[float]:
    party_id, seconds = gathered(people), []
    for number in range(1, ROUNDS + 1):
        ok(begin(people[0], party_id, number))
        sockets = [site.visitor().listen(party=party_id, watch=1)]
        for each in people:
            for holds, bank in TURN:
                before = cpu_seconds(site.process)
                ok(throw(each, party_id, number, holds, bank))
                for socket in sockets:
                    socket.connection.recv(TIMEOUT)
                seconds.append(cpu_seconds(site.process) - before)
            if phones_watch:
                sockets.append(each.listen(party=party_id, watch=1))
        seconds.pop()
        for socket in sockets:
            socket.close()
    return seconds


def main() -> int:
    ratios = []
    print("| listening | 2 players | 40 players | ratio |\n|---|---|---|---|")
    for name, watch in ("a television", False), ("also the phones that have finished", True):
        means = defaultdict(list)
        with served() as site:
            people = site.guests(max(PARTIES))
            for _ in range(REPEATS):
                for size, parties in PARTIES.items():
                    runs = [
                        time_party(site, people[:size], phones_watch=watch) for _ in range(parties)
                    ]
                    means[size].append(1000 * mean(map(mean, runs)))
        few, many = map(median, means.values())
        ratios.append(many / few)
        print(f"| {name} | {few:.2f} ms | {many:.2f} ms | {many / few:.2f} |", flush=True)
    return int(ratios[0] > TARGET_RATIO)


if __name__ == "__main__":
    sys.exit(main())
