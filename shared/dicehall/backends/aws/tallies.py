"""Changes to histograms that nobody can read yet, put by to be counted many at a time.

A finish moves a player on six weekly boards of days to come. One tally of those moves takes a
sixth of the write units that six histograms would. Tallies name no player, and can be counted in
any order.
"""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from zlib import crc32

from botocore.exceptions import ClientError

from dicehall.backends.aws import histograms
from dicehall.backends.aws.clients import failed_conditions
from dicehall.backends.aws.items import Item, key
from dicehall.backends.aws.table import Action, Table
from dicehall.core.days import parse_day
from dicehall.store.boards import Board, Rescore

PARTITIONS = [f"tallies#{shard}" for shard in range(4)]
BATCH = 80
"""With two shards for each of six boards, that stays under a transaction's 100 actions."""
MOST_BATCHES = 500
"""In one run of the upkeep, which has a time limit. That keeps up with five million a day."""
MOST_READ = 1000
"""From each partition by a request, however far behind the upkeep is."""

Steps = defaultdict[Board, Counter[int]]


def can_wait(change: Rescore) -> bool:
    return change.count_later and histograms.is_week(change.board)


def tally_item(changes: Sequence[Rescore], name: str) -> Item:
    """An item of deferred changes. It sorts by its earliest board, so readers can skip it."""
    moves = [(str(each.board.day), each.old, each.new) for each in changes]
    partition = PARTITIONS[crc32(name.encode()) % len(PARTITIONS)]
    return key(partition, f"{min(day for day, _, _ in moves)}#{name}") | {
        "moves": {"S": json.dumps(moves, separators=(",", ":"))},
        "ttl": {"N": str(max(each.board.expires_at or 0 for each in changes))},
    }


def uncounted(table: Table, board: Board) -> Counter[int]:
    """What the board's histogram still lacks: nothing, unless the upkeep is late."""
    due = f"{board.day}$"  # "$" sorts just after "#".
    found = (table.descending(each, limit=MOST_READ, below=due) for each in PARTITIONS)
    return _steps(tally for page in found for tally in page)[board]


def count_all(table: Table) -> None:
    """Adds the deferred changes to their histograms. Safe to cut short, or to run twice at once."""
    share = BATCH // len(PARTITIONS)
    for _ in range(MOST_BATCHES):
        pages = [table.descending(each, limit=share, below=None) for each in PARTITIONS]
        by_day = defaultdict(list)
        for tally in (tally for page in pages for tally in page):
            by_day[tally["sk"]["S"].partition("#")[0]].append(tally)
        for batch in by_day.values():
            table.with_retries(partial(_try_counting, table, batch))
        if all(len(page) < share for page in pages):
            return


def _try_counting(table: Table, batch: list[Item]) -> None:
    try:
        table.write(list(_actions(batch)))
    except ClientError as error:
        # A tally that is gone has been counted, by another run or by a try whose answer was lost.
        if not failed_conditions(error):
            raise


def _actions(batch: list[Item]) -> Iterator[Action]:
    for tally in batch:
        its_key = {"pk": tally["pk"], "sk": tally["sk"]}
        yield "Delete", {"Key": its_key, "ConditionExpression": "attribute_exists(pk)"}
    shard = random.randrange(histograms.SHARDS)
    for board, steps in _steps(batch).items():
        for update in histograms.bulk_updates(board, steps, shard):
            yield "Update", update


def _steps(tallies: Iterable[Item]) -> Steps:
    steps: Steps = defaultdict(Counter)
    for tally in tallies:
        for day, old, new in json.loads(tally["moves"]["S"]):
            steps[Board("week", parse_day(day))].update(histograms.steps_of(old, new))
    return steps
