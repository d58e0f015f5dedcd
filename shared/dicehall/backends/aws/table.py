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
        answer = self._call(
            self._client.get_item, TableName=self._name, Key=key, ConsistentRead=True
        )
        return answer.get("Item")

    def get_many(self, keys: Sequence[Item]) -> list[Item]:
        found, waiting = [], list(keys)
        while batch := waiting[:LARGEST_BATCH]:
            wanted = {self._name: {"Keys": batch, "ConsistentRead": True}}
            answer = self._call(self._client.batch_get_item, RequestItems=wanted)
            found += answer["Responses"].get(self._name, [])
            left = answer.get("UnprocessedKeys", {}).get(self._name, {}).get("Keys", [])
            if len(left) == len(batch):
                raise StoreUnavailable(f"table {self._name}: a batch made no progress")
            if left:
                pause(1)
            waiting[:LARGEST_BATCH] = left
        return found

    def descending(self, partition: str, *, limit: int, below: str | None) -> list[Item]:
        """A partition's items from the highest sort key down."""
        query: Item = {
            "TableName": self._name,
            "KeyConditionExpression": "pk = :pk AND sk < :below" if below else "pk = :pk",
            "ExpressionAttributeValues": {":pk": {"S": partition}}
            | ({":below": {"S": below}} if below else {}),
            "ScanIndexForward": False,
            "ConsistentRead": True,
        }
        found: list[Item] = []
        while len(found) < limit:
            page = self._call(self._client.query, **query, Limit=limit - len(found))
            found += page["Items"]
            if "LastEvaluatedKey" not in page:
                break
            query["ExclusiveStartKey"] = page["LastEvaluatedKey"]
        return found

    def scan(self, prefix: str) -> Iterator[Item]:
        """The items whose partition key begins so. It reads the whole table."""
        scan: Item = {
            "TableName": self._name,
            "FilterExpression": "begins_with(pk, :prefix)",
            "ExpressionAttributeValues": {":prefix": {"S": prefix}},
            "ConsistentRead": True,
        }
        while True:
            page = self._call(self._client.scan, **scan)
            yield from page["Items"]
            if "LastEvaluatedKey" not in page:
                return
            scan["ExclusiveStartKey"] = page["LastEvaluatedKey"]

    def back_up(self, name: str) -> str:
        """Gives the backup's ARN."""
        made = self._call(self._client.create_backup, TableName=self._name, BackupName=name)
        return str(made["BackupDetails"]["BackupArn"])

    def write(self, actions: Sequence[Action]) -> None:
        """Writes all the actions or none, in one try. A lone one skips the transaction's price."""
        named = [(verb, {"TableName": self._name, **body}) for verb, body in actions]
        if len(named) > 1:
            self._client.transact_write_items(TransactItems=[{verb: body} for verb, body in named])
        elif named:
            [(verb, body)] = named
            getattr(self._client, f"{verb.lower()}_item")(**body)

    def with_retries(self, call: Callable[[], T]) -> T:
        return with_retries(call, f"table {self._name}", StoreUnavailable)

    def _call(self, operation: Callable[..., Item], **parameters: object) -> Item:
        return self.with_retries(partial(operation, **parameters))
