"""The store on DynamoDB."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from time import monotonic

from dicehall.backends.aws import histograms, items, rows, tallies
from dicehall.backends.aws.commit import Commit
from dicehall.backends.aws.table import Table
from dicehall.store.boards import Board, Row
from dicehall.store.interface import LARGEST_COMMIT, Change, Format, R
from dicehall.store.record import Stored

CROWDED = 1000
"""With fewer players than this, a histogram is always read afresh."""
CACHE_SECONDS = 2
_FORMAT_KEY = items.key("format")


class DynamoStore:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._crowded: dict[Board, tuple[float, Counter[int]]] = {}

    def get(self, kind: type[R], key: str) -> R | None:
        item = self.table.get(items.record_key(kind, key))
        return items.read_records(kind, [item])[0] if item else None

    def get_many(self, kind: type[R], keys: Iterable[str]) -> dict[str, R]:
        found = self.table.get_many([items.record_key(kind, key) for key in dict.fromkeys(keys)])
        return {record.key: record for record in items.read_records(kind, found)}

    def group(self, kind: type[R], group: str, *, limit: int, before: str | None = None) -> list[R]:
        partition = items.record_partition(kind, group)
        found = self.table.descending(partition, limit=limit, below=before)
        return items.read_records(kind, found)

    def scan(self, collection: str) -> Iterator[list[Stored]]:
        found = map(items.stored, self.table.scan(f"{collection}#"))
        while page := list(islice(found, LARGEST_COMMIT)):
            yield page

    def commit(self, *changes: Change) -> None:
        Commit(self.table, changes).write()

    def rows(self, board: Board, *, limit: int, after: Row | None = None) -> list[Row]:
        return rows.read(self.table, board, limit, after)

    def histogram(self, board: Board) -> Counter[int]:
        now = monotonic()
        self._crowded = {each: kept for each, kept in self._crowded.items() if now < kept[0]}
        if kept := self._crowded.get(board):
            return kept[1].copy()
        shards = self.table.get_many(histograms.shard_keys(board))
        uncounted = tallies.uncounted(self.table, board) if histograms.is_week(board) else None
        counts = histograms.total(shards, uncounted)
        if counts.total() >= CROWDED:
            self._crowded = self._crowded | {board: (now + CACHE_SECONDS, counts.copy())}
        return counts

    def catch_up(self) -> None:
        tallies.count_all(self.table)

    def format(self) -> Format:
        """Reads the format's item. A table that has none is in the first."""
        found = self.table.get_many([_FORMAT_KEY])  # The one read that every function may make.
        return Format(*(int(found[0][name]["N"]) if found else 1 for name in Format._fields))

    def set_format(self, format: Format) -> None:
        item = _FORMAT_KEY | {name: {"N": str(value)} for name, value in format._asdict().items()}
        self.table.with_retries(partial(self.table.write, [("Put", {"Item": item})]))
