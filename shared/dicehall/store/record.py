"""What every stored record has in common. docs/dev/formats.md says how one may grow."""

from typing import Any, ClassVar, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, SerializerFunctionWrapHandler, model_serializer

from dicehall.core.days import Instant

_FROM_THE_STORE = object()
"""The context of a validation in which an unknown field is a newer version's, and not a typo."""


class Stored(NamedTuple):
    """A record as a store holds it."""

    key: str
    body: str | bytes
    revision: str


class Value(BaseModel):
    """Keeps the fields that a newer version stored. So use `changed`, and never rebuild one."""

    # Inputs stay out of errors, which reach logs. Deferring keeps a Lambda's start-up short.
    model_config = ConfigDict(
        frozen=True, extra="allow", defer_build=True, hide_input_in_errors=True
    )

    def changed(self, **fields: object) -> Self:
        """A copy with these fields changed. Raises ValueError for a wrong name or value."""
        if wrong := fields.keys() - type(self).model_fields.keys():
            raise ValueError(f"{type(self).__name__} has no field {min(wrong)}")
        return self.model_validate(
            vars(self) | (self.model_extra or {}) | fields, context=_FROM_THE_STORE
        )

    def without_unknown_fields(self) -> Self:
        """A copy to outlive a deleted account. Any unknown field might be personal."""
        return self.model_validate({name: getattr(self, name) for name in type(self).model_fields})

    def model_post_init(self, context: object, /) -> None:
        if context is not _FROM_THE_STORE and self.model_extra:
            raise ValueError(f"{type(self).__name__} has no field {min(self.model_extra)}")

    @model_serializer(mode="wrap")
    def _with_unknown_nulls(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Keeps a newer version's nulls, which may mean something. `encode` leaves out our own."""
        fields: dict[str, Any] = serialize(self)
        return fields | self.model_extra if self.model_extra else fields


class Record(Value):
    collection: ClassVar[str]

    format: Literal[1] = 1
    key: str
    """Unique in its collection. Keys of the form `group/name` can be listed by group."""
    expires_at: Instant | None = None
    """From when the store may drop the record. It may also keep it for days: check `alive`."""
    revision: str | None = Field(default=None, exclude=True)
    """Names the write that this copy was read from. `None` for a record not yet stored."""

    @property
    def name_in_group(self) -> str:
        return self.key.partition("/")[2]

    def alive(self, now: Instant) -> bool:
        return self.expires_at is None or now < self.expires_at

    def encode(self) -> str:
        return self.model_dump_json(exclude_none=True)

    @classmethod
    def decode(cls, body: str | bytes, revision: str) -> Self:
        record = cls.model_validate_json(body, context=_FROM_THE_STORE)
        vars(record)["revision"] = revision  # Nobody else has it yet, and a copy is slow.
        return record
