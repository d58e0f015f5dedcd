"""Opens the hall that a command names: a data folder's, or a DynamoDB table's."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from dicehall.cli.options import Subparsers, add_data_option
from dicehall.core.errors import OperatorError

if TYPE_CHECKING:
    from dicehall.services.hall import Hall


def add_hall_options(parser: argparse.ArgumentParser) -> list[argparse.Action]:
    store = parser.add_mutually_exclusive_group()
    return [
        add_data_option(store),
        store.add_argument("--table", metavar="NAME", help="the DynamoDB table of a stack on AWS"),
    ]


def add_action(
    actions: Subparsers,
    name: str,
    summary: str,
    act: Callable[["Hall", argparse.Namespace], str],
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


@contextmanager
def open_hall(
    arguments: argparse.Namespace, *, needs_secret: bool = False, any_format: bool = False
) -> Iterator["Hall"]:
    """Opens the hall, and turns whatever it refuses meanwhile into one line for the operator."""
    from dicehall.core.errors import Refusal
    from dicehall.store.interface import StoreUnavailable
    from dicehall.store.migrations import WrongFormat, require_current
    from dicehall.store.unreadable import Unreadable

    try:
        if arguments.table:
            hall = _on_aws(arguments.table, needs_secret)
            if not any_format:
                require_current(hall.store)
            yield hall
        else:
            from dicehall.backends.embedded.settings import read_settings
            from dicehall.backends.embedded.wiring import open_embedded

            arguments.data.require_existing()
            with open_embedded(arguments.data, read_settings()) as embedded:
                yield embedded.hall
    except Refusal as refusal:
        raise OperatorError(refusal.detail) from None
    except WrongFormat as error:
        raise OperatorError(str(error)) from None
    except StoreUnavailable as error:
        raise OperatorError(f"The store did not answer: {error}") from None
    except Unreadable as error:
        raise OperatorError(f"Cannot go on: {error}. Use the version that wrote it.") from None


def _on_aws(table: str, needs_secret: bool) -> "Hall":
    try:
        from dicehall.backends.aws.settings import Settings
        from dicehall.backends.aws.wiring import operator_hall
    except ModuleNotFoundError as error:
        raise OperatorError(f"--table needs {error.name}: install dicehall[aws].") from None
    hall = operator_hall(table)
    if needs_secret and not Settings.read().secret:
        raise OperatorError("To find an address, set DICEHALL_SECRET to the stack's HashSecret.")
    return hall
