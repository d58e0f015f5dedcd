"""Forty joins at one instant, on both back ends: `python -m bench.parties.joins`.

After `make setup`. On AWS the seconds are simulated, with the latencies and the colliding
transactions of tests/backends/aws/rush.py, and with no cold starts.
"""

import sys
import time
from contextlib import redirect_stdout
from functools import partial
from io import StringIO

import tests.conftest  # noqa: F401 - replaces the shell's AWS settings with dummies.
from bench.parties.served import served
from dicehall.parties.limits import MOST_PRESENT
from dicehall.services.policy import Policy
from tests.backends.aws.backend import open_backend
from tests.backends.aws.rush import rush
from tests.parties.support import guests, join, open_party
from tests.support.clock import NOON, Clock
from tests.support.people import Person
from tests.support.races import at_once

REPEATS = 3

Outcome = tuple[int, float, str]
"""How many got in, the slowest's seconds, and the writes that were refused."""


def embedded() -> Outcome:
    with served() as site:
        people = site.guests(MOST_PRESENT)
        party_id, began = open_party(people[0]), time.perf_counter()
        answers = at_once(*(partial(join, each, party_id) for each in people))
        return sum(each.is_success for each in answers), time.perf_counter() - began, ""


def aws() -> Outcome:
    clock = Clock(NOON)
    with redirect_stdout(StringIO()), open_backend(None, clock, Policy()) as backend:
        people = guests(partial(Person, backend, clock), MOST_PRESENT)
        party_id = open_party(people[0])
        answers, slowest, lost = rush(backend, *(partial(join, each, party_id) for each in people))
    return sum(each.is_success for each in answers), slowest, f"{lost['stale']} / {lost['held']}"


def main() -> int:
    print("| back end | got in | slowest | writes refused: stale / held |\n|---|---|---|---|")
    failed = False
    for back_end in [*[embedded] * REPEATS, aws]:  # Its lots are seeded.
        admitted, seconds, refused = back_end()
        print(f"| {back_end.__name__} | {admitted} | {seconds:.2f} s | {refused} |", flush=True)
        failed |= admitted < MOST_PRESENT
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
