"""The `dicehall` command. A subcommand imports its back end only when it runs."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version
from io import TextIOWrapper
from typing import Any, NoReturn

from dicehall.cli import backup, check, clock, migrate, moderate, restore, serve, verify
from dicehall.cli.options import Subparsers
from dicehall.core.errors import OperatorError
from dicehall.games.knucklebones.solver import commands as solver


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See `{self.prog} --help`.\n")

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:  # noqa: ANN401
        """Refuses what a subcommand does not take there, so that the error names its own help."""
        arguments, unknown = super().parse_known_args(args, namespace)
        if unknown:
            self.error(f"unrecognized arguments: {' '.join(unknown)}")
        return arguments, unknown


def main(argv: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # The locale may lack a letter of a name.
        sys.stdout.reconfigure(errors="backslashreplace")
    parser: argparse.ArgumentParser = _Parser(
        prog="dicehall", description="Host and check Dicehall."
    )
    parser.add_argument("--version", action="version", version=version("dicehall"))
    subparsers: Subparsers = parser.add_subparsers(
        title="commands", metavar="COMMAND", required=True
    )
    for command in serve, check, verify, backup, restore, migrate, moderate, clock, solver:
        command.register(subparsers)
    arguments = parser.parse_args(argv)
    try:
        arguments.run(arguments)
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        sys.exit(" ".join(_explained(error).splitlines()))


def _explained(error: Exception) -> str:
    if isinstance(error, OperatorError):
        return str(error)
    if isinstance(error, OSError) and error.filename:
        return f"Cannot use {error.filename}: {error.strerror}."
    return f"Dicehall failed with {error!r}. To see where, run it again with PYTHONDEVMODE=1."
