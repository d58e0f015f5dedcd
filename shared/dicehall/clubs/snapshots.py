"""Sealing closed weeks, before their members change or their cards expire.

Each club has one reminder, due when its next week closes, and moved with it.
"""

from collections.abc import Iterator

from dicehall.accounts.records import Player
from dicehall.clubs import lookup
from dicehall.clubs.records import Club, WeekSnapshot
from dicehall.clubs.results import Cards, gather, stored_snapshots
from dicehall.clubs.weeks import WEEK, mondays, oldest_open_week, week_closes_at
from dicehall.core.days import DAY, KEPT_DAYS, WEEK_DAYS, Day
from dicehall.ratings.records import Reminder
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.store.interface import Change, Conflict, Erase
from dicehall.store.retries import retried
from dicehall.store.unreadable import get_readable

TOPIC = "club"
WEEKS_PER_COMMIT = 25
"""Well inside a DynamoDB transaction's 100 items and 4 MB, at 13 KB for a full club's week."""
CARDS_OUTLAST_WEEK = (KEPT_DAYS - WEEK_DAYS) * DAY
"""For this long after a week closes, its members' cards are sure to hold all of it."""


def take_all_due(hall: Hall, club: Club) -> Club:
    """The club as stored once every closed week is sealed. Call it from a `@retried` step."""
    while changes := _next_commit(hall, club):
        hall.store.commit(*changes)
        stored = lookup.find(hall, club.key)
        if stored is None or _apart_from_sealing(stored) != _apart_from_sealing(club):
            raise Conflict  # The caller's checks were made on a club that has since changed.
        club = stored
    return club


def seal_endangered(hall: Hall, player: Player) -> None:
    """Before a new result pushes old ones off a card, in case the upkeep has long been stopped."""
    for club in get_readable(hall.store, Club, player.clubs).values():
        endangered = hall.now() >= week_closes_at(club.next_to_seal) + CARDS_OUTLAST_WEEK
        if endangered and uptime.trusts_clock(hall):
            seal(hall, club.key)


def reminder_of(club: Club) -> Reminder:
    return Reminder.of(TOPIC, week_closes_at(club.next_to_seal), club.key)


def without_reminder(hall: Hall, club: Club) -> list[Change]:
    reminder = hall.store.get(Reminder, reminder_of(club).key)
    return [Erase(reminder)] if reminder else []


@retried
def seal(hall: Hall, club_id: str) -> None:
    if club := lookup.find(hall, club_id):
        take_all_due(hall, club)


def _apart_from_sealing(club: Club) -> dict[str, object]:
    return club.model_dump(exclude={"next_to_seal", "never_sealed_from"})


def _next_commit(hall: Hall, club: Club) -> list[Change]:
    still_open = oldest_open_week(hall.now())
    if still_open == club.next_to_seal or still_open < club.first_week:
        return []
    # If the clock has gone back, this steps back with it, and erases nothing.
    end = min(still_open, club.next_to_seal + WEEKS_PER_COMMIT * WEEK)
    moved = club.changed(next_to_seal=end, never_sealed_from=max(end, club.never_sealed_from))
    snapshots = _snapshots(hall, club, mondays(club.next_to_seal, end))
    return [moved, *snapshots, *without_reminder(hall, club), reminder_of(moved)]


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
