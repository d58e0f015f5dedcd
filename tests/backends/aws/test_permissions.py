"""The back end itself fails any test, in any suite, whose calls the template forbids."""

from dataclasses import replace

from tests.backends.aws.cloud import Call
from tests.backends.aws.permissions import forbidden
from tests.backends.aws.socket_gateway import SERVICE as SOCKETS
from tests.backends.aws.template import functions, resources
from tests.backends.aws.tour import tour


def test_no_read_can_lag(backend, clock):
    [table] = resources("AWS::DynamoDB::Table").values()
    assert "GlobalSecondaryIndexes" not in table
    tour(backend, clock)
    reads = [call for call in backend.cloud.calls if call.service == "dynamodb" and not call.writes]
    assert {call.operation for call in reads} == {"BatchGetItem", "GetItem", "Query"}
    for call in reads:
        [read] = call.parameters.get("RequestItems", {"": call.parameters}).values()
        assert read["ConsistentRead"] is True


def test_only_the_sockets_function_may_close_a_socket(backend):
    address = {"Api": backend.stack.values["SocketApi"], "Stage": "ws", "ConnectionId": "abc="}
    close = Call("sockets", SOCKETS, "DeleteConnection", address | {"Method": "DELETE"})
    assert not forbidden(backend.stack, [close])
    for caller in functions().keys() - {"sockets"}:
        assert forbidden(backend.stack, [replace(close, caller=caller)])


def test_the_check_notices_another_function_resource_or_sender(backend):
    stack = backend.stack
    sign = Call("daily", "kms", "Sign", {"KeyId": stack.values["SigningKey.Arn"]})
    mail = {
        "FromEmailAddress": stack.values["MailFrom"],
        "ConfigurationSetName": stack.values["MailConfiguration"],
    }
    send = Call("auth", "sesv2", "SendEmail", mail)
    assert not forbidden(stack, [sign, send])
    assert forbidden(stack, [replace(sign, caller="auth")])
    assert forbidden(stack, [replace(sign, parameters={"KeyId": "another"})])
    assert forbidden(stack, [replace(send, parameters=mail | {"FromEmailAddress": "a@b.example"})])
