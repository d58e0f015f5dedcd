"""One commit, from its first try until it is known to have landed or lost."""

import logging
import random
import secrets
from collections import Counter
from collections.abc import Iterator, Sequence

from botocore.exceptions import BotoCoreError, ClientError

from dicehall.backends.aws import histograms, items, tallies
from dicehall.backends.aws.clients import failed_conditions, held_actions, unanswered
from dicehall.backends.aws.items import Item
from dicehall.backends.aws.table import Action, Table
from dicehall.store.boards import Rescore, Row
from dicehall.store.interface import Change, Conflict, Erase, StoreUnavailable
from dicehall.store.record import Record

MOST_COLLISIONS = 2
"""A record that transactions hold this often is being rewritten, so waiting for it is no use."""

log = logging.getLogger(__name__)


class Commit:
    """Writes changes with one revision on every try, so a retry knows if an earlier try landed."""

    def __init__(self, table: Table, changes: Sequence[Change]) -> None:
        self._table = table
        self._changes = changes
        self._moves = [
            each for each in changes if isinstance(each, Rescore) and each.old != each.new
        ]
        self._revision = secrets.token_hex(8)
        self._in_doubt = False
        self._collisions = 0

    def write(self) -> None:
        """Puts the weekly rows, commits, and then deletes the old rows. `rows.py` says why."""
        outside = [
            action for each in self._moves if _is_outside(each) for action in _move_row(each)
        ]
        self._table.write_each([action for action in outside if action[0] == "Put"])
        self._table.with_retries(self._try_once)
        try:
            self._table.write_each([action for action in outside if action[0] == "Delete"])
        except StoreUnavailable as error:
            log.warning("Old weekly rows are left to expire: %s", error)

    def _try_once(self) -> None:
        actions = [*self._record_actions(), *self._board_actions()]
        try:
            self._table.write(actions)
        except (BotoCoreError, ClientError) as error:
            self._in_doubt |= unanswered(error)
            self._collisions += any(_is_at_revision(actions[at]) for at in held_actions(error))
            if self._collisions >= MOST_COLLISIONS and not self._in_doubt:
                raise Conflict from None
            if not (found := failed_conditions(error)):
                raise
            if not self._in_doubt:
                raise Conflict from None
            if not self._landed(found):
                # Conflict would promise that nothing was written, and have the step run twice.
                raise StoreUnavailable("a write timed out, and was then overtaken") from None

    def _landed(self, found: list[Item]) -> bool:
        if len(self._changes) == 1 and isinstance(self._changes[0], Erase):
            return not any(found)
        return any(item.get("revision") == {"S": self._revision} for item in found)

    def _board_actions(self) -> Iterator[Action]:
        # One shard for all of the boards, so that two finishes have only one chance to collide.
        shard = random.randrange(histograms.SHARDS)
        # A transaction may name an item only once, so a board's second change takes the next.
        taken: Counter[str] = Counter()
        for change in self._moves:
            if not _is_outside(change):
                yield from _move_row(change)
            if not tallies.can_wait(change):
                its_shard = (shard + taken[change.board.name]) % histograms.SHARDS
                yield "Update", histograms.update(change, its_shard)
                taken[change.board.name] += 1
        if waiting := list(filter(tallies.can_wait, self._moves)):
            yield "Put", {"Item": tallies.tally_item(waiting, self._revision)}

    def _record_actions(self) -> Iterator[Action]:
        for change in self._changes:
            if isinstance(change, Erase):
                record = change.record
                key = items.record_key(type(record), record.key)
                yield "Delete", {"Key": key, **_at_revision(record)}
            elif not isinstance(change, Rescore):
                absent = _provided("attribute_not_exists(pk)")
                condition = _at_revision(change) if change.revision else absent
                yield "Put", {"Item": items.record_item(change, self._revision), **condition}


def _is_outside(change: Rescore) -> bool:
    return change.tidy_later and histograms.is_week(change.board)


def _move_row(change: Rescore) -> Iterator[Action]:
    if change.old is not None:
        yield "Delete", {"Key": items.row_key(change.board, Row(change.old, change.player_id))}
    if change.new is not None:
        yield "Put", {"Item": items.row_item(change.board, Row(change.new, change.player_id))}


def _at_revision(record: Record) -> Item:
    values = {":read": {"S": record.revision or "none"}}
    return _provided("revision = :read") | {"ExpressionAttributeValues": values}


def _is_at_revision(action: Action) -> bool:
    return ":read" in action[1].get("ExpressionAttributeValues", {})


def _provided(condition: str) -> Item:
    return {"ConditionExpression": condition, "ReturnValuesOnConditionCheckFailure": "ALL_OLD"}
