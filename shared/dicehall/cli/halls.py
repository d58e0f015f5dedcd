"""Opens the hall that a command names: a data folder's, or a DynamoDB table's."""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from dicehall import app
from dicehall.backends.embedded import wiring
from dicehall.backends.embedded.settings import read_settings
from dicehall.core.errors import OperatorError, Refusal
from dicehall.services.hall import Hall, SignerUnavailable
from dicehall.store.interface import StoreUnavailable
from dicehall.store.migrations import WrongFormat, require_current
from dicehall.store.unreadable import FromNewerVersion, Unreadable


@contextmanager
def open_hall(arguments: argparse.Namespace, *, needs_secret: bool = False) -> Iterator[Hall]:
    """Opens a hall of the current format. Migrating an older one would undo a going back."""
    with in_one_line(), ExitStack() as held:
        if arguments.table:
            hall = on_aws(arguments.table, needs_secret)
        else:
            arguments.data.require_existing()
            opening = wiring.open_embedded(arguments.data, read_settings(), migrating=False)
            hall = held.enter_context(opening).hall
        require_current(hall.store)
        yield hall


@contextmanager
def in_one_line() -> Iterator[None]:
    """Turns whatever a hall refuses into one line for the operator."""
    try:
        yield
    except (Refusal, WrongFormat) as error:
        raise OperatorError(str(error)) from None
    except StoreUnavailable as error:
        raise OperatorError(f"The store did not answer: {error}") from None
    except SignerUnavailable as error:
        raise OperatorError(f"Cannot use {error}.") from None
    except Unreadable as error:
        newer = isinstance(error, FromNewerVersion)
        advice = "Use the version that wrote it" if newer else "It is damaged, so restore a backup"
        raise OperatorError(f"Cannot go on: {error}. {advice}.") from None


def on_aws(table: str, needs_secret: bool = False) -> Hall:
    with needing_aws():
        from dicehall.backends.aws.restoring.note import refuse_during_restore
        from dicehall.backends.aws.settings import Settings
        from dicehall.backends.aws.wiring import build_hall
    settings = Settings.read()
    hall = build_hall(table, settings, app.features())
    if needs_secret and not settings.secret:
        raise OperatorError("To find an address, set DICEHALL_SECRET to the stack's HashSecret.")
    refuse_during_restore(hall)
    return hall


@contextmanager
def needing_aws() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise OperatorError(f"--table needs {error.name}: install dicehall[aws].") from None
