"""Every subcommand with its flags. Each is run by `run` in the module of its name."""

import argparse
import re
from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError
from importlib import import_module
from importlib.metadata import version
from os.path import expanduser
from pathlib import Path
from typing import Any, NoReturn

from dicehall import app
from dicehall.backends.embedded.folder import DataFolder
from dicehall.cli.moderate import report_suspects
from dicehall.games.knucklebones.solver import commands as solver
from dicehall.services.moderation import Act
from dicehall.services.setting_values import without_digit_groups


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See `{self.prog} --help`.\n")

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:  # noqa: ANN401
        """Refuses what a subcommand does not take there, so that the error names its own help."""
        arguments, unknown = super().parse_known_args(args, namespace)
        if unknown:
            self.error(f"unrecognized arguments: {' '.join(unknown)}")
        return arguments, unknown


def new_parser() -> ArgumentParser:
    parser: ArgumentParser = _Parser(prog="dicehall", description="Host and check Dicehall.")
    parser.add_argument("--version", action="version", version=version("dicehall"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary)
        # Imported only when it runs, since the web server and the HTTP client are slow to load.
        added.set_defaults(run=lambda given: import_module(f"dicehall.cli.{name}").run(given))
        return added

    serve = command("serve", "run the whole site in one process")
    serve.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    serve.add_argument("--port", type=port_number, default=8000, help="default: 8000; 0 for any")

    check = command("check", "examine the folder, settings, mail relay and public address")

    verify = command("verify", "check a closed day's proof and print its dice")
    verify.add_argument("url", help="the site, like https://dice.example.org")
    verify.add_argument("day", help="YYYY-MM-DD, in UTC")
    summary = "the public key to insist on: the answer of /api/v1/daily/key, base64, PEM or DER"
    verify.add_argument("--key", type=Path, metavar="FILE", help=summary)

    backup = command("backup", "copy a data folder, even while it is served")
    backup.add_argument("destination", type=typed_path, help="a new folder for the copy")

    restore = command("restore", "go back to a backup of a data folder or a table")
    summary = (
        "a folder that `backup` made; with --table, a backup's name or ARN, "
        "or a time like '2027-03-01 14:30 UTC'"
    )
    restore.add_argument("backup", help=summary)
    summary = "also undo the deletions, bars, removals and dice that came after the backup"
    restore.add_argument("--no-carry-over", action="store_true", help=summary)
    summary = "leave an older backup of a table unmigrated, to deploy its own release again"
    restore.add_argument("--keep-format", action="store_true", help=summary)

    summary = "bring the data to this version's format, as `serve` and `make deploy` do"
    migrate = command("migrate", summary)
    summary = "repeat every step, after mending a damaged record"
    migrate.add_argument("--again", action="store_true", help=summary)

    summary = "reset a nickname, bar or delete an account, list suspects, or manage a club"
    moderate = command("moderate", summary)
    _add_actions(moderate.add_subparsers(title="actions", metavar="ACTION", required=True))

    clock = command("clock", "see whether the server doubts its clock, or confirm that it is right")
    clock.add_argument("action", choices=["show", "confirm"])

    for each in serve, check, backup:
        _add_data(each)
    for each in restore, migrate, moderate, clock:
        _add_data_or_table(each)
    for each in serve, check:
        summary = "lines like DICEHALL_NAME='value', for those that the environment does not set"
        each.add_argument("--settings", type=typed_path, metavar="FILE", help=summary)
    solver.register(commands)
    return parser


def _add_actions(actions: "argparse._SubParsersAction[ArgumentParser]") -> None:
    """Adds the actions of `dicehall moderate`, which the features give."""

    def add(name: str, summary: str, act: Act, *, needs_secret: bool = False) -> ArgumentParser:
        added = actions.add_parser(name, help=summary, description=summary)
        added.set_defaults(act=act, needs_secret=needs_secret)
        # The parent takes these too, and a default here would overwrite what it was given.
        for option in _add_data_or_table(added):
            option.default = SUPPRESS
        return added

    for module in app.modules("moderation"):
        if hasattr(module, "register"):
            module.register(add)
    summary = "list the accounts that seem to cheat"
    suspects = add("suspects", summary, lambda hall, given: report_suspects(hall, given.top))
    summary = "look for scouts among each week's first N accounts (default: 5000)"
    suspects.add_argument("--top", metavar="N", type=_positive, help=summary)


def _add_data(parser: argparse._ActionsContainer) -> Action:
    summary = "the data folder (default: data)"
    return parser.add_argument("--data", type=_folder, default="data", metavar="DIR", help=summary)


def _add_data_or_table(parser: ArgumentParser) -> list[Action]:
    store, summary = parser.add_mutually_exclusive_group(), "the DynamoDB table of a stack on AWS"
    return [_add_data(store), store.add_argument("--table", metavar="NAME", help=summary)]


def typed_path(typed: str) -> Path:
    return Path(expanduser(typed))  # noqa: PTH111 - this one never raises


def _folder(typed: str) -> DataFolder:
    return DataFolder(typed_path(typed))


def port_number(typed: str) -> int:
    if not (typed.strip().isdecimal() and int(typed) <= 65535):
        raise ArgumentTypeError(f"{typed!r} is not a number from 0 to 65535")
    return int(typed)


def _positive(typed: str) -> int:
    digits = without_digit_groups(typed.strip())
    if not re.fullmatch(r"[0-9]{1,12}", digits) or int(digits) == 0:
        raise ArgumentTypeError("give a number of accounts, from 1 up")
    return int(digits)
