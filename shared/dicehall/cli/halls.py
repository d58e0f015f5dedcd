"""Opens the hall that a command names: a data folder's, or a DynamoDB table's."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from dicehall import app
from dicehall.backends.embedded import wiring
from dicehall.backends.embedded.settings import read_settings
from dicehall.core.errors import OperatorError, Refusal
from dicehall.services.hall import Hall
from dicehall.store.interface import StoreUnavailable
from dicehall.store.migrations import WrongFormat, require_current
from dicehall.store.unreadable import Unreadable


@contextmanager
def open_hall(
    arguments: argparse.Namespace, *, needs_secret: bool = False, any_format: bool = False
) -> Iterator[Hall]:
    """Opens the hall, and turns whatever it refuses meanwhile into one line for the operator."""
    try:
        if arguments.table:
            hall = _on_aws(arguments.table, needs_secret)
            if not any_format:
                require_current(hall.store)
            yield hall
        else:
            arguments.data.require_existing()
            with wiring.open_embedded(arguments.data, read_settings()) as embedded:
                yield embedded.hall
    except (Refusal, WrongFormat) as error:
        raise OperatorError(str(error)) from None
    except StoreUnavailable as error:
        raise OperatorError(f"The store did not answer: {error}") from None
    except Unreadable as error:
        raise OperatorError(f"Cannot go on: {error}. Use the version that wrote it.") from None


def _on_aws(table: str, needs_secret: bool) -> Hall:
    try:
        from dicehall.backends.aws.settings import Settings
        from dicehall.backends.aws.wiring import build_hall
    except ModuleNotFoundError as error:
        raise OperatorError(f"--table needs {error.name}: install dicehall[aws].") from None
    settings = Settings.read()
    hall = build_hall(table, settings, app.features())
    if needs_secret and not settings.secret:
        raise OperatorError("To find an address, set DICEHALL_SECRET to the stack's HashSecret.")
    return hall
