"""Records and board rows as DynamoDB items. docs/dev/dynamodb.md explains the keys."""

from typing import Any
from zlib import crc32

from dicehall.core.days import Instant
from dicehall.store.boards import Board, Row
from dicehall.store.interface import R
from dicehall.store.record import Record, Stored
from dicehall.store.unreadable import decode_all

Item = dict[str, Any]

ROW_SHARDS = 8
"""Part of the stored format: with another number, a row could no longer be found."""


def key(partition: str, sort: str = "-") -> Item:
    return {"pk": {"S": partition}, "sk": {"S": sort}}


def record_partition(kind: type[Record], group: str) -> str:
    return f"{kind.collection}#{group}"


def record_key(kind: type[Record], name: str) -> Item:
    group, _, member = name.partition("/")
    return key(record_partition(kind, group), member or "-")


def record_item(record: Record, revision: str) -> Item:
    item = record_key(type(record), record.key)
    item |= {"body": {"S": record.encode()}, "revision": {"S": revision}}
    return item | _ttl(record.expires_at)


def read_records(kind: type[R], found: list[Item]) -> list[R]:
    return decode_all(kind, [stored(item) for item in found])


def row_partitions(board: Board) -> list[str]:
    return [f"rows#{board.name}#{shard}" for shard in range(ROW_SHARDS)]


def row_order(row: Row, digits: int) -> str:
    return f"{row.score:0{digits}d}#{row.player_id}"


def row_key(board: Board, row: Row) -> Item:
    partition = row_partitions(board)[crc32(row.player_id.encode()) % ROW_SHARDS]
    return key(partition, row_order(row, board.digits))


def row_item(board: Board, row: Row) -> Item:
    return row_key(board, row) | _ttl(board.expires_at)


def read_row(item: Item) -> Row:
    score, _, player_id = item["sk"]["S"].partition("#")
    return Row(int(score), player_id)


def stored(item: Item) -> Stored:
    group, member = item["pk"]["S"].partition("#")[2], item["sk"]["S"]
    name = group if member == "-" else f"{group}/{member}"
    body, revision = (item.get(part, {}).get("S", "") for part in ("body", "revision"))
    return Stored(name, body, revision)


def _ttl(expires_at: Instant | None) -> Item:
    return {} if expires_at is None else {"ttl": {"N": str(expires_at)}}
