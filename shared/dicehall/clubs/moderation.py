"""What `dicehall moderate` can do about a club."""

import argparse
import re
from collections.abc import Iterator

from dicehall.accounts.nicknames import name_contains, parse_name
from dicehall.clubs import editing, lookup, snapshots
from dicehall.clubs.limits import CLUB_NAME
from dicehall.clubs.records import Club, Invitation
from dicehall.core.errors import Refusal
from dicehall.core.ids import ID_PATTERN
from dicehall.services import jobs
from dicehall.services.hall import Hall
from dicehall.services.moderation import NAMELESS, AddAction
from dicehall.store.retries import retried
from dicehall.store.unreadable import get_readable


def register(add_action: AddAction) -> None:
    listing = add_action("clubs", "list the clubs, with their ids and owners", _list)
    listing.add_argument("text", nargs="?", default="", help="part of a name, an id or a link")
    renaming = add_action("rename-club", "give a club another name", _rename)
    renaming.add_argument("--to", required=True, metavar="NAME", help="the new name")
    deleting = add_action("delete-club", "delete a club, with its weeks", _delete)
    for action in renaming, deleting:
        action.add_argument("club", help="its id or link; `clubs` lists the ids")


@retried
def _rename(hall: Hall, arguments: argparse.Namespace) -> str:
    club = _exactly(hall, arguments.club)
    hall.store.commit(club.changed(name=parse_name(CLUB_NAME, arguments.to, ())))
    return (
        f'The club "{club.name}" is renamed. Its owner (id {club.owner}) can rename it again, '
        "unless the name is among the forbidden nicknames."
    )


@retried
def _delete(hall: Hall, arguments: argparse.Namespace) -> str:
    club = _exactly(hall, arguments.club)
    jobs.commit_and_try(hall, *editing.deletion(hall, club))
    return f'The club "{club.name}" is deleted, with its weeks. Its owner\'s id is {club.owner}.'


def _list(hall: Hall, arguments: argparse.Namespace) -> str:
    clubs = _search(hall, arguments.text)
    owners = lookup.named(hall, [club.owner for club in clubs])
    lines = [
        f'{club.key}  "{club.name}", owned by {owners[club.owner].nickname or NAMELESS} '
        f"(id {club.owner}); members: {len(club.members)}"
        for club in clubs
    ]
    return "\n".join(lines) or (
        "No club matches that." if arguments.text else "There are no clubs."
    )


def _search(hall: Hall, text: str) -> list[Club]:
    """Finds clubs by id, by a link to one or its invitation, or else by any part of the name."""
    if club := _identified(hall, text):
        return [club]
    found = {club.key: club for club in _every_club(hall) if name_contains(club.name, text)}
    return sorted(found.values(), key=lambda club: (club.name.casefold(), club.key))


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
