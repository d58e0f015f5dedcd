"""The actions of `dicehall moderate` that concern a player."""

import argparse
import re
from collections.abc import Callable

from dicehall.accounts import bars, moderation
from dicehall.services.commands import AddAction
from dicehall.services.hall import Hall


def register(add_action: AddAction) -> None:
    for name, summary, act in (
        ("reset-nickname", "clear a nickname, so that its player chooses another", _reset_nickname),
        ("bar", "take an account off every board, and keep it off", _bar),
        ("readmit", "let a barred account's future scores count", _readmit),
    ):
        action = add_action(name, summary, act)
        action.add_argument("nickname", help="or the player's id")
        action.add_argument(
            "--match", type=_match_id, metavar="LINK", help="look in this match, to find a guest"
        )

    for name, summary, act in (
        ("delete-account", "delete an account for good", _delete_account),
        ("readmit-address", "lift the bar on an address, even with no account", _readmit_address),
    ):
        action = add_action(name, summary, act, needs_secret=True)
        action.add_argument("address", type=_address, help="the account's email address")


def _reset_nickname(hall: Hall, arguments: argparse.Namespace) -> str:
    found = _apply_to_player(moderation.reset_nickname, hall, arguments)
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
    player_id = moderation.find_player(hall, arguments.nickname, arguments.match)
    change(hall, player_id)
    return f"Their id, which also finds them, is {player_id}."


def _delete_account(hall: Hall, arguments: argparse.Namespace) -> str:
    deleted = moderation.delete_account(hall, arguments.address)
    return f"The account of {deleted.nickname or 'a player with no nickname'} is deleted."


def _readmit_address(hall: Hall, arguments: argparse.Namespace) -> str:
    bars.readmit_address(hall, arguments.address)
    return "The bar is lifted. Future scores from that address will count."


def _match_id(link: str) -> str:
    return re.sub(r"[?#].*", "", link).strip(" /").split("/")[-1]


def _address(typed: str) -> str:
    if "@" not in typed:
        raise argparse.ArgumentTypeError("give the account's email address")
    return typed
