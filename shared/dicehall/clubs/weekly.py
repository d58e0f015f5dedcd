"""The upkeep's weekly visit to each club, which its reminder calls for."""

import logging
from collections.abc import Iterator
from itertools import chain, islice, takewhile

from dicehall.clubs import membership, snapshots
from dicehall.clubs.weeks import monday_of, week_closes_at
from dicehall.core.days import Instant, day_at
from dicehall.ratings.records import Reminder
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.store.unreadable import FromNewerVersion, readable_pages

CLUBS_PER_RUN = 400
"""Every club falls due at once, and a Lambda's time is short. The rest wait for the next run."""

log = logging.getLogger(__name__)


def visit_due_clubs(hall: Hall) -> None:
    """A club that fails holds up no other. Only then is the failure raised, for the alarm."""
    due = _due(hall) if uptime.trusts_clock(hall) else ()
    failures = []
    for reminder in list(islice(chain(due, _too_far_ahead(hall)), CLUBS_PER_RUN)):
        try:
            snapshots.seal(hall, reminder.subject)
            membership.reconcile(hall, reminder.subject)
        except FromNewerVersion as error:
            log.warning("A club is left for a newer version: %s", error)
        except Exception as error:
            log.warning("A club's upkeep was cut short: %r", error)
            failures.append(error)
    if failures:
        raise failures[0]


def safe_to_purge_at(hall: Hall) -> Instant:
    """Now, or else the last moment at which no card of an unsealed week had expired."""
    endangered = (_due_at(each) + snapshots.CARDS_OUTLAST_WEEK for each in _due(hall))
    return min([hall.now(), *endangered])


def _due(hall: Hall) -> Iterator[Reminder]:
    before = Reminder.first_not_due(hall.now())
    pages = readable_pages(hall.store, Reminder, snapshots.TOPIC, size=CLUBS_PER_RUN, before=before)
    return chain.from_iterable(pages)


def _too_far_ahead(hall: Hall) -> Iterator[Reminder]:
    """Of clubs that were sealed by a clock which has since gone back."""
    latest = week_closes_at(monday_of(day_at(hall.now())))
    pages = readable_pages(hall.store, Reminder, snapshots.TOPIC, size=1)
    return takewhile(lambda each: _due_at(each) > latest, chain.from_iterable(pages))


def _due_at(reminder: Reminder) -> Instant:
    return int(reminder.key.partition("/")[2].partition("-")[0])
