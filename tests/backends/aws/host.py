"""An operator who backs up and restores a table, and the visitors to their site."""

from contextlib import ExitStack, contextmanager
from copy import deepcopy
from functools import cache, partial
from itertools import count
from unittest.mock import patch

from botocore import xform_name
from botocore.exceptions import ClientError
from botocore.validate import validate_parameters

from dicehall.backends.aws import wiring
from dicehall.backends.aws.restoring import backups, functions
from dicehall.backends.aws.upkeep import NEXT_RUN_WITHIN
from dicehall.services import uptime
from tests.backends.aws import template
from tests.backends.aws.backend import open_backend
from tests.backends.aws.cloud import Call, Reply, administrator
from tests.backends.embedded.host import Host

THROTTLED = {"statusCode": 503, "headers": {}, "body": "", "isBase64Encoded": False}


class Lambda:
    """The calls that manage functions. They pass the cloud's interceptor, as any others do."""

    def __init__(self, backend):
        self._backend, self.reserved = backend, {}
        defaults = template.template()["Globals"]["Function"]
        self.functions = {
            name: {
                "FunctionName": name,
                "Handler": each["Handler"],
                "Timeout": each.get("Timeout", defaults["Timeout"]),
                "Environment": {"Variables": backend.stack.environment(name)},
            }
            for name, each in template.functions().items()
        }
        self.functions["another's"] = {"FunctionName": "another's", "Timeout": 900}

    def can_paginate(self, _):
        return False

    def __getattr__(self, method):
        def ask(**parameters):
            operation = _operations()[method]
            validate_parameters(parameters, operation.input_shape)
            self._backend.cloud.calls.append(
                call := Call("operator", "lambda", operation.name, parameters)
            )
            status, body = self._backend.cloud.intercept(call, self._carry_out)
            if status != 200:
                about = {"ResponseMetadata": {"HTTPStatusCode": status}}
                raise ClientError({"Error": {"Code": body["__type"]}} | about, operation.name)
            return deepcopy(body)

        return ask

    def _carry_out(self, call):
        name, limit = call.parameters.get("FunctionName"), "ReservedConcurrentExecutions"
        match call.operation:
            case "ListFunctions":
                return Reply(200, {"Functions": list(self.functions.values())})
            case "GetFunctionConcurrency":
                return Reply(200, {limit: self.reserved[name]} if name in self.reserved else {})
            case "PutFunctionConcurrency":
                self.reserved[name] = call.parameters[limit]
            case "DeleteFunctionConcurrency":
                self.reserved.pop(name, None)
            case "UpdateFunctionConfiguration":
                self.functions[name] |= call.parameters
                self._backend._handlers.pop(name, None)
        return Reply(200, self.functions[name])


@cache
def _operations():
    model = administrator("lambda").meta.service_model
    return {xform_name(name): model.operation_model(name) for name in model.operation_names}


class TableHost(Host):
    """`meanwhile` is called whenever the command waits."""

    def __init__(self, dicehall, backend, clock):
        self._dicehall, self._clock, self._numbers, self._visitors = dicehall, clock, count(), []
        self._backend = self.backend = backend
        self.hall, self.table = backend.hall, backend.stack.values["Table"]
        self.lambda_, self.meanwhile = Lambda(backend), lambda seconds: None

    def back_up(self):
        if self.hall.store.get(uptime.Uptime, uptime.KEY) is None:  # A stack's upkeep has run.
            uptime.note(self.hall, next_within=NEXT_RUN_WITHIN)
        name = f"{self.table}-backup-{next(self._numbers)}"
        administrator("dynamodb").create_backup(TableName=self.table, BackupName=name)
        return name

    def restore(self, backup, *options):
        said = self.run("restore", backup, *options)
        uptime.note(self.hall, next_within=NEXT_RUN_WITHIN)
        return said

    def run(self, *arguments):
        def connect(service, endpoint=None):
            if service == "lambda":
                return self.lambda_
            return self.backend.cloud.connect("operator", service, endpoint)

        with patch.multiple(wiring, connect=connect, time=self._clock):
            return self._dicehall(*arguments, "--table", self.table)

    def items(self):
        pages = administrator("dynamodb").get_paginator("scan").paginate(TableName=self.table)
        return {(it["pk"]["S"], it["sk"]["S"]): it for it in pages.build_full_result()["Items"]}

    def copies(self):
        names = administrator("dynamodb").list_tables()["TableNames"]
        return [each for each in names if each.startswith(f"{self.table}-")]

    def sleep(self, seconds):
        self.meanwhile(seconds)
        self._clock.advance(seconds=seconds)

    def invoke_unless_stopped(self, invoke, function, event):
        return THROTTLED if self.lambda_.reserved.get(function) == 0 else invoke(function, event)


@contextmanager
def open_host(dicehall, path, clock, policy):
    with open_backend(path, clock, policy) as backend, ExitStack() as patches:
        host = TableHost(dicehall, backend, clock)
        backend.invoke = partial(host.invoke_unless_stopped, backend.invoke)
        for module in backups, functions:
            patches.enter_context(patch.object(module, "sleep", host.sleep))
        yield host
        for name in host.copies():
            administrator("dynamodb").delete_table(TableName=name)
