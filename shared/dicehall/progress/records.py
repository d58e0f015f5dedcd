"""An account's progress: a log of finished games, which only grows. See docs/guide/api.md."""

from typing import Any

from dicehall.store.record import Record, Value

_BEYOND_ANY_LOG = 99_999_999


class ProgressEntry(Value):
    section: str
    id: str
    value: dict[str, Any]


class _Run(Record):
    """Entries that follow one another in the log."""

    start: int = 0
    """How many come before them."""
    checksum: int = 0
    """Of those that come before them."""
    entries: tuple[ProgressEntry, ...] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.entries)


class ProgressLog(_Run):
    """An account's log, by player id. It holds the latest entries, which most requests need."""

    collection = "progress"

    size: int = 0
    """Of the whole log, in bytes."""
    deleted: bool = False

    @property
    def has_pages(self) -> bool:
        return self.start > 0


class ProgressPage(_Run):
    """Earlier entries, which never change."""

    collection = "progress-page"

    @staticmethod
    def name_for(end: int) -> str:
        """A page's name. It counts down, since a group is listed from its highest name."""
        return f"{_BEYOND_ANY_LOG - end:08d}"
