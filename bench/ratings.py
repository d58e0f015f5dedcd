"""Measures the rating with the real code: `python -m bench.ratings order|suspects|finish`."""

import argparse
import random
import subprocess
import time
from collections.abc import Iterator, Sequence
from statistics import correlation, fmean, median
from types import SimpleNamespace

import httpx

from dicehall.play.suspects import evidence_in
from dicehall.rules.knucklebones import replay
from dicehall.rules.rating import START, Outcome, Play, judge, rated
from dicehall.storage.online import RatedMatch
from infra.tools import ROOT
from tests.support.live import scratch_server
from tests.support.mail import read_mailbox
from tests.support.online import best_column, pair
from tests.support.people import Person, ok

__all__: list[str] = []

STRENGTHS = (
    "novice",
    "novice+apprentice",
    "apprentice",
    "apprentice+player",
    "player",
    "player+expert",
    "expert",
    "master",
)
"""Weakest first."""
PLAYERS = 800
MATCHES = 10


def order() -> None:
    """How well the ratings of players paired by lot follow their true order."""
    lots = random.Random(1)
    truth = [each % len(STRENGTHS) for each in range(PLAYERS)]
    ratings = [float(START)] * PLAYERS
    print("| after this many matches | correlation |\n|---|---|")
    for earlier in range(MATCHES):
        seated = lots.sample(range(PLAYERS), PLAYERS)
        played = judged([STRENGTHS[truth[player]] for player in seated])
        for player, (play, outcome) in zip(seated, played, strict=True):
            ratings[player] = rated(ratings[player], earlier, play, outcome)
        print(f"| {earlier + 1} | {correlation(truth, ratings):.3f} |", flush=True)
    for place, strength in enumerate(STRENGTHS):
        print(f"{strength}: {fmean(ratings[place :: len(STRENGTHS)]):.0f}")


def suspects() -> None:
    """An account counts as named if it would be after any of its matches."""
    print("| plays like | accounts | matches each | named |\n|---|---|---|---|")
    for strength, accounts, matches in ("master", 60, 50), ("oracle", 20, 16):
        played = [
            RatedMatch(at=0, rating=START, drops_cost=play.drops_cost, choices=play.choices)
            for play, _ in judged([strength] * accounts * matches)
        ]
        careers = (played[each::accounts] for each in range(accounts))
        named = sum(any(evidence_in(each[: n + 1]) for n in range(matches)) for each in careers)
        print(f"| {strength} | {accounts} | {matches} | {named} |", flush=True)


def judged(strengths: Sequence[str]) -> Iterator[tuple[Play, Outcome]]:
    """Has each two in turn play a game, and gives a result for each of them."""
    pairs = "".join(f"{a} {b}\n" for a, b in zip(strengths[::2], strengths[1::2], strict=True))
    command = [ROOT / "frontend/node_modules/.bin/tsx", ROOT / "bench/rated_games.ts"]
    for line in subprocess.check_output(command, input=pairs, text=True).splitlines():
        dice, drops = ([int(digit) for digit in part] for part in line.split())
        plays = judge(iter(dice), drops, seats=(0, 1))
        for seat, points in enumerate(replay(1, dice, drops).points):
            outcome: Outcome = "won" if points == 1 else "drawn" if points else "lost"
            yield plays[seat], outcome


def finish() -> None:
    """The embedded server's time for the drop that ends a match of two rated seats."""
    ordinary, finishing = [], []
    with scratch_server() as server:
        site = SimpleNamespace(
            client=lambda _: httpx.Client(base_url=server.url, trust_env=False),
            mails=lambda: read_mailbox(server.mail_folder),
        )
        people = [Person(site, None).sign_in(f"{name}@example.com", name) for name in ("Al", "Bo")]
        for _ in range(40):
            table = pair(*people)
            view = table.view()
            while view["status"] == "playing":
                mover, shown = table.seats[view["table"]["to_move"]], view["table"]
                drops, start = [*shown["drops"], best_column(shown)], time.perf_counter()
                view = ok(mover.move(table.id, drops=drops))
                ordinary.append(1000 * (time.perf_counter() - start))
            finishing.append(ordinary.pop())
    usual, last = median(ordinary), median(finishing)
    print(
        f"An ordinary drop: {usual:.2f} ms. The last: {last:.2f} ms, or {last / usual:.1f} times."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["order", "suspects", "finish"])
    {"order": order, "suspects": suspects, "finish": finish}[parser.parse_args().what]()
