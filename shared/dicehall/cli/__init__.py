"""The `dicehall` command. `parser.py` has its subcommands and flags, and each has a module."""

import sys
from collections.abc import Sequence
from io import TextIOWrapper

from dicehall.cli.parser import new_parser
from dicehall.core.errors import OperatorError


def main(argv: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # The locale may lack a letter of a name.
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = new_parser().parse_args(argv)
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
