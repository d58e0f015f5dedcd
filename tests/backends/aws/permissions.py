"""Which IAM actions a call needs, and whether the template grants them to its function."""

from fnmatch import fnmatchcase

from tests.backends.aws.socket_gateway import SERVICE as SOCKETS
from tests.backends.aws.template import functions


def statements(function):
    return [each for policy in functions()[function]["Policies"] for each in policy["Statement"]]


def granted_actions(function):
    return {action for statement in statements(function) for action in statement["Action"]}


def needed_actions(call):
    """A transaction needs the actions of the writes inside it."""
    if call.service == SOCKETS:
        return {"execute-api:ManageConnections"}
    if call.service == "lambda":
        return {"lambda:InvokeFunction"}
    if call.operation == "BatchWriteItem":
        return {"dynamodb:BatchWriteItem"}
    prefix = call.service.removesuffix("v2")
    return {f"{prefix}:{verb}Item" for verb, _ in call.writes} or {f"{prefix}:{call.operation}"}


def forbidden(stack, calls):
    """What IAM would have denied, as `(function, action, resource)`."""
    wanted = {
        (call.caller, action, resource, call.parameters.get("FromEmailAddress"))
        for call in calls
        if call.caller in functions()
        for action in needed_actions(call)
        for resource in _resources(stack, call)
    }
    return {
        (function, action, resource)
        for function, action, resource, sender in wanted
        if not any(_allows(stack, each, action, resource, sender) for each in statements(function))
    }


def _allows(stack, statement, action, resource, sender):
    listed = statement["Resource"]
    patterns = map(stack.resolve, listed if isinstance(listed, list) else [listed])
    conditions = statement.get("Condition", {}).get("StringEquals", {})
    facts = {"ses:FromAddress": sender}
    return (
        statement["Effect"] == "Allow"
        and action in statement["Action"]
        and any(fnmatchcase(resource, pattern) for pattern in patterns)
        and all(facts.get(name) == stack.resolve(value) for name, value in conditions.items())
    )


def _resources(stack, call):
    given = call.parameters
    place = f"{stack.values['AWS::Region']}:{stack.values['AWS::AccountId']}"
    if call.service == "dynamodb":
        bodies = [body for _, body in call.writes] or [given]
        tables = given.get("RequestItems") or {body["TableName"] for body in bodies}
        return [f"arn:aws:dynamodb:{place}:table/{table}" for table in tables]
    if call.service == SOCKETS:
        path = "{Api}/{Stage}/{Method}/@connections/{ConnectionId}".format_map(given)
        return [f"arn:aws:execute-api:{place}:{path}"]
    if call.service == "lambda":
        return [f"arn:aws:lambda:{place}:function:{given['FunctionName']}"]
    if call.operation == "GetSuppressedDestination":
        return ["*"]  # It acts on the account, and no narrower resource grants it.
    if call.service == "sesv2":
        return [
            f"arn:aws:ses:{place}:identity/{given['FromEmailAddress']}",
            f"arn:aws:ses:{place}:configuration-set/{given['ConfigurationSetName']}",
        ]
    return [given.get("KeyId") or given["SecretId"]]
