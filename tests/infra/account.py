"""An AWS account on 127.0.0.1: moto's server, with the answers that it lacks filled in."""

import io
import json
import logging
import os
from contextlib import contextmanager
from threading import Thread
from unittest.mock import patch
from uuid import uuid4

import boto3
from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app
from werkzeug import Request, Response
from werkzeug.serving import make_server

from infra.bundle import SERVICES
from tests.backends.aws.cloud import administrator
from tests.backends.aws.socket_gateway import API, SocketGateway, management_parameters
from tests.infra.runtime import FunctionFailed

_DUMMY = {
    "AWS_ACCESS_KEY_ID": "testing",
    "AWS_SECRET_ACCESS_KEY": "testing",
    "AWS_REGION": "us-east-1",
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
}


class Account:
    """It shares moto's state with this process, so `tests.backends.aws.stack` can furnish it."""

    def __init__(self):
        self._moto = DomainDispatcherApplication(create_backend_app)
        self.reset()

    def reset(self):
        self.requests = []
        self.functions = {}
        self.gateway = SocketGateway()
        self.unverified = set()
        self.dkim = {}
        """By identity, its `DkimAttributes`."""
        self.failure = None
        """The reason that a stack's oldest event gives."""
        self.concurrency = 1000
        self.login_lasts = True
        self.plan = {"accountPlanType": "PAID"}
        """`None` leaves the question to moto, which does not know it."""
        self.mail = {
            "SendingEnabled": True,
            "ProductionAccessEnabled": True,
            "SendQuota": {"Max24HourSend": 50_000.0},
        }
        self.refusals = {}
        """By a part of the path or the body, the code with which to refuse a request."""

    def __call__(self, environ, start_response):
        request = Request(environ)
        body = request.get_data()
        environ["wsgi.input"] = io.BytesIO(body)
        self.requests.append((request.method, request.path, body))
        return (self._filled_in(request, body) or self._moto)(environ, start_response)

    def _filled_in(self, request, body):
        for part, code in self.refusals.items():
            if (
                part in request.path + request.headers.get("X-Amz-Target", "")
                or part.encode() in body
            ):
                error = f"<Error><Code>{code}</Code><Message>Not\nallowed.</Message></Error>"
                wrapped = f"<ErrorResponse>{error}</ErrorResponse>"
                return Response(wrapped if request.method == "POST" else error, 403)
        if self.failure and b"Action=DescribeStackEvents" in body:
            return _events(self.failure) if b"NextToken" in body else _events("Undone", "older")
        if self.plan and request.headers.get("X-Amz-Target", "").endswith(".GetAccountPlanState"):
            return _json(self.plan)
        match request.method, request.path.strip("/").split("/"):
            case "POST", ["v1", "token"]:
                return _renewed_login() if self.login_lasts else _ended_login()
            case "GET", ["v2", "email", "account"]:
                return _json(self.mail)
            case "GET", ["v2", "email", "identities", identity]:
                if (found := Response.from_app(self._moto, request.environ)).status_code != 200:
                    return found
                dkim = self.dkim.get(identity, {"SigningEnabled": False, "Status": "NOT_STARTED"})
                verified = identity not in self.unverified
                return _json({"VerifiedForSendingStatus": verified, "DkimAttributes": dkim})
            case "GET", ["v2", "email", "suppression", "addresses", _]:
                return Response("{}", 404, {"X-Amzn-ErrorType": "NotFoundException"})
            case _, [_, "@connections", _]:
                url = f"{request.host_url}{request.path[1:]}"
                status, answer = self.gateway.manage(
                    management_parameters(request.method, url, body)
                )
                return Response(json.dumps(answer), status, mimetype="application/json")
            case "GET", [_, "account-settings"]:
                return _json({"AccountLimit": {"ConcurrentExecutions": self.concurrency}})
            case "POST", [_, "functions", name, "invocations"] if _is_event(request):
                self.functions[name].events.put(json.loads(body))
                return Response(status=202)
            case "POST", [_, "functions", name, "invocations"]:
                try:
                    return _json(self.functions[name].invoke(json.loads(body)))
                except FunctionFailed:
                    return Response("{}", headers={"X-Amz-Function-Error": "Unhandled"})
        return None


@contextmanager
def open_account():
    """Its `environment` leads every AWS client to it, with dummy credentials."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    # These reach moto in process, and must not learn of the server or of a shell's credentials.
    with patch.dict(os.environ, _DUMMY, clear=True):
        for service in SERVICES:
            administrator(service)
    account = Account()
    server = make_server("127.0.0.1", 0, account, threaded=True)
    Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    url = f"http://127.0.0.1:{server.port}"
    sockets_url = f"{url}/{API['StageName']}"
    account.environment = _DUMMY | {"AWS_ENDPOINT_URL": url, "DICEHALL_SOCKETS_URL": sockets_url}
    try:
        yield account
    finally:
        server.shutdown()


def new_site():
    """An empty bucket and a distribution, named as in the stack's outputs."""
    name = f"site-{uuid4().hex}"
    boto3.client("s3").create_bucket(Bucket=name)
    origin = {
        "Id": name,
        "DomainName": f"{name}.s3.amazonaws.com",
        "S3OriginConfig": {"OriginAccessIdentity": ""},
    }
    made = boto3.client("cloudfront").create_distribution(
        DistributionConfig={
            "CallerReference": name,
            "Comment": "",
            "Enabled": True,
            "Origins": {"Quantity": 1, "Items": [origin]},
            "DefaultCacheBehavior": {"TargetOriginId": name, "ViewerProtocolPolicy": "allow-all"},
        }
    )
    return {"Bucket": name, "Distribution": made["Distribution"]["Id"]}


def _is_event(request):
    return request.headers.get("X-Amz-Invocation-Type") == "Event"


def _events(reason, next_token=None):
    event = f"<member><ResourceStatusReason>{reason}</ResourceStatusReason></member>"
    more = f"<NextToken>{next_token}</NextToken>" if next_token else ""
    result = f"<StackEvents>{event}</StackEvents>{more}"
    return Response(f"<R><DescribeStackEventsResult>{result}</DescribeStackEventsResult></R>")


def _renewed_login():
    keys = dict.fromkeys(["accessKeyId", "secretAccessKey", "sessionToken"], "testing")
    return _json({"accessToken": keys, "expiresIn": 900, "refreshToken": "testing"})


def _ended_login():
    body = json.dumps({"error": "TOKEN_EXPIRED", "message": "It has expired."})
    return Response(body, 403, {"x-amzn-errortype": "AccessDeniedException"})


def _json(content):
    return Response(json.dumps(content), mimetype="application/json")
