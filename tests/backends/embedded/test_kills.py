"""`kill -9` under load, again and again on one data folder. No acknowledged move may be lost."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from threading import Semaphore

import httpx
import pytest

from dicehall.core.days import day_at
from dicehall.daily import attempts, scorecards
from dicehall.leaderboards import ranking
from dicehall.matches import actions, lookup
from dicehall.store.boards import Board
from tests.backends.embedded.backend import open_folder
from tests.support.players import new_account
from tests.support.process import serving

WORKERS, PLAYERS_EACH = 4, 6
HOLDS = [[0], [1, 2], []]


class Worker:
    """Plays ranked attempts and challenges until the server dies, and notes each answer."""

    def __init__(self, hall, names):
        self.players = [new_account(hall, next(names)) for _ in range(PLAYERS_EACH)]
        self.matches = [
            actions.create(hall, each.player, "four-throws", "challenge", None).id
            for each in self.players
        ]
        self.day = day_at(hall.now())
        self.attempts, self.turns = {}, {}

    def play(self, url, answered):
        with (
            httpx.Client(base_url=f"{url}/api/v1", verify=False) as http,
            suppress(httpx.TransportError),
        ):
            for at, visitor in enumerate(self.players):
                http.cookies["dicehall"] = visitor.cookie.token
                attempt, moves = f"/daily/{self.day}/attempt", f"/matches/{self.matches[at]}/moves"
                self.attempts[at] = http.post(attempt, json={}).raise_for_status().json()
                for length in 1, 2, 3:
                    move = {"holds": HOLDS[:length], "bank": False}
                    self.attempts[at] = http.put(attempt, json=move).raise_for_status().json()
                    self.turns[at] = (
                        http.put(moves, json=move).raise_for_status().json()["seats"][0]["turn"]
                    )
                    answered.release()

    def check(self, hall):
        for at, seen in self.attempts.items():
            player = self.players[at].player
            stored = attempts.read(hall, player, self.day)
            assert_extends(stored, seen)
            scores = scorecards.read(hall, player.key).scores
            assert scores == ({self.day: stored.score} if stored.finished else {})
        for at, seen in self.turns.items():
            match, _ = lookup.watch(hall, self.matches[at], self.players[at].cookie.token)
            assert_extends(match.seats[0].turn, seen)


def assert_extends(stored, seen):
    assert [list(each) for each in stored.throws[: len(seen["throws"])]] == seen["throws"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "rounds", [3, pytest.param(200, marks=[pytest.mark.prove, pytest.mark.first])]
)
def test_no_acknowledged_move_is_lost(tmp_path, ticking_clock, rounds):
    chance, names = random.Random(1), (f"Player {n}" for n in count())
    for _ in range(rounds):
        with open_folder(tmp_path, ticking_clock) as embedded:
            workers = [Worker(embedded.hall, names) for _ in range(WORKERS)]
        answered = Semaphore(0)
        with serving(tmp_path, clock=ticking_clock) as server, ThreadPoolExecutor(WORKERS) as pool:
            playing = [pool.submit(each.play, server.url, answered) for each in workers]
            for _ in range(chance.randint(4, 2 * WORKERS * PLAYERS_EACH)):
                assert answered.acquire(timeout=60)
            server.kill()
        for each in playing:
            each.result()

        with open_folder(tmp_path, ticking_clock) as embedded:
            hall, board = embedded.hall, Board("daily", workers[0].day)
            for worker in workers:
                worker.check(hall)
            assert ranking.spread(hall, board).players == len(hall.store.rows(board, limit=10**6))
