"""The actions of `dicehall moderate` that concern clubs."""

import argparse

from dicehall.clubs import lookup, moderation
from dicehall.services.commands import NAMELESS, AddAction
from dicehall.services.hall import Hall


def register(add_action: AddAction) -> None:
    listing = add_action("clubs", "list the clubs, with their ids and owners", _list)
    listing.add_argument("text", nargs="?", default="", help="part of a name, an id or a link")
    renaming = add_action("rename-club", "give a club another name", _rename)
    renaming.add_argument("--to", required=True, metavar="NAME", help="the new name")
    deleting = add_action("delete-club", "delete a club, with its weeks", _delete)
    for action in renaming, deleting:
        action.add_argument("club", help="its id or link; `clubs` lists the ids")


def _rename(hall: Hall, arguments: argparse.Namespace) -> str:
    old = moderation.rename(hall, arguments.club, arguments.to)
    return (
        f'The club "{old.name}" is renamed. Its owner (id {old.owner}) can rename it again, '
        "unless the name is among the forbidden nicknames."
    )


def _delete(hall: Hall, arguments: argparse.Namespace) -> str:
    old = moderation.delete(hall, arguments.club)
    return f'The club "{old.name}" is deleted, with its weeks. Its owner\'s id is {old.owner}.'


def _list(hall: Hall, arguments: argparse.Namespace) -> str:
    clubs = moderation.search(hall, arguments.text)
    owners = lookup.nicknames(hall, [club.owner for club in clubs])
    lines = [
        f'{club.key}  "{club.name}", owned by {owners.get(club.owner) or NAMELESS} '
        f"(id {club.owner}); members: {len(club.members)}"
        for club in clubs
    ]
    return "\n".join(lines) or (
        "No club matches that." if arguments.text else "There are no clubs."
    )
