"""What AWS does and moto never would. Each fault is an interceptor for `Cloud`."""

import json
from itertools import count

from botocore.exceptions import ConnectTimeoutError, ReadTimeoutError

from tests.backends.aws.cloud import Reply, faithfully

_THROTTLES = {
    "apigatewaymanagementapi": "LimitExceededException",
    "dynamodb": "ProvisionedThroughputExceededException",
    "lambda": "TooManyRequestsException",
    "sesv2": "TooManyRequestsException",
}


def refusal(call, code, status=400, **details):
    """Its message repeats the request, as a service's may."""
    return Reply(status, {"__type": code, "message": json.dumps(call.parameters), **details})


def throttle(call, carry_out):
    if call.operation == "TransactWriteItems":
        return _cancelled(call, "ThrottlingError")
    return refusal(call, _THROTTLES.get(call.service, "ThrottlingException"))


def conflict(call, carry_out):
    """Another transaction holds an item. Reads are not affected."""
    if call.operation == "TransactWriteItems":
        return _cancelled(call, "TransactionConflict")
    return refusal(call, "TransactionConflictException") if call.writes else carry_out(call)


def timeout_before(call, carry_out):
    raise ConnectTimeoutError(endpoint_url=call.service)


def timeout_after(call, carry_out):
    carry_out(call)
    raise ReadTimeoutError(endpoint_url=call.service)


def error_after(call, carry_out):
    carry_out(call)
    return refusal(call, "InternalServerError", 500)


FAULTS = [throttle, conflict, timeout_before, timeout_after, error_after]


def at_call(position, fault, *, lasting=False):
    """Strikes one call, counting from 0. A lasting fault strikes every later call too."""
    positions = count()

    def intercept(call, carry_out):
        here = next(positions)
        struck = here == position or (lasting and here > position)
        return (fault if struck else faithfully)(call, carry_out)

    return intercept


def on(operation, fault):
    def intercept(call, carry_out):
        return (fault if call.operation == operation else faithfully)(call, carry_out)

    return intercept


def short_pages(call, carry_out):
    """A query gives an empty page and then one item a page. A batch does half its work."""
    if call.operation == "Query":
        return _short_query(call, carry_out)
    if call.operation == "BatchWriteItem":
        return _short_write(call, carry_out)
    if call.operation != "BatchGetItem":
        return carry_out(call)
    [(table, wanted)] = call.parameters["RequestItems"].items()
    half = len(wanted["Keys"]) // 2
    left, wanted["Keys"] = wanted["Keys"][:half], wanted["Keys"][half:]
    unprocessed = {table: wanted | {"Keys": left}} if left else {}
    return Reply(200, carry_out(call).body | {"UnprocessedKeys": unprocessed})


def _short_write(call, carry_out):
    [(table, requests)] = call.parameters["RequestItems"].items()
    half = len(requests) // 2
    call.parameters["RequestItems"][table] = requests[half:]
    unprocessed = {table: requests[:half]} if half else {}
    return Reply(200, carry_out(call).body | {"UnprocessedItems": unprocessed})


def _short_query(call, carry_out):
    query = call.parameters
    above_all = {"pk": query["ExpressionAttributeValues"][":pk"], "sk": {"S": "~"}}
    if "ExclusiveStartKey" not in query:
        return Reply(200, {"Items": [], "Count": 0, "LastEvaluatedKey": above_all})
    if query["ExclusiveStartKey"] == above_all:
        del query["ExclusiveStartKey"]
    query["Limit"] = 1
    return carry_out(call)


def _cancelled(call, code):
    reasons = [{"Code": "None"}] * (len(call.writes) - 1) + [{"Code": code}]
    return refusal(call, "TransactionCanceledException", CancellationReasons=reasons)


def half_visible(cloud, hidden, look):
    """Calls `look` while a transaction's items in the `hidden` collections are still to show."""

    def is_hidden(action):
        [body] = action.values()
        return (body.get("Key") or body["Item"])["pk"]["S"].partition("#")[0] in hidden

    def intercept(call, carry_out):
        if call.operation != "TransactWriteItems":
            return carry_out(call)
        actions, unshown = call.parameters["TransactItems"], []

        def show(part):
            call.parameters["TransactItems"] = part
            return carry_out(call)

        def meanwhile(other, carry_out_other):
            """A write waits for the transaction's end, and so in time does a patient reader."""
            if unshown and (other.writes or next(reads) > 8):
                show(unshown.pop())
            return carry_out_other(other)

        reply, reads = show([each for each in actions if not is_hidden(each)]), count()
        unshown.append(list(filter(is_hidden, actions)))
        with cloud.intercepted(meanwhile):
            look()
        cloud.intercept = faithfully
        return show(unshown.pop()) if unshown else reply

    return intercept
