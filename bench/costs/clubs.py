"""Counts and prices what a club uses on AWS: `python -m bench.costs.clubs`."""

from collections.abc import Mapping
from contextlib import redirect_stdout
from datetime import timedelta
from functools import partial
from io import StringIO

import tests.conftest  # noqa: F401 - replaces the shell's AWS settings with dummies.
from bench.costs import prices
from bench.costs.meter import Usage, measure
from bench.costs.tables import COUNTS, counts, print_columns
from dicehall.clubs.snapshots import TAKE_SNAPSHOTS
from dicehall.core.days import KEPT_DAYS, WEEK_DAYS, Day
from dicehall.daily.records import Scorecard
from dicehall.puzzles.records import PuzzleCard
from dicehall.services.jobs import run_due
from dicehall.services.policy import Policy
from tests.backends.aws.backend import open_backend
from tests.clubs.support import Member, fill
from tests.support.clock import NOON, Clock

SIZES = (10, 100)
LOOK = ("listing one's clubs", "the club", "the open week")
"""What a member is taken to ask for once a day."""
UPKEEP, CHAMPIONS = "the upkeep's weekly visit", "one past week's champions"


def club_steps(size: int) -> dict[str, Usage]:
    """In a club whose members all play both games every day."""
    clock = Clock(NOON)
    with redirect_stdout(StringIO()), open_backend(None, clock, Policy()) as backend:
        owner, joiner = (Member(backend, clock, name) for name in ("Owner", "Joiner"))
        club = owner.found()
        path = f"/clubs/{club['id']}"
        days = [clock.day + timedelta(days=each) for each in range(-KEPT_DAYS, WEEK_DAYS)]
        for key in owner.id, joiner.id, *(each.key for each in fill(backend.hall, club, size - 1)):
            answers: dict[Day, tuple[int, ...]] = dict.fromkeys(days, (0, 1, 2, 0, 1))
            backend.hall.store.commit(
                Scorecard(key=key, scores=dict.fromkeys(days, 30)),
                PuzzleCard(key=key, answers=answers, scores=dict.fromkeys(days, 3)),
            )
        count = partial(measure, backend)
        steps = {
            "joining": count(partial(joiner.join, club)),
            "listing one's clubs": count(partial(owner.get, "/me/clubs")),
            "the club": count(partial(owner.get, path)),
            "the open week": count(partial(owner.get, f"{path}/weeks/{clock.day}")),
        }
        clock.advance(weeks=1)
        steps[UPKEEP] = count(partial(run_due, backend.hall, TAKE_SNAPSHOTS))
        owner.get("/me")  # Renews the sign-in, which the ranked visit has paid for.
        steps[CHAMPIONS] = count(partial(owner.get, f"{path}/weeks"))
        return steps


def member_month(steps: dict[str, Usage], size: int) -> float:
    """In dollars."""
    price = {name: sum(prices.of_request(usage).values()) for name, usage in steps.items()}
    weekly = sum(prices.of_upkeep(steps[UPKEEP]).values()) / size + price[CHAMPIONS]
    return prices.MONTH_DAYS * (sum(price[name] for name in LOOK) + weekly / WEEK_DAYS)


def print_clubs(steps_by_size: Mapping[int, dict[str, Usage]]) -> None:
    columns = {
        str(size): {name: counts(usage) for name, usage in steps.items()}
        | {"a month of 1,000 members": f"${1000 * member_month(steps, size):.2f}"}
        for size, steps in steps_by_size.items()
    }
    print_columns(f"{COUNTS}, by members", columns)


if __name__ == "__main__":
    print_clubs({size: club_steps(size) for size in SIZES})
