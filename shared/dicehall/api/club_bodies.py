"""The bodies of requests about clubs."""

from typing import Annotated

from pydantic import Field

from dicehall.api.bodies import Named

RequestId = Annotated[str, Field(pattern="^[A-Za-z0-9_-]+$", max_length=64)]


class NewClub(Named):
    id: RequestId | None = None
