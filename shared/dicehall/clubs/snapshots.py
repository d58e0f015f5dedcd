"""Copies closed weeks into snapshots, before their members change or their cards forget them.

Each club has one job, due when its next week closes, and moved in the commit of that snapshot.
"""

from collections.abc import Iterator

from dicehall.accounts.records import Player
from dicehall.clubs import lookup
from dicehall.clubs.records import Club, WeekSnapshot
from dicehall.clubs.results import Cards, gather, stored_snapshots
from dicehall.clubs.weeks import WEEK, monday_of, mondays, oldest_open_week, week_closes_at
from dicehall.core.days import DAY, KEPT_DAYS, WEEK_DAYS, Day, Instant, day_at
from dicehall.services.hall import Hall
from dicehall.services.jobs import Job, JobKind
from dicehall.store.interface import Change, Conflict, Erase
from dicehall.store.retries import retried
from dicehall.store.unreadable import get_readable

WEEKS_PER_COMMIT = 25
"""Well inside a DynamoDB transaction's 100 items and 4 MB, at 13 KB for a full club's week."""
CARDS_OUTLAST_WEEK = (KEPT_DAYS - WEEK_DAYS) * DAY
"""For this long after a week closes, its members' cards are sure to hold all of it."""


def take_all_due(hall: Hall, club: Club) -> Club:
    """Stores a snapshot of each closed week, and gives the club. Call it from a `@retried` step."""
    while changes := _next_commit(hall, club):
        hall.store.commit(*changes)
        stored = lookup.find(hall, club.key)
        if stored is None or _apart_from_snapshots(stored) != _apart_from_snapshots(club):
            raise Conflict  # The caller's checks were made on a club that has since changed.
        club = stored
    return club


def before_bar(hall: Hall, player: Player) -> list[Change]:
    """Takes the due snapshots, so that closed weeks keep the results that are about to go."""
    for club in lookup.clubs_of(hall, player):
        take_all_due(hall, club)
    return []


def last_moment_with_every_result(hall: Hall, player: Player) -> Instant | None:
    """Until when a member's cards hold every week that has no snapshot, however late that is."""
    if not player.clubs:
        return None
    clubs = get_readable(hall.store, Club, player.clubs).values()
    return min((job_of(club).due_at + CARDS_OUTLAST_WEEK for club in clubs), default=hall.now())


def job_of(club: Club) -> Job:
    return TAKE_SNAPSHOTS.at(week_closes_at(club.next_to_seal), club.key)


def without_job(hall: Hall, club: Club) -> list[Change]:
    job = hall.store.get(Job, job_of(club).key)
    return [Erase(job)] if job else []


@retried
def _take_weekly(hall: Hall, club_id: str) -> Instant | None:
    club = lookup.find(hall, club_id)
    return job_of(take_all_due(hall, club)).due_at if club else None


TAKE_SNAPSHOTS = JobKind(
    "club-week", _take_weekly, latest_due=lambda now: week_closes_at(monday_of(day_at(now)))
)


def _apart_from_snapshots(club: Club) -> dict[str, object]:
    return club.model_dump(exclude={"next_to_seal", "never_sealed_from"})


def _next_commit(hall: Hall, club: Club) -> list[Change]:
    still_open = oldest_open_week(hall.now())
    if still_open == club.next_to_seal or still_open < club.first_week:
        return []
    # If the clock has gone back, this steps back with it, and erases nothing.
    end = min(still_open, club.next_to_seal + WEEKS_PER_COMMIT * WEEK)
    moved = club.changed(next_to_seal=end, never_sealed_from=max(end, club.never_sealed_from))
    snapshots = _snapshots(hall, club, mondays(club.next_to_seal, end))
    return [moved, *snapshots, *without_job(hall, club), job_of(moved)]


def _snapshots(hall: Hall, club: Club, weeks: list[Day]) -> Iterator[WeekSnapshot]:
    if not weeks:
        return
    cards, now = Cards.to_snapshot(hall, club), hall.now()
    stored = stored_snapshots(hall, club, weeks)
    for monday in weeks:
        earlier = stored.get(monday)
        results = gather(club, cards, monday, earlier, now)
        if earlier is None:
            yield WeekSnapshot(
                key=WeekSnapshot.key_for(club.key, monday), sealed_at=now, results=results
            )
        elif results != earlier.results or now < earlier.sealed_at:
            yield earlier.changed(sealed_at=now, results=results)
