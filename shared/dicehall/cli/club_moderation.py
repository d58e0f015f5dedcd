"""The actions of `dicehall moderate` that concern clubs."""

import argparse
from typing import TYPE_CHECKING

from dicehall.backends.embedded.trouble import Trouble

if TYPE_CHECKING:
    from dicehall.services.hall import Hall


ACTIONS = ("clubs", "rename-club", "delete-club")


def check(arguments: argparse.Namespace) -> None:
    action = arguments.action
    if arguments.match:
        raise Trouble(f"`{action}` takes no --match.")
    if action != "clubs" and not arguments.nickname:
        raise Trouble(f"`{action}` needs the club's id or link. `clubs` lists the ids.")


def act(hall: "Hall", arguments: argparse.Namespace) -> str:
    from dicehall.clubs import moderation

    subject = arguments.nickname or ""
    if arguments.action == "rename-club":
        old = moderation.rename(hall, subject, arguments.rename_to)
        return (
            f'The club "{old.name}" is renamed. Its owner (id {old.owner}) can rename it again, '
            "unless the name is among the forbidden nicknames."
        )
    if arguments.action == "delete-club":
        old = moderation.delete(hall, subject)
        return f'The club "{old.name}" is deleted, with its weeks. Its owner\'s id is {old.owner}.'
    return _report(hall, subject)


def _report(hall: "Hall", text: str) -> str:
    from dicehall.clubs import lookup, moderation

    clubs = moderation.search(hall, text)
    owners = lookup.nicknames(hall, [club.owner for club in clubs])
    lines = [
        f'{club.key}  "{club.name}", owned by {owners.get(club.owner) or "(no nickname)"} '
        f"(id {club.owner}); members: {len(club.members)}"
        for club in clubs
    ]
    return "\n".join(lines) or ("No club matches that." if text else "There are no clubs.")
