"""Measures the rating with the real code: `python -m bench.ratings WHAT`."""

import argparse
import random
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import correlation, fmean, median
from types import SimpleNamespace

import httpx

from dicehall.games.knucklebones.judging import Play
from dicehall.games.knucklebones.rules import Game, drop
from dicehall.ratings.formula import START, UNFORGIVEN_COST, performance_of, rated, weight_of
from dicehall.ratings.records import RatedMatch
from dicehall.ratings.suspects import evidence_in
from infra.tools import ROOT
from tests.support.live import scratch_server
from tests.support.mail import read_mailbox
from tests.support.online import best_column, pair
from tests.support.people import Person, ok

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


HELPED = ("random", "novice", "apprentice", "expert")
FRIENDS = {"at random": "random", "to win": "expert", "to lose": "-expert"}
FRIENDLY_MATCHES = 400
GAMES_OF_A_KIND = 3000
CAREERS = 40

Course = Sequence[Play]
"""A seat's play in one game, as it stood before its first drop and after each."""
Ending = Callable[[Play, Play, float], bool]
"""Whether the friend gives up now, by the play so far, the play after one more drop, and the
rating. Resigning and timing out are the same to the player's rating."""

ENDINGS: dict[str, Ending] = {
    "never": lambda *_: False,
    **{f"after choice {n}": lambda now, *_, n=n: now.choices >= n for n in range(1, 16)},
    **{
        f"once the player is ahead of their rating, with {least} at stake": (
            lambda now, _, rating, least=least: now.stake > least and performance_of(now) > rating
        )
        for least in (0, 5, 10, 25)
    },
    **{
        f"once slips have cost {excess} more than counts": (
            lambda now, *_, excess=excess: now.cost - max(now.stake, UNFORGIVEN_COST) > excess
        )
        for excess in (0, 3, 10)
    },
    **{
        f"before a choice with over {most} at stake": (
            lambda now, then, _, most=most: then.stake - now.stake > most
        )
        for most in (2, 5, 10)
    },
    **{f"once {n} was at stake": lambda now, *_, n=n: now.stake >= n for n in (5, 10, 20, 30)},
}


class Career:
    def __init__(self) -> None:
        self.rating, self.weight = float(START), 0.0

    def add(self, play: Play) -> None:
        self.rating = rated(self.rating, self.weight, play)
        self.weight += weight_of(play)


def order() -> None:
    """How well the ratings of players paired by lot follow their true order."""
    lots = random.Random(1)
    truth = [each % len(STRENGTHS) for each in range(PLAYERS)]
    careers = [Career() for _ in truth]
    print("| after this many matches | correlation |\n|---|---|")
    for earlier in range(MATCHES):
        seated = lots.sample(range(PLAYERS), PLAYERS)
        games = played([STRENGTHS[truth[player]] for player in seated])
        courses = (course_of(game, seat) for game in games for seat in (0, 1))
        for player, course in zip(seated, courses, strict=True):
            careers[player].add(course[-1])
        ratings = [career.rating for career in careers]
        print(f"| {earlier + 1} | {correlation(truth, ratings):.3f} |", flush=True)
    for place, strength in enumerate(STRENGTHS):
        print(f"{strength}: {fmean(ratings[place :: len(STRENGTHS)]):.0f}")


def friend() -> None:
    """What each way of helping adds to the rating that a player earns against strangers."""
    print("| player | among strangers | the friend plays | and gives up | gain |")
    print("|---|---|---|---|---|")
    for strength in HELPED:
        alone = settled(courses_against(strength, STRENGTHS, GAMES_OF_A_KIND), ENDINGS["never"])
        for manner, opponent in FRIENDS.items():
            courses = courses_against(strength, [opponent], GAMES_OF_A_KIND)
            gains = {name: settled(courses, ending) - alone for name, ending in ENDINGS.items()}
            for name in dict.fromkeys(["never", *sorted(gains, key=gains.__getitem__)[-1:]]):
                row = f"| {strength} | {alone:.0f} | {manner} | {name} | {gains[name]:+.0f} |"
                print(row, flush=True)


def settled(courses: Sequence[Course], ending: Ending) -> float:
    """The mean rating after many matches, each drawn from those games and ended in that way."""
    lots, careers = random.Random(1), [Career() for _ in range(CAREERS)]
    for career in careers:
        for course in lots.choices(courses, k=FRIENDLY_MATCHES):
            ends = (now for now, then in pairwise(course) if ending(now, then, career.rating))
            career.add(next(ends, course[-1]))
    return fmean(career.rating for career in careers)


def suspects() -> None:
    """An account counts as named if it would be after any of its matches."""
    print("| plays like | against | accounts | matches each | gives away | named |")
    print("|---|---|---|---|---|---|")
    for strength, opponent, accounts, matches in (
        ("master", "master", 60, 50),
        ("master", "-expert", 20, 50),
        ("oracle", "oracle", 20, 16),
    ):
        plays = [each[-1] for each in courses_against(strength, [opponent], accounts * matches)]
        noted = [
            RatedMatch(at=0, rating=START, drops_cost=cost, drops_stake=stake, choices=choices)
            for cost, stake, choices, _ in plays
        ]
        careers = (noted[each::accounts] for each in range(accounts))
        named = sum(any(evidence_in(each[: n + 1]) for n in range(matches)) for each in careers)
        share = sum(play.cost for play in plays) / sum(play.stake for play in plays)
        row = f"| {strength} | {opponent} | {accounts} | {matches} | {share:.1%} | {named} |"
        print(row, flush=True)


def courses_against(strength: str, opponents: Sequence[str], games: int) -> list[Course]:
    """The player takes each seat in turn."""
    pairs = ([strength, opponents[n // 2 % len(opponents)]] for n in range(games))
    seated = [each for n, pair in enumerate(pairs) for each in (pair[::-1] if n % 2 else pair)]
    return [course_of(game, n % 2) for n, game in enumerate(played(seated))]


def played(strengths: Sequence[str]) -> Iterator[list[tuple[int, int]]]:
    """Has each two in turn play a game, and gives its dice, each with its column."""
    pairs = "".join(f"{a} {b}\n" for a, b in zip(strengths[::2], strengths[1::2], strict=True))
    command = [ROOT / "frontend/node_modules/.bin/tsx", ROOT / "bench/rated_games.ts"]
    for line in subprocess.check_output(command, input=pairs, text=True).splitlines():
        yield [(int(die), int(column)) for die, column in zip(*line.split(), strict=True)]


def course_of(moves: Sequence[tuple[int, int]], seat: int) -> Course:
    game, course = Game(first=0), [Play()]
    for die, column in moves:
        if game.to_move == seat:
            course.append(course[-1].with_drop(game, die, column))
        game = drop(game, die, column)
    return course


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
    measures = {each.__name__: each for each in (order, friend, suspects, finish)}
    parser.add_argument("what", choices=measures)
    measures[parser.parse_args().what]()
