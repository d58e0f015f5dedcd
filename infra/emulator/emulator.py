"""A running emulator, and what can be done with it."""

import platform
import re
import shlex
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from subprocess import PIPE
from typing import Any

from dicehall.backends.embedded.server import listen
from dicehall.core.errors import OperatorError
from dicehall.services.mail import Mail
from infra.emulator import clients, ministack
from infra.emulator.causes import cause_of_failure
from infra.emulator.environment import LOOPBACK, sealed_environment
from infra.emulator.front import Front
from infra.emulator.staging import ARCHITECTURES, stage
from infra.emulator.workspace import Workspace, workspace
from infra.tools import ROOT

STACK = "dicehall"
SENDER = "dice@example.org"
STEP = re.compile(r"(Building|Deploying|Uploading|Trying) the \w+")
"""The deploy's own lines, among SAM's hundreds."""


@dataclass(frozen=True)
class Emulator:
    address: str
    """The site's."""
    environment: dict[str, str]
    """All the variables that a process should have, to use the emulator as its AWS."""
    _space: Workspace
    _ministack: ministack.Ministack
    _python: Path

    def deploy(self, checkout: Path = ROOT, *arguments: str) -> str:
        """Runs the checkout's `make deploy` with those options, and gives the site's address."""
        endpoint = self._ministack.endpoint
        staged = stage(checkout, self._space.folder, self._python, endpoint, self.address)
        process = self._space.start(
            *(checkout / ".venv/bin/python", "-m", "infra.deploy", "--stack", STACK),
            *("--mail-from", SENDER, "--alarm-email", SENDER, *arguments),
            cwd=staged,
            env=self.environment | {"LAMBDA_PYTHON": str(self._python)},
            output=PIPE,
        )
        assert process.stdout
        lines = []
        with process.stdout:
            for line in process.stdout:
                lines.append(line.strip())
                if step := STEP.match(line):
                    print(step[0], flush=True)
        if process.wait():
            self._ministack.require_running()
            log = self._ministack.log.read_text(errors="replace")
            cause = cause_of_failure(lines, log, STACK, self.client)
            failure = OperatorError(f"The deploy to the emulator failed. {cause}")
            failure.add_note("\n".join(lines))
            raise failure
        return self.address

    def client(self, service: str) -> Any:  # noqa: ANN401 - it varies.
        return clients.connect(service, self._ministack.endpoint)

    def outputs(self) -> dict[str, str]:
        stack = self.client("cloudformation").describe_stacks(StackName=STACK)["Stacks"][0]
        return {each["OutputKey"]: each["OutputValue"] for each in stack["Outputs"]}

    def write_command(self) -> Path:
        """A `dicehall` for the stack's table, which takes no variable from its user's shell."""
        outputs, script = self.outputs(), self._space.folder / "dicehall"
        variables = self.environment | {"DICEHALL_SECRET": outputs["HashSecret"]}
        words = shlex.join([*map("=".join, variables.items()), str(ROOT / ".venv/bin/dicehall")])
        script.write_text(f'#!/bin/sh\nexec env -i {words} "$@" --table {outputs["Table"]}\n')
        script.chmod(0o700)
        return script

    def mail(self) -> list[Mail]:
        """All that SES has been given, the oldest first."""
        try:
            accounts = self._ministack.ask("ses/messages")["messages"].values()
            sent = (each for account in accounts for each in account)
            return [Mail(each["To"][0], each["Subject"], each["BodyText"]) for each in sent]
        except (LookupError, TypeError, AttributeError):
            ministack.refuse_change("it lists its mail in another form")


@contextmanager
def running(port: int = 0) -> Iterator[Emulator]:
    """An empty account, whose site will be on that port. Leaving discards all of it."""
    if sys.platform != "linux" or platform.machine() not in ARCHITECTURES:
        raise OperatorError("The emulator runs Lambda's own bundle, which needs 64-bit Linux.")
    with listen(LOOPBACK, port) as listener, socket.socket() as dead_end, workspace() as space:
        dead_end.bind((LOOPBACK, 0))  # It never listens, and so refuses every connection.
        print("Starting the emulator. The site takes about a minute.", flush=True)
        python, gateway = ministack.install(), ministack.free_port()
        endpoint = f"http://{LOOPBACK}:{gateway}"
        environment = sealed_environment(endpoint, _address(dead_end), space.folder)
        started = ministack.start(space, python, gateway, environment)
        emulator = Emulator(_address(listener), environment, space, started, python)
        emulator.client("sesv2").create_email_identity(EmailIdentity=SENDER)
        with Front(listener, gateway, partial(emulator.client, "cloudfront")).serving():
            yield emulator


def _address(bound: socket.socket) -> str:
    return f"http://{LOOPBACK}:{bound.getsockname()[1]}"
