"""moto behind the product's own botocore clients. Each call is recorded, and none is sent."""

import json
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import unquote

from botocore import UNSIGNED
from botocore.awsrequest import AWSResponse
from botocore.validate import validate_parameters
from moto.core.botocore_stubber import MockRawResponse

from dicehall.backends.aws.clients import connect
from tests.backends.aws.quick_moto import answer
from tests.backends.aws.socket_gateway import SERVICE as SOCKETS
from tests.backends.aws.socket_gateway import SocketGateway, management_parameters

_spare_clients = defaultdict(list)  # Making a client takes longer than most tests.


class Reply(NamedTuple):
    status: int
    body: dict


@dataclass
class Call:
    caller: str
    service: str
    operation: str
    parameters: dict
    reply: Reply | None = None

    @property
    def writes(self):
        """Pairs such as `("Put", {"Item": …})`, whether in a transaction, a batch or alone."""
        if self.operation == "BatchWriteItem":
            [requests] = self.parameters["RequestItems"].values()
            return [
                (name.removesuffix("Request"), each[name]) for each in requests for name in each
            ]
        if self.operation == "TransactWriteItems":
            return [next(iter(each.items())) for each in self.parameters["TransactItems"]]
        verb = self.operation.removesuffix("Item")
        return [(verb, self.parameters)] if verb in ("Put", "Update", "Delete") else []


def faithfully(call, carry_out):
    return carry_out(call)


class Cloud:
    """`intercept(call, carry_out)` gives each call's reply, and so can inject a fault."""

    def __init__(self):
        self.calls = []
        self.intercept = faithfully
        self.gateway = SocketGateway()
        self.suppressed = set()
        """The addresses on SES's suppression list, which moto lacks."""
        self.invocations = []
        """Those that Lambda has accepted and has yet to run, as `(function, event)`."""
        self._lent = []

    def connect(self, caller, service, endpoint=None):
        try:
            client = _spare_clients[service, endpoint].pop()
        except IndexError:
            client = connect(service, endpoint)
            client.meta.events.register("before-parameter-build", _validate)
            client.meta.events.register("choose-signer", _unsigned)
        client.meta.events.unregister("before-send", unique_id="cloud")
        answering = partial(self._answer, caller, service)
        client.meta.events.register("before-send", answering, unique_id="cloud")
        self._lent.append(((service, endpoint), client))
        return client

    def close(self):
        for kind, client in self._lent:
            _spare_clients[kind].append(client)

    @contextmanager
    def intercepted(self, intercept):
        with patch.object(self, "intercept", intercept):
            yield intercept

    def calls_of(self, action):
        before = len(self.calls)
        action()
        return self.calls[before:]

    def _answer(self, caller, service, request, event_name, **_):
        if service == SOCKETS:
            parameters = management_parameters(request.method, request.url, request.body)
            carry_out = self._manage_socket
        elif service == "lambda":
            assert request.headers["X-Amz-Invocation-Type"] == b"Event", "It would wait."
            name = request.url.split("/")[-2]
            parameters = {"FunctionName": name, "Payload": json.loads(request.body)}
            carry_out = self._queue_invocation
        elif event_name.endswith(".GetSuppressedDestination"):
            parameters = {"EmailAddress": unquote(request.url.rpartition("/")[2])}
            carry_out = self._look_up_suppression
        else:
            parameters, carry_out = json.loads(request.body), partial(_carry_out, request)
        call = Call(caller, service, event_name.rpartition(".")[2], parameters)
        self.calls.append(call)
        status, body = self.intercept(call, carry_out)
        return AWSResponse(request.url, status, {}, MockRawResponse(json.dumps(body)))

    def _look_up_suppression(self, call):
        call.reply = Reply(404, {"__type": "NotFoundException"})
        if call.parameters["EmailAddress"] in self.suppressed:
            found = call.parameters | {"Reason": "BOUNCE", "LastUpdateTime": 0}
            call.reply = Reply(200, {"SuppressedDestination": found})
        return call.reply

    def _queue_invocation(self, call):
        self.invocations.append((call.parameters["FunctionName"], call.parameters["Payload"]))
        call.reply = Reply(202, {})
        return call.reply

    def _manage_socket(self, call):
        call.reply = Reply(*self.gateway.manage(call.parameters))
        return call.reply


@cache
def administrator(service):
    """A client for setting up and looking on, whose calls belong to no test's record."""
    cloud = Cloud()
    client = cloud.connect("administrator", service)
    client.meta.events.register("after-call", lambda **_: cloud.calls.clear())
    return client


def _validate(params, model, **_):
    """The services would refuse a misspelt parameter, which moto ignores."""
    validate_parameters(params, model.input_shape)


def _unsigned(**_):
    """moto checks no signature, and making one takes a tenth of a call."""
    return UNSIGNED


def _carry_out(request, call):
    request.body = json.dumps(call.parameters).encode()
    call.reply = Reply(*answer(request, call))
    return call.reply
