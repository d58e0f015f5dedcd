"""The words for a restore that has stopped: why, how things stand, and what to run."""

from dicehall.backends.aws.restoring.note import Note
from dicehall.backends.aws.restoring.request import Request
from dicehall.core.errors import OperatorError
from dicehall.services.hall import SignerUnavailable
from dicehall.store.interface import StoreUnavailable


def cause(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt):
        return "Stopped"
    if isinstance(error, StoreUnavailable | SignerUnavailable):
        return f"Cannot use {error}"
    return str(error).rstrip(".") if isinstance(error, OperatorError) else f"Failed with {error!r}"


def ways_out(note: Note, table: str) -> str:
    finish = f"Run `{note.command}` to finish"
    if note.stage == "copying":
        back = Request(note.kept, table).command
        undo = f", or `{back}` to go back" if back != note.command else ""
        return f"The site is closed, and its table partly restored. {finish}{undo}."
    state = "restored" if note.stage == "opening" else "unchanged"
    return f"The table is {state}, but the site may be closed. {finish}."
