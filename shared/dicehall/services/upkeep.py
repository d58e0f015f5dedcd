"""The upkeep: what either back end runs by itself, every few minutes or oftener."""

from contextlib import ExitStack

from dicehall.clubs import weekly
from dicehall.daily import deals, scorecards
from dicehall.matches import awaiting, lookup
from dicehall.ratings import ratings
from dicehall.services import jobs as chores
from dicehall.services.hall import Hall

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
