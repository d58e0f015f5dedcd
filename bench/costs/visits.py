"""What players do, sent through the real Lambda handlers and metered."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from datetime import timedelta
from functools import partial
from io import StringIO
from statistics import fmean
from typing import Any
from unittest.mock import patch

from bench.costs import prices
from bench.costs.meter import Usage, item_size, measure
from bench.costs.population import populate
from bench.costs.progress import month_of_progress
from bench.costs.ranked_visit import RANKED_VISIT
from bench.costs.steps import Steps, fixed_dice
from dicehall.accounts.card_expiry import Retention
from dicehall.backends.aws import store
from dicehall.backends.aws.tallies import BATCH
from dicehall.core.days import KEPT_DAYS, WEEK_DAYS
from dicehall.core.ids import new_id
from dicehall.daily.records import Scorecard
from dicehall.daily.scorecards import scored
from dicehall.services.policy import Policy
from tests.backends.aws.backend import open_backend
from tests.backends.aws.cloud import administrator
from tests.support.clock import Clock
from tests.support.people import Person, ok
from tests.support.players import give_score, new_account
from tests.support.puzzles import answers

USUAL_SCORE = 30
UPKEEPS_A_DAY = 1440
NOON = "12:00:00"
MINUTES_LIKE = {NOON: 1370, "23:30:00": 59, "23:59:30": 11}
"""A finish writes more in the day's last hour, and more again around midnight."""


class Site:
    def __init__(self, backend: Any, clock: Any) -> None:  # noqa: ANN401
        self.backend, self.clock = backend, clock

    def ranked_visit(self, time: str = NOON) -> list[Usage]:
        """By a regular, who costs the most: six of their seven weekly rows must move."""
        self.clock.set(f"{self.clock.day}T{time}")
        regular = self.regular()
        visit = [self._send(regular, *request) for request in RANKED_VISIT]
        self.clock.set(f"{self.clock.day}T{NOON}")
        return visit

    def counting(self, finishes: int) -> Usage:
        """What the upkeep takes to count the tallies of this many regulars."""
        hall, today = self.backend.hall, self.clock.day
        hall.store.catch_up()
        earlier = {today - timedelta(days=ago): USUAL_SCORE for ago in range(1, WEEK_DAYS)}
        retention = Retention(hall.now(), needed=False)
        for number in range(finishes):
            card = Scorecard(key=new_id(), scores=earlier)
            hall.store.commit(*scored(card, today, 11 + number % 39, hall.now(), retention)[1])
        return measure(self.backend, hall.store.catch_up)

    def progress_month(self) -> dict[str, list[Usage]]:
        person = Person(self.backend, self.clock).sign_in(f"{new_id()}@example.com")
        return month_of_progress(self.backend, person)

    def board_requests(self) -> dict[str, Usage]:
        regular = self.regular()
        regular.start()
        return {
            "finishing": measure(self.backend, partial(regular.throw, [], bank=True)),
            "the summary": self._send(regular, "GET", "/boards/summary/{day}"),
            "the day's first 50": self._send(regular, "GET", "/boards/daily/{day}"),
            "the week's first 50": self._send(regular, "GET", "/boards/week/{day}"),
            "own rank in the day": self._send(regular, "GET", "/boards/daily/{day}/me"),
            "own rank in the week": self._send(regular, "GET", "/boards/week/{day}/me"),
        }

    def writes_by_key(self, finishes: int) -> Counter[str]:
        units: Counter[str] = Counter()
        for _ in range(finishes):
            regular = self.regular(with_rows=False)  # A delete costs the same without its row.
            regular.start()
            units += measure(self.backend, partial(regular.throw, [], bank=True)).writes_by_key
        return units

    def largest_item(self) -> int:
        table = self.backend.stack.values["Table"]
        pages = administrator("dynamodb").get_paginator("scan").paginate(TableName=table)
        return max(item_size(item) for page in pages for item in page["Items"])

    def sign_in(self) -> list[Usage]:
        person, email = Person(self.backend, self.clock), "someone@example.com"
        asked = self._send(person, "POST", "/auth/code", {"email": email})
        return [
            self._send(person, "GET", "/daily/overview"),
            asked,
            self._send(person, "POST", "/auth/session", person.ask_for_code(email)),
            self._send(person, "PATCH", "/me", {"nickname": "Someone"}),
        ]

    def puzzle_visit(self) -> list[Usage]:
        """By someone whose card is full, and whose sign-in the ranked daily has renewed."""
        self.clock.advance(days=-KEPT_DAYS)
        solver = self.regular(with_rows=False)
        for _ in range(KEPT_DAYS):
            body = {"columns": answers(self.clock.day, 5)}
            ok(solver.request("PUT", f"/puzzles/{self.clock.day}/answers", body))
            self.clock.advance(days=1)
        ok(solver.get("/me"))
        body = {"columns": answers(self.clock.day, 5)}
        return [
            self._send(solver, "GET", "/daily/overview"),
            self._send(solver, "PUT", "/puzzles/{day}/answers", body),
        ]

    def room_steps(self) -> dict[str, list[Usage]]:
        """A best of three, played out with both pages listening."""
        host, guest = self.regular(with_rows=False), Person(self.backend, self.clock)
        steps = Steps(self.backend)
        settings = {"game": "knucklebones", "kind": "live", "best_of": 3}
        with fixed_dice():
            room = steps.take("opening the room", host.post, "/matches", settings).json()["id"]
        steps.take("becoming a guest", guest.post, "/auth/guest", {"nickname": "Guest"})
        socket = steps.sit_down(room, (host, guest))
        steps.take("joining", guest.act, room, "join")
        steps.play_out(room, (host, guest), socket)
        return steps.taken

    def _send(self, person: Any, method: str, path: str, body: object = None) -> Usage:  # noqa: ANN401
        request = partial(person.request, method, path.format(day=self.clock.day), body)
        return measure(self.backend, request)

    def regular(self, *, with_rows: bool = True) -> Any:  # noqa: ANN401
        """Played on every day that a scorecard keeps, and last came yesterday."""
        hall, today = self.backend.hall, self.clock.day
        self.clock.advance(days=-1)
        account = new_account(hall, new_id())
        self.clock.advance(days=1)
        days = [today - timedelta(days=ago) for ago in range(KEPT_DAYS + WEEK_DAYS, 0, -1)]
        on_boards = days[-WEEK_DAYS + 1 :] if with_rows else []
        scores = {day: USUAL_SCORE for day in days if day not in on_boards}
        hall.store.commit(Scorecard(key=account.player.key, scores=scores))
        for day in on_boards:
            give_score(hall, account.player, day, USUAL_SCORE)
        person = Person(self.backend, self.clock)
        person.http.cookies["__Host-dicehall"] = account.cookie.token
        return person


@contextmanager
def open_site(players: int) -> Iterator[Site]:
    """With warm functions, and no histogram cached."""
    clock = Clock(f"2027-03-01T{NOON}")
    with (
        redirect_stdout(StringIO()),
        patch.object(store, "CACHE_SECONDS", 0),
        open_backend(None, clock, Policy()) as backend,
    ):
        populate(backend.stack.values["Table"], clock.day, players)
        Person(backend, clock).sign_in("first@example.com", "First").start()
        yield Site(backend, clock)


def attempt_price(site: Site, players: int) -> prices.Dollars:
    """A ranked visit at any time of day, with its share of the upkeep that counts its tally."""
    finishes = min(BATCH, max(1, players // UPKEEPS_A_DAY))
    visits = [prices.of_ranked_visit(site.ranked_visit(time), players) for time in MINUTES_LIKE]
    upkeep = prices.of_upkeep(site.counting(finishes))
    return {
        name: fmean([each[name] for each in visits], MINUTES_LIKE.values()) + counting / finishes
        for name, counting in upkeep.items()
    }
