"""Reads and writes the DynamoDB table, following up short pages and unprocessed keys."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Literal, TypeVar

from dicehall.backends.aws.clients import pause, with_retries
from dicehall.backends.aws.items import Item
from dicehall.store.interface import StoreUnavailable

T = TypeVar("T")
Action = tuple[Literal["Put", "Update", "Delete"], Item]

LARGEST_BATCH = 100


class Table:
    """One table, of which every read is strongly consistent."""

    def __init__(self, client: Any, name: str) -> None:  # noqa: ANN401
        self._client = client
        self._name = name

    def get(self, key: Item) -> Item | None:
        return self._call("get_item", Key=key, ConsistentRead=True).get("Item")

    def get_many(self, keys: Sequence[Item]) -> list[Item]:
        found, waiting = [], list(keys)
        while batch := waiting[:LARGEST_BATCH]:
            wanted = {self._name: {"Keys": batch, "ConsistentRead": True}}
            answer = self.with_retries(partial(self._client.batch_get_item, RequestItems=wanted))
            found += answer["Responses"].get(self._name, [])
            left = answer.get("UnprocessedKeys", {}).get(self._name, {}).get("Keys", [])
            self._pause_for(len(left), of=len(batch))
            waiting[:LARGEST_BATCH] = left
        return found

    def descending(self, partition: str, *, limit: int, below: str | None) -> list[Item]:
        """A partition's items from the highest sort key down."""
        condition, values = "pk = :pk", {":pk": {"S": partition}}
        if below:
            condition, values[":below"] = f"{condition} AND sk < :below", {"S": below}
        query = {"KeyConditionExpression": condition, "ExpressionAttributeValues": values}
        return list(self._paged("query", {**query, "ScanIndexForward": False}, limit))

    def scan(self, prefix: str = "") -> Iterator[Item]:
        """The items whose partition key begins so. It reads the whole table."""
        condition, values = "begins_with(pk, :prefix)", {":prefix": {"S": prefix}}
        scan = {"FilterExpression": condition, "ExpressionAttributeValues": values}
        return self._paged("scan", scan if prefix else {})

    def back_up(self, name: str) -> str:
        """Gives the backup's ARN."""
        return str(self._call("create_backup", BackupName=name)["BackupDetails"]["BackupArn"])

    def write(self, actions: Sequence[Action]) -> None:
        """Writes all the actions or none, in one try. A lone one skips the transaction's price."""
        named = [(verb, {"TableName": self._name, **body}) for verb, body in actions]
        if len(named) > 1:
            self._client.transact_write_items(TransactItems=[{verb: body} for verb, body in named])
        elif named:
            [(verb, body)] = named
            getattr(self._client, f"{verb.lower()}_item")(**body)

    def write_each(self, actions: Sequence[Action]) -> None:
        """Makes up to 25 puts and deletes in one call, but in no transaction: any may fail."""
        waiting = [{f"{verb}Request": body} for verb, body in actions]
        while waiting:
            send = partial(self._client.batch_write_item, RequestItems={self._name: waiting})
            left = self.with_retries(send).get("UnprocessedItems", {}).get(self._name, [])
            self._pause_for(len(left), of=len(waiting))
            waiting = left

    def with_retries(self, call: Callable[[], T]) -> T:
        return with_retries(call, f"table {self._name}", StoreUnavailable)

    def _pause_for(self, unprocessed: int, *, of: int) -> None:
        if unprocessed == of:
            raise StoreUnavailable(f"table {self._name}: a batch made no progress")
        if unprocessed:
            pause(1)

    def _paged(self, operation: str, request: Item, limit: int | None = None) -> Iterator[Item]:
        while limit is None or limit > 0:
            size = {"Limit": limit} if limit else {}
            page = self._call(operation, **request, **size, ConsistentRead=True)
            yield from page["Items"]
            if "LastEvaluatedKey" not in page:
                return
            request = {**request, "ExclusiveStartKey": page["LastEvaluatedKey"]}
            limit = limit and limit - len(page["Items"])

    def _call(self, operation: str, **parameters: object) -> Item:
        call: Callable[..., Item] = getattr(self._client, operation)
        return self.with_retries(partial(call, TableName=self._name, **parameters))
