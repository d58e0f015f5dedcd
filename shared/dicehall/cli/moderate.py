"""`dicehall moderate`, for a data folder or a DynamoDB table. The features give its actions."""

import argparse
import re
from functools import partial

from dicehall import app
from dicehall.cli.halls import add_hall_options, open_hall
from dicehall.cli.options import Subparsers
from dicehall.services.commands import Act, SuspectsReport
from dicehall.services.hall import Hall
from dicehall.services.setting_values import without_digit_groups


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "moderate",
        help="reset a nickname, bar or delete an account, list suspects, or manage a club",
    )
    add_hall_options(parser)
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    add_action = partial(_add_action, actions)
    for module in app.modules("commands"):
        if hasattr(module, "register"):
            module.register(add_action)
    add_action(
        "suspects",
        "list the accounts that seem to cheat",
        lambda hall, arguments: report_suspects(hall, arguments.top),
    ).add_argument(
        "--top",
        metavar="N",
        type=_positive,
        help="look for scouts among each week's first N accounts (default: 5000)",
    )


def _add_action(
    actions: Subparsers,
    name: str,
    summary: str,
    act: Act,
    *,
    needs_secret: bool = False,
) -> argparse.ArgumentParser:
    """Adds a subcommand that opens the hall, calls `act` and prints what it returns."""

    def run(arguments: argparse.Namespace) -> None:
        with open_hall(arguments, needs_secret=needs_secret) as hall:
            print(act(hall, arguments))

    parser = actions.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run)
    # The parent takes these too, and a default here would overwrite what it was given.
    for option in add_hall_options(parser):
        option.default = argparse.SUPPRESS
    return parser


def report_suspects(hall: Hall, top: int | None) -> str:
    reporters = (each for each in app.modules("commands")[::-1] if hasattr(each, "report_suspects"))
    reports: list[SuspectsReport] = [each.report_suspects(hall, top) for each in reporters]
    paragraphs = ["\n".join(lines) for report in reports for lines in report.paragraphs]
    if any(report.names_anyone for report in reports):
        paragraphs.append("Nobody was barred: `dicehall moderate bar ID` does that.")
    return "\n\n".join(paragraphs)


def _positive(typed: str) -> int:
    digits = without_digit_groups(typed.strip())
    if not re.fullmatch(r"[0-9]{1,12}", digits) or int(digits) == 0:
        raise argparse.ArgumentTypeError("give a number of accounts, from 1 up")
    return int(digits)
