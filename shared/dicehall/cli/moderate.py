"""`dicehall moderate`, for a data folder or a DynamoDB table."""

import argparse
import re
from typing import TYPE_CHECKING

from dicehall.backends.embedded.trouble import Trouble
from dicehall.cli import club_moderation
from dicehall.cli.halls import add_hall_options, open_hall
from dicehall.cli.options import Subparsers

if TYPE_CHECKING:
    from dicehall.services.hall import Hall

DONE = {
    "reset-nickname": "The nickname is reset. The player must choose another.",
    "bar": "The account is off the boards, and its future scores will not count.",
    "readmit": "The account's future scores will count.",
}
BY_ADDRESS = ("delete-account", "readmit-address")


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "moderate",
        help="reset a nickname, bar or delete an account, list suspects, or manage a club",
    )
    actions = [*DONE, *BY_ADDRESS, "suspects", *club_moderation.ACTIONS]
    parser.add_argument("action", choices=actions)
    # With `nargs="?"`, argparse would refuse a nickname that comes after the options.
    subject = (
        "or the player's id; for `delete-account` and `readmit-address`, an email address; "
        "a club's id or link; for `clubs`, part of a name"
    )
    parser.add_argument("nickname", help=subject).required = False
    parser.add_argument("--to", dest="rename_to", metavar="NAME", help="a club's new name")
    parser.add_argument("--match", metavar="LINK", help="look in this match, to find a guest")
    parser.add_argument(
        "--top",
        metavar="N",
        type=_positive,
        help="for suspects: look for scouts among each week's first N accounts (default: 5000)",
    )
    add_hall_options(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    from dicehall.cli.suspects import report_suspects

    listing = arguments.action == "suspects"
    if listing and (arguments.nickname or arguments.match):
        raise Trouble("`suspects` looks at every account, and takes no nickname or match.")
    if not listing and arguments.top:
        raise Trouble("--top is only for `suspects`.")
    if (arguments.rename_to is not None) != (arguments.action == "rename-club"):
        raise Trouble("--to NAME goes with `rename-club`, which needs it.")
    if arguments.action in club_moderation.ACTIONS:
        club_moderation.check(arguments)
    elif arguments.action in BY_ADDRESS:
        if arguments.match or "@" not in (arguments.nickname or ""):
            raise Trouble(
                f"`{arguments.action}` takes the account's email address, and nothing else."
            )
    elif not listing and arguments.nickname is None:
        raise Trouble(f"`{arguments.action}` needs a nickname, or the player's id.")
    with open_hall(arguments, needs_secret=arguments.action in BY_ADDRESS) as hall:
        print(report_suspects(hall, arguments.top) if listing else _act(hall, arguments))


def _act(hall: "Hall", arguments: argparse.Namespace) -> str:
    from dicehall.accounts import moderation

    if arguments.action in club_moderation.ACTIONS:
        return club_moderation.act(hall, arguments)
    if arguments.action == "delete-account":
        deleted = moderation.delete_account(hall, arguments.nickname)
        return f"The account of {deleted.nickname or 'a player with no nickname'} is deleted."
    if arguments.action == "readmit-address":
        moderation.readmit_address(hall, arguments.nickname)
        return "The bar is lifted. Future scores from that address will count."
    actions = {
        "reset-nickname": moderation.reset_nickname,
        "bar": moderation.bar,
        "readmit": moderation.readmit,
    }
    match_id = arguments.match and re.sub(r"[?#].*", "", arguments.match).strip(" /").split("/")[-1]
    player_id = moderation.find_player(hall, arguments.nickname, match_id)
    actions[arguments.action](hall, player_id)
    return f"{DONE[arguments.action]} Their id, which also finds them, is {player_id}."


def _positive(typed: str) -> int:
    digits = re.sub(r"[ ,_]", "", typed)
    if not re.fullmatch(r"[0-9]{1,12}", digits) or int(digits) == 0:
        raise argparse.ArgumentTypeError("give a number of accounts, from 1 up")
    return int(digits)
