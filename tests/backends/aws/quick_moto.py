"""Has moto answer a call, without the work that it spends on HTTP and on the rest of a table."""

import copy
import json
from contextlib import contextmanager, suppress
from threading import Lock

from botocore import xform_name
from moto.core import DEFAULT_ACCOUNT_ID
from moto.core.botocore_stubber import BotocoreStubber
from moto.core.exceptions import HTTPException, ServiceException
from moto.dynamodb.models.dynamo_type import DynamoType
from moto.dynamodb.models.table import Table
from moto.dynamodb.responses import DynamoHandler

_ONE_AT_A_TIME = Lock()  # On AWS each call is atomic. In moto it is not.
_ALL_ITEMS = Table.all_items


def answer(request, call):
    """Gives the status and the body."""
    with _ONE_AT_A_TIME:
        if call.operation.endswith(("Item", "Items", "Query")):
            # A refused call has changed nothing, and goes the long way to have its error worded.
            with suppress(HTTPException, ServiceException), _only_what_it_touches(call):
                return 200, _straight_from_dynamodb(request, call)
        with _only_what_it_touches(call):
            status, headers, body = BotocoreStubber().process_request(request)
    body = json.loads(body or "{}")
    if status >= 400:
        body.setdefault("__type", headers.get("X-Amzn-ErrorType", "Unknown"))
    return status, body


def _straight_from_dynamodb(request, call):
    handler = DynamoHandler()
    handler.current_account = DEFAULT_ACCOUNT_ID
    handler.region = handler.region_regex.search(request.url)[1]
    handler.body = handler.params = json.loads(request.body)
    result = getattr(handler, xform_name(call.operation))().result or {}
    return {name: value for name, value in result.items() if value is not None}


@contextmanager
def _only_what_it_touches(call):
    if call.operation == "TransactWriteItems":
        Table.__deepcopy__ = _backup_for(call)
    if call.operation == "Query":
        Table.all_items = _partition_for(call)
    try:
        yield
    finally:
        Table.__deepcopy__, Table.all_items = None, _ALL_ITEMS


def _partition_for(call):
    """moto sorts the whole table for each query."""
    key = DynamoType(call.parameters["ExpressionAttributeValues"][":pk"])
    return lambda table: sorted(table.items.get(key, {}).values(), key=lambda item: item.range_key)


def _backup_for(call):
    """To roll back, moto copies the whole table for each action. What they touch will do, once."""
    keys = [body.get("Key") or body["Item"] for _, body in call.writes]
    backups = []

    def back_up(table, memo):
        if not backups:
            backups.append(copy.copy(table))
            items = backups[0].items = copy.copy(table.items)
            for key in keys:
                pk, sk = DynamoType(key["pk"]), DynamoType(key["sk"])
                if pk in items:
                    items[pk] = copy.copy(items[pk])
                    if sk in items[pk]:
                        items[pk][sk] = copy.deepcopy(items[pk][sk])
        return backups[0]

    return back_up
