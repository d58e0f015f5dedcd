"""What a deletion leaves, so that restoring a backup cannot undo it."""

from typing import Self

from dicehall.store.record import Record


class Deletion(Record):
    """Its key names the record that was deleted, by a random id. It holds nothing else."""

    collection = "deletion"

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(key=cls.key_for(type(record), record.key))

    @staticmethod
    def key_for(kind: type[Record], key: str) -> str:
        return f"{kind.collection}:{key}"
