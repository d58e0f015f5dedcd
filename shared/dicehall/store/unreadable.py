"""Records that this version cannot read. A store raises for them, so none is taken for absent.

Only a list may go on without one, through `get_readable` or `readable_group`.
"""

import logging
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from pydantic import ValidationError

from dicehall.store.interface import R, Store
from dicehall.store.record import Stored

_SIGNS_OF_GROWTH = {
    "extra_forbidden",
    "literal_error",
    "too_long",
    "unexpected_positional_argument",
    "union_tag_invalid",
}
"""How pydantic reports a higher `format`, an unknown kind or game, or a wider `Choices`."""

log = logging.getLogger(__name__)


class Unreadable(ValueError):
    """The message names no key or value, so that it can be logged."""

    def __init__(self, message: str, readable: list[Any], last_key: str) -> None:
        super().__init__(message)
        self.readable = readable
        """The other records of the same read, which ended at `last_key`."""
        self.last_key = last_key


class FromNewerVersion(Unreadable):
    """Not damaged: this is met during a rollout, or after a rollback."""


def decode_all(kind: type[R], found: list[Stored]) -> list[R]:
    records: list[R] = []
    faults: list[list[Any]] = []
    for stored in found:
        try:
            if (record := kind.decode(stored.body, stored.revision)).key == stored.key:
                records.append(record)
            else:  # Writing it back would name another row, and so conflict for ever.
                faults.append([{"type": "mismatch", "loc": ("key",)}])
        except ValidationError as error:
            faults.append(error.errors())
    if faults:
        grown = all(any(each["type"] in _SIGNS_OF_GROWTH for each in fault) for fault in faults)
        fields = {str(each["loc"][0]) for fault in faults for each in fault if each["loc"]}
        where = ", ".join(sorted(fields)) or "its JSON"
        message = f"a {kind.collection} record is unreadable at {where}"
        raise (FromNewerVersion if grown else Unreadable)(message, records, found[-1].key)
    return records


def get_readable(store: Store, kind: type[R], keys: Iterable[str]) -> dict[str, R]:
    """Like `Store.get_many`, for showing. Never write on the strength of what it leaves out."""
    try:
        return store.get_many(kind, keys)
    except Unreadable as error:
        return {record.key: record for record in leave_out(error)}


def readable_pages(
    store: Store, kind: type[R], group: str, *, size: int, before: str | None = None
) -> Iterator[list[R]]:
    """The whole of a `Store.group`, each page read only when it is asked for."""
    while True:
        try:
            yield (page := store.group(kind, group, limit=size, before=before))
            if len(page) < size:
                return
            before = page[-1].name_in_group
        except Unreadable as error:
            yield leave_out(error)
            before = error.last_key.partition("/")[2]


def readable_group(
    store: Store, kind: type[R], group: str, *, limit: int, before: str | None = None
) -> list[R]:
    """Like `Store.group`. It reads on past what it leaves out, so only the last page is short."""
    pages = readable_pages(store, kind, group, size=limit, before=before)
    return list(islice(chain.from_iterable(pages), limit))


def leave_out(error: Unreadable) -> list[Any]:
    """The one rule of every list: it logs what it cannot read, and goes on with the rest."""
    log.warning("Left out of a list: %s", error)
    return error.readable
