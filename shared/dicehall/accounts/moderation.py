"""What `dicehall moderate` can do about a player."""

import argparse
import re
from collections.abc import Callable

from dicehall.accounts import bars, deletion, renaming
from dicehall.accounts.hooks import players_behind_link
from dicehall.accounts.mailboxes import account_at, mailbox_record, parse_address
from dicehall.accounts.nicknames import claim_key
from dicehall.accounts.records import NicknameClaim, Player
from dicehall.core.errors import Refusal
from dicehall.core.ids import is_id
from dicehall.services.hall import Hall
from dicehall.services.moderation import AddAction


def find_player(hall: Hall, nickname: str, link_id: str | None = None) -> str:
    """Finds an id by a nickname or an id. A guest's nickname is not unique, so it needs a link."""
    if link_id is None:
        return _by_nickname_or_id(hall, nickname)
    seated = [each for found in players_behind_link.answers(hall, link_id) for each in found]
    if not seated:
        raise Refusal("not_found", "No match or party with players has this link. Check it.")
    players = hall.store.get_many(Player, {each.player_id for each in seated}).values()
    for player_id, name in *seated, *((each.key, each.name_in_matches) for each in players):
        if name and claim_key(name) == claim_key(nickname):
            return player_id
    raise Refusal("not_found", "Nobody in that match or party has that nickname.")


def _by_nickname_or_id(hall: Hall, typed: str) -> str:
    """Finds an account. An id makes a valid nickname, so one could stand in another's way."""
    claim = hall.store.get(NicknameClaim, claim_key(typed))
    player = hall.store.get(Player, typed) if is_id(typed) else None
    if claim and player and claim.player_id != player.key:
        advice = f"`reset-nickname {typed.swapcase()}` frees it, since only ids have a case."
        raise Refusal("invalid", f"That is one player's id, and another's nickname. {advice}")
    if claim:
        return claim.player_id
    if player:
        return player.key
    raise Refusal(
        "not_found", "No account has that nickname. For a guest, name their match or party."
    )


def reset_nickname(hall: Hall, player_id: str) -> None:
    """Clears the nickname. The player must choose another to play ranked or open a match."""
    renaming.set_nickname(hall, player_id, None)


def delete_account(hall: Hall, typed_address: str) -> Player:
    """Deletes the account at an address, which is what an owner who cannot sign in can prove."""
    address = parse_address(typed_address)
    player = account_at(hall, mailbox_record(hall, address))
    if player is None:
        raise Refusal("not_found", "No account has that address.")
    if str(player.address).lower() != address.lower():  # Another spelling may be someone else's.
        detail = f"No account has exactly that address. The nearest is {player.address}."
        raise Refusal("not_found", detail)
    deletion.delete(hall, player.key)
    return player


def register(add_action: AddAction) -> None:
    for name, summary, act in (
        ("reset-nickname", "clear a nickname, so that its player chooses another", _reset_nickname),
        ("bar", "take an account off every board, and keep it off", _bar),
        ("readmit", "let a barred account's future scores count", _readmit),
    ):
        action = add_action(name, summary, act)
        action.add_argument("nickname", help="or the player's id")
        action.add_argument(
            "--match",
            type=_match_id,
            metavar="LINK",
            help="look in this match or party, to find a guest",
        )

    for name, summary, act in (
        ("delete-account", "delete an account for good", _delete_account),
        ("readmit-address", "lift the bar on an address, even with no account", _readmit_address),
    ):
        action = add_action(name, summary, act, needs_secret=True)
        action.add_argument("address", type=_address, help="the account's email address")


def _reset_nickname(hall: Hall, arguments: argparse.Namespace) -> str:
    found = _apply_to_player(reset_nickname, hall, arguments)
    return f"The nickname is reset. The player must choose another. {found}"


def _bar(hall: Hall, arguments: argparse.Namespace) -> str:
    found = _apply_to_player(bars.bar, hall, arguments)
    return f"The account is off the boards, and its future scores will not count. {found}"


def _readmit(hall: Hall, arguments: argparse.Namespace) -> str:
    found = _apply_to_player(bars.readmit, hall, arguments)
    return f"The account's future scores will count. {found}"


def _apply_to_player(
    change: Callable[[Hall, str], object], hall: Hall, arguments: argparse.Namespace
) -> str:
    player_id = find_player(hall, arguments.nickname, arguments.match)
    change(hall, player_id)
    return f"Their id, which also finds them, is {player_id}."


def _delete_account(hall: Hall, arguments: argparse.Namespace) -> str:
    deleted = delete_account(hall, arguments.address)
    return f"The account of {deleted.nickname or 'a player with no nickname'} is deleted."


def _readmit_address(hall: Hall, arguments: argparse.Namespace) -> str:
    bars.readmit_address(hall, arguments.address)
    return "The bar is lifted. Future scores from that address will count."


def _match_id(link: str) -> str:
    return re.sub(r"[?#].*", "", link).strip(" /.").split("/")[-1]


def _address(typed: str) -> str:
    if "@" not in typed:
        raise argparse.ArgumentTypeError("give the account's email address")
    return typed
