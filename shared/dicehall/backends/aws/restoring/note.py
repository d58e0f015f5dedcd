"""How far a restore has come. It is kept in the table, so that any machine can finish it."""

from typing import Literal

from botocore.exceptions import ClientError
from pydantic import BaseModel

from dicehall.backends.aws import items
from dicehall.backends.aws.clients import failed_conditions
from dicehall.backends.aws.table import Action, Table
from dicehall.backends.aws.wiring import store_of
from dicehall.core.errors import OperatorError
from dicehall.services.hall import Hall
from dicehall.services.restoring import Carried

KEY = items.key("restore")


class Note(BaseModel, frozen=True):
    """There is one for as long as any function may be stopped."""

    stage: Literal["closing", "copying", "opening"]
    """In these the table is as it was, partly replaced, and restored."""
    run: str
    """Names the process that is at work. One that finds another's name here gives way."""
    command: str
    copy_name: str
    limits: dict[str, int | None]
    """The functions' own, to be put back."""
    kept: str = ""
    """The backup of what is being replaced."""
    carried: list[Carried] = []


class Overtaken(OperatorError):
    def __init__(self) -> None:
        super().__init__("Another run of `dicehall restore` has taken over. Let that one finish.")


def read_note(table: Table) -> Note | None:
    item = table.get(KEY)
    return Note.model_validate_json(item["note"]["S"]) if item else None


def replace_note(table: Table, old: Note | None, new: Note | None) -> None:
    """It also accepts finding `new` there, since a try whose answer was lost may have landed."""
    texts = {name: it.model_dump_json() for name, it in {":old": old, ":new": new}.items() if it}
    allowed = [f"note = {name}" for name in texts] + ["attribute_not_exists(pk)"] * (2 - len(texts))
    provided = {
        "ConditionExpression": " OR ".join(allowed),
        "ExpressionAttributeValues": {name: {"S": text} for name, text in texts.items()},
    }
    action: Action = "Delete", {"Key": KEY, **provided}
    if new:
        action = "Put", {"Item": KEY | {"note": {"S": texts[":new"]}}, **provided}

    def attempt() -> None:
        try:
            table.write([action])
        except ClientError as error:
            if failed_conditions(error):
                raise Overtaken from None
            raise

    table.with_retries(attempt)


def refuse_during_restore(hall: Hall) -> None:
    """For the operator's own commands, whose work it would undo."""
    if note := read_note(store_of(hall).table):
        raise OperatorError(
            f"A restore of the table is under way. If it has stopped, run `{note.command}` again."
        )
