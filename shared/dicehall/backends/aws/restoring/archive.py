"""The table that is being replaced, as the archive from which a restore carries over."""

from collections.abc import Iterator
from contextlib import contextmanager

from dicehall.backends.aws.restoring.failures import cause
from dicehall.core.errors import OperatorError
from dicehall.store.interface import R, Store, StoreUnavailable
from dicehall.store.record import Stored


class TableArchive:
    """A failed read stops the restore. A damaged folder's is skipped, but a table answers again."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, kind: type[R], key: str) -> R | None:
        with _never_skipped():
            return self._store.get(kind, key)

    def scan(self, collection: str) -> Iterator[list[Stored]]:
        with _never_skipped():
            yield from self._store.scan(collection)


@contextmanager
def _never_skipped() -> Iterator[None]:
    try:
        yield
    except StoreUnavailable as error:
        raise OperatorError(cause(error)) from None
