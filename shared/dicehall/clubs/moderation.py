"""What an operator can do about a club."""

import re
from collections.abc import Iterator

from dicehall.accounts.nicknames import name_contains, parse_name
from dicehall.clubs import lookup, owning, snapshots
from dicehall.clubs.records import Club, Invitation
from dicehall.core.errors import Refusal
from dicehall.core.ids import ID_PATTERN
from dicehall.services import jobs
from dicehall.services.hall import Hall
from dicehall.store.retries import retried
from dicehall.store.unreadable import get_readable


def search(hall: Hall, text: str) -> list[Club]:
    """Finds clubs by id, by a link to one or its invitation, or else by any part of the name."""
    if club := _identified(hall, text):
        return [club]
    found = {club.key: club for club in _every_club(hall) if name_contains(club.name, text)}
    return sorted(found.values(), key=lambda club: (club.name.casefold(), club.key))


@retried
def rename(hall: Hall, reference: str, typed_name: str) -> Club:
    """Gives the club as it was."""
    club = _exactly(hall, reference)
    hall.store.commit(club.changed(name=parse_name(owning.CLUB_NAME, typed_name, ())))
    return club


@retried
def delete(hall: Hall, reference: str) -> Club:
    """Gives the club as it was."""
    club = _exactly(hall, reference)
    jobs.commit_and_try(hall, *owning.deletion(hall, club))
    return club


def _exactly(hall: Hall, reference: str) -> Club:
    """Finds a club by its id or link, and never by its name, which anyone may copy."""
    club = _identified(hall, reference)
    if club is None:
        advice = "To look for one by name, use `dicehall moderate clubs NAME`."
        raise Refusal("not_found", f"No club has that id or link. {advice}")
    return club


def _identified(hall: Hall, reference: str) -> Club | None:
    for key in re.findall(rf"\b{ID_PATTERN}\b", reference):
        invitation = hall.store.get(Invitation, key)
        if club := lookup.find(hall, invitation.club_id if invitation else key):
            return club
    return None


def _every_club(hall: Hall) -> Iterator[Club]:
    """Lists the clubs by the one job that each has, so that no scan is needed."""
    ids = [job.ids[0] for job in jobs.waiting(hall, snapshots.TAKE_SNAPSHOTS)]
    yield from get_readable(hall.store, Club, ids).values()
