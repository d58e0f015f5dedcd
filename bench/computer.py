"""Measures the queue's computer: `python -m bench.computer strength`, or `cpu` on Linux."""

import argparse
import json
import math
import random
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import httpx

from dicehall.core.dice_stream import Face
from dicehall.games.knucklebones.computer import choose_column
from dicehall.games.knucklebones.rules import Game, drop
from dicehall.games.referee import higher
from infra.tools import ROOT
from tests.support.mail import read_mailbox
from tests.support.online import best_column, pair
from tests.support.people import Person, ok
from tests.support.process import serving

RATINGS = {"novice": 1240, "apprentice": 1520, "player": 1735, "expert": 1840, "master": 1915}
GAMES = 2000
EVEN = 0.4, 0.6
TIMED_GAMES = 50
TARGET_RATIO = 1.5

Chooser = Callable[[Game, Face], int]


def strength() -> bool:
    """How each of the client's five lower opponents fares against the computer at its rating."""
    print("| opponent | rated | wins | draws | 95% margin |\n|---|---|---|---|---|")
    lots, shares = random.Random(1), []
    for name, rating in RATINGS.items():
        computer = partial(choose_column, rating=rating, lots=lots)
        with client_opponent(name, lots) as opponent:
            winners = [winner(opponent, computer, each % 2, lots) for each in range(GAMES)]
        wins, draws = [each == 0 for each in winners], winners.count("draw") / GAMES
        margin = 1.96 * stdev(wins) / math.sqrt(GAMES)
        print(f"| {name} | {rating} | {fmean(wins):.1%} | {draws:.1%} | {margin:.1%} |", flush=True)
        shares.append(fmean(wins))
    return all(EVEN[0] <= share <= EVEN[1] for share in shares)


def winner(one: Chooser, other: Chooser, first: int, lots: random.Random) -> int | str:
    game = Game(first)
    while not game.over:
        die = lots.randint(1, 6)
        game = drop(game, die, (one, other)[game.to_move](game, die))
    return higher(*game.scores)


@contextmanager
def client_opponent(name: str, lots: random.Random) -> Iterator[Chooser]:
    command = [ROOT / "frontend/node_modules/.bin/tsx", ROOT / "bench/opponent_drops.ts"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as tsx:

        def choose(game: Game, die: Face) -> int:
            assert tsx.stdout
            mine, theirs = game.trays[game.to_move], game.trays[1 - game.to_move]
            position = {"mine": mine, "theirs": theirs, "die": die}
            question = {"opponent": name, "position": position, "seed": lots.getrandbits(32)}
            print(json.dumps(question), file=tsx.stdin, flush=True)
            return int(tsx.stdout.readline())

        yield choose


def cpu() -> bool:
    """The CPU time of `dicehall serve` for a drop in a rated match, with no socket open."""
    spent: dict[tuple[str, str], list[float]] = defaultdict(list)
    with TemporaryDirectory() as data, serving(data) as server:
        site = SimpleNamespace(
            client=lambda _: httpx.Client(base_url=server.url, trust_env=False),
            mails=lambda: read_mailbox(Path(data, "mail")),
        )
        al, bo, cy = (
            Person(site, None).sign_in(f"{name}@example.com", name) for name in ("Al", "Bo", "Cy")
        )
        for game in range(1 + TIMED_GAMES):
            table, alone = pair(al, bo), ok(cy.post("/queue", {"computer": True}))["match"]
            matches = {"a person": (table.id, table.seats), "the computer": (alone, (cy, cy))}
            for against, (match_id, seats) in matches.items():
                *usual, last = cpu_of_drops(server.pid, match_id, seats)
                if game:  # The first warms the server up.
                    spent["a drop", against] += usual
                    spent["the last drop", against].append(last)
    print("| mean CPU of | against a person | against the computer | ratio |\n|---|---|---|---|")
    ratios = []
    for kind in "a drop", "the last drop":
        ordinary, replied = (1000 * fmean(spent[kind, against]) for against in matches)
        ratios.append(replied / ordinary)
        print(f"| {kind} | {ordinary:.2f} ms | {replied:.2f} ms | {ratios[-1]:.2f} |")
    return max(ratios) <= TARGET_RATIO


def cpu_of_drops(pid: int, match_id: str, seats: tuple[Person, Person]) -> Iterator[float]:
    cpu_clock = ~pid << 3 | 2  # What clock_getcpuclockid(3) gives on Linux. Python lacks that call.
    table = seats[0].match(match_id)["table"]
    while (seat := table["to_move"]) is not None:
        drops, before = [*table["drops"], best_column(table)], time.clock_gettime(cpu_clock)
        table = ok(seats[seat].move(match_id, drops=drops))["table"]
        time.sleep(0.002)  # The server does a little more after it has answered.
        yield time.clock_gettime(cpu_clock) - before


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    measures = {each.__name__: each for each in (strength, cpu)}
    parser.add_argument("what", choices=measures)
    sys.exit(not measures[parser.parse_args().what]())
