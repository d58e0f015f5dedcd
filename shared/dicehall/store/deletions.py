"""What a deletion leaves, so that restoring a backup cannot undo it."""

from typing import Self

from dicehall.store.record import Record


class Deletion(Record):
    """Notes, by its key alone, that a record was deleted."""

    collection = "deletion"

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(key=cls.key_for(type(record), record.key))

    @staticmethod
    def key_for(kind: type[Record], key: str) -> str:
        return f"{kind.collection}:{key}"
