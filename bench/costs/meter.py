"""Counts the capacity units of DynamoDB calls, by AWS's rules for the size of an item."""

from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from io import StringIO
from math import ceil
from typing import Any

from httpx import Response

from dicehall.backends.aws.items import Item
from tests.backends.aws.cloud import Call, administrator

READ_UNIT = 4096
WRITE_UNIT = 1024
STORAGE_OVERHEAD = 100
LOG_LINE_OVERHEAD = 26


@dataclass
class Usage:
    """What one request took."""

    calls: int = 0
    transactions: int = 0
    reads: int = 0
    histogram_reads: int = 0
    """The part of `reads` that a function's cache can save."""
    writes_by_key: Counter[str] = field(default_factory=Counter)
    bytes_stored: int = 0
    bytes_sent: int = 0
    bytes_logged: int = 0
    frames: int = 0
    """Sent to sockets. Their bytes are among `bytes_sent`."""
    cache_seconds: int = 0
    """How long the answer lets CloudFront keep it."""

    @property
    def writes(self) -> int:
        return self.writes_by_key.total()


def item_size(item: Item | None) -> int:
    return sum(len(name.encode()) + _value_size(value) for name, value in (item or {}).items())


def measure(backend: Any, request: Callable[[], Any]) -> Usage:  # noqa: ANN401
    """Sends the request, which must succeed. What is done to a socket has no answer."""
    usage, table = Usage(), backend.stack.values["Table"]

    def intercept(call: Any, carry_out: Callable[[Any], Any]) -> object:  # noqa: ANN401
        if not call.writes:
            return carry_out(call)
        keys = [_key_of(body.get("Key") or body["Item"]) for _, body in call.writes]
        before = _stored_sizes(table, keys)
        reply = carry_out(call)
        for key, old, new in zip(keys, before, _stored_sizes(table, keys), strict=True):
            _count_write(usage, key, old, new, in_transaction=_is_transaction(call))
        return reply

    with backend.cloud.intercepted(intercept), redirect_stdout(StringIO()) as log:
        answers = []
        calls = backend.cloud.calls_of(lambda: answers.append(request()))
    [answer] = answers
    if isinstance(answer, Response):
        assert answer.status_code < 400, answer.text
        usage.bytes_sent = len(answer.content)
        usage.cache_seconds = int(answer.headers["cache-control"].partition("max-age=")[2] or 0)
    usage.bytes_logged = sum(len(line) + LOG_LINE_OVERHEAD for line in log.getvalue().splitlines())
    usage.calls = len(calls)
    usage.transactions = sum(map(_is_transaction, calls))
    frames = [call.parameters["Data"] for call in calls if call.operation == "PostToConnection"]
    usage.frames = len(frames)
    usage.bytes_sent += sum(len(frame.encode()) for frame in frames)
    for call in calls:
        units = _read_units(call.operation, call.parameters, call.reply.body)
        usage.reads += units
        usage.histogram_reads += units if "counts#" in str(call.parameters) else 0
    return usage


def _is_transaction(call: Call) -> bool:
    return bool(call.operation == "TransactWriteItems")


def _count_write(usage: Usage, key: Item, old: int, new: int, *, in_transaction: bool) -> None:
    usage.writes_by_key[key["pk"]["S"]] += _units(max(old, new), WRITE_UNIT) * (1 + in_transaction)
    usage.bytes_stored += new - old + STORAGE_OVERHEAD * (bool(new) - bool(old))


def _read_units(operation: str, parameters: Item, answer: Item) -> int:
    """All reads are strongly consistent, and a missing item costs as much as a small one."""
    if operation == "GetItem":
        return _units(item_size(answer.get("Item")), READ_UNIT)
    if operation == "Query":
        return _units(sum(map(item_size, answer["Items"])), READ_UNIT)
    if operation == "BatchGetItem":
        [(table, wanted)] = parameters["RequestItems"].items()
        found = answer["Responses"][table]
        missing = len(wanted["Keys"]) - len(found)
        return missing + sum(_units(item_size(item), READ_UNIT) for item in found)
    return 0


def _units(size: int, unit: int) -> int:
    return max(1, ceil(size / unit))


def _value_size(value: Item) -> int:
    if "S" in value:
        return len(value["S"].encode())
    digits = value["N"].lstrip("-").strip("0")
    return 1 + ceil(len(digits) / 2) + int(value["N"].startswith("-"))


def _key_of(item: Item) -> Item:
    return {"pk": item["pk"], "sk": item["sk"]}


def _stored_sizes(table: str, keys: list[Item]) -> list[int]:
    answer = administrator("dynamodb").batch_get_item(RequestItems={table: {"Keys": keys}})
    sizes = {str(_key_of(item)): item_size(item) for item in answer["Responses"][table]}
    return [sizes.get(str(key), 0) for key in keys]
