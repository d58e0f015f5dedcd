"""Seeded lives of a hall, whose boards must always agree with a plain model of the scores.

On AWS a finish is several writes. There it is also cut short, looked at and raced at each of them.
"""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from functools import partial
from itertools import count
from random import Random

import pytest

from dicehall.accounts import bars, deletion, renaming
from dicehall.core.days import DAY, WEEK_DAYS, ends_at, open_days, weeks_with
from dicehall.leaderboards import ranking
from dicehall.store.boards import Board, Row
from dicehall.store.interface import Conflict, StoreUnavailable
from tests.backends.aws.cloud import faithfully
from tests.backends.aws.faults import refusal, short_pages
from tests.support.players import new_account, score_changes

SCORES = 11, 22, 33, 49
"""Few, so that totals tie, and a false row is later a true one."""
TIMES = -DAY // 2, -DAY // 2, -3000, -30, 300
"""Seconds from midnight: by day, in the last hour, in the last minute, and in the grace."""


class Life:
    def __init__(self, backend, clock, seed):
        self.backend, self.hall, self.clock, self.lots = backend, backend.hall, clock, Random(seed)
        self.cloud = getattr(backend, "cloud", None)
        self.names = (f"Player {number}" for number in count())
        self.players, self.scores, self.barred, self.spent = {}, {}, set(), set()
        for _ in range(4):
            self.sign_up()

    def sign_up(self):
        player = new_account(self.hall, next(self.names)).player
        self.players[player.key], self.scores[player.key] = player, {}

    def live_a_day(self):
        today = self.clock.day + timedelta(days=self.lots.choice([1, 1, 1, 3]))
        for seconds in sorted(self.lots.sample(TIMES, 3)):
            self.clock.advance(seconds=ends_at(today) + seconds - self.hall.now())
            for key in self.lots.sample(list(self.players), 3):
                self.lots.choice([self.finish, self.finish, self.finish, self.meddle])(key)
            self.check(Board("week", self.clock.day))

    def meddle(self, key):
        self.lots.choice([self.bar, self.bar, self.delete, self.rename, self.upkeep])(key)

    def bar(self, key):
        (bars.readmit if key in self.barred else bars.bar)(self.hall, key)
        self.barred ^= {key}
        self.scores[key].clear()

    def delete(self, key):
        deletion.delete(self.hall, key)
        del self.players[key], self.scores[key]
        self.sign_up()

    def rename(self, key):
        self.players[key] = renaming.set_nickname(self.hall, key, next(self.names))

    def upkeep(self, key):
        self.hall.store.catch_up()

    def finish(self, key, *, troubled=True):
        day, score = self.lots.choice(open_days(self.hall.now())), self.lots.choice(SCORES)
        if key not in self.players or key in self.barred or (key, day) in self.spent:
            return
        changes = score_changes(self.hall, self.players[key], day, score)

        def landed():
            self.spent.add((key, day))
            self.scores[key][day] = score

        if not (self.cloud and troubled):
            self.hall.store.commit(*changes)
            landed()
            return
        with (
            self.cloud.intercepted(self.trouble(key, landed)),
            suppress(Conflict, StoreUnavailable),
        ):
            self.hall.store.commit(*changes)

    def trouble(self, key, landed):
        """Strikes one call, either with a crash or with whatever else could happen just then."""
        calls, struck, crashes = count(), self.lots.randrange(4), self.lots.random() < 0.5
        carry_on = self.lots.choice([faithfully, short_pages])

        def intercept(call, carry_out):
            if (position := next(calls)) >= struck and crashes:
                return refusal(call, "ValidationException")
            if position == struck:
                with self.cloud.intercepted(faithfully):
                    self.check(Board("week", self.clock.day))
                    self.lots.choice([self.meddle, partial(self.finish, troubled=False)])(key)
            reply = carry_on(call, carry_out)
            if call.operation == "TransactWriteItems" and reply.status == 200:
                landed()
            return reply

        return intercept

    def expected(self, board):
        days = range(WEEK_DAYS if board.kind == "week" else 1)
        totals = {
            key: sum(scores.get(board.day - timedelta(days=ago), 0) for ago in days)
            for key, scores in self.scores.items()
        }
        return sorted((Row(total, key) for key, total in totals.items() if total), reverse=True)

    def check(self, board):
        rows, limit = self.expected(board), self.lots.choice([1, 2, 9])
        pages = [ranking.page(self.hall, board, limit, None)]
        while pages[-1].next:
            pages.append(ranking.page(self.hall, board, limit, pages[-1].next))
        assert [(each.rank, each.score, each.nickname) for p in pages for each in p.entries] == [
            (1 + sum(other.score > score for other in rows), score, self.players[key].nickname)
            for score, key in rows
        ]
        assert {each.players for each in pages} == {len(rows)}
        assert all(len(each.entries) == limit for each in pages[:-1])

    def check_all_since(self, first):
        for ahead in range((weeks_with(self.clock.day)[-1] - first).days + 1):
            for span in "daily", "week":
                rows = self.expected(board := Board(span, first + timedelta(days=ahead)))
                assert self.hall.store.rows(board, limit=9) == rows
                assert self.hall.store.histogram(board) == Counter(row.score for row in rows)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(each, marks=pytest.mark.prove) for each in range(1, 6))]
)
def test_every_board_agrees_with_the_model_at_every_moment(backend, clock, seed):
    life, first = Life(backend, clock, seed), clock.day
    for _ in range(8):
        life.live_a_day()
    life.check_all_since(first)
