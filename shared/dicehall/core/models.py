"""The bases of what the API takes and gives."""

from pydantic import BaseModel, ConfigDict


class View(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=False)


class Nothing(Body):
    pass
