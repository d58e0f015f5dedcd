"""Runs `make deploy` against the local account, with stand-ins for the slow tools and the edge."""

import json
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4

import boto3
import httpx
import yaml

from infra.deploy import smoke, stack, steps
from tests.backends.aws.stack import SENDER
from tests.backends.aws.template import template
from tests.infra.account import new_site
from tests.infra.edge import Edge, api_origin, bucket_origin, socket_origin
from tests.infra.runtime import FunctionFailed

FIRST = ("--mail-from", SENDER, "--alarm-email", "keeper@dice.example")
EDGE_URL, API_URL = "https://edge.invalid", "https://api.invalid"


class Operator:
    def __init__(self, monkeypatch, tmp_path, account, node, functions, origin_headers, table):
        self.name = f"hall-{uuid4().hex[:8]}"
        self.client = small_client(tmp_path / "client")
        self.outputs = new_site() | {"Table": table, "Logs": "the-logs"}
        self.outputs |= {
            f"{each.title()}Function": each for each in ("schedule", "dispatch", "push")
        }
        self.parameters = {}
        """As the stack has them."""
        self.origin_headers = origin_headers
        self._account, self._node, self._functions = account, node, functions
        monkeypatch.setattr(steps, "CLIENT", self.client)
        monkeypatch.setattr(steps, "build_bundle", lambda: None)
        monkeypatch.setattr(steps, "LONGEST_RUN", 0)
        monkeypatch.setattr(stack, "BUILD", tmp_path)
        monkeypatch.setattr(stack, "_sam", self._sam)
        monkeypatch.setattr(smoke, "connect", self._browser)
        monkeypatch.setattr(smoke, "sockets", SimpleNamespace(connect=self._socket))
        monkeypatch.setattr(smoke, "PROPAGATION_TIMEOUT", 0)
        monkeypatch.setattr(smoke, "SIMULATOR", f"{self.name}@example.org")  # Its own limit.

    def deploy(self, *arguments):
        steps.main(["--stack", self.name, *arguments])

    def _sam(self, what, *arguments):
        """Leaves a stack with the template's parameters and outputs, and no resources."""
        given = yaml.safe_load(Path(arguments[-1].removeprefix("file://")).read_text())
        self.parameters |= given
        self.sent, self.template = given, Path(arguments[arguments.index("-t") + 1]).read_text()
        domain = self.parameters.get("Domain")
        urls = {
            "Url": f"https://{domain}" if domain else EDGE_URL,
            "EdgeUrl": EDGE_URL,
            "ApiUrl": API_URL,
        }
        outputs = self.outputs | urls
        assert set(outputs) <= set(template()["Outputs"])
        described = {k: v.encode("ascii", "replace").decode() for k, v in self.parameters.items()}
        make_stack(self.name, described, outputs)

    def _browser(self):
        origins = {
            "client": bucket_origin(boto3.client("s3"), self.outputs["Bucket"]),
            "api": api_origin(self._functions, self.origin_headers),
            "sockets": socket_origin(self._account.gateway, self._functions, self.origin_headers),
        }
        return httpx.Client(
            transport=Edge(self._node, self.parameters["SiteFiles"], origins),
            mounts={API_URL: api_origin(self._functions, {})},
        )

    @contextmanager
    def _socket(self, address, additional_headers, **_):
        opened = self._browser().get(address.replace("ws", "http", 1), headers=additional_headers)
        socket = opened.extensions["socket"]

        def send(frame):
            try:
                socket.send(frame)
            except FunctionFailed:
                socket.inbox.append('{"message": "Internal server error"}')

        yield SimpleNamespace(send=send, recv=lambda timeout: socket.inbox.pop(0))
        socket.close()


def make_stack(name, parameters, outputs, **more):
    body = {
        "Parameters": {name: {"Type": "String"} for name in parameters},
        "Resources": {},
        "Outputs": {name: {"Value": value} for name, value in outputs.items()},
    }
    cloudformation = boto3.client("cloudformation")
    cloudformation.delete_stack(StackName=name)
    cloudformation.create_stack(
        StackName=name,
        TemplateBody=json.dumps(body),
        Parameters=[{"ParameterKey": k, "ParameterValue": v} for k, v in parameters.items()],
        **more,
    )


def small_client(folder):
    (folder / "assets").mkdir(parents=True)
    for name in "index.html", "m.html", "404.html", "robots.txt", "sw.js":
        (folder / name).write_text(f'{name} <meta content="/cards/hall.jpg">')
    add_asset(folder, "a-1.js")
    return folder


def add_asset(folder, name):
    for suffix in "", ".br", ".gz":
        (folder / "assets" / (name + suffix)).write_text(name)
