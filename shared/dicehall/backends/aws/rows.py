"""Reads a board's rows. A week's are checked against the scorecards, since some may be strays.

A finish puts its weekly rows before its transaction and deletes the old ones after it, at half the
price of doing so inside. So a true row is never missing, but a fault can leave a false one.
"""

from heapq import nlargest

from dicehall.backends.aws import histograms, items
from dicehall.backends.aws.table import Table
from dicehall.daily.records import Scorecard
from dicehall.store.boards import Board, Row
from dicehall.store.unreadable import Unreadable


def read(table: Table, board: Board, limit: int, after: Row | None) -> list[Row]:
    if not histograms.is_week(board):
        return _stored(table, board, limit, after)
    found: dict[str, Row] = {}
    reached = after
    while True:
        stored = _stored(table, board, limit, reached)
        found |= _true_rows(table, board, stored)
        best = nlargest(limit, (row for row in found.values() if after is None or row < after))
        if len(stored) < limit or (len(best) == limit and best[-1] >= stored[-1]):
            return best
        reached = stored[-1]


def _stored(table: Table, board: Board, limit: int, after: Row | None) -> list[Row]:
    below = items.row_order(after, board.digits) if after else None
    found = []
    # In turn, on one connection: opening another costs more CPU than all of the queries.
    for partition in items.row_partitions(board):
        found += table.descending(partition, limit=limit, below=below)
    return nlargest(limit, map(items.read_row, found))


def _true_rows(table: Table, board: Board, stored: list[Row]) -> dict[str, Row]:
    """Where these rows' players stand by their cards, even one who has finished since."""
    seen, true = {row.player_id: row for row in stored}, {}
    for item in table.get_many([items.record_key(Scorecard, each) for each in seen]):
        player_id = items.stored(item).key
        try:
            [card] = items.read_records(Scorecard, [item])
        except Unreadable:  # The histogram still counts its player.
            true[player_id] = seen[player_id]
        else:
            if (total := card.total_on(board)) is not None:
                true[player_id] = Row(total, player_id)
    return true
