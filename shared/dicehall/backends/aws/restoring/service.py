"""Calls that manage tables and functions, each of which fails in a line that names it."""

from collections.abc import Collection
from typing import Any

from botocore.exceptions import ClientError

from dicehall.backends.aws import wiring
from dicehall.backends.aws.clients import codes, with_retries
from dicehall.core.errors import OperatorError


class Service:
    def __init__(self, name: str) -> None:
        self._name, self._client = name, wiring.lazy_client(name)

    @property
    def region(self) -> str:
        return str(self._client().meta.region_name)

    def call(
        self, operation: str, *, ignoring: Collection[str] = (), **parameters: object
    ) -> dict[str, Any]:
        """Gives all of a listing's pages as one, and nothing for an error that is ignored."""

        def attempt() -> Any:  # noqa: ANN401
            client = self._client()
            try:
                if client.can_paginate(operation):
                    listing = client.get_paginator(operation).paginate(**parameters)
                    return listing.build_full_result()
                return getattr(client, operation)(**parameters)
            except ClientError as error:
                if codes(error).isdisjoint(ignoring):
                    raise
                return {}

        action = f"{self._name}:{operation.title().replace('_', '')}"
        return dict(with_retries(attempt, f"{action} failed", OperatorError))
