"""The upkeep: what either back end runs by itself, every few minutes or oftener."""

from contextlib import ExitStack

from dicehall.play import chores, deals, ratings, scorecards
from dicehall.play.clubs import weekly
from dicehall.play.hall import Hall
from dicehall.play.matches import awaiting, lookup

_JOBS = (
    deals.deal_ahead,
    chores.resume_all,
    lookup.settle_unread,
    ratings.unlist_idle,
    scorecards.count_ahead,
    weekly.visit_due_clubs,
    awaiting.settle_lapsed,
)


def run_upkeep(hall: Hall) -> None:
    """Runs each job in order, even if an earlier one has failed."""
    with ExitStack() as jobs:
        for job in reversed(_JOBS):
            jobs.callback(job, hall)
