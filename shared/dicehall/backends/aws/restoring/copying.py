"""Makes a table hold what another does, by writing only the items that differ."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice

from tqdm import tqdm

from dicehall.backends.aws import items
from dicehall.backends.aws.connections import Connection
from dicehall.backends.aws.items import Item
from dicehall.backends.aws.migrating import READERS
from dicehall.backends.aws.restoring import note
from dicehall.backends.aws.table import LARGEST_BATCH, Action, Table

LEFT_ALONE = note.KEY["pk"]["S"], Connection.collection
"""By the first part of their keys. Sockets stay open, and the backup's have long closed."""


def replace_items(table: Table, copy: Table, require_alone: Callable[[], None]) -> None:
    """It can be cut short and run again, since it never changes the copy."""

    def write(action: Action) -> None:
        table.with_retries(partial(table.write, [action]))

    with ThreadPoolExecutor(READERS) as pool:
        for actions in filter(None, _differences(table, copy)):
            require_alone()
            list(pool.map(write, actions))


def _differences(table: Table, copy: Table) -> Iterator[list[Action]]:
    for page in _compared(copy, table, "Putting back"):
        yield [("Put", {"Item": item}) for item, present in page if item != present]
    for page in _compared(table, copy, "Removing what came later"):
        yield [("Delete", {"Key": items.key(*_key(item))}) for item, wanted in page if not wanted]


def _compared(one: Table, other: Table, title: str) -> Iterator[list[tuple[Item, Item | None]]]:
    """Pages of the one's items, each beside the other's of the same key."""
    every = tqdm(one.scan(), title, unit=" items", leave=False, disable=None)
    wanted = (item for item in every if _key(item)[0].partition("#")[0] not in LEFT_ALONE)
    while page := {_key(item): item for item in islice(wanted, LARGEST_BATCH)}:
        found = {_key(item): item for item in other.get_many([items.key(*key) for key in page])}
        yield [(item, found.get(key)) for key, item in page.items()]


def _key(item: Item) -> tuple[str, str]:
    return item["pk"]["S"], item["sk"]["S"]
