"""Meters a rated match, from the queue to its result."""

from bench.costs.meter import Usage
from bench.costs.steps import Steps, fixed_dice
from bench.costs.visits import Site
from tests.ratings.support import give_rating
from tests.support.online import Table
from tests.support.people import ok


def queue_steps(site: Site) -> dict[str, list[Usage]]:
    """One game between two accounts on the rating board, with full histories."""
    first, second = (site.regular(with_rows=False) for _ in range(2))
    for each in first, second:
        give_rating(site.backend.hall, ok(each.get("/me"))["id"], 1500, matches=50)
    steps = Steps(site.backend)
    steps.take("asking who is here", first.get, "/daily/overview")
    steps.take("waiting", first.post, "/queue")
    waiting = first.listen()
    with fixed_dice():
        match = steps.take("pairing", second.post, "/queue").json()["match"]
    waiting.close()
    seats = Table(match, first, second).seats
    steps.play_out(match, seats, steps.sit_down(match, seats))
    return steps.taken
